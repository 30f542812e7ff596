//! The reasons and checks that the games share.

use super::Finding;
use crate::board::{Color, Grid, Kind, Piece, Square, SquareSet};

reasons! {
    GAME_OVER = "game-over",
    ONE_ACTION = "one-action",
    EMPTY_TURN = "empty-turn",
    NO_CASTLING = "no-castling",
    NO_PROMOTION = "no-promotion",
    EMPTY_SQUARE = "no-piece",
    OTHER_PIECE = "no-piece/other-piece",
    NOT_YOUR_PIECE = "not-your-piece",
    MOVEMENT = "movement",
    STANDS_STILL = "movement/stands-still",
    PATH_BLOCKED = "path-blocked",
    OWN_PIECE = "own-piece",
    CANNOT_CAPTURE = "cannot-capture",
    NEVER_CAPTURES = "cannot-capture/never",
    CAPTURE_ONLY = "capture-only",
    INTO_CHECK = "king-safety/into-check",
    EXPOSES_KING = "king-safety/exposes",
    IGNORES_CHECK = "king-safety/ignores-check",

    EMPTY_STEP = "unreadable-move/empty",
    TOO_LONG = "unreadable-move/too-long",
    NOT_A_STEP = "unreadable-move/syntax",
    OFF_BOARD = "unreadable-move/off-board",
    NEEDS_ORIGIN = "unreadable-move/needs-origin",
    UNKNOWN_LETTER = "unreadable-move/letter",
    SMALL_LETTER = "unreadable-move/small-letter",
    UNKNOWN_VERB = "unreadable-move/verb",
    NO_VERBS = "unreadable-move/no-verbs",
    VERB_SHAPE = "unreadable-move/verb-shape",
    AMBIGUOUS = "ambiguous-move",

    CHECKMATE = "checkmate",
    STALEMATE = "stalemate",
    REPETITION = "repetition",
    NO_CAPTURE_LIMIT = "no-capture-limit",
    RESIGNATION = "resignation",
    FORFEIT = "forfeit",
    AGREEMENT = "agreement",
    TIMEOUT = "timeout",

    ROYAL_COUNT = "position/royal-count",
    WAITING_SIDE_IN_CHECK = "position/waiting-side-in-check",
    TAG_WITHOUT_PIECE = "position/tag-without-piece",
}

/// Checks that the piece that acts is there, is what the player called it, and is the player's.
pub fn actor(found: Option<Piece>, from: Square, named: Option<Kind>, side: Color) -> Result<Piece, Finding> {
    let piece = found.ok_or_else(|| EMPTY_SQUARE.by(from))?;
    match named {
        Some(named) if named != piece.kind() => Err(OTHER_PIECE.by(from).named(named)),
        _ if piece.color() != side => Err(NOT_YOUR_PIECE.by(from)),
        _ => Ok(piece),
    }
}

/// The piece could never go from `from` to `to`.
pub fn movement(from: Square, to: Square) -> Finding {
    if from == to { STANDS_STILL.by(from) } else { MOVEMENT.step(from, to) }
}

/// The first of `blockers` that the piece would meet, if there is one.
pub fn clear_path(from: Square, to: Square, blockers: impl Iterator<Item = Square>) -> Result<(), Finding> {
    match blockers.min_by_key(|&blocker| from.distance(blocker)) {
        Some(blocker) => Err(PATH_BLOCKED.step(from, to).focus(blocker)),
        None => Ok(()),
    }
}

/// A step that leaves the King, which stood on `king` and now on `king_after`, to `attackers`.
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
    reason.step(from, to).focus(king_after).others(attackers)
}

/// Objects unless the side's number of Kings, or Flags, is in `allowed`.
pub fn royal_count(grid: &Grid, royal: Piece, allowed: std::ops::RangeInclusive<u32>) -> Option<Finding> {
    let count = grid.count(royal);
    (!allowed.contains(&count))
        .then(|| Finding::from(ROYAL_COUNT).named(royal.kind()).count(count).term(royal.color().id()))
}
