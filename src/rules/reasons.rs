//! The reasons that the variants share.

use super::finding::{Reason, declare_reasons};

declare_reasons! {
    GAME_OVER = "game-over",
    ONE_ACTION = "one-action",
    EMPTY_TURN = "empty-turn",
    NO_CASTLING = "no-castling",
    NO_PROMOTION = "no-promotion",
    EMPTY_SQUARE = "no-piece",
    OTHER_PIECE = "no-piece_other-piece",
    NO_SUCH_PIECE = "no-piece_none-of-that-kind",
    NO_SUCH_PIECE_THERE = "no-piece_none-on-that-line",
    NO_CAPTURE_BETWEEN_FILES = "no-piece_between-files",
    NOT_YOUR_PIECE = "not-your-piece",
    MOVEMENT = "movement",
    STANDS_STILL = "movement_stands-still",
    PATH_BLOCKED = "path-blocked",
    OWN_PIECE = "own-piece",
    CANNOT_CAPTURE = "cannot-capture",
    NEVER_CAPTURES = "cannot-capture_never",
    ROYAL_VICTIM = "cannot-capture_royal",
    CAPTURE_ONLY = "capture-only",
    INTO_CHECK = "king-safety_into-check",
    EXPOSES_KING = "king-safety_exposes",
    IGNORES_CHECK = "king-safety_ignores-check",

    EMPTY_STEP = "unreadable-move_empty",
    NULL_MOVE = "unreadable-move_null",
    TOO_LONG = "unreadable-move_too-long",
    NOT_A_STEP = "unreadable-move_syntax",
    OFF_BOARD = "unreadable-move_off-board",
    NEEDS_ORIGIN = "unreadable-move_needs-origin",
    UNKNOWN_LETTER = "unreadable-move_letter",
    OTHER_LETTERS = "unreadable-move_other-letters",
    SMALL_LETTER = "unreadable-move_small-letter",
    UNKNOWN_VERB = "unreadable-move_verb",
    NO_VERBS = "unreadable-move_no-verbs",
    VERB_SHAPE = "unreadable-move_verb-shape",
    AMBIGUOUS = "ambiguous-move",
    AMBIGUOUS_FILES = "ambiguous-move_files",

    CHECKMATE = "checkmate",
    STALEMATE = "stalemate",
    REPETITION = "repetition",
    NO_CAPTURE_LIMIT = "no-capture-limit",
    RESIGNATION = "resignation",
    RESIGNATION_UNWINNABLE = "resignation_unwinnable",
    FORFEIT = "forfeit",
    AGREEMENT = "agreement",
    TIMEOUT = "timeout",
    TIMEOUT_UNWINNABLE = "timeout_unwinnable",
    TIMEOUT_LONE_MINOR = "timeout_lone-minor",
    ILLEGAL_MOVE = "illegal-move",
    ILLEGAL_MOVE_LONE_MINOR = "illegal-move_lone-minor",
    ILLEGAL_MOVE_DRAW = "illegal-move_draw",
    ADJUDICATED_WIN = "adjudication",
    ADJUDICATED_DRAW = "adjudication_draw",
    ADJUDICATED_LOSSES = "adjudication_losses",
    NO_SHOW = "no-show",
    DOUBLE_FORFEIT = "double-forfeit",
    DEAD_POSITION = "dead-position",

    IN_CHECK = "in-check",
    ATTACKED = "square-attacked",
    DEFENDED = "square-defended",

    ROYAL_COUNT = "position_royal-count",
    WAITING_SIDE_IN_CHECK = "position_waiting-side-in-check",
    TAG_WITHOUT_PIECE = "position_tag-without-piece",
}

impl super::Reason {
    /// Whether this ending leaves no move that anybody could have played on with.
    pub fn leaves_no_move(self) -> bool {
        [CHECKMATE, STALEMATE].iter().any(|ending| ending.rule() == self.rule())
    }
}
