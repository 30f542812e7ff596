//! Something that a player does beside moving, and its text.

use std::fmt;
use std::str::FromStr;

use crate::board::{Color, ParseError, read_from_text, shown_as_text};

/// Something that a player does beside moving, for [`Game::report`](crate::Game::report). It prints and parses as in `draw-offer white`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Incident {
    /// What is done.
    pub kind: IncidentKind,
    /// Who does it.
    pub by: Color,
}

/// What a player may do beside moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum IncidentKind {
    /// Offers a draw. The offer stands until the other side moves or declines.
    DrawOffer,
    /// Accepts the other side's offer.
    DrawAccept,
    /// Declines it.
    DrawDecline,
    /// Completes an illegal move. It may be one that is legal on the board, such as castling with two hands.
    IllegalMove,
    /// Claims a draw by repetition, by the move limit or for a dead position.
    DrawClaim,
}

impl FromStr for Incident {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = |(kind, by): (&str, &str)| Some(Self { kind: kind.parse().ok()?, by: Color::parse(by.trim())? });
        text.trim()
            .split_once(char::is_whitespace)
            .and_then(read)
            .ok_or(ParseError("an incident such as \"draw-offer white\""))
    }
}

impl fmt::Display for Incident {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.kind, self.by)
    }
}

shown_as_text!(Incident);
read_from_text!(Incident);
