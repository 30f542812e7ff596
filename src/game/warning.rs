//! Things that change no ruling, but that an arbiter would want to look at.

use serde::{Deserialize, Serialize};

use crate::text::{Key, Message, Value};

/// Something that changes no ruling, but that an arbiter would want to look at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What it is about.
    pub kind: WarningKind,
    /// A sentence about this very game.
    pub message: Message,
}

/// What a [`Warning`] is about. It prints as its code, such as `played-on`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Deserialize,
    Serialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum WarningKind {
    /// A draw claim is not upheld.
    ClaimRefused,
    /// An ending came after the board had ended the game, or after an illegal move.
    EndingIgnored,
    /// The side whose flag fell is not to move.
    TimeoutOffTurn,
    /// The search could not tell whether a flag fall draws.
    TimeoutUnproved,
    /// The search could not tell whether a resignation draws.
    ResignationUnproved,
    /// The search could not tell whether the position was dead.
    DeadPositionUnproved,
    /// The winner could never win on the board.
    WinnerCannotWin,
    /// The `Termination` tag names something that the last position does not show.
    EndingNotOnBoard,
    /// The words of `Termination` leave the result unverified.
    EndingUnclear,
    /// The game has ended on the board, and its record has no result.
    ResultMissing,
    /// Moves after the end were left unplayed.
    PlayedOn,
    /// A written `x`, `+` or `#` is false.
    MoveMarks,
    /// Castling rights were dropped that would hold in Chess960.
    RightsDropped,
    /// A variation holds an illegal move.
    IllegalVariation,
    /// A record with no `Variant` tag could be of another variant too.
    AssumedVariant,
    /// The `PlyCount` tag disagrees with the moves.
    PlyCount,
    /// A move number disagrees with the moves.
    MoveNumber,
    /// The record was read in an encoding that is only a guess.
    NotUtf8,
    /// The Kings were put in the centre, which tells an electronic board the result.
    BoardReset,
    /// A board fits the game only when it is turned or mirrored.
    BoardTurned,
    /// An illegal move was carried out as it is written.
    IllegalMoveStood,
    /// A record has a draw that was agreed before both sides had moved.
    EarlyAgreement,
    /// The clocks were started anew in mid-game, for want of a `resume`.
    ClockAssumed,
    /// A record's clock gains more than its time control allows.
    ClockGain,
    /// A record has a move that was made after its side's time had run out.
    ClockRanOut,
    /// A record's clocks cannot be checked, since they or their time control cannot be read.
    ClockUnchecked,
}

impl Warning {
    pub(crate) fn new(kind: WarningKind, key: Key) -> Self {
        Self { kind, message: Message::new(key) }
    }

    pub(crate) fn with(self, name: &'static str, value: impl Into<Value>) -> Self {
        Self { message: self.message.with(name, value), ..self }
    }
}
