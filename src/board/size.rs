//! The size of a board, and the walks over it that must stop at its edges.

use super::piece::Color;
use super::square::{KING_STEPS, Offset, Square};

/// The shape of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// How many squares wide it is.
    pub files: u8,
    /// How many squares high it is.
    pub ranks: u8,
}

impl Size {
    pub(crate) const fn new(files: u8, ranks: u8) -> Self {
        Self { files, ranks }
    }

    /// Whether the square is within its edges.
    pub const fn contains(self, square: Square) -> bool {
        square.file() < self.files && square.rank() < self.ranks
    }

    /// The square at the top right.
    pub(crate) const fn corner(self) -> Square {
        Square::new(self.files - 1, self.ranks - 1)
    }

    /// Every square, in square order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.files).flat_map(move |file| (0..self.ranks).map(move |rank| Square::new(file, rank)))
    }

    pub(crate) fn shift(self, square: Square, (files, ranks): Offset) -> Option<Square> {
        let file = square.file().wrapping_add_signed(files);
        let rank = square.rank().wrapping_add_signed(ranks);
        (file < self.files && rank < self.ranks).then(|| Square::new(file, rank))
    }

    /// The squares at these offsets that are on the board.
    pub(crate) fn around(self, square: Square, offsets: &[Offset]) -> impl Iterator<Item = Square> {
        offsets.iter().filter_map(move |&offset| self.shift(square, offset))
    }

    pub(crate) fn neighbours(self, square: Square) -> impl Iterator<Item = Square> {
        self.around(square, &KING_STEPS)
    }

    /// The squares from just past `square` to the edge.
    pub(crate) fn ray(self, mut square: Square, direction: Offset) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            square = self.shift(square, direction)?;
            Some(square)
        })
    }

    /// The lower half of the ranks is White's.
    pub(crate) fn half_of(self, square: Square) -> Color {
        if square.rank() < self.ranks / 2 { Color::White } else { Color::Black }
    }
}
