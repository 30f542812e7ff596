//! Every legal move, found with check and pin masks and handed out in sets.

use std::ops::ControlFlow::{self, Break, Continue};

use cozy_chess::{get_between_rays, get_bishop_rays, get_king_moves, get_knight_moves, get_line_rays, get_rook_rays};

use super::position::{CompactStep, Position, Promoted, Special, pawn_attacks, reach};
use crate::board::Color;
use crate::board::bits::{BitBoard, Cell, Role, far_rank, forward, is_single, left, rank_of, right, shifted_from};
use crate::rules::chess_set::{BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK};

#[derive(Clone, Copy)]
enum Moves {
    Piece(Role, Cell, BitBoard),
    /// Pawn moves in one direction: what a move adds to the cell's index, and the cells where they land.
    Pawns(i8, BitBoard),
    One(CompactStep),
}

impl Position {
    pub fn list_moves(&self, list: &mut Vec<CompactStep>) {
        list.reserve(64);
        let _ = self.generate(|moves| {
            self.add_moves(moves, list);
            Continue(())
        });
    }

    /// Lists every move that gives check, and a few that might.
    pub fn list_checks(&self, list: &mut Vec<CompactStep>) {
        let (bits, us) = (&self.bits, self.side);
        let (king, occupied) = (self.king(!us), bits.occupied());
        let sliders = (get_bishop_rays(king) & (bits.role(BISHOP) | bits.role(QUEEN)))
            | (get_rook_rays(king) & (bits.role(ROOK) | bits.role(QUEEN)));
        let lines = (sliders & bits.side(us)).into_iter().map(|slider| get_between_rays(king, slider) & occupied);
        // The pieces that may uncover a check by moving.
        let screens = lines.filter(|&between| is_single(between)).fold(BitBoard::EMPTY, |all, screen| all | screen);
        let has_a_pawn_screen = !screens.is_disjoint(bits.of(us, PAWN));
        let _ = self.generate(|moves| {
            let checks = match moves {
                Moves::Piece(_, from, _) if screens.has(from) => moves,
                Moves::Piece(role, from, targets) => Moves::Piece(role, from, targets & reach(role, king, occupied)),
                Moves::Pawns(shift, targets) if !has_a_pawn_screen => {
                    Moves::Pawns(shift, targets & (pawn_attacks(!us, king) | far_rank(us)))
                }
                _ => moves,
            };
            self.add_moves(checks, list);
            Continue(())
        });
    }

    #[inline(always)] // With the others in this folder, it makes perft a twentieth faster.
    fn add_moves(&self, moves: Moves, list: &mut Vec<CompactStep>) {
        match moves {
            Moves::Piece(role, from, targets) => {
                list.extend(targets.into_iter().map(|to| CompactStep::new(role, from, to, Special::None)));
            }
            Moves::Pawns(shift, targets) => {
                let pawn = |to, special| CompactStep::new(PAWN, shifted_from(to, shift), to, special);
                list.extend((targets - far_rank(self.side)).into_iter().map(|to| pawn(to, Special::None)));
                for to in targets & far_rank(self.side) {
                    list.extend(Promoted::ALL.map(|new| pawn(to, Special::Promotion(new))));
                }
            }
            Moves::One(step) => list.push(step),
        }
    }

    pub fn count_legal_moves(&self) -> u32 {
        let last_rank = far_rank(self.side);
        let mut count = 0;
        let _ = self.generate(|moves| {
            count += match moves {
                Moves::Piece(_, _, targets) => targets.len(),
                Moves::Pawns(_, targets) if targets.is_disjoint(last_rank) => targets.len(),
                // A promotion is four moves.
                Moves::Pawns(_, targets) => targets.len() + 3 * (targets & last_rank).len(),
                Moves::One(_) => 1,
            };
            Continue(())
        });
        count
    }

    pub fn has_legal_move(&self) -> bool {
        // Nearly always there is no check, and a Pawn that cannot be pinned has room ahead.
        let (us, king) = (self.side, self.king(self.side));
        let free_pawns = self.bits.of(us, PAWN) - get_rook_rays(king) - get_bishop_rays(king);
        (!forward(us, free_pawns).is_subset(self.bits.occupied()) && self.checkers(us).is_empty())
            || self.generates_a_move()
    }

    fn generates_a_move(&self) -> bool {
        let any = |moves| match moves {
            Moves::Piece(_, _, targets) | Moves::Pawns(_, targets) if targets.is_empty() => Continue(()),
            _ => Break(()),
        };
        self.generate(any).is_break()
    }

