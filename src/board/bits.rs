//! Bitboards for the 8×8 games.

pub use cozy_chess::{BitBoard, Square as Cell};

use super::{Color, Grid, Kind, Size, Square, SquareSet};

pub const SIZE: Size = Size::new(8, 8);
const FILE_A: u64 = 0x0101_0101_0101_0101;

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

/// The pieces of a game with `N` kinds. A role is a kind's place in that game's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const N: usize> {
    colors: [BitBoard; 2],
    roles: [BitBoard; N],
}

impl<const N: usize> Bits<N> {
    pub fn from_grid(grid: &Grid, kinds: &[Kind; N]) -> Self {
        let mut by_code = [BitBoard::EMPTY; 128];
        for cell in Cell::ALL {
            by_code[usize::from(grid.code(square(cell)) % 128)] |= cell.bitboard();
        }
        let mut bits = Self { colors: [BitBoard::EMPTY; 2], roles: [BitBoard::EMPTY; N] };
        for color in Color::BOTH {
            for (role, kind) in kinds.iter().enumerate() {
                bits.toggle(color, role, by_code[usize::from(kind.of(color).0 % 128)]);
            }
        }
        bits
    }

    pub fn to_grid(self, kinds: &[Kind; N]) -> Grid {
        let mut grid = Grid::empty(SIZE);
        for color in Color::BOTH {
            for (role, kind) in kinds.iter().enumerate() {
                for cell in self.of(color, role) {
                    grid.put(square(cell), kind.of(color));
                }
            }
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
