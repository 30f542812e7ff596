//! How a game ended.

use std::fmt;

use crate::board::{Color, shown_as_text};
use crate::rules::Reason;
use crate::text::Message;

/// The score of a game. It prints and parses as `1-0`, `0-1`, `1/2-1/2` or `0-0`. A game without one prints as `*`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// This side wins.
    Win(Color),
    /// Each side has half a point.
    Draw,
    /// Both sides lose.
    DoubleForfeit,
    /// The game was aborted, and counts for neither side.
    Void,
}

impl GameResult {
    pub(crate) fn with_winner(winner: Option<Color>) -> Self {
        winner.map_or(Self::Draw, Self::Win)
    }

    /// The usual way to write it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Win(Color::White) => "1-0",
            Self::Win(Color::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::DoubleForfeit => "0-0",
            Self::Void => "*",
        }
    }

    /// `None` unless a side wins.
    pub fn winner(self) -> Option<Color> {
        if let Self::Win(winner) = self { Some(winner) } else { None }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}

shown_as_text!(GameResult);

/// Why a game ended. It prints as the id of its rule, such as `checkmate`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum OutcomeReason {
    /// The side to move is in check, and has no legal move.
    Checkmate,
    /// The side to move is not in check, and has no legal move.
    Stalemate,
    /// Neither side has the material to win.
    InsufficientMaterial,
    /// A position has stood too often.
    Repetition,
    /// Too many moves have been played without a capture.
    NoCaptureLimit,
    /// Neither side can win by any series of legal moves.
    DeadPosition,
    /// A side resigned.
    Resignation,
    /// A side forfeited the game.
    Forfeit,
    /// A side ran out of time.
    Timeout,
    /// A side made an illegal move.
    IllegalMove,
    /// A side did not come to play.
    NoShow,
    /// Both sides forfeited the game.
    DoubleForfeit,
    /// The players agreed to a draw.
    Agreement,
    /// An arbiter decided the result.
    Adjudication,
    /// A side lost its connection.
    Disconnect,
    /// The game was called off.
    Abort,
    /// An ending of the variant's own, by its id, such as `poliwin` or `annihilation`.
    #[strum(disabled)]
    Variant(&'static str),
}

impl OutcomeReason {
    pub(crate) fn of(reason: Reason) -> Self {
        reason.rule().parse().unwrap_or(Self::Variant(reason.rule()))
    }

    /// The id of its rule.
    pub fn id(self) -> &'static str {
        if let Self::Variant(id) = self { id } else { self.into() }
    }

    /// Whether this ending leaves no move that anybody could have played on with.
    pub(crate) fn leaves_no_move(self) -> bool {
        matches!(self, Self::Checkmate | Self::Stalemate)
    }
}

impl fmt::Display for OutcomeReason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}

shown_as_text!(OutcomeReason);

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The score.
    pub result: GameResult,
    /// `None` unless a side wins.
    pub winner: Option<Color>,
    /// The rule that ended it.
    pub reason: OutcomeReason,
    /// A sentence about it.
    pub message: Message,
    /// False where it would be a draw if a search that ended undecided had found a proof.
    pub is_proved: bool,
}

impl Outcome {
    /// The same with a further sentence, such as a proof.
    pub(crate) fn because(self, why: Option<Message>) -> Self {
        Self { message: self.message.then_some(why), ..self }
    }
}
