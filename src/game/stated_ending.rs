//! An ending with the reason that is given for it, and their text.

use std::fmt;
use std::str::FromStr;

use super::ending::Ending;
use super::written_result::WrittenResult;
use crate::board::{Color, ParseError, read_from_text, shown_as_text};
use crate::notation::move_text::MAX_MOVE_BYTES;
use crate::text::{Message, keys, printable, quote};

const MAX_REASON_BYTES: usize = 1000;
const NO_ENDING: ParseError = ParseError("an ending such as \"timeout white\" or \"agreement\"");

/// An [`Ending`], and why it came about in the arbiter's own words. It prints and parses as in `forfeit white A phone rang`.
///
/// ```
/// # use warchess_arbiter::{Color, Ending};
/// let stated = Ending::Forfeit { by: Color::White }.because("A phone rang");
/// assert_eq!("forfeit white A phone rang".parse(), Ok(stated));
/// ```
#[derive(Clone, Eq)]
pub struct StatedEnding {
    /// How the game ends.
    pub ending: Ending,
    /// It may have 1,000 bytes.
    pub reason: Option<String>,
    /// Whether it is read from a record, and so has happened whatever the laws say of it.
    pub(crate) is_on_record: bool,
}

impl PartialEq for StatedEnding {
    fn eq(&self, other: &Self) -> bool {
        (&self.ending, &self.reason) == (&other.ending, &other.reason)
    }
}

impl From<Ending> for StatedEnding {
    fn from(ending: Ending) -> Self {
        Self { ending, reason: None, is_on_record: false }
    }
}

impl Ending {
    /// The same ending with a reason, which its outcome's message and PGN then have.
    pub fn because(self, reason: impl Into<String>) -> StatedEnding {
        StatedEnding { reason: Some(reason.into()), ..self.into() }
    }

    fn parts(&self) -> EndingParts<'_> {
        let kind = EndingParts { kind: self.kind(), ..EndingParts::default() };
        match self {
            Self::Resignation { by }
            | Self::Forfeit { by }
            | Self::Timeout { by }
            | Self::NoShow { by }
            | Self::Disconnect { by } => EndingParts { by: Some(by.id()), ..kind },
            Self::IllegalMove { by, tried } => EndingParts { by: Some(by.id()), tried: tried.as_deref(), ..kind },
            Self::Adjudication { result } => EndingParts { result: Some(result.id()), ..kind },
            Self::Agreement | Self::DrawClaim | Self::DoubleForfeit | Self::Abort => kind,
        }
    }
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

impl StatedEnding {
    /// `None` if a part is missing, is one that the kind does not have, or cannot be read.
    pub(crate) fn from_parts(EndingParts { kind, by, tried, result, reason }: EndingParts) -> Option<Self> {
        let by = match by {
            Some(text) => Some(Color::parse(text.trim())?),
            None => None,
        };
        let is_too_long = |reason: Option<&str>| reason.is_some_and(|text| text.len() > MAX_REASON_BYTES);
        let as_given = reason;
        let [mut tried, reason] = [tried, reason].map(|text| text.map(on_one_line).filter(|text| !text.is_empty()));
        if reason.is_some() {
            // In the text, the move is then one word.
            tried = tried.map(|text| text.replace(' ', "_"));
        }
        let ending = match (kind.trim().to_ascii_lowercase().as_str(), by, tried, result) {
            ("resignation", Some(by), None, None) => Ending::Resignation { by },
            ("forfeit", Some(by), None, None) => Ending::Forfeit { by },
            ("timeout", Some(by), None, None) => Ending::Timeout { by },
            ("no-show", Some(by), None, None) => Ending::NoShow { by },
            ("disconnect", Some(by), None, None) => Ending::Disconnect { by },
            ("illegal-move", Some(by), tried, None) => Ending::IllegalMove { by, tried },
            ("agreement", None, None, None) => Ending::Agreement,
            ("draw-claim", None, None, None) => Ending::DrawClaim,
            ("double-forfeit", None, None, None) => Ending::DoubleForfeit,
            ("abort", None, None, None) => Ending::Abort,
            ("adjudication", None, None, Some(result)) => {
                Ending::Adjudication { result: WrittenResult::parse(result)?.result()? }
            }
            _ => return None,
        };
        // `agreement white` and `timeout white 1-0` are slips, and give no reason.
        let is_a_slip = |text: &str| Color::parse(text).is_some() || WrittenResult::parse(text).is_some();
        if result.is_none() && reason.as_deref().is_some_and(is_a_slip) {
            return None;
        }
        // Making a reason printable can make it longer, and it must still read back.
        (!is_too_long(as_given) && !is_too_long(reason.as_deref())).then_some(Self {
            ending,
            reason,
            is_on_record: false,
        })
    }

