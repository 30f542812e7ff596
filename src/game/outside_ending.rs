//! An end that does not show on the board, and its text.

use std::fmt;

use super::outcome::GameResult;
use super::written_result::WrittenResult;
use crate::board::Color;
use crate::board::move_text::MAX_MOVE_BYTES;
use crate::text::{Message, printable, quote};

/// The longest reason that an adjudication may give.
const MAX_REASON_BYTES: usize = 1000;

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
    /// With the arbiter's reason, if one is given.
    Adjudication(GameResult, Option<String>),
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
    pub reason: Option<&'a str>,
}

impl OutsideEnding {
    /// `None` unless the kind has just these parts.
    pub fn from_parts(EndingParts { kind, by, tried, result, reason }: EndingParts) -> Option<Self> {
        let by = match by {
            Some(text) => Some(Color::parse(text.trim())?),
            None => None,
        };
        if reason.is_some_and(|text| text.len() > MAX_REASON_BYTES) {
            return None;
        }
        let [tried, reason] = [tried, reason].map(|text| text.map(on_one_line).filter(|text| !text.is_empty()));
        let endings = match (by, tried, result, reason) {
            (Some(by), None, None, None) => {
                vec![
                    Self::Resignation(by),
                    Self::Forfeit(by),
                    Self::Timeout(by),
                    Self::IllegalMove(by, None),
                    Self::NoShow(by),
                ]
            }
            (Some(by), tried, None, None) => vec![Self::IllegalMove(by, tried)],
            (None, None, None, None) => vec![Self::Agreement, Self::DrawClaim, Self::DoubleForfeit],
            // Making a reason printable can make it longer, and it must still read back.
            (None, None, Some(result), reason) if reason.as_ref().is_none_or(|text| text.len() <= MAX_REASON_BYTES) => {
                vec![Self::Adjudication(WrittenResult::parse(result)?.result()?, reason)]
            }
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
        let (second, more) = rest.map(first_word).unzip();
        let (bare, more) = (EndingParts { kind, ..EndingParts::default() }, more.flatten());
        let readings = [
            EndingParts { by: second, tried: more, ..bare },
            // A result may have spaces in it, as `1 - 0` has.
            EndingParts { result: rest, ..bare },
            EndingParts { result: second, reason: more, ..bare },
        ];
        readings.into_iter().find_map(Self::from_parts)
    }

    /// Says that the text is no ending, and what one looks like.
    pub fn unknown(text: &str) -> Message {
        Message::new("unknown-ending").with("text", quote(text)).with("limit", MAX_REASON_BYTES)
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
            Self::Adjudication(result, reason) => {
                EndingParts { result: Some(result.id()), reason: reason.as_deref(), ..kind }
            }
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
        let Self { kind, by, tried, result, reason } = *self;
        formatter.write_str(kind)?;
        [by, tried, result, reason].into_iter().flatten().try_for_each(|part| write!(formatter, " {part}"))
    }
}
