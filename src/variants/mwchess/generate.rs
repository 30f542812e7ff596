//! Every legal move, found with check and pin masks and handed out in sets.

use std::ops::ControlFlow::{self, Break, Continue};

use cozy_chess::{get_between_rays, get_bishop_moves, get_king_moves, get_rook_moves, get_rook_rays};

use super::position::{CompactStep, MwChess, home_rank, pawn_reach};
use crate::board::Color;
use crate::board::bits::{BitBoard, Cell, Role, forward, left, right, shifted_from};
use crate::rules::chess_set::{BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK};

#[derive(Clone, Copy)]
enum Moves {
    Piece(Role, Cell, BitBoard),
    /// Pawn moves in one direction: what one step adds to the cell's index, and where the single and double steps land.
    Pawns(i8, [BitBoard; 2]),
}

impl Moves {
    /// One for each move: a double step passes an empty square, so no single step ends where it does.
    fn targets(self) -> BitBoard {
        match self {
            Self::Piece(_, _, targets) => targets,
            Self::Pawns(_, [single, double]) => single | double,
        }
    }
}

impl MwChess {
    pub(super) fn list_moves(&self, list: &mut Vec<CompactStep>) {
        list.reserve(80);
        let _ = self.generate(|moves| {
            match moves {
                Moves::Piece(role, from, targets) => {
                    list.extend(targets.iter().map(|to| CompactStep::new(role, from, to)))
                }
                Moves::Pawns(shift, [single, double]) => {
                    for (shift, targets) in [(shift, single), (2 * shift, double)] {
                        let pawn = |to| CompactStep::new(PAWN, shifted_from(to, shift), to);
                        list.extend(targets.iter().map(pawn));
                    }
                }
            }
            Continue(())
        });
    }

    pub(super) fn count_legal_moves(&self) -> u32 {
        let mut count = 0;
        let _ = self.generate(|moves| {
            count += moves.targets().len();
            Continue(())
        });
        count
    }

    pub(super) fn has_legal_move(&self) -> bool {
        // Nearly always there is no check, and a Pawn that cannot be pinned has room ahead.
        let (us, bits) = (self.side, &self.bits);
        let free_pawns = bits.of(us, PAWN) - get_rook_rays(self.king(us));
        if !forward(us, free_pawns).is_subset(bits.occupied()) && self.checkers(us).is_empty() {
            return true;
        }
        self.generate(|moves| if moves.targets().is_empty() { Continue(()) } else { Break(()) }).is_break()
    }

    fn generate(&self, mut visit: impl FnMut(Moves) -> ControlFlow<()>) -> ControlFlow<()> {
        let (bits, us, king) = (&self.bits, self.side, self.king(self.side));
        let (ours, theirs, occupied) = (bits.side(us), bits.side(!us), bits.occupied());
        let checkers = self.checkers(us);
        // Where a piece other than the King may land: in check it must capture the checker or block its line.
        let allowed = match checkers.next_square() {
            None => BitBoard::FULL,
            Some(checker) if checkers == checker.bitboard() => checkers | get_between_rays(king, checker),
            Some(_) => BitBoard::EMPTY,
        };
        // After an illegal move that stood, a King may be under attack. It is never captured.
        let allowed = allowed - bits.role(KING);
        // What a King or Pawn may capture.
        let prey = (theirs - bits.role(KING) - bits.role(BISHOP) - bits.role(PAWN)) | self.suppressed(!us);

        let mut free = ours;
        for knight in bits.of(!us, KNIGHT) & get_rook_rays(king) {
            let line = get_between_rays(king, knight);
            let screen = line & occupied;
            if screen.len() == 1 && screen.is_subset(ours) {
                free ^= screen;
                // A Bishop could land on the same line behind its King, so the mask is the segment.
                self.generate_for(screen, allowed & (line | knight.bitboard()), prey, &mut visit)?;
            }
        }
        self.generate_for(free, allowed, prey, &mut visit)?;

        let steps = get_king_moves(king) & (!occupied | prey);
        if steps.is_empty() {
            return Continue(());
        }
        visit(Moves::Piece(KING, king, steps - self.attacked_through(king)))
    }

    /// The moves of `pieces`, the King apart, that end within `mask`.
    #[inline(always)] // With the others in this folder, it makes perft a twentieth faster.
    fn generate_for(
        &self,
        pieces: BitBoard,
        mask: BitBoard,
        prey: BitBoard,
        visit: &mut impl FnMut(Moves) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (bits, us) = (&self.bits, self.side);
        let (theirs, occupied) = (bits.side(!us), bits.occupied());
        let empty = !occupied;

        let pawns = pieces & bits.role(PAWN);
        let unmoved = (pawns & home_rank(us)) - self.moved;
        let ahead: i8 = if us == Color::White { 8 } else { -8 };
        let mut pawn_steps = |shift: i8, step: &dyn Fn(BitBoard) -> BitBoard| {
            let (single, double) = (step(pawns) & (empty | prey), step(step(unmoved) & empty) & empty);
            visit(Moves::Pawns(shift, [single & mask, double & mask]))
        };
        pawn_steps(ahead, &|cells| forward(us, cells))?;
        pawn_steps(ahead - 1, &|cells| forward(us, left(cells)))?;
        pawn_steps(ahead + 1, &|cells| forward(us, right(cells)))?;
        pawn_steps(-1, &left)?;
        pawn_steps(1, &right)?;

        let mut deployment = BitBoard::EMPTY;
        for rook in bits.of(us, ROOK) {
            deployment |= get_rook_rays(rook) & empty;
        }
        for from in pieces & bits.role(BISHOP) {
            visit(Moves::Piece(BISHOP, from, (deployment | (get_king_moves(from) & theirs)) & mask))?;
        }
        for from in pieces & bits.role(KNIGHT) {
            visit(Moves::Piece(KNIGHT, from, get_rook_moves(from, occupied) & (empty | theirs) & mask))?;
        }
        for from in pieces & bits.role(ROOK) {
            visit(Moves::Piece(ROOK, from, get_bishop_moves(from, occupied) & empty & mask))?;
        }
        for from in pieces & bits.role(QUEEN) {
            let lines = get_rook_moves(from, occupied) | get_bishop_moves(from, occupied);
            visit(Moves::Piece(QUEEN, from, lines & empty & mask))?;
        }
        Continue(())
    }

    /// The squares that the enemy attacks once the King has left its own.
    fn attacked_through(&self, king: Cell) -> BitBoard {
        let (bits, them) = (&self.bits, !self.side);
        let steppers = bits.of(them, KING) | bits.of(them, BISHOP);
        let mut attacked = pawn_reach(them, steppers | bits.of(them, PAWN)) | pawn_reach(!them, steppers);
        for knight in bits.of(them, KNIGHT) {
            attacked |= get_rook_moves(knight, bits.occupied() ^ king.bitboard());
        }
        attacked
    }
}
