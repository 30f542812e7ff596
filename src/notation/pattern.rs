//! A move that is written only in part, such as `BxN` or `P-B4`. Any number of legal moves may fit it.

use super::token::{Marks, Wing};
use crate::board::{Color, Kind, Square};

pub(super) const PAWN: Kind = Kind(b'P');

/// Some of the eight files, or of the eight ranks: a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lines(u8);

impl Lines {
    pub const ANY: Self = Self(u8::MAX);

    pub fn of(lines: &[u8]) -> Self {
        Self(lines.iter().fold(0, |bits, line| bits | 1 << line))
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..8).filter(move |line| self.0 >> line & 1 == 1)
    }

    pub fn has(self, line: u8) -> bool {
        self.iter().any(|own| own == line)
    }
}

/// The squares that lie on one of some files and one of some ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub files: Lines,
    pub ranks: Lines,
}

impl Area {
    pub const ANY: Self = Self { files: Lines::ANY, ranks: Lines::ANY };

    pub fn has(self, square: Square) -> bool {
        self.files.has(square.file()) && self.ranks.has(square.rank())
    }

    pub fn is_one_square(self) -> bool {
        self.files.0.is_power_of_two() && self.ranks.0.is_power_of_two()
    }

    fn upside_down(self) -> Self {
        Self { ranks: Lines(self.ranks.0.reverse_bits()), ..self }
    }
}

/// What is said of a move. Whatever is `None` or `ANY` is left unsaid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub piece: Option<Kind>,
    /// Which of two like pieces it is, as in `QR-K1`.
    pub wing: Option<Wing>,
    pub from: Area,
    pub to: Area,
    pub victim: Option<Kind>,
    pub becomes: Option<Kind>,
    pub marks: Marks,
    /// Whether each side counts the ranks from its own end.
    pub is_descriptive: bool,
}

impl Pattern {
    pub(super) fn new(marks: Marks) -> Self {
        let (from, to) = (Area::ANY, Area::ANY);
        Self { piece: None, wing: None, from, to, victim: None, becomes: None, marks, is_descriptive: false }
    }

    /// False for one such as `BxN`, which is the same in every notation.
    pub fn names_a_place(&self) -> bool {
        self.wing.is_some() || [self.from, self.to] != [Area::ANY; 2]
    }

    /// Its `from` and `to` on the board, if this side makes the move.
    pub fn areas(&self, mover: Color) -> [Area; 2] {
        let areas = [self.from, self.to];
        if self.is_descriptive && mover == Color::Black { areas.map(Area::upside_down) } else { areas }
    }
}

/// The piece of a chess set that has this capital.
pub(super) fn piece(letter: u8) -> Option<Kind> {
    b"KQRBNP".contains(&letter).then_some(Kind(letter))
}

/// Takes `=Q`, `(Q)` or the `Q` of `e8Q` off the end.
pub(super) fn without_promotion(text: &str) -> (&str, Option<Kind>) {
    let (length, letter) = match *text.as_bytes() {
        [.., b'(', letter, b')'] => (3, letter),
        [.., b'=' | b'/', letter] => (2, letter),
        [.., b'1' | b'8', letter] if letter.is_ascii_uppercase() => (1, letter),
        _ => return (text, None),
    };
    match piece(letter.to_ascii_uppercase()) {
        Some(kind) => (&text[..text.len() - length], Some(kind)),
        None => (text, None),
    }
}
