//! Bitboards for the 8×8 variants.

use std::hash::{Hash, Hasher};
use std::ops::Index;

use cozy_chess::get_between_rays;
pub use cozy_chess::{BitBoard, Square as Cell};

use super::grid::Grid;
use super::piece::{Color, Kind};
use super::size::Size;
use super::square::Square;
use super::square_set::SquareSet;

pub const SIZE: Size = Size::new(8, 8);
const FILE_A: u64 = 0x0101_0101_0101_0101;

/// The square as cozy-chess numbers it. `& 7` changes no square of an 8×8 board, and spares a bounds check.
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

/// Shifts every cell one file toward the a-file. Those on the edge drop off.
pub const fn left(cells: BitBoard) -> BitBoard {
    BitBoard((cells.0 & !FILE_A) >> 1)
}

/// Shifts every cell one file toward the h-file.
pub const fn right(cells: BitBoard) -> BitBoard {
    BitBoard((cells.0 << 1) & !FILE_A)
}

/// Shifts every cell one rank toward the side's far rank.
pub const fn forward(color: Color, cells: BitBoard) -> BitBoard {
    match color {
        Color::White => BitBoard(cells.0 << 8),
        Color::Black => BitBoard(cells.0 >> 8),
    }
}

/// Whether there is exactly one cell. This is quicker than counting them.
pub const fn is_single(cells: BitBoard) -> bool {
    cells.0.is_power_of_two()
}

/// The cell that a piece came from, if its move added `shift` to the cell's index: 8 is one rank up, and -1 one file
/// to the left. `& 63` changes nothing for a real move, and spares a bounds check.
pub fn shifted_from(to: Cell, shift: i8) -> Cell {
    Cell::index((to as i8 - shift) as usize & 63)
}

/// Those of `pieces` that have nothing between them and the cell.
/// For one square this is quicker than the sliders' tables, which are too large to stay in the cache.
pub fn unblocked(pieces: BitBoard, cell: Cell, occupied: BitBoard) -> BitBoard {
    pieces.into_iter().filter(|&piece| get_between_rays(piece, cell).is_disjoint(occupied)).collect()
}

/// A kind of piece as bitboards know it: by its index in the variant's list of kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role(u8);

impl Role {
    pub const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The role of each of a variant's kinds, in order.
    pub fn all(kinds: &[Kind]) -> impl Iterator<Item = Self> {
        (0..kinds.len()).map(Self::new)
    }
}

/// Looks a role up in a list that has an item for each, as in `KINDS[PAWN]`.
impl<T> Index<Role> for [T] {
    type Output = T;

    fn index(&self, role: Role) -> &T {
        &self[role.index()]
    }
}

pub fn role_of(kind: Kind, kinds: &[Kind]) -> Role {
    Role::new(kinds.iter().position(|&known| known == kind).expect("the kind is one of the variant's"))
}

/// The pieces of a variant with `N` kinds: a bitboard for each colour, and one for each role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const N: usize> {
    colors: [BitBoard; 2],
    roles: [BitBoard; N],
}

impl<const N: usize> Hash for Bits<N> {
    /// Black's pieces are those that are not White's, so they are left out.
    #[inline(always)] // See `judge_move_fast`.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.side(Color::White).hash(hasher);
        BitBoard::hash_slice(&self.roles, hasher);
    }
}

impl<const N: usize> Bits<N> {
    pub fn from_grid(grid: &Grid, kinds: &[Kind; N]) -> Self {
        let mut bits = Self { colors: [BitBoard::EMPTY; 2], roles: [BitBoard::EMPTY; N] };
        for cell in Cell::ALL {
            if let Some(piece) = grid.piece(square(cell)) {
                bits.toggle(piece.color(), role_of(piece.kind(), kinds), cell.bitboard());
            }
        }
        bits
    }

    pub fn to_grid(self, kinds: &[Kind; N]) -> Grid {
        let mut grid = Grid::empty(SIZE);
        for (cells, kind) in self.roles.into_iter().zip(kinds) {
            for color in Color::BOTH {
                for cell in cells & self.side(color) {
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

    pub fn role(&self, role: Role) -> BitBoard {
        self.roles[role]
    }

    pub fn of(&self, color: Color, role: Role) -> BitBoard {
        self.side(color) & self.roles[role]
    }

    pub fn role_at(&self, cell: Cell) -> Option<Role> {
        self.roles.iter().position(|cells| cells.has(cell)).map(Role::new)
    }

    pub fn piece_at(&self, cell: Cell) -> Option<(Color, Role)> {
        let color = if self.colors[0].has(cell) { Color::White } else { Color::Black };
        Some((color, self.role_at(cell)?))
    }

    pub fn toggle(&mut self, color: Color, role: Role, cells: BitBoard) {
        self.colors[color as usize] ^= cells;
        self.roles[role.index()] ^= cells;
    }

    /// Removes the piece of this colour from the cell, and returns its role.
    pub fn take(&mut self, color: Color, cell: Cell) -> Option<Role> {
        if !self.side(color).has(cell) {
            return None;
        }
        let role = self.role_at(cell)?;
        self.toggle(color, role, cell.bitboard());
        Some(role)
    }
}
