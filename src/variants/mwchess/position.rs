//! The position, what it attacks, and how a move changes it.

use std::fmt;

use cozy_chess::{get_king_moves, get_rook_rays};

use super::reasons;
use super::spec::MOVED;
use crate::board::Color;
use crate::board::bits::{
    BitBoard, Bits, Cell, Role, cell, far_rank, forward, is_single, left, rank_of, right, square, squares, unblocked,
};
use crate::notation::Setup;
use crate::rules::checks::royal_count;
use crate::rules::chess_set::{BISHOP, KINDS, KING, KNIGHT, PAWN, QUEEN};
use crate::rules::reasons::WAITING_SIDE_IN_CHECK;
use crate::rules::{Faults, Finding};

/// A move packed into one number: the role in the top four bits, then six bits each for `from` and `to`.
/// Three separate bytes are slower, since the processor stalls when it loads as one word what it stored byte by byte.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CompactStep(u16);

impl CompactStep {
    pub fn new(role: Role, from: Cell, to: Cell) -> Self {
        Self((role.index() as u16) << 12 | (from as u16) << 6 | to as u16)
    }

    pub fn role(self) -> Role {
        Role::new(usize::from(self.0 >> 12))
    }

    pub fn from(self) -> Cell {
        Cell::index(usize::from(self.0 >> 6 & 63))
    }

    pub fn to(self) -> Cell {
        Cell::index(usize::from(self.0 & 63))
    }
}

impl fmt::Debug for CompactStep {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.from(), self.to())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MwChess {
    pub(super) bits: Bits<6>,
    /// Pawns that stand on their starting rank but have moved.
    pub(super) moved: BitBoard,
    pub(super) side: Color,
    /// False under `double_step=home-rank`, where `moved` stays empty.
    tracks_moved: bool,
}

pub fn home_rank(color: Color) -> BitBoard {
    rank_of(color, 1)
}

/// The squares one step from these Pawns, in their five directions.
pub fn pawn_reach(color: Color, pawns: BitBoard) -> BitBoard {
    let beside = left(pawns) | right(pawns);
    beside | forward(color, pawns | beside)
}

impl MwChess {
    pub(super) fn from_setup(setup: &Setup, tracks_moved: bool, may_ignore_check: bool) -> Result<Self, Faults> {
        let bits = Bits::from_grid(&setup.grid, &KINDS);
        let mut position = Self { bits, moved: BitBoard::EMPTY, side: setup.turn, tracks_moved };
        let mut faults = Faults::default();
        let findings = &mut faults.findings;
        for color in Color::BOTH.into_iter().filter(|&color| !is_single(bits.of(color, KING))) {
            findings.extend(royal_count(&setup.grid, KINDS[KING].of(color), 1..=1));
        }
        let waiting = !position.side;
        if findings.is_empty() && !may_ignore_check && !position.checkers(waiting).is_empty() {
            let king = square(position.king(waiting));
            findings.push(WAITING_SIDE_IN_CHECK.piece_on(king).others(squares(position.checkers(waiting))));
        }
        let [white, black] = Color::BOTH.map(|color| position.winning_queens(color));
        if !white.is_empty() && !black.is_empty() {
            findings.push(Finding::from(reasons::TWO_POLIWINS).others(squares(white | black)));
        }
        let moved = setup.squares(MOVED, &mut faults.syntax);
        if !tracks_moved {
            return faults.or_accept(position);
        }
        for square in moved {
            if !Color::BOTH.iter().any(|&color| (bits.of(color, PAWN) & home_rank(color)).has(cell(square))) {
                findings.push(reasons::NOT_A_HOME_RANK_PAWN.target(square));
            }
            position.moved |= cell(square).bitboard();
        }
        faults.or_accept(position)
    }

    pub(super) fn king(&self, color: Color) -> Cell {
        self.bits.of(color, KING).next_square().expect("each side has a King, and no move captures one")
    }

    /// The enemies that could capture on the square of this side's King.
    pub(super) fn checkers(&self, color: Color) -> BitBoard {
        self.attackers(color, self.king(color), self.bits.occupied())
    }

    /// The same after a move of the side to move, without making it.
    pub(super) fn checkers_after(&self, step: CompactStep) -> BitBoard {
        let king = if step.role() == KING { step.to() } else { self.king(self.side) };
        let occupied = (self.bits.occupied() ^ step.from().bitboard()) | step.to().bitboard();
        self.attackers(self.side, king, occupied) - step.to().bitboard()
    }

    pub(super) fn attackers(&self, color: Color, king: Cell, occupied: BitBoard) -> BitBoard {
        let bits = &self.bits;
        let adjacent = get_king_moves(king) & (bits.role(KING) | bits.role(BISHOP));
        let pawns = pawn_reach(color, king.bitboard()) & bits.role(PAWN);
        let knights = unblocked(get_rook_rays(king) & bits.of(!color, KNIGHT), king, occupied);
        ((adjacent | pawns) & bits.side(!color)) | knights
    }

    /// This side's Pawns that have two or more enemies next to them.
    pub(super) fn suppressed(&self, color: Color) -> BitBoard {
        let enemies = self.bits.side(!color);
        let (west, east) = (left(enemies), right(enemies));
        // This counts the enemy neighbours of all squares at once. `_once` means at least one, and `_twice` at least
        // two. `beside` counts the squares to the left and right, and `row` those two and the square itself.
        // A square has two neighbours if one of its three rows has two, or if two of them have one each.
        let (beside_once, beside_twice) = (west | east, west & east);
        let (row_once, row_twice) = (beside_once | enemies, beside_twice | (beside_once & enemies));
        let [above, below] = Color::BOTH.map(|toward| forward(toward, row_once));
        let twice_in_a_row = beside_twice | forward(Color::White, row_twice) | forward(Color::Black, row_twice);
        (twice_in_a_row | (above & below) | (beside_once & (above | below))) & self.bits.of(color, PAWN)
    }

    fn winning_queens(&self, color: Color) -> BitBoard {
        self.bits.of(color, QUEEN) & far_rank(color)
    }

    pub(super) fn poliwin(&self) -> Option<(Color, Cell)> {
        Color::BOTH.into_iter().find_map(|color| Some((color, self.winning_queens(color).next_square()?)))
    }

    /// Moves the piece without passing the turn, and returns the role of its victim.
    #[inline(always)] // With the others in this folder, it makes perft a twentieth faster.
    pub(super) fn make(&mut self, step: CompactStep) -> Option<Role> {
        let victim = self.bits.take(!self.side, step.to());
        let both = step.from().bitboard() | step.to().bitboard();
        self.bits.toggle(self.side, step.role(), both);
        self.moved &= !both;
        if step.role() == PAWN && self.tracks_moved {
            self.moved |= step.to().bitboard() & home_rank(self.side);
        }
        victim
    }
}