    /// Says that the text is no ending, and what one looks like.
    pub(crate) fn unknown(text: &str) -> Message {
        Message::new(keys::UNKNOWN_ENDING).with("text", quote(text)).with("limit", MAX_REASON_BYTES)
    }

    pub(crate) fn parts(&self) -> EndingParts<'_> {
        EndingParts { reason: self.reason.as_deref(), ..self.ending.parts() }
    }

    pub(crate) fn on_record(self) -> Self {
        Self { is_on_record: true, ..self }
    }
}

/// Makes a reason or a tried move fit a PGN tag.
/// Only a move can be long enough to be cut. It keeps one byte too many, so that cutting never makes it legal.
fn on_one_line(text: &str) -> String {
    let text = text.trim();
    printable(&text[..text.ceil_char_boundary(MAX_MOVE_BYTES + 1)].replace(char::is_whitespace, " "))
}

impl FromStr for StatedEnding {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        fn first_word(text: &str) -> (&str, Option<&str>) {
            text.trim().split_once(char::is_whitespace).map_or((text.trim(), None), |(word, rest)| (word, Some(rest)))
        }
        let (kind, rest) = first_word(text);
        let (second, more) = rest.map(first_word).unzip();
        let (bare, more) = (EndingParts { kind, ..EndingParts::default() }, more.flatten());
        let (by, tried) = second.and_then(|word| word.split_once(':')).unzip();
        let readings = [
            EndingParts { by: second, tried: more, ..bare },
            EndingParts { by: second, reason: more, ..bare },
            EndingParts { by, tried, reason: more, ..bare },
            // A result may have spaces in it, as `1 - 0` has.
            EndingParts { result: rest, ..bare },
            EndingParts { result: second, reason: more, ..bare },
            EndingParts { reason: rest, ..bare },
        ];
        let has_every_word =
            |parts: &EndingParts| second.is_none() || parts.by.or(parts.result).is_some() || parts.reason == rest;
        readings.into_iter().filter(has_every_word).find_map(Self::from_parts).ok_or(NO_ENDING)
    }
}

impl FromStr for Ending {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let stated: StatedEnding = text.parse()?;
        stated.reason.is_none().then_some(stated.ending).ok_or(NO_ENDING)
    }
}

impl fmt::Display for EndingParts<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, by, tried, result, reason } = *self;
        // All that follows the side of an illegal move is the move, unless a colon joins them: `illegal-move black:Nf6 Twice`.
        if let ("illegal-move", Some(by), Some(reason)) = (kind, by, reason) {
            return write!(formatter, "{kind} {by}:{} {reason}", tried.unwrap_or_default());
        }
        formatter.write_str(kind)?;
        [by, tried, result, reason].into_iter().flatten().try_for_each(|part| write!(formatter, " {part}"))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().fmt(formatter)
    }
}

impl fmt::Display for StatedEnding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().fmt(formatter)
    }
}

shown_as_text!(Ending);
shown_as_text!(StatedEnding);
read_from_text!(Ending);
read_from_text!(StatedEnding);
