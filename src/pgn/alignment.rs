//! Which of a record's written moves become which moves of a repair.

use super::read::events::{EventKind, main_line};
use super::read::record::Record;
use super::read::words::{Word, classify, is_a_lone_question_mark};
use crate::board::Color;
use crate::notation::shorthand::CHECK_WORDS;
use crate::reconstruct::repair::{Edit, Written};

/// The text of a lone `?` among the written moves.
pub const BLANK: &str = "?";

impl Record {
    /// The moves and the lone question marks of its main line, as a repair is given them, each with the place of its event.
    pub(super) fn entries(&self) -> Vec<(usize, &str)> {
        let mut moves = self.moves();
        let entries = main_line(self.events()).filter_map(|(place, event)| match event.kind {
            EventKind::Move => Some((place, moves.next()?)),
            EventKind::Sign if is_a_lone_question_mark(self.verbatim.text_of(event)) => Some((place, BLANK)),
            _ => None,
        });
        entries.collect()
    }

    /// Its main line as a scoresheet. `has_remarks` says that a lone `?` may be an annotator's, and no unreadable move.
    pub(crate) fn as_a_scoresheet(&self, has_remarks: bool) -> Vec<Written<'_>> {
        let (mut sheet, mut moves, mut number) = (Vec::<Written>::new(), self.moves(), None);
        for (_, event) in main_line(self.events()) {
            let text = self.verbatim.text_of(event);
            let (text, may_be_a_remark) = match event.kind {
                EventKind::Move if let Some(text) = moves.next() => (text, false),
                EventKind::Sign if is_a_lone_question_mark(text) => (BLANK, has_remarks),
                EventKind::Sign if let Some(last) = sheet.last_mut() => {
                    last.is_called_check |= CHECK_WORDS.contains(&text.trim_end_matches(['.', '!', '?']));
                    continue;
                }
                EventKind::Number if let Word::Play(Some(written), _) = classify(text) => {
                    number = Some((written.value, if written.has_ellipsis { Color::Black } else { Color::White }));
                    continue;
                }
                _ => continue,
            };
            // A `?` that has a number of its own stands for a move.
            let may_be_a_remark = may_be_a_remark && number.is_none();
            sheet.push(Written { sent: text.into(), number: number.take(), is_called_check: false, may_be_a_remark });
        }
        sheet
    }
}

/// What a repair does with one written move, or with one lone `?`.
#[derive(Clone, Copy, Default)]
pub struct Fate<'e> {
    /// The moves that were left out before it.
    pub inserted: &'e [Edit],
    /// Its place in the repaired game. `None` for a move that was not played, and for a `?` that is an annotator's.
    pub ply: Option<usize>,
    /// The edit that replaces or deletes it.
    pub edit: Option<&'e Edit>,
}

/// The fate of each written move, and one more for the end of the record. `None` if the edits are not of these moves.
pub fn align<'w, 'e>(written: impl Iterator<Item = &'w str>, mut edits: &'e [Edit]) -> Option<Vec<Fate<'e>>> {
    let (mut fates, mut ply) = (Vec::new(), 0);
    for text in written.map(Some).chain([None]) {
        let is_inserted = |(edit, at): &(&Edit, usize)| edit.written.is_none() && edit.ply == *at;
        let mut fate = Fate::default();
        if text != Some(BLANK) || edits.iter().find_map(|edit| edit.written.as_deref()) == text {
            let count = edits.iter().zip(ply..).take_while(is_inserted).count();
            (fate.inserted, edits) = edits.split_at(count);
            ply += count;
        }
        match edits.first().filter(|edit| edit.ply == ply) {
            Some(edit) if text.is_some() && edit.written.as_deref() == text => {
                (fate.edit, fate.ply, edits) = (Some(edit), edit.notation.as_ref().map(|_| ply), &edits[1..]);
            }
            _ if text.is_none() || text == Some(BLANK) => {}
            Some(_) => return None,
            None => fate.ply = Some(ply),
        }
        ply += usize::from(fate.ply.is_some());
        fates.push(fate);
    }
    edits.is_empty().then_some(fates)
}
