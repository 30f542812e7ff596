//! Whether Pawn steps could still win this turn. They come last and capture nothing, so they win only by leaving the
//! enemy no unit that can act.

use super::super::position::{Engagement, PAWN, SIZE, TurnState, gait};
use crate::board::{DIAGONAL, KING_STEPS, Kind, Square};

/// Whether some enemy unit will be able to act, crowned or not, however the Pawns move.
pub fn is_hopeless(position: &Engagement, turn: &TurnState) -> bool {
    let (grid, enemy) = (&position.grid, !position.side);
    let is_our_pawn = |square| grid.holds(square, PAWN.of(position.side));
    let can_be_filled = |square| {
        is_our_pawn(square)
            || SIZE.around(square, &DIAGONAL).any(|from| is_our_pawn(from) && !turn.acted.contains(from))
    };
    let stays_free = |square: Square, kind: Kind| {
        let ring = KING_STEPS.into_iter().filter_map(|(files, ranks)| SIZE.shift(square, (2 * files, 2 * ranks)));
        // A piece can capture whatever comes to stand in its way, and a Pawn cannot.
        let has_room = |directions| SIZE.around(square, directions).any(|to| grid.color(to) != Some(enemy));
        let can_move = match kind {
            PAWN => SIZE.around(square, &DIAGONAL).any(|to| grid.is_vacant(to) && !can_be_filled(to)),
            _ => has_room(gait(kind).0) && has_room(&KING_STEPS),
        };
        can_move && ring.filter(|&post| can_be_filled(post)).count() < 2
    };
    grid.pieces().any(|(square, unit)| unit.color() == enemy && stays_free(square, unit.kind()))
}
