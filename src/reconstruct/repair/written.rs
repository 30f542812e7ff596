//! What the players wrote down of a game, and where its move numbers show that moves are missing.

use crate::board::Color;
use crate::game::{Game, GameResult, SentMove};
use crate::notation::PlyNumber;

/// A jump in the numbers by more plies than this is taken for a wrong number.
const MAX_GAP: u64 = 24;
/// The moves before the first that is written can be looked for if that has at most this number.
const MAX_FIRST_NUMBER: u32 = 5;
/// So many missing moves are looked for on one sheet.
const MAX_MISSING: usize = 200;

pub struct Scoresheets<'a> {
    /// One or two.
    pub sheets: Vec<Vec<Written<'a>>>,
    pub claimed: Option<GameResult>,
}

/// One move of a scoresheet, or a `?` in its place.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub sent: SentMove<'a>,
    /// The move number before it, with the side that this number is for.
    pub number: Option<(u32, Color)>,
    /// Whether a word after it says that it is a check.
    pub is_called_check: bool,
    /// For a `?` in a PGN file, which may be an annotator's mark and no move at all.
    pub may_be_a_remark: bool,
}

impl<'a> From<SentMove<'a>> for Written<'a> {
    fn from(sent: SentMove<'a>) -> Self {
        Self { sent, number: None, is_called_check: false, may_be_a_remark: false }
    }
}

impl Written<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.sent.text.trim_matches(['?', '？', ' ']).is_empty()
    }
}

/// A place on a sheet that may hold a move.
#[derive(Clone, Copy)]
pub enum Slot {
    /// The index of a written move.
    Filled(usize),
    /// The same, among moves that are more than their numbers have room for.
    Crowded(usize),
    /// The numbers say that a move belongs here.
    Empty,
}

impl Slot {
    pub fn written(self) -> Option<usize> {
        match self {
            Self::Filled(index) | Self::Crowded(index) => Some(index),
            Self::Empty => None,
        }
    }
}

/// Whether its numbers say that too much of the game comes before it.
pub fn is_numbered_from_mid_game(sheet: &[Written], start: &Game) -> bool {
    late_first_number(sheet, start).is_some_and(|number| number > MAX_FIRST_NUMBER)
}

/// The number of the first move that the sheet has, if the game cannot have begun with it.
fn late_first_number(sheet: &[Written], start: &Game) -> Option<u32> {
    let (number, _) = sheet.first()?.number?;
    // People number the moves from a position as they please.
    (number > 1 && start.position() == start.variant().start()).then_some(number)
}

/// Lays the written moves out by their numbers. `start` is the game before the first of them.
pub fn slots(sheet: &[Written], start: &Game) -> Vec<Slot> {
    let mut slots = Vec::with_capacity(sheet.len());
    // The count of the latest number, and the slot that it stands before.
    let mut latest = late_first_number(sheet, start)
        .filter(|&number| number <= MAX_FIRST_NUMBER)
        .map(|_| (PlyNumber::new(1, start.turn()).0, 0));
    for (index, written) in sheet.iter().enumerate() {
        if let Some((number, side)) = written.number {
            // A sheet that begins with Black's move often has no ellipsis before it.
            let here = PlyNumber::new(number, if index == 0 && latest.is_none() { start.turn() } else { side }).0;
            if let Some((then, first)) = latest {
                let has_room = slots.len() - index < MAX_MISSING;
                let is_a_move = |slot: &&Slot| slot.written().is_some_and(|index| !sheet[index].may_be_a_remark);
                let reached = then + slots[first..].iter().filter(is_a_move).count() as u64;
                match here.checked_sub(reached) {
                    None => crowd(&mut slots[first..]),
                    Some(missing @ 1..=MAX_GAP) if has_room => leave_room(&mut slots, first, missing as usize),
                    // `12. Nf3 12. Nf6` has only lost its ellipsis, and is crowded without harm.
                    Some(_) => {}
                }
            }
            latest = Some((here, slots.len()));
        }
        slots.push(Slot::Filled(index));
    }
    slots
}

fn crowd(slots: &mut [Slot]) {
    for slot in slots {
        *slot = slot.written().map_or(Slot::Empty, Slot::Crowded);
    }
}

/// `first` is the first slot after the previous number.
fn leave_room(slots: &mut Vec<Slot>, first: usize, missing: usize) {
    // A move that stands alone on its line may be White's or Black's, so it gets a slot on either side.
    if slots.len() == first + 1 && missing == 1 {
        slots.insert(first, Slot::Empty);
    }
    slots.extend(std::iter::repeat_n(Slot::Empty, missing));
}
