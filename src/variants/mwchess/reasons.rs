//! The violations, endings and position faults that belong to Modern Warfare Chess.

use crate::rules::{Reason, declare_reasons};

declare_reasons! {
    NO_PAWN_BEHIND = "no-piece_no-pawn-behind",
    CHESS_KNIGHT = "movement_chess-knight",
    CHESS_ROOK = "movement_chess-rook",
    OWN_PIECE_STAYS = "own-piece_stays",
    BARE_SQUARE_CAPTURE = "cannot-capture_bare-square",
    DOUBLE_STEP_CAPTURE = "cannot-capture_double-step",
    DISTANT_BISHOP_CAPTURE = "cannot-capture_distant-bishop",
    PAWN_HAS_MOVED = "double-step-used_has-moved",
    PAWN_OFF_HOME_RANK = "double-step-used_off-home-rank",
    BISHOP_OUT_OF_LINE = "bishop-deployment",
    BISHOP_WITHOUT_ROOK = "bishop-deployment_no-rook",
    BISHOP_IMMUNE = "bishop-immune",
    PAWN_NOT_SUPPRESSED = "pawn-not-suppressed",
    POLIWIN = "poliwin",
    ONLY_KING_AND_ROOKS = "timeout_only-king-and-rooks",
    TWO_POLIWINS = "position_two-poliwins",
    NOT_A_HOME_RANK_PAWN = "position_not-a-home-rank-pawn",
}
