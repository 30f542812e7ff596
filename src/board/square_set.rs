//! Sets of squares on boards of up to 16×16.

use super::square::{Label, Square};

/// A set of squares on any board. It iterates in square order.
///
/// It has one bit for each `Square::index`, in four words of 64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet([u64; 4]);

impl SquareSet {
    pub fn contains(&self, square: Square) -> bool {
        self.0[square.index() / 64] >> (square.index() % 64) & 1 == 1
    }

    pub fn insert(&mut self, square: Square) {
        self.0[square.index() / 64] |= 1 << (square.index() % 64);
    }

    pub fn remove(&mut self, square: Square) {
        self.0[square.index() / 64] &= !(1 << (square.index() % 64));
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn first(&self) -> Option<Square> {
        let (index, word) = (0u8..).zip(self.0).find(|(_, word)| *word != 0)?;
        Some(Square::from_index(index * 64 + word.trailing_zeros() as u8))
    }

    pub fn pop(&mut self) -> Option<Square> {
        let square = self.first()?;
        self.remove(square);
        Some(square)
    }

    pub fn iter(&self) -> Squares {
        Squares(*self)
    }

    pub fn labels(&self) -> Vec<Label> {
        self.iter().map(Square::label).collect()
    }
}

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
