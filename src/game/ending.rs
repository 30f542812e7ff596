//! An end that does not show on the board.

use super::outcome::GameResult;
use crate::board::Color;

/// An end from outside the board, for [`Game::end`](crate::Game::end). It prints and parses as in `timeout white`.
///
/// ```
/// # use warchess_arbiter::{Color, Ending};
/// assert_eq!("timeout white".parse(), Ok(Ending::Timeout { by: Color::White }));
/// assert_eq!(Ending::DrawClaim.to_string(), "draw-claim");
/// ```
#[derive(Clone, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// A side resigns.
    Resignation {
        /// That side.
        by: Color,
    },
    /// A side forfeits the game.
    Forfeit {
        /// That side.
        by: Color,
    },
    /// A side's flag falls.
    Timeout {
        /// That side.
        by: Color,
    },
    /// The players agree to a draw.
    Agreement,
    /// A player claims a draw by repetition, by the move limit or for a dead position.
    DrawClaim,
    /// A side loses for an illegal move.
    IllegalMove {
        /// That side.
        by: Color,
        /// The move that it tried, if that is known.
        tried: Option<String>,
    },
    /// An arbiter decides the result.
    Adjudication {
        /// The result that is awarded.
        result: GameResult,
    },
    /// A side does not come to play.
    NoShow {
        /// That side.
        by: Color,
    },
    /// Both sides lose.
    DoubleForfeit,
    /// A side loses its connection, and does not come back.
    Disconnect {
        /// That side.
        by: Color,
    },
    /// The game is called off, and has no result.
    Abort,
}

impl Ending {
    /// Its first word, such as `timeout`.
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}
