//! Whether a side can still win, by a Queen's walk to the far rank or by mate.

#[cfg(test)]
mod tests;

use cozy_chess::{get_bishop_moves, get_king_moves, get_rook_moves, get_rook_rays};

use super::position::{CompactStep, MwChess, pawn_reach};
use crate::board::bits::{Cell, far_rank};
use crate::board::{Change, Color};
use crate::rules::Reason;
use crate::rules::chess_set::{BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK};
use crate::search::geometry::{from_edges, nearest, steps_between};
use crate::search::{Niches, Prospects};

const ONLY_ROOKS: Reason = Reason("unwinnable_only-rooks");
const STRANDED_BISHOPS: Reason = Reason("unwinnable_stranded-bishops");

/// Any mate is taken to be further off than a Queen's walk.
const MATE: u32 = 100;

impl Prospects for MwChess {
    fn proof(&self, winner: Color) -> Option<Reason> {
        let forces = self.bits.side(winner) - self.bits.role(KING);
        if forces.is_subset(self.bits.role(ROOK)) {
            return Some(ONLY_ROOKS);
        }
        // Without a Rook a Bishop moves only by capturing, and a King never steps into its check.
        (forces.is_subset(self.bits.role(BISHOP)) && self.bits.side(!winner).len() == 1).then_some(STRANDED_BISHOPS)
    }

    fn distance(&self, winner: Color) -> u32 {
        let walks = self.bits.of(winner, QUEEN).into_iter().map(|queen| self.walk(winner, queen));
        walks.min().unwrap_or_else(|| MATE + self.net(winner))
    }

    /// Groups positions by the number of pieces, with and without the Kings' squares, which take six bits each.
    fn niches(&self, winner: Color) -> Niches {
        let material = u64::from(self.bits.occupied().len());
        [(material << 12) | (self.king(winner) as u64) << 6 | self.king(!winner) as u64, material]
    }

    /// A Queen's step to the far rank, and those that may give check or uncover one.
    fn finishing_steps(&self, _: &(), steps: &mut Vec<CompactStep>) {
        let king = self.king(!self.side);
        self.list_moves(steps);
        steps.retain(|step| {
            let goals = match step.role() {
                QUEEN => far_rank(self.side),
                KNIGHT => get_rook_rays(king),
                _ => get_king_moves(king),
            };
            goals.has(step.to()) || get_rook_rays(king).has(step.from())
        });
    }

    fn could_change(&self, Change { filled, vacated }: Change, moves: u32) -> bool {
        filled <= vacated && vacated <= moves
    }
}

impl MwChess {
    /// How far a Queen is from the far rank, and how much stands in its way.
    fn walk(&self, color: Color, queen: Cell) -> u32 {
        let (goal, occupied) = (far_rank(color), self.bits.occupied());
        let moves = (get_rook_moves(queen, occupied) | get_bishop_moves(queen, occupied)) - occupied;
        if !moves.is_disjoint(goal) {
            return 0;
        }
        let ranks_to_go = |cell: Cell| if color == Color::White { 7 - cell.rank() as u32 } else { cell.rank() as u32 };
        let next = moves.into_iter().map(ranks_to_go).min().unwrap_or(8);
        20 + 4 * next + 2 * ranks_to_go(queen) + 3 * (goal & occupied).len()
    }

    /// The cost of building a mating net. It falls as the enemy King nears an edge and the pieces that can check it,
    /// and as its defenders are captured.
    fn net(&self, winner: Color) -> u32 {
        let (bits, prey) = (&self.bits, self.king(!winner));
        let checkers = bits.role(PAWN) | bits.role(KNIGHT) | bits.role(BISHOP);
        let steppers = bits.of(winner, KING) | bits.of(winner, BISHOP);
        let near = pawn_reach(winner, steppers | bits.of(winner, PAWN)) | pawn_reach(!winner, steppers);
        let lines = bits.of(winner, KNIGHT).into_iter().map(|knight| get_rook_moves(knight, bits.occupied()));
        let flights = get_king_moves(prey) - bits.occupied() - lines.fold(near, |all, line| all | line);
        let (to_edge, to_corner) = from_edges(prey);
        let approach =
            8 * nearest(checkers & bits.side(winner), prey).unwrap_or(40) + 4 * steps_between(self.king(winner), prey);
        approach + 12 * to_edge + 2 * to_corner + 6 * flights.len() + 4 * (checkers & bits.side(!winner)).len()
    }
}
