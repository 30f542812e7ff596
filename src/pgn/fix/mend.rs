//! Writes a repair's edits into the text of its record.

use super::change::{Change, ChangeKind, Correction, remark};
use super::splices::Splice;
use crate::board::Color;
use crate::game::Game;
use crate::notation::PlyNumber;
use crate::notation::shorthand::is_said_of_a_check;
use crate::pgn::alignment::{BLANK, Fate, align};
use crate::pgn::read::events::{Event, EventKind, main_line};
use crate::pgn::read::record::Record;
use crate::pgn::read::words::{Word, classify};
use crate::pgn::signs;
use crate::reconstruct::repair::Edit;
use crate::text::{Message, echo, keys};

/// `None` if the edits are not of this record. `is_chosen` says that an arbiter chose them, where otherwise we did.
pub fn mend(record: &Record, game: &Game, edits: &[Edit], is_chosen: bool) -> Option<Correction> {
    let entries = record.entries();
    let fates = align(entries.iter().map(|(_, text)| *text), edits)?;
    let events = record.events();
    let has_numbers = main_line(events).any(|(_, event)| event.kind == EventKind::Number);
    let first = first_count(record, game);
    let mut mender =
        Mender { record, first, has_numbers, is_chosen, is_shifted: false, correction: Correction::default() };

    let (mut numbers, mut entries) = (Vec::new(), entries.iter().zip(&fates).peekable());
    for (place, event) in main_line(events) {
        if event.kind == EventKind::Number {
            numbers.push(event);
        } else if let Some((_, fate)) = entries.next_if(|((at, _), _)| *at == place) {
            mender.insert(fate.inserted, numbers.first().unwrap_or(&event).span().start, event.line());
            mender.change(fate, event, &mut numbers);
        } else if let word = record.verbatim.text_of(event)
            && event.kind == EventKind::Sign
            && is_said_of_a_check(word)
        {
            // Other programs would take it for a move.
            mender.correction.splices.push(Splice::new(event.span(), format!("{{{word}}}")));
        }
    }
    let last = events.iter().rfind(|event| !matches!(event.kind, EventKind::Result | EventKind::LineComment))?;
    if let Some(at_the_end) = fates.last().filter(|fate| !fate.inserted.is_empty()) {
        mender.correction.splices.push(Splice::insert(last.span().end, " "));
        mender.insert(at_the_end.inserted, last.span().end, last.line());
    }
    let count = fates.iter().map(|fate| fate.inserted.len() + usize::from(fate.ply.is_some())).sum();
    mender.correction.set_move_count(record, count);
    Some(mender.correction)
}

/// A record that begins from a position may number its moves from 1, whatever the position says.
fn first_count(record: &Record, game: &Game) -> PlyNumber {
    let of_the_position = game.position_at(0).ply_number();
    let first = main_line(record.events())
        .map(|(_, event)| event)
        .find(|event| matches!(event.kind, EventKind::Number | EventKind::Move));
    match first.map(|event| classify(record.verbatim.text_of(event))) {
        Some(Word::Play(Some(number), None)) => PlyNumber::new(number.value, of_the_position.side()),
        _ => of_the_position,
    }
}

struct Mender<'a> {
    record: &'a Record,
    first: PlyNumber,
    has_numbers: bool,
    is_chosen: bool,
    /// Whether a move has been put in or taken out, so that the numbers after it may be wrong.
    is_shifted: bool,
    correction: Correction,
}

impl Mender<'_> {
    fn count(&self, ply: usize) -> PlyNumber {
        self.first.plus(ply)
    }

    /// The number that a move of White's needs before it.
    fn number_before(&self, ply: usize) -> String {
        let count = self.count(ply);
        if self.has_numbers && count.side() == Color::White { count.to_string() + " " } else { String::new() }
    }

    fn insert(&mut self, edits: &[Edit], at: usize, line: usize) {
        for edit in edits {
            let notation = edit.notation.as_deref().unwrap_or_default();
            let text = format!("{}{notation} {} ", self.number_before(edit.ply), remark("was left out", ""));
            self.correction.splices.push(Splice::insert(at, text));
            self.is_shifted = true;
            self.report(edit, line);
        }
    }

    /// `numbers` are those that are written since the last move that stays.
    fn change(&mut self, fate: &Fate, event: Event, numbers: &mut Vec<Event>) {
        if let Some(ply) = fate.ply {
            if self.is_shifted {
                self.renumber(ply, numbers, event);
            }
            numbers.clear();
        }
        let Some(edit) = fate.edit else { return };
        let written = edit.written.as_deref().unwrap_or(BLANK);
        let text = match &edit.notation {
            Some(notation) => format!("{notation}{} {}", signs::split_off(written).1, remark("was", written)),
            None => remark("was not played:", written),
        };
        self.correction.splices.push(Splice::new(event.span(), text));
        self.is_shifted |= edit.notation.is_none();
        self.report(edit, event.line());
    }

    /// Leaves a move with one number that is true, or for Black perhaps with none.
    fn renumber(&mut self, ply: usize, numbers: &[Event], event: Event) {
        let (count, verbatim) = (self.count(ply), &self.record.verbatim);
        let Some((&own, surplus)) = numbers.split_last() else {
            return self.correction.splices.push(Splice::insert(event.span().start, self.number_before(ply)));
        };
        let without_a_space = |number: Event| {
            let has_a_space = verbatim.text[number.span().end..].starts_with(' ');
            Splice::new(number.span().start..number.span().end + usize::from(has_a_space), "")
        };
        self.correction.splices.extend(surplus.iter().copied().map(without_a_space));
        let is_blacks_own =
            matches!(classify(verbatim.text_of(own)), Word::Play(Some(number), _) if number.has_ellipsis);
        if count.side() == Color::Black && !is_blacks_own {
            self.correction.splices.push(without_a_space(own));
        } else if verbatim.text_of(own) != count.to_string() {
            self.correction.splices.push(Splice::new(own.span(), count.to_string()));
        }
    }

    fn report(&mut self, edit: &Edit, line: usize) {
        let key = edit.choose([keys::FIX_REPAIR_REPLACE, keys::FIX_REPAIR_INSERT, keys::FIX_REPAIR_DELETE]);
        let message = Message::new(key).with("number", self.count(edit.ply).to_string());
        let message =
            message.with_some("before", edit.written.as_deref().map(echo)).with_some("after", edit.notation.clone());
        let message = message.then(Message::new(if self.is_chosen {
            keys::FIX_REPAIR_CHOSEN
        } else {
            keys::FIX_REPAIR_PROPOSED
        }));
        let (before, after) = (edit.written.clone(), edit.notation.clone());
        self.correction.changes.push(Change { before, after, ..Change::new(line, ChangeKind::Repair, message) });
    }
}
