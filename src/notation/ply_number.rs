//! A move's number and its side, as one count.

use std::fmt;

use crate::board::Color;

/// Counts plies from White's move number 0. It prints as in a record: `12.` for White's move, and `12...` for Black's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlyNumber(pub u64);

impl PlyNumber {
    pub fn new(move_number: u32, side: Color) -> Self {
        Self(2 * u64::from(move_number) + u64::from(side == Color::Black))
    }

    /// That of the move so many plies later.
    pub fn plus(self, plies: usize) -> Self {
        Self(self.0 + plies as u64)
    }

    pub fn move_number(self) -> u64 {
        self.0 / 2
    }

    pub fn side(self) -> Color {
        if self.0.is_multiple_of(2) { Color::White } else { Color::Black }
    }

    /// What follows the move number.
    pub fn dots(self) -> &'static str {
        if self.side() == Color::White { "." } else { "..." }
    }
}

impl fmt::Display for PlyNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.move_number(), self.dots())
    }
}
