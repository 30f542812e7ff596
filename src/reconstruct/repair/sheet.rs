//! A scoresheet as the search takes it: how each entry can be read, and which entries may be no moves of the game.

use super::costs::{BLANK, Cost, DOUBLED, LONGER_STRETCH, MISNUMBERED, STRAY_MOVE, TWO_STRAY_MOVES};
use super::costs::{UNMARKED_CAPTURE, UNMARKED_CHECK};
use super::spelling::{Clue, Has, Speller, Spelling};
use super::written::{Slot, Written, slots};
use crate::budget::Interrupted;
use crate::game::Game;
use crate::notation::token::Marks;
use crate::search::Meter;

/// So many entries in a row may be written twice or, beside another sheet, belong to no move.
const MAX_STRETCH: usize = 16;
/// In how many of a hundred moves of a club game there is a capture, and a check.
const USUAL_CAPTURES: usize = 20;
const USUAL_CHECKS: usize = 5;

pub struct Entry {
    pub slot: Slot,
    pub spellings: Vec<Spelling>,
    /// The runs of entries that begin here and may be passed over.
    pub skips: Vec<Skip>,
}

#[derive(Clone, Copy, Default)]
pub struct Skip {
    pub count: u8,
    pub cost: Cost,
}

impl Entry {
    /// Whether it says nothing of its move.
    pub fn is_blank(&self) -> bool {
        self.spellings.iter().all(|spelling| spelling.clues.is_empty())
    }
}

pub struct Sheet<'a> {
    pub written: &'a [Written<'a>],
    pub entries: Vec<Entry>,
    /// Whether there is another sheet, which can carry the game where this one fails.
    pub has_a_partner: bool,
    /// What it costs that a capture has no mark, and that a check has none. It is less for a writer who seldom makes them.
    pub unmarked_capture: Cost,
    pub unmarked_check: Cost,
}

impl<'a> Sheet<'a> {
    pub fn read(
        written: &'a [Written<'a>],
        has_a_partner: bool,
        game: &Game,
        meter: &mut Meter,
    ) -> Result<Self, Interrupted> {
        let mut sheet = Self { written, entries: Vec::new(), has_a_partner, unmarked_capture: 0, unmarked_check: 0 };
        let speller = Speller::new(written, game);
        for slot in slots(written, game) {
            let spellings = match slot.written() {
                Some(index) => speller.spellings(&written[index], meter),
                None => vec![Spelling::any_move(BLANK)],
            };
            sheet.entries.push(Entry { slot, spellings, skips: Vec::new() });
            meter.spend(2 + slot.written().map_or(0, |index| written[index].sent.text.len() / 8))?;
            meter.pay()?;
        }
        for at in 0..sheet.entries.len() {
            sheet.entries[at].skips = sheet.skips_from(at);
        }
        sheet.unmarked_capture = sheet.cost_of_no_mark(|marks| marks.capture, USUAL_CAPTURES, UNMARKED_CAPTURE);
        sheet.unmarked_check = sheet.cost_of_no_mark(|marks| marks.check, USUAL_CHECKS, UNMARKED_CHECK);
        Ok(sheet)
    }

    /// Whether anything at all can be read on it.
    pub fn says_anything(&self) -> bool {
        !self.entries.iter().all(Entry::is_blank)
    }

    pub fn written_at(&self, entry: usize) -> Option<&Written<'a>> {
        Some(&self.written[self.entries.get(entry)?.slot.written()?])
    }

    fn cost_of_no_mark(&self, has_it: fn(Marks) -> bool, usual_percent: usize, usual_cost: Cost) -> Cost {
        let is_marked = |entry: &&Entry| {
            let as_it_stands = entry.spellings.iter().filter(|spelling| spelling.has != Has::Miswritten);
            as_it_stands.flat_map(|spelling| &spelling.clues).map(Clue::marks).any(has_it)
        };
        match self.entries.iter().filter(is_marked).count() {
            0 => 0,
            marked if 2 * 100 * marked < usual_percent * self.entries.len() => usual_cost / 3,
            _ => usual_cost,
        }
    }

    fn skips_from(&self, at: usize) -> Vec<Skip> {
        let empty = self.entries[at..].iter().take_while(|entry| matches!(entry.slot, Slot::Empty)).count();
        if empty > 0 {
            // One alone is the spare slot beside a move that may be either side's.
            return vec![Skip { count: empty as u8, cost: if empty > 1 { MISNUMBERED } else { 0 } }];
        }
        let counts = 1..=MAX_STRETCH.min(self.entries.len() - at);
        counts.filter_map(|count| Some(Skip { count: count as u8, cost: self.cost_of_skipping(at, count)? })).collect()
    }

    /// What it costs that these entries are no moves of the game. `None` if that is not worth trying.
    fn cost_of_skipping(&self, at: usize, count: usize) -> Option<Cost> {
        let (mut run, for_its_length) = (at..at + count, LONGER_STRETCH * count.saturating_sub(2) as Cost);
        let is_crowded = |entry: usize| matches!(self.entries[entry].slot, Slot::Crowded(_));
        // A single move may also be written in the line before or after its own.
        let originals =
            [at.checked_sub(count), at.checked_sub(2).filter(|_| count == 1), Some(at + 2).filter(|_| count == 1)];
        if run.clone().all(|entry| self.written_at(entry).is_some_and(|written| written.may_be_a_remark)) {
            Some(0)
        } else if originals.into_iter().flatten().any(|original| self.repeats(at, count, original))
            || (count <= 2 && run.all(is_crowded))
        {
            Some(DOUBLED + for_its_length)
        } else if count == 1 {
            Some(STRAY_MOVE)
        } else {
            (count == 2 || self.has_a_partner).then_some(TWO_STRAY_MOVES + for_its_length)
        }
    }

    /// Whether these entries have the same text as those that begin at `original`.
    fn repeats(&self, at: usize, count: usize, original: usize) -> bool {
        let text = |entry: usize| self.written_at(entry).map(|written| written.sent.text);
        (0..count).all(|offset| text(at + offset).is_some() && text(at + offset) == text(original + offset))
    }
}
