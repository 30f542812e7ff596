//! Bitboards for the 8×8 games.

pub use cozy_chess::{BitBoard, Square as Cell};

use super::grid::Grid;
use super::piece::{Color, Kind};
use super::size::Size;
use super::square::Square;
use super::square_set::SquareSet;

pub const SIZE: Size = Size::new(8, 8);
const FILE_A: u64 = 0x0101_0101_0101_0101;
/// The bit that makes an ASCII letter small, and so a piece Black.
const SMALL_LETTER: u8 = b'a' - b'A';

pub fn cell(square: Square) -> Cell {
    Cell::index(usize::from((square.rank() & 7) * 8 + (square.file() & 7)))
}

pub fn square(cell: Cell) -> Square {
    Square::new(cell as u8 & 7, cell as u8 >> 3)
}

pub fn squares(cells: BitBoard) -> SquareSet {
    cells.into_iter().map(square).collect()
}

/// A side's nth rank, counted from zero at its own edge.
pub const fn rank_of(color: Color, nth: u8) -> BitBoard {
    let rank = match color {
        Color::White => nth,
        Color::Black => 7 - nth,
    };
    BitBoard(0xff << (8 * rank))
}

pub const fn far_rank(color: Color) -> BitBoard {
    rank_of(color, 7)
}

pub const fn left(cells: BitBoard) -> BitBoard {
    BitBoard((cells.0 & !FILE_A) >> 1)
}

pub const fn right(cells: BitBoard) -> BitBoard {
    BitBoard((cells.0 << 1) & !FILE_A)
}

pub const fn forward(color: Color, cells: BitBoard) -> BitBoard {
    match color {
        Color::White => BitBoard(cells.0 << 8),
        Color::Black => BitBoard(cells.0 >> 8),
    }
}

/// A kind's place in a game's list.
pub fn role_of(kind: Kind, kinds: &[Kind]) -> usize {
    kinds.iter().position(|&known| known == kind).expect("the kind is one of the game's")
}

fn on_file_a(byte: u8) -> u64 {
    FILE_A * u64::from(byte)
}

/// The pieces of a game with `N` kinds. A role is a kind's place in that game's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const N: usize> {
    colors: [BitBoard; 2],
    roles: [BitBoard; N],
}

impl<const N: usize> Bits<N> {
    // Both conversions take a file at a time: its eight signs are the bytes of a word, in the
    // places where a bitboard has its ranks.
    pub fn from_grid(grid: &Grid, kinds: &[Kind; N]) -> Self {
        let (mut roles, mut black) = ([BitBoard::EMPTY; N], BitBoard::EMPTY);
        for file in 0..8 {
            let signs = u64::from_le_bytes(grid.short_file(file));
            let small = signs & on_file_a(SMALL_LETTER);
            black.0 |= (small / u64::from(SMALL_LETTER)) << file;
            for (cells, kind) in roles.iter_mut().zip(kinds) {
                // Adding 127 carries into the top bit of every byte but those that are zero.
                let differs = (signs ^ small ^ on_file_a(kind.0)) + on_file_a(127);
                cells.0 |= (!differs >> 7 & FILE_A) << file;
            }
        }
        let occupied = roles.iter().fold(BitBoard::EMPTY, |all, &cells| all | cells);
        Self { colors: [occupied ^ black, black], roles }
    }

    pub fn to_grid(self, kinds: &[Kind; N]) -> Grid {
        let mut grid = Grid::empty(SIZE);
        for file in 0..8 {
            let spread = |cells: BitBoard, sign: u8| ((cells.0 >> file) & FILE_A) * u64::from(sign);
            let letters = (0..N).fold(0, |signs, role| signs | spread(self.roles[role], kinds[role].0));
            grid.set_short_file(file, (letters | spread(self.side(Color::Black), SMALL_LETTER)).to_le_bytes());
        }
        grid
    }

    pub fn occupied(&self) -> BitBoard {
        self.colors[0] | self.colors[1]
    }

    pub fn side(&self, color: Color) -> BitBoard {
        self.colors[color as usize]
    }

    pub fn role(&self, role: usize) -> BitBoard {
        self.roles[role]
    }

    pub fn of(&self, color: Color, role: usize) -> BitBoard {
        self.side(color) & self.roles[role]
    }

    pub fn role_at(&self, cell: Cell) -> Option<usize> {
        self.roles.iter().position(|cells| cells.has(cell))
    }

    pub fn piece_at(&self, cell: Cell) -> Option<(Color, usize)> {
        let color = if self.colors[0].has(cell) { Color::White } else { Color::Black };
        Some((color, self.role_at(cell)?))
    }

    pub fn toggle(&mut self, color: Color, role: usize, cells: BitBoard) {
        self.colors[color as usize] ^= cells;
        self.roles[role] ^= cells;
    }

    /// Removes the piece of this colour from the cell, and returns its role.
    pub fn take(&mut self, color: Color, cell: Cell) -> Option<usize> {
        if !self.side(color).has(cell) {
            return None;
        }
        self.role_at(cell).inspect(|&role| self.toggle(color, role, cell.bitboard()))
    }
}
