//! Colours, kinds of piece, and pieces.

use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use super::as_text::{ParseError, read_from_text, shown_as_text};

/// One of the two sides. It prints and parses as `white` or `black`.
#[derive(Clone, Copy, Debug, serde::Serialize, PartialEq, Eq, Hash)]
#[serde(rename_all = "lowercase")]
pub enum Color {
    /// The side that moves first, from rank 1.
    White,
    /// The other side.
    Black,
}

impl Color {
    /// White, and then Black.
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// `white` or `black`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|color| color.id().eq_ignore_ascii_case(text))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}

impl FromStr for Color {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text).ok_or(ParseError("white or black"))
    }
}

read_from_text!(Color);

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// A kind of piece, known by its capital letter. Each variant gives the letters their meaning.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(pub(crate) u8);

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(formatter)
    }
}

shown_as_text!(Kind);

impl Kind {
    /// Its capital letter.
    pub const fn letter(self) -> char {
        self.0 as char
    }

    /// A piece of this kind.
    pub const fn of(self, color: Color) -> Piece {
        match color {
            Color::White => Piece(self.0),
            Color::Black => Piece(self.0.to_ascii_lowercase()),
        }
    }
}

/// A piece, known by its letter in position text: capitals are White.
///
/// ```
/// # use warchess_arbiter::{Color, Piece};
/// let piece: Piece = "n".parse()?;
/// assert_eq!((piece.color(), piece.kind().letter()), (Color::Black, 'N'));
/// # Ok::<(), warchess_arbiter::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece(pub(super) u8);

impl fmt::Display for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(formatter)
    }
}

impl FromStr for Piece {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().ok().and_then(Self::from_letter).ok_or(ParseError("one letter"))
    }
}

shown_as_text!(Piece);
read_from_text!(Piece);

impl Piece {
    /// `None` for a character that is no ASCII letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        letter.is_ascii_alphabetic().then_some(Self(letter as u8))
    }

    /// Its letter in position text.
    pub const fn letter(self) -> char {
        self.0 as char
    }

    /// What it is, whoever owns it.
    pub const fn kind(self) -> Kind {
        Kind(self.0.to_ascii_uppercase())
    }

    /// Its side.
    pub const fn color(self) -> Color {
        if self.0 < b'a' { Color::White } else { Color::Black }
    }
}
