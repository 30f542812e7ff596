//! The violations, endings and position faults that belong to Engagement Chess.

use crate::rules::{Reason, declare_reasons};

declare_reasons! {
    MUST_CROWN = "succession_due",
    NOT_DUE = "succession_not-due",
    WRONG_HEIR = "succession_wrong-heir",
    NOW_THE_KING = "no-piece_crowned",
    ALREADY_ACTED = "already-acted",
    LATE_FIRE = "phase-order_fire",
    LATE_PIECE_MOVE = "phase-order_piece-move",
    LATE_PAWN_CAPTURE = "phase-order_pawn-capture",
    IMMOBILISED = "immobilised",
    PAWN_FIRES = "artillery_pawn",
    NOTHING_IN_RANGE = "artillery_no-target",
    PAWN_DIAGONAL = "cannot-capture_pawn",
    PAWN_LONG_CAPTURE = "pawn-long-capture",
    KING_CAPTURED = "king-captured",
    NO_PIECE_TO_CROWN = "king-captured_no-heir",
    ANNIHILATION = "annihilation",
    NO_MOVES = "no-moves",
}
