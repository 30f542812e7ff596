//! The violations, endings and position faults that belong to chess and Chess960.

use crate::rules::{Reason, declare_reasons};

declare_reasons! {
    NO_PAWN_ON_FILE = "no-piece_no-pawn-on-file",
    RIGHT_LOST = "castling-right",
    KING_OUT_OF_PLACE = "castling-right_king",
    NO_ROOK = "castling-right_no-rook",
    SHUFFLED_KING_LEAP = "movement_king-leap",
    CASTLING_BLOCKED = "path-blocked_castling",
    PAWN_BLOCKED = "cannot-capture_pawn",
    DOUBLE_STEP_USED = "double-step-used",
    EN_PASSANT_EXPIRED = "en-passant",
    EN_PASSANT_UNSAFE = "en-passant_unsafe",
    NOTHING_TO_CAPTURE = "capture-only_pawn",
    OUT_OF_CHECK = "castling-check_out-of",
    ACROSS_CHECK = "castling-check_across",
    CASTLES_INTO_CHECK = "king-safety_castling",
    PROMOTION_REQUIRED = "promotion-required",
    NOT_A_PAWN = "promotion_not-a-pawn",
    NOT_THE_LAST_RANK = "promotion_not-the-last-rank",
    NO_SUCH_PROMOTION = "promotion_no-such-piece",
    INSUFFICIENT_MATERIAL = "insufficient-material",
    MINOR_PIECES_ONLY = "insufficient-material_minor-pieces",
    BARE_KING = "timeout_bare-king",
    LONE_KNIGHT = "timeout_lone-knight",
    ONE_COLOUR_BISHOPS = "timeout_one-colour-bishops",
    PAWN_ON_END_RANK = "position_pawn-on-end-rank",
    IMPOSSIBLE_EN_PASSANT = "position_impossible-en-passant",
    TWO_RIGHTS_ON_A_WING = "position_two-rights",
    NO_SUCH_ARRAY = "position_no-such-array",
}
