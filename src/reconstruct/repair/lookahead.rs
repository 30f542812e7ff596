//! Three blanks in a row could be any of 27,000 series of moves, and no beam holds those. What is written after them shows
//! which are promising: a later `Bxf6` needs a Bishop that has come out, and a piece for it to take.

use super::costs::{self, Cost};
use super::miswriting::{Described, of_pattern};
use super::sheet::{Entry, Sheet};
use super::spelling::Clue;
use crate::board::Size;
use crate::rules::{FalseMark, NoEffects, Progress, Rules, legal_step};
use crate::search::Meter;

/// So many of the later moves that can be read are tried.
const HORIZON: usize = 24;
/// The most blanks that are looked past.
const MAX_BLANKS: usize = 30;
/// One move that cannot be played spoils others after it, so each counts for less than a slip.
const UNPLAYABLE: Cost = 30;

/// A guess at what the entries from `at` on will cost. It plays those that it can, and passes for the others.
pub fn trouble_ahead<R: Rules>(core: &R, sheet: &Sheet, at: usize, size: Size, meter: &mut Meter) -> Cost {
    let (mut core, mut trouble, mut tried) = (core.clone(), 0, 0);
    for entry in sheet.entries[at..].iter().take(HORIZON + MAX_BLANKS) {
        let goes_on = core.ends_only_if_stuck() || core.board_outcome().is_none();
        meter.count_steps(2);
        let played = if goes_on { play(&core, entry, size, meter) } else { None };
        match played {
            Some((after, has_a_false_mark)) => {
                trouble += if has_a_false_mark { UNPLAYABLE * 2 / 3 } else { 0 };
                core = after;
            }
            None => {
                trouble += if entry.is_blank() { 0 } else { UNPLAYABLE };
                if goes_on {
                    pass(&mut core, meter);
                }
            }
        }
        tried += usize::from(!entry.is_blank());
        if tried == HORIZON {
            break;
        }
    }
    trouble
}

/// The position after the entry's move, and whether its mark of capture is false.
fn play<R: Rules>(core: &R, entry: &Entry, size: Size, meter: &mut Meter) -> Option<(R, bool)> {
    let (mut core, mut state) = (core.clone(), R::MoveState::default());
    let (mut progress, mut has_a_false_mark) = (Progress::MustGoOn, false);
    for clue in &entry.spellings.first()?.clues {
        let step = match clue {
            _ if progress == Progress::Ended => None,
            Clue::Token(token) => legal_step(&core, &state, token),
            Clue::Pattern(pattern) => {
                let (grid, mut steps) = (core.grid(), Vec::new());
                core.steps(&state, &mut steps);
                meter.count_listing(steps.len());
                let cost = |step| of_pattern(pattern, &Described::new(&core, &grid, step), &grid, size);
                steps.into_iter().find(|&step| cost(step) < costs::LEAST_SLIP)
            }
        }?;
        has_a_false_mark |= FalseMark::of_step(clue.marks(), &core, step).is_some();
        progress = core.apply(&mut state, step, &mut NoEffects).progress;
    }
    core.end_move();
    (progress != Progress::MustGoOn).then_some((core, has_a_false_mark))
}

/// A side that is in check may not pass, so it makes any move that it has. If it has none, nothing changes.
fn pass<R: Rules>(core: &mut R, meter: &mut Meter) {
    if core.check().is_some() {
        let (mut state, mut steps) = (R::MoveState::default(), Vec::new());
        core.steps(&state, &mut steps);
        meter.count_listing(steps.len());
        let Some(&step) = steps.iter().find(|&&step| R::expand(step).ends_move) else { return };
        core.apply(&mut state, step, &mut NoEffects);
    }
    core.end_move();
}
