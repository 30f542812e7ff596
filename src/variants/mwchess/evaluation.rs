//! How good a position looks to the player. benches/tune.rs fitted the weights to games of self-play.

use cozy_chess::{get_bishop_moves, get_king_moves, get_rook_moves, get_rook_rays};

use super::position::{CompactStep, MwChess, pawn_reach};
use crate::board::Color;
use crate::board::bits::{BitBoard, Cell, far_rank};
use crate::rules::chess_set::{BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK};
use crate::search::geometry::{centrality, ranks_advanced, steps_between};
use crate::search::{Evaluation, Score, Tally, Term, WHOLE, terms};

terms! {
    PAWNS = 100,
    KNIGHTS = 281,
    BISHOPS = 285,
    ROOKS = 73,
    QUEENS = 490,
    TO_MOVE = 12,
    /// A Bishop whose side has no Rook to deploy it.
    STRANDED_BISHOP = -98,
    PAWN_ADVANCE = 3,
    SUPPRESSED_PAWN = -24,
    KNIGHT_MOBILITY = 6,
    /// For each empty square to which a Bishop could be deployed.
    DEPLOYMENT = 9,
    /// A piece beside an enemy Bishop or in an enemy Knight's line, or one in reach of a Pawn that may take it.
    PIECE_UNDER_ATTACK = -15,
    QUEEN_MOBILITY = 8,
    QUEEN_ADVANCE = 7,
    /// A move of the Queen to a safe square from which it sees the far rank.
    QUEEN_ROUTE = 25,
    /// An empty square of the far rank, for a side with a Queen.
    OPEN_GOAL = 1,
    KING_GUARD = 5,
    /// For each attacked square beside it.
    KING_UNDER_ATTACK = -17,
    /// These count as the enemy runs out of pieces.
    PREY_CENTRALITY = -9,
    PREY_DISTANCE = -6,
    HUNTER_NEARNESS = 1,
}

/// By role.
const MATERIAL: [Term; 6] = {
    let mut terms = [PAWNS; 6];
    (terms[KNIGHT.index()], terms[BISHOP.index()]) = (KNIGHTS, BISHOPS);
    (terms[ROOK.index()], terms[QUEEN.index()]) = (ROOKS, QUEENS);
    terms
};
/// What a move that wins the game gains.
const POLIWIN: Score = 20_000;

impl Evaluation for MwChess {
    fn weigh(&self, side: Color, tally: &mut impl Tally) {
        let bits = &self.bits;
        for role in [PAWN, KNIGHT, BISHOP, ROOK, QUEEN] {
            tally.add(MATERIAL[role], bits.of(side, role).len());
        }
        tally.add(TO_MOVE, u32::from(self.side == side));
        tally.add(
            PAWN_ADVANCE,
            bits.of(side, PAWN).into_iter().map(|pawn| ranks_advanced(side, pawn).saturating_sub(1)).sum(),
        );
        tally.add(SUPPRESSED_PAWN, self.suppressed(side).len());
        for knight in bits.of(side, KNIGHT) {
            tally.add(KNIGHT_MOBILITY, (get_rook_moves(knight, bits.occupied()) - bits.side(side)).len());
        }
        let (rooks, bishops) = (bits.of(side, ROOK), bits.of(side, BISHOP));
        if rooks.is_empty() {
            tally.add(STRANDED_BISHOP, bishops.len());
        } else if !bishops.is_empty() {
            tally.add(DEPLOYMENT, (union(rooks, get_rook_rays) - bits.occupied()).len());
        }

        let (by_steppers, by_pieces) = self.attacked_by(!side);
        let pieces = bits.side(side) - bits.role(PAWN) - bits.role(KING);
        tally.add(PIECE_UNDER_ATTACK, (pieces & (by_pieces | (by_steppers - bishops))).len());
        self.weigh_queens(side, by_steppers | by_pieces, tally);

        let around_king = get_king_moves(self.king(side));
        tally.add(KING_GUARD, (around_king & bits.side(side)).len());
        tally.add(KING_UNDER_ATTACK, (around_king & (by_steppers | by_pieces)).len());
        self.weigh_the_hunt(side, tally);
    }

    fn gain(&self, step: CompactStep) -> Option<Score> {
        if step.role() == QUEEN {
            return far_rank(self.side).has(step.to()).then_some(POLIWIN);
        }
        let victim = self.bits.role_at(step.to())?;
        Some(MATERIAL[victim].weight - MATERIAL[step.role()].weight / 16)
    }

    /// A Queen that sees the far rank threatens as much as a check does.
    fn is_pressed(&self) -> bool {
        let (enemy, occupied) = (!self.side, self.bits.occupied());
        let sees_goal =
            !union(self.bits.of(enemy, QUEEN), |queen| queen_moves(queen, occupied)).is_disjoint(far_rank(enemy));
        sees_goal || !self.checkers(self.side).is_empty()
    }

    fn has_spare_move(&self) -> bool {
        (self.bits.side(self.side) - self.bits.role(BISHOP)).len() > 2
    }
}

impl MwChess {
    /// The squares that the side's King and Pawns attack, and those that its Bishops and Knights do.
    fn attacked_by(&self, side: Color) -> (BitBoard, BitBoard) {
        let bits = &self.bits;
        let lines = union(bits.of(side, KNIGHT), |knight| get_rook_moves(knight, bits.occupied()));
        let steps = pawn_reach(side, bits.of(side, PAWN)) | get_king_moves(self.king(side));
        (steps, lines | union(bits.of(side, BISHOP), get_king_moves))
    }

    fn weigh_queens(&self, side: Color, attacked: BitBoard, tally: &mut impl Tally) {
        let occupied = self.bits.occupied();
        for queen in self.bits.of(side, QUEEN) {
            let (goals, moves) = (far_rank(side) - occupied, queen_moves(queen, occupied) - attacked);
            tally.add(OPEN_GOAL, goals.len());
            tally.add(QUEEN_MOBILITY, moves.len());
            tally.add(QUEEN_ADVANCE, ranks_advanced(side, queen));
            tally.add(QUEEN_ROUTE, (moves & union(goals, |goal| queen_moves(goal, occupied))).len());
        }
    }

    fn weigh_the_hunt(&self, side: Color, tally: &mut impl Tally) {
        let (bits, prey) = (&self.bits, self.king(!side));
        let (ours, theirs) = (bits.side(side).len(), bits.side(!side).len());
        let part = if ours > theirs { WHOLE.saturating_sub(2 * (theirs - 1)) } else { 0 };
        if part > 0 {
            let hunters = bits.side(side) & (bits.role(PAWN) | bits.role(BISHOP));
            tally.add_part(PREY_CENTRALITY, centrality(prey), part);
            tally.add_part(PREY_DISTANCE, steps_between(self.king(side), prey), part);
            tally.add_part(HUNTER_NEARNESS, hunters.into_iter().map(|cell| 7 - steps_between(cell, prey)).sum(), part);
        }
    }
}

fn queen_moves(from: Cell, occupied: BitBoard) -> BitBoard {
    (get_rook_moves(from, occupied) | get_bishop_moves(from, occupied)) - occupied
}

fn union(cells: BitBoard, reach: impl Fn(Cell) -> BitBoard) -> BitBoard {
    cells.into_iter().fold(BitBoard::EMPTY, |all, cell| all | reach(cell))
}
