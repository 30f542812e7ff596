//! The tests of legality that several variants share.

use super::finding::Finding;
use super::reasons::*;
use crate::board::bits::{Bits, Role, cell};
use crate::board::{Color, Grid, Kind, Piece, Square, SquareSet};

/// Checks that the piece that acts is there, is what the player called it, and is the player's.
pub fn actor(found: Option<Piece>, from: Square, named: Option<Kind>, side: Color) -> Result<Piece, Finding> {
    let piece = found.ok_or_else(|| EMPTY_SQUARE.piece_on(from))?;
    match named {
        Some(named) if named != piece.kind() => Err(OTHER_PIECE.piece_on(from).named(named)),
        _ if piece.color() != side => Err(NOT_YOUR_PIECE.piece_on(from)),
        _ => Ok(piece),
    }
}

/// The same on bitboards. It returns the piece's role.
pub fn acting_role<const N: usize>(
    bits: &Bits<N>,
    kinds: &[Kind; N],
    from: Square,
    named: Option<Kind>,
    side: Color,
) -> Result<Role, Finding> {
    let (color, role) = bits.piece_at(cell(from)).ok_or_else(|| EMPTY_SQUARE.piece_on(from))?;
    if color == side && named.is_none() {
        return Ok(role);
    }
    actor(Some(kinds[role].of(color)), from, named, side).map(|_| role)
}

/// The piece could never go from `from` to `to`.
pub fn movement(from: Square, to: Square) -> Finding {
    if from == to { STANDS_STILL.piece_on(from) } else { MOVEMENT.step(from, to) }
}

/// Refuses the step if there are any `blockers`, and names the first that the piece would meet.
pub fn clear_path(from: Square, to: Square, blockers: impl Iterator<Item = Square>) -> Result<(), Finding> {
    match blockers.min_by_key(|&blocker| from.distance(blocker)) {
        Some(blocker) => Err(PATH_BLOCKED.step(from, to).blocker(blocker)),
        None => Ok(()),
    }
}

/// Explains a step after which the mover's King is in check from `attackers`.
/// The King stands on `king` before the step, and on `king_after` after it.
#[cold]
pub fn king_safety(
    (from, to): (Square, Square),
    (king, king_after): (Square, Square),
    attackers: SquareSet,
    attackers_before: SquareSet,
) -> Finding {
    let reason = if king != king_after {
        INTO_CHECK
    } else if attackers.iter().all(|attacker| attackers_before.contains(attacker)) {
        IGNORES_CHECK
    } else {
        EXPOSES_KING
    };
    reason.step(from, to).check(king_after, attackers)
}

/// A finding, unless the side's number of Kings, or Flags, is in `allowed`.
pub fn royal_count(grid: &Grid, royal: Piece, allowed: std::ops::RangeInclusive<u32>) -> Option<Finding> {
    let count = grid.count(royal);
    if allowed.contains(&count) {
        return None;
    }
    Some(
        Finding::from(ROYAL_COUNT)
            .named(royal.kind())
            .count(count)
            .others(grid.find(royal))
            .term("owner", royal.color().id()),
    )
}
