//! The net effect of a step, for a frontend to animate: where each piece was before it, and where it is afterwards.

use super::details::Details;
use super::effects::Effect;
use super::step::Step;
use crate::board::{Grid, Piece, Square};

/// A piece's part in a step. It may have been off the board before the step, or be off it afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    pub before: Option<(Square, Piece)>,
    pub after: Option<(Square, Piece)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepEffects {
    pub step: Step,
    pub fates: Vec<Fate>,
    pub lost_squares: Vec<Square>,
    pub marked: Vec<(Square, &'static str)>,
    pub unmarked: Vec<(Square, &'static str)>,
}

impl StepEffects {
    /// `effects` are in the order in which they happened on `board`. The marks are those before and after.
    pub(super) fn new(step: Step, board: &Grid, effects: &[Effect], [before, after]: [&Details; 2]) -> Self {
        let (mut fates, mut lost_squares) = (Vec::<Fate>::new(), Vec::new());
        for &effect in effects {
            let (square, piece, after) = match effect {
                Effect::Destroyed(square, piece) | Effect::Withdrawn(square, piece) => (square, Some(piece), None),
                Effect::Moved { from, to, piece } => (from, Some(piece), Some((to, piece))),
                Effect::Placed(square, piece) => (square, None, Some((square, piece))),
                Effect::SquareLost(square) => {
                    lost_squares.push(square);
                    continue;
                }
            };
            // In Chess960 a King may land on its Rook before the Rook has left, so the piece must match too.
            let is_there = |(at, there): (Square, Piece)| at == square && piece.is_none_or(|piece| piece == there);
            let has_left = fates.iter().any(|fate| fate.before.is_some_and(|(at, _)| at == square));
            match fates.iter_mut().find(|fate| fate.after.is_some_and(is_there)) {
                Some(fate) => fate.after = after,
                None => fates.push(Fate {
                    before: board.piece(square).filter(|_| !has_left).map(|piece| (square, piece)),
                    after,
                }),
            }
        }
        Self { step, fates, lost_squares, marked: marks_only_in(after, before), unmarked: marks_only_in(before, after) }
    }
}

fn marks_only_in(these: &Details, those: &Details) -> Vec<(Square, &'static str)> {
    let mut marks = Vec::new();
    for ((mark, these), (_, those)) in these.all_marks().zip(those.all_marks()) {
        marks.extend(these.iter().filter(|&square| !those.contains(square)).map(|square| (square, mark)));
    }
    marks
}
