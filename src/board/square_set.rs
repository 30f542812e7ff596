//! Sets of squares on boards of up to 16×16.

use std::fmt;

use serde::{Serialize, Serializer};

use super::square::Square;

/// A set of squares on any board. It iterates in square order.
// It has one bit for each `Square::index`, in four words of 64.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet([u64; 4]);

impl SquareSet {
    /// Whether the square is one of them.
    pub fn contains(&self, square: Square) -> bool {
        self.0[square.index() / 64] >> (square.index() % 64) & 1 == 1
    }

    /// Adds a square.
    pub fn insert(&mut self, square: Square) {
        self.0[square.index() / 64] |= 1 << (square.index() % 64);
    }

    /// Takes a square out.
    pub fn remove(&mut self, square: Square) {
        self.0[square.index() / 64] &= !(1 << (square.index() % 64));
    }

    /// Whether it has no square.
    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    /// How many squares it has.
    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The first in square order.
    pub fn first(&self) -> Option<Square> {
        let (index, word) = (0u8..).zip(self.0).find(|(_, word)| *word != 0)?;
        Some(Square::from_index(index * 64 + word.trailing_zeros() as u8))
    }

    pub(crate) fn pop(&mut self) -> Option<Square> {
        let square = self.first()?;
        self.remove(square);
        Some(square)
    }

    /// Its squares, in square order.
    pub fn iter(&self) -> Squares {
        Squares(*self)
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for SquareSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// The squares of a [`SquareSet`], in square order.
pub struct Squares(SquareSet);

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        self.0.pop()
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        // `for_each` runs nested iterators, such as a board's squares, faster than a `for` loop does.
        squares.into_iter().for_each(|square| self.insert(square));
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        set.extend(squares);
        set
    }
}
