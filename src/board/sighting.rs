//! What an electronic board or a camera shows at one moment.

use super::grid::Grid;
use super::piece::{Color, Kind, Piece};
use super::square::Square;
use super::square_set::SquareSet;

/// How much a board can tell about a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sees {
    Pieces,
    Colors,
    Occupancy,
}

/// Stands for every kind that a board cannot tell apart.
const ANY: Kind = Kind(b'X');

impl Sees {
    fn piece(self, piece: Piece) -> Piece {
        match self {
            Self::Pieces => piece,
            Self::Colors => ANY.of(piece.color()),
            Self::Occupancy => ANY.of(Color::White),
        }
    }

    fn grid(self, grid: &Grid) -> Grid {
        match self {
            Self::Pieces => grid.map_pieces(|piece| piece),
            Self::Colors => grid.map_pieces(|piece| Self::Colors.piece(piece)),
            Self::Occupancy => grid.map_pieces(|piece| Self::Occupancy.piece(piece)),
        }
    }
}

/// How many squares a board shows occupied that are empty in a position, and the other way round.
#[derive(Clone, Copy)]
pub struct Change {
    pub filled: u32,
    pub vacated: u32,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Sighting {
    sees: Sees,
    pieces: Grid,
    /// The squares that it shows as missing. It may show any missing square as an empty one instead.
    missing: SquareSet,
}

impl Sighting {
    pub fn new(grid: &Grid, sees: Sees) -> Self {
        Self { sees, pieces: sees.grid(grid), missing: grid.missing() }
    }

    pub fn sees(&self) -> Sees {
        self.sees
    }

    pub fn shows(&self, grid: &Grid) -> bool {
        self.pieces == self.sees.grid(grid) && self.missing.iter().all(|square| grid.is_missing(square))
    }

    /// Whether it shows the grid, once any pieces that are lifted are put back.
    pub fn shows_part_of(&self, grid: &Grid) -> bool {
        self.differences(grid).iter().all(|square| self.is_empty(square))
    }

    /// The squares on which it shows something other than the grid has.
    pub fn differences(&self, grid: &Grid) -> SquareSet {
        self.pieces.differences(&self.sees.grid(grid))
    }

    /// The squares on which two boards of one kind disagree.
    pub fn differences_from(&self, other: &Self) -> SquareSet {
        self.pieces.differences(&other.pieces)
    }

    pub fn change_from(&self, grid: &Grid) -> Change {
        let mut change = Change { filled: 0, vacated: 0 };
        for square in self.differences(grid) {
            change.filled += u32::from(grid.piece(square).is_none());
            change.vacated += u32::from(self.is_empty(square));
        }
        change
    }

    pub fn is_empty(&self, square: Square) -> bool {
        self.pieces.is_vacant(square)
    }

    /// Whether what it shows on the square could be this piece.
    pub fn fits(&self, square: Square, piece: Piece) -> bool {
        self.pieces.holds(square, self.sees.piece(piece))
    }

    /// The piece on the square, if there is one and the board can tell which.
    pub fn piece(&self, square: Square) -> Option<Piece> {
        self.pieces.piece(square).filter(|_| self.sees == Sees::Pieces)
    }

    /// The squares on which it shows this very piece: none, if it cannot tell pieces apart.
    pub fn find(&self, piece: Piece) -> SquareSet {
        if self.sees == Sees::Pieces { self.pieces.find(piece) } else { SquareSet::default() }
    }

    /// The side of the piece on the square, if there is one and the board can tell.
    pub fn color(&self, square: Square) -> Option<Color> {
        self.pieces.color(square).filter(|_| self.sees != Sees::Occupancy)
    }

    /// What it would show if it saw this piece too.
    pub fn with(&self, square: Square, piece: Piece) -> Self {
        let mut mended = self.clone();
        mended.pieces.put(square, self.sees.piece(piece));
        mended
    }

    /// What it would show if each piece stood on the square that `place` gives. `None` if one falls off the board.
    pub fn rearranged(&self, place: impl Fn(Square) -> Square) -> Option<Self> {
        let mut pieces = Grid::empty(self.pieces.size());
        for (square, piece) in self.pieces.pieces() {
            pieces.put(Some(place(square)).filter(|&to| pieces.size().contains(to))?, piece);
        }
        Some(Self { sees: self.sees, pieces, missing: self.missing.iter().map(place).collect() })
    }
}
