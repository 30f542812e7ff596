//! Colours, kinds of piece, and pieces.

use std::ops::Not;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// The side that moves first, from rank 1.
    White,
    /// The other side.
    Black,
}

impl Color {
    pub(crate) const BOTH: [Self; 2] = [Self::White, Self::Black];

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(pub u8);

impl Kind {
    pub const fn letter(self) -> char {
        self.0 as char
    }

    pub const fn of(self, color: Color) -> Piece {
        match color {
            Color::White => Piece(self.0),
            Color::Black => Piece(self.0.to_ascii_lowercase()),
        }
    }
}

/// A piece, known by its letter in position text: capitals are White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece(pub(super) u8);

impl Piece {
    pub const fn letter(self) -> char {
        self.0 as char
    }

    pub const fn kind(self) -> Kind {
        Kind(self.0.to_ascii_uppercase())
    }

    pub const fn color(self) -> Color {
        if self.0 < b'a' { Color::White } else { Color::Black }
    }
}