    /// The enemies that give check, and the mover's pieces that are pinned.
    fn checks_and_pins(&self, king: Cell) -> (BitBoard, BitBoard) {
        let (bits, us) = (&self.bits, self.side);
        let leapers = (pawn_attacks(us, king) & bits.role(PAWN))
            | (get_knight_moves(king) & bits.role(KNIGHT))
            | (get_king_moves(king) & bits.role(KING));
        let sliders = (get_bishop_rays(king) & (bits.role(BISHOP) | bits.role(QUEEN)))
            | (get_rook_rays(king) & (bits.role(ROOK) | bits.role(QUEEN)));
        let (mut checkers, mut pinned) = (leapers & bits.side(!us), BitBoard::EMPTY);
        for slider in sliders & bits.side(!us) {
            let screen = get_between_rays(king, slider) & bits.occupied();
            if screen.is_empty() {
                checkers |= slider.bitboard();
            } else if is_single(screen) {
                pinned |= screen;
            }
        }
        (checkers, pinned & bits.side(us))
    }

    fn generate(&self, mut visit: impl FnMut(Moves) -> ControlFlow<()>) -> ControlFlow<()> {
        let (us, king) = (self.side, self.king(self.side));
        let (ours, occupied) = (self.bits.side(us), self.bits.occupied());
        let (checkers, pinned) = self.checks_and_pins(king);
        // Where a piece other than the King may land: in check it must capture the checker or block its line.
        let allowed = match checkers.next_square() {
            None => !ours,
            Some(checker) if checkers == checker.bitboard() => checkers | get_between_rays(king, checker),
            Some(_) => BitBoard::EMPTY,
        };
        // After an illegal move that stood, a King may be under attack. It is never captured.
        let (allowed, barred) = (allowed - self.bits.role(KING), ours | self.bits.role(KING));
        self.generate_for(ours - pinned, allowed, &mut visit)?;
        for piece in pinned {
            self.generate_for(piece.bitboard(), allowed & get_line_rays(king, piece), &mut visit)?;
        }
        let is_safe = |&to: &Cell| self.attackers(!us, to, occupied ^ king.bitboard()).is_empty();
        let safe_steps = (get_king_moves(king) - barred).into_iter().filter(is_safe).collect();
        visit(Moves::Piece(KING, king, safe_steps))?;
        if let Some(passed) = self.en_passant {
            for capture in self.en_passant_captures(us, passed) {
                visit(Moves::One(capture))?;
            }
        }
        for castle in self.castles(us) {
            if checkers.is_empty()
                && self.castling_blockers(castle).is_empty()
                && (get_between_rays(king, castle.castled()[0]) - safe_steps).iter().all(|crossed| is_safe(&crossed))
                && self.checkers_after(us, castle).is_empty()
            {
                visit(Moves::One(castle))?;
            }
        }
        Continue(())
    }

    /// The moves of `pieces`, the King apart, that end within `mask`.
    #[inline(always)] // With the others in this folder, it makes perft a twentieth faster.
    fn generate_for(
        &self,
        pieces: BitBoard,
        mask: BitBoard,
        visit: &mut impl FnMut(Moves) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (bits, us, occupied) = (&self.bits, self.side, self.bits.occupied());
        let ahead: i8 = if us == Color::White { 8 } else { -8 };
        let advanced = forward(us, pieces & bits.role(PAWN));
        let stepped = advanced - occupied;
        visit(Moves::Pawns(ahead, stepped & mask))?;
        visit(Moves::Pawns(2 * ahead, (forward(us, stepped & rank_of(us, 2)) - occupied) & mask))?;
        visit(Moves::Pawns(ahead - 1, left(advanced) & bits.side(!us) & mask))?;
        visit(Moves::Pawns(ahead + 1, right(advanced) & bits.side(!us) & mask))?;
        let mut of_role = |role| {
            let mut origins = (pieces & bits.role(role)).into_iter();
            origins.try_for_each(|from| visit(Moves::Piece(role, from, reach(role, from, occupied) & mask)))
        };
        of_role(KNIGHT)?;
        of_role(BISHOP)?;
        of_role(ROOK)?;
        of_role(QUEEN)
    }

    /// The other pieces on the squares that the King and the Rook pass or land on.
    pub fn castling_blockers(&self, castle: CompactStep) -> BitBoard {
        let [king, rook] = castle.castled();
        let paths = get_between_rays(castle.from, king) | get_between_rays(castle.to, rook);
        (paths | king.bitboard() | rook.bitboard())
            & (self.bits.occupied() - castle.from.bitboard() - castle.to.bitboard())
    }

    /// The first attacked square that the King would cross, and its attackers.
    pub fn attacked_crossing(&self, castle: CompactStep) -> Option<(Cell, BitBoard)> {
        let crossed = get_between_rays(castle.from, castle.castled()[0]).into_iter();
        let attacked = crossed.map(|cell| (cell, self.attackers(!self.side, cell, self.bits.occupied())));
        attacked.filter(|(_, by)| !by.is_empty()).min_by_key(|(cell, _)| (*cell as u8).abs_diff(castle.from as u8))
    }
}
