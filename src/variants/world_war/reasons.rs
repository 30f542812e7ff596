//! The violations, endings and position faults that belong to World War Chess.

use crate::rules::{Reason, declare_reasons};

declare_reasons! {
    BLITZ_HINT = "own-piece_blitz-hint",
    LEADER_MEETS_AIRCRAFT = "own-piece_blitz",
    INFANTRY_DIAGONAL = "cannot-capture_infantry",
    AIRCRAFT_AT_REAR = "blitz-formation_aircraft",
    NOT_IN_LINE = "blitz-formation_not-in-line",
    ALONE = "blitz-formation_alone",
    NO_ROOM = "blitz-formation_edge",
    WRONG_LANDING = "blitz-formation_landing",
    BLITZ_CAPTURE = "blitz-capture",
    NOT_INFANTRY = "exchange_not-infantry",
    NOT_ENTERING = "exchange_not-entering",
    NEVER_LOST = "exchange_never-lost",
    NOT_IN_ARMY = "exchange_not-in-army",
    NOT_LOST = "exchange_not-lost",
    INSUFFICIENT_MATERIAL = "insufficient-material",
    ONLY_FLAG = "timeout_only-flag",
}
