//! The moves that bring a position nearer to a frame which may be wrong in some squares.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::seek::seek;
use crate::board::{Sees, Sighting, SquareSet};
use crate::game::Position;
use crate::rules::{NoEffects, Progress, Step};
use crate::search::{Key, Meter, Prospects, Stop};

/// So many ways to begin a turn of many steps are followed.
const WIDTH: usize = 12;
/// So many whole moves are given.
const MAX_MOVES: usize = 16;

pub struct Nearer<R> {
    pub after: Position<R>,
    pub steps: u32,
    /// In how many squares the frame still disagrees.
    pub wrong: u32,
}

struct Begun<R: Prospects> {
    core: R,
    state: R::MoveState,
    resets_clock: bool,
    wrong: SquareSet,
    /// How many of its steps brought the frame nearer, and were no plain steps of the weakest pieces.
    major_steps: u32,
}

/// The nearest first. No step of them makes the frame fit worse. It stops when the meter shows `max_nodes`.
pub fn nearest_moves<R: Prospects>(
    from: &Position<R>,
    frame: &Sighting,
    meter: &mut Meter,
    max_nodes: u64,
) -> Result<Vec<Nearer<R>>, Stop> {
    let wrong = frame.differences(&from.core.grid());
    let mut begun = vec![Begun {
        core: from.core.clone(),
        state: R::MoveState::default(),
        resets_clock: false,
        wrong,
        major_steps: 0,
    }];
    let (mut found, mut tried, mut steps, mut taken) = (Vec::new(), HashSet::default(), Vec::new(), 0);
    while !begun.is_empty() {
        taken += 1;
        for before in std::mem::take(&mut begun).into_iter().filter(|before| !before.wrong.is_empty()) {
            steps.clear();
            before.core.steps(&before.state, &mut steps);
            meter.count_listing(steps.len());
            steps.retain(|&step| may_show(R::expand(step), &before.wrong, frame.sees()));
            meter.count_steps(steps.len());
            meter.stop_at(max_nodes)?;
            let grid = before.core.grid();
            for &step in &steps {
                let (mut core, mut state) = (before.core.clone(), before.state.clone());
                let applied = core.apply(&mut state, step, &mut NoEffects);
                let (wrong, resets_clock) =
                    (frame.differences(&core.grid()), before.resets_clock || applied.resets_clock);
                if wrong.len() > before.wrong.len() || !tried.insert(Key::of(&(&core, &state)).short()) {
                    continue;
                }
                if applied.progress != Progress::MustGoOn {
                    found.push(Nearer {
                        after: from.ended_in(core.clone(), resets_clock),
                        steps: taken,
                        wrong: wrong.len(),
                    });
                }
                if applied.progress != Progress::Ended {
                    let Step { verb, from, .. } = R::expand(step);
                    let worth = from.and_then(|from| grid.kind(from)).map(|kind| R::SPEC.piece(kind).worth);
                    let is_major = wrong.len() < before.wrong.len() && (verb.is_some() || worth > Some(1));
                    begun.push(Begun {
                        core,
                        state,
                        resets_clock,
                        wrong,
                        major_steps: before.major_steps + u32::from(is_major),
                    });
                }
            }
        }
        // A turn's major steps come first, so one that has begun with the others can no longer take them.
        begun.sort_by_key(|begun| (Reverse(begun.major_steps), begun.wrong.len()));
        begun.truncate(WIDTH);
    }
    // Many Pawns can fill each other's squares in ways that leave one of them without. The exact search is never misled so.
    if !R::SPEC.countable && !wrong.is_empty() && found.iter().all(|nearer| nearer.wrong > 0) {
        for steps in seek(from, frame, 1, meter, max_nodes)?.into_iter().flatten().take(1) {
            found.push(Nearer { steps: steps.len() as u32, after: from.after_steps(steps), wrong: 0 });
        }
    }
    found.sort_by_key(|nearer| nearer.wrong);
    found.truncate(MAX_MOVES);
    Ok(found)
}

/// A step shows on one of its own squares, unless it names no target, as a gun's shot does.
/// Where pieces look alike, a special step or a castling may not show at all.
fn may_show(step: Step, wrong: &SquareSet, sees: Sees) -> bool {
    [step.from, step.to].into_iter().flatten().any(|square| wrong.contains(square))
        || step.castles
        || (step.verb.is_some() && (step.to.is_none() || sees != Sees::Pieces))
}
