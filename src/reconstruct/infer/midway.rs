//! A board that was seen while a hand was still making a move.

use crate::board::{Grid, Sighting, SquareSet};
use crate::rules::{Effect, Rules};
use crate::search::Meter;

/// How a board differs from a part of a legal step.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Midway {
    /// Only pieces that have to do with the step are off the board.
    OfAStep,
    /// Another piece is lifted as well.
    WithOthersLifted,
}

/// Whether the board shows a part of a step that may begin a move here.
pub fn of_some_step<R: Rules>(core: &R, board: &Sighting, meter: &mut Meter) -> Option<Midway> {
    let (grid, mut steps, mut effects) = (core.grid(), Vec::new(), Vec::new());
    core.steps(&R::MoveState::default(), &mut steps);
    meter.count_listing(steps.len());
    let differences = board.differences(&grid);
    let differs = |square: Option<_>| square.is_some_and(|square| differences.contains(square));
    steps.retain(|&step| {
        let facts = R::expand(step);
        differs(facts.from) || differs(facts.to) || facts.castles
    });
    meter.count_steps(steps.len());
    let of_step = |step| {
        effects.clear();
        core.clone().apply(&mut R::MoveState::default(), step, &mut effects);
        of_effects(grid.clone(), &effects, board)
    };
    steps.into_iter().filter_map(of_step).min()
}

/// Carries out those of a step's effects that the board shows, and looks at what still differs.
fn of_effects(mut grid: Grid, effects: &[Effect], board: &Sighting) -> Option<Midway> {
    let mut touched = SquareSet::default();
    for &effect in effects {
        let (from, to, piece) = match effect {
            Effect::Moved { from, to, piece } => (Some(from), to, Some(piece)),
            Effect::Placed(square, piece) => (None, square, Some(piece)),
            Effect::Destroyed(square, _) | Effect::Withdrawn(square, _) | Effect::SquareLost(square) => {
                (None, square, None)
            }
        };
        touched.extend(from.into_iter().chain([to]));
        let Some(piece) = piece else { continue };
        if board.fits(to, piece) && !grid.piece(to).is_some_and(|there| board.fits(to, there)) {
            if let Some(from) = from.filter(|&from| grid.holds(from, piece)) {
                grid.take(from);
            }
            grid.put(to, piece);
        }
    }
    let is_all_of_the_step = board.differences(&grid).iter().all(|square| touched.contains(square));
    board.shows_part_of(&grid).then_some(if is_all_of_the_step { Midway::OfAStep } else { Midway::WithOthersLifted })
}
