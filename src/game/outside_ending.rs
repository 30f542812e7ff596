//! An end that does not show on the board, and its text.

use std::fmt;

use super::outcome::{Claim, GameResult};
use crate::board::Color;
use crate::board::token::MAX_MOVE_BYTES;
use crate::text::printable;

/// A colour is the side at fault: the one that resigns, forfeits, runs out of time, errs or stays away.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum OutsideEnding {
    Resignation(Color),
    Forfeit(Color),
    Timeout(Color),
    Agreement,
    DrawClaim,
    /// With the move that was tried, if it is known.
    IllegalMove(Color, Option<String>),
    Adjudication(GameResult),
    NoShow(Color),
    DoubleForfeit,
}

/// An ending's fields, as text.
#[derive(Clone, Copy, Default)]
pub struct EndingParts<'a> {
    pub kind: &'a str,
    pub by: Option<&'a str>,
    pub tried: Option<&'a str>,
    pub result: Option<&'a str>,
}

impl OutsideEnding {
    /// `None` unless the kind has just these parts.
    pub fn from_parts(EndingParts { kind, by, tried, result }: EndingParts) -> Option<Self> {
        let by = by.map(|text| Color::parse(text.trim()).ok_or(())).transpose().ok()?;
        let tried = tried.map(on_one_line).filter(|text| !text.is_empty());
        let endings = match (by, tried, result) {
            (Some(by), None, None) => {
                vec![
                    Self::Resignation(by),
                    Self::Forfeit(by),
                    Self::Timeout(by),
                    Self::IllegalMove(by, None),
                    Self::NoShow(by),
                ]
            }
            (Some(by), tried, None) => vec![Self::IllegalMove(by, tried)],
            (None, None, None) => vec![Self::Agreement, Self::DrawClaim, Self::DoubleForfeit],
            (None, None, Some(result)) => vec![Self::Adjudication(Claim::parse(result)?.result?)],
            _ => return None,
        };
        endings.into_iter().find(|ending| ending.kind().eq_ignore_ascii_case(kind.trim()))
    }

    /// Reads the parts with spaces between them, such as `timeout white` or `adjudication 1-0`.
    pub fn parse(text: &str) -> Option<Self> {
        fn first_word(text: &str) -> (&str, Option<&str>) {
            text.trim().split_once(char::is_whitespace).map_or((text.trim(), None), |(word, rest)| (word, Some(rest)))
        }
        let (kind, rest) = first_word(text);
        let (by, tried) = rest.map(first_word).unzip();
        Self::from_parts(EndingParts { kind, by, tried: tried.flatten(), result: None })
            .or_else(|| Self::from_parts(EndingParts { kind, result: rest, ..EndingParts::default() }))
    }

    pub fn kind(&self) -> &'static str {
        self.into()
    }

    pub fn parts(&self) -> EndingParts<'_> {
        let kind = EndingParts { kind: self.kind(), ..EndingParts::default() };
        match self {
            Self::Resignation(by) | Self::Forfeit(by) | Self::Timeout(by) | Self::NoShow(by) => {
                EndingParts { by: Some(by.id()), ..kind }
            }
            Self::IllegalMove(by, tried) => EndingParts { by: Some(by.id()), tried: tried.as_deref(), ..kind },
            Self::Adjudication(result) => EndingParts { result: Some(result.id()), ..kind },
            Self::Agreement | Self::DrawClaim | Self::DoubleForfeit => kind,
        }
    }
}

/// Text that a PGN tag can hold, and that is as illegal as `text`. One that is cut is still too long.
fn on_one_line(text: &str) -> String {
    let text = text.trim();
    printable(&text[..text.ceil_char_boundary(MAX_MOVE_BYTES + 1)].replace(char::is_whitespace, " "))
}

impl fmt::Display for EndingParts<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, by, tried, result } = *self;
        formatter.write_str(kind)?;
        [by, tried, result].into_iter().flatten().try_for_each(|part| write!(formatter, " {part}"))
    }
}
