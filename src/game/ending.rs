//! An end that does not show on the board, and its text.

use std::fmt;
use std::str::FromStr;

use super::outcome::GameResult;
use super::written_result::WrittenResult;
use crate::board::{Color, ParseError, read_from_text, shown_as_text};
use crate::notation::move_text::MAX_MOVE_BYTES;
use crate::text::{Message, keys, printable, quote};

/// The longest reason that an adjudication may give.
const MAX_REASON_BYTES: usize = 1000;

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
        /// Why, in the arbiter's own words.
        reason: Option<String>,
    },
    /// A side does not come to play.
    NoShow {
        /// That side.
        by: Color,
    },
    /// Both sides lose.
    DoubleForfeit,
}

/// An ending's fields, as text.
#[derive(Clone, Copy, Default)]
pub struct EndingParts<'a> {
    pub kind: &'a str,
    pub by: Option<&'a str>,
    pub tried: Option<&'a str>,
    pub result: Option<&'a str>,
    pub reason: Option<&'a str>,
}

impl Ending {
    /// `None` if a part is missing, is one that the kind does not have, or cannot be read.
    pub(crate) fn from_parts(EndingParts { kind, by, tried, result, reason }: EndingParts) -> Option<Self> {
        let by = match by {
            Some(text) => Some(Color::parse(text.trim())?),
            None => None,
        };
        if reason.is_some_and(|text| text.len() > MAX_REASON_BYTES) {
            return None;
        }
        let [tried, reason] = [tried, reason].map(|text| text.map(on_one_line).filter(|text| !text.is_empty()));
        Some(match (kind.trim().to_ascii_lowercase().as_str(), by, tried, result, reason) {
            ("resignation", Some(by), None, None, None) => Self::Resignation { by },
            ("forfeit", Some(by), None, None, None) => Self::Forfeit { by },
            ("timeout", Some(by), None, None, None) => Self::Timeout { by },
            ("no-show", Some(by), None, None, None) => Self::NoShow { by },
            ("illegal-move", Some(by), tried, None, None) => Self::IllegalMove { by, tried },
            ("agreement", None, None, None, None) => Self::Agreement,
            ("draw-claim", None, None, None, None) => Self::DrawClaim,
            ("double-forfeit", None, None, None, None) => Self::DoubleForfeit,
            // Making a reason printable can make it longer, and it must still read back.
            ("adjudication", None, None, Some(result), reason)
                if reason.as_ref().is_none_or(|text| text.len() <= MAX_REASON_BYTES) =>
            {
                Self::Adjudication { result: WrittenResult::parse(result)?.result()?, reason }
            }
            _ => return None,
        })
    }

    /// Says that the text is no ending, and what one looks like.
    pub(crate) fn unknown(text: &str) -> Message {
        Message::new(keys::UNKNOWN_ENDING).with("text", quote(text)).with("limit", MAX_REASON_BYTES)
    }

    /// Its first word, such as `timeout`.
    pub fn kind(&self) -> &'static str {
        self.into()
    }

    pub(crate) fn parts(&self) -> EndingParts<'_> {
        let kind = EndingParts { kind: self.kind(), ..EndingParts::default() };
        match self {
            Self::Resignation { by } | Self::Forfeit { by } | Self::Timeout { by } | Self::NoShow { by } => {
                EndingParts { by: Some(by.id()), ..kind }
            }
            Self::IllegalMove { by, tried } => EndingParts { by: Some(by.id()), tried: tried.as_deref(), ..kind },
            Self::Adjudication { result, reason } => {
                EndingParts { result: Some(result.id()), reason: reason.as_deref(), ..kind }
            }
            Self::Agreement | Self::DrawClaim | Self::DoubleForfeit => kind,
        }
    }
}

impl FromStr for Ending {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        fn first_word(text: &str) -> (&str, Option<&str>) {
            text.trim().split_once(char::is_whitespace).map_or((text.trim(), None), |(word, rest)| (word, Some(rest)))
        }
        let (kind, rest) = first_word(text);
        let (second, more) = rest.map(first_word).unzip();
        let (bare, more) = (EndingParts { kind, ..EndingParts::default() }, more.flatten());
        let readings = [
            EndingParts { by: second, tried: more, ..bare },
            // A result may have spaces in it, as `1 - 0` has.
            EndingParts { result: rest, ..bare },
            EndingParts { result: second, reason: more, ..bare },
        ];
        readings
            .into_iter()
            .find_map(Self::from_parts)
            .ok_or(ParseError("an ending such as \"timeout white\" or \"agreement\""))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().fmt(formatter)
    }
}

shown_as_text!(Ending);
read_from_text!(Ending);

/// Makes a reason or a tried move fit a PGN tag.
/// Only a move can be long enough to be cut. It keeps one byte too many, so that cutting never makes it legal.
fn on_one_line(text: &str) -> String {
    let text = text.trim();
    printable(&text[..text.ceil_char_boundary(MAX_MOVE_BYTES + 1)].replace(char::is_whitespace, " "))
}

impl fmt::Display for EndingParts<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, by, tried, result, reason } = *self;
        formatter.write_str(kind)?;
        [by, tried, result, reason].into_iter().flatten().try_for_each(|part| write!(formatter, " {part}"))
    }
}
