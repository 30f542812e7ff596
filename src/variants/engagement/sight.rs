//! Where the units could go or capture, no matter whose turn it is.

use super::position::{Engagement, PAWN, SIZE, gait};
use crate::board::{Color, KING_STEPS, KNIGHT_LEAPS, Kind, ORTHOGONAL, Square, SquareSet};

impl Engagement {
    /// The units of `by` that could capture an enemy of this kind on `target`. Artillery hits no other square.
    pub(super) fn captors(&self, by: Color, target: Square, victim: Kind) -> SquareSet {
        let mut position = Self { side: by, ..self.clone() };
        position.grid.put(target, victim.of(!by));
        let in_line = KING_STEPS
            .into_iter()
            .filter_map(|direction| SIZE.ray(target, direction).find(|&met| !self.grid.is_vacant(met)));
        let may_capture = |&from: &Square| {
            let unit = self.grid.piece(from).filter(|unit| unit.color() == by);
            unit.is_some_and(|unit| {
                position.judge_move(unit.kind(), from, target).is_ok() && !position.is_immobilised(from, by)
            })
        };
        in_line.chain(SIZE.around(target, &KNIGHT_LEAPS)).filter(may_capture).collect()
    }
}

/// Where a unit could go on an open board.
pub fn open_reach(kind: Kind, from: Square) -> SquareSet {
    let (directions, range) = gait(kind);
    let long_captures =
        ORTHOGONAL.into_iter().filter(|_| kind == PAWN).filter_map(|direction| SIZE.ray(from, direction).nth(1));
    directions.iter().flat_map(|&direction| SIZE.ray(from, direction).take(range)).chain(long_captures).collect()
}
