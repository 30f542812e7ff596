//! The pieces on a board of any size.

use super::piece::{Color, Kind, Piece};
use super::size::Size;
use super::square::Square;
use super::square_set::SquareSet;

const EMPTY: u8 = 0;
const MISSING: u8 = b'*';

/// What stands on each square of a board of any variant.
///
/// ```
/// # use warchess_arbiter::{Color, Game, Variant};
/// let board = Game::start(Variant::find("mwchess").unwrap()).board();
/// assert_eq!(board.piece("e1".parse()?).unwrap().letter(), 'K');
/// assert_eq!(board.pieces_of(Color::Black).count(), 16);
/// # Ok::<(), warchess_arbiter::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// By `Square::index`: a piece's ASCII letter, `EMPTY` or `MISSING`. Both of those are below `b'A'`.
    cells: [u8; 256],
}

impl Grid {
    pub(crate) const fn empty(size: Size) -> Self {
        Self { size, cells: [EMPTY; 256] }
    }

    /// The same pieces on a narrower board. None may stand beyond its edge.
    pub(crate) fn with_files(self, files: u8) -> Self {
        Self { size: Size { files, ..self.size }, ..self }
    }

    /// The shape of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The piece on a square, if there is one.
    pub fn piece(&self, square: Square) -> Option<Piece> {
        let cell = self.cells[square.index()];
        (cell >= b'A').then_some(Piece(cell))
    }

    pub(crate) fn holds(&self, square: Square, piece: Piece) -> bool {
        self.cells[square.index()] == piece.0
    }

    pub(crate) fn color(&self, square: Square) -> Option<Color> {
        self.piece(square).map(Piece::color)
    }

    pub(crate) fn kind(&self, square: Square) -> Option<Kind> {
        self.piece(square).map(Piece::kind)
    }

    /// Whether the square has no piece and is not missing. It does not check the board's bounds.
    pub(crate) fn is_vacant(&self, square: Square) -> bool {
        self.cells[square.index()] == EMPTY
    }

    /// Whether the square is a hole in the board, as Unconventional Warfare Chess may have.
    pub fn is_missing(&self, square: Square) -> bool {
        self.cells[square.index()] == MISSING
    }

    /// The square's symbol in position text: a letter or `*`.
    pub(crate) fn symbol(&self, square: Square) -> Option<char> {
        (!self.is_vacant(square)).then(|| self.cells[square.index()] as char)
    }

    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        self.cells[square.index()] = piece.0;
    }

    pub(crate) fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece(square)?;
        self.cells[square.index()] = EMPTY;
        Some(piece)
    }

    pub(crate) fn remove_square(&mut self, square: Square) {
        self.cells[square.index()] = MISSING;
    }

    /// The same board with each piece replaced, and with a vacant square for each missing one.
    pub(super) fn map_pieces(&self, replace: impl Fn(Piece) -> Piece) -> Self {
        let mut cells = self.cells;
        for cell in &mut cells {
            *cell = if *cell >= b'A' { replace(Piece(*cell)).0 } else { EMPTY };
        }
        Self { size: self.size, cells }
    }

    /// Every piece, in square order.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.size.squares().filter_map(|square| Some((square, self.piece(square)?)))
    }

    /// The pieces of one side, in square order.
    pub fn pieces_of(&self, color: Color) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces().filter(move |(_, piece)| piece.color() == color)
    }

    pub(crate) fn squares_of(&self, color: Color) -> impl Iterator<Item = Square> {
        self.pieces_of(color).map(|(square, _)| square)
    }

    pub(crate) fn has(&self, piece: Piece) -> bool {
        self.cells.contains(&piece.0)
    }

    /// How many such pieces there are.
    pub fn count(&self, piece: Piece) -> u32 {
        self.cells.iter().map(|&cell| u16::from(cell == piece.0)).sum::<u16>().into()
    }

    /// How many pieces there are.
    pub(crate) fn population(&self) -> u32 {
        self.cells.iter().map(|&cell| u16::from(cell >= b'A')).sum::<u16>().into()
    }

    /// Where such pieces stand.
    pub fn find(&self, piece: Piece) -> SquareSet {
        memchr::memchr_iter(piece.0, &self.cells).map(|index| Square::from_index(index as u8)).collect()
    }

    pub(crate) fn missing(&self) -> SquareSet {
        if !self.cells.contains(&MISSING) {
            return SquareSet::default();
        }
        self.size.squares().filter(|&square| self.is_missing(square)).collect()
    }

    /// The squares on which the two grids differ.
    pub fn differences(&self, other: &Self) -> SquareSet {
        let (ours, theirs) = (self.cells.as_chunks::<16>().0, other.cells.as_chunks::<16>().0);
        let mut squares = SquareSet::default();
        for (file, (ours, theirs)) in (0..self.size.files).zip(ours.iter().zip(theirs)) {
            if ours != theirs {
                let ranks = (0..16).filter(|&rank| ours[rank] != theirs[rank]);
                squares.extend(ranks.map(|rank| Square::new(file, rank as u8)));
            }
        }
        squares
    }
}
