//! Whether a side can still mate: the proofs that it cannot, and the way to a helpmate.

mod distance;
pub(super) mod exchange;
mod mate;
mod promising;
mod reach;
mod spread;
#[cfg(test)]
mod tests;

use cozy_chess::get_king_moves;
use reach::Reach;

use super::position::CompactStep;
use super::{ChessRules, StartingArray};
use crate::board::{Change, Color};
use crate::rules::Reason;
use crate::rules::chess_set::PAWN;
use crate::search::{Niches, Prospects};

const BARE_KING: Reason = Reason("unwinnable_bare-king");
const MATERIAL: Reason = Reason("unwinnable_material");

impl<A: StartingArray> Prospects for ChessRules<A> {
    fn proof(&self, winner: Color) -> Option<Reason> {
        if self.0.lacks_material(winner).is_some() {
            return Some(if self.0.bits.side(winner).len() == 1 { BARE_KING } else { MATERIAL });
        }
        mate::obstacle(&Reach::of(&self.0)?, winner)
    }

    fn distance(&self, winner: Color) -> u32 {
        distance::to_mate(&self.0, winner)
    }

    fn oversight(&self, steps: &[CompactStep]) -> u32 {
        steps.iter().map(|&step| exchange::oversight(&self.0, step)).sum()
    }

    fn keep_promising(&self, winner: Color, steps: &mut Vec<CompactStep>) {
        promising::keep(&self.0, winner, steps);
    }

    /// Groups positions by the Kings' squares, and by the Pawns' squares, each with the number of pieces.
    /// Behind locked Pawns, those are what a win depends on.
    fn niches(&self, winner: Color) -> Niches {
        let material = u64::from(self.0.bits.occupied().len());
        // A cell takes six bits.
        let kings = (self.0.king(winner) as u64) << 6 | self.0.king(!winner) as u64;
        // No Pawn stands on the first rank, which leaves room for the count.
        [kings << 8 | material, self.0.bits.role(PAWN).0 | material]
    }

    fn has_won(&self, winner: Color) -> bool {
        self.0.side != winner && !self.0.checkers(!winner).is_empty() && !self.0.has_legal_move()
    }

    fn finishing_steps(&self, _: &(), steps: &mut Vec<CompactStep>) {
        self.0.list_checks(steps);
    }

    /// A mate is far off while the King has squares to flee to.
    fn resistance(&self, winner: Color) -> u32 {
        let (position, king) = (&self.0, self.0.king(!winner));
        let occupied = position.bits.occupied() - king.bitboard();
        let neighbours = get_king_moves(king) - position.bits.side(!winner);
        let flights =
            neighbours.into_iter().filter(|&to| position.attackers(winner, to, occupied).is_empty()).count() as u32;
        if position.side == winner { 1 + 3 * flights } else { position.count_legal_moves() + 8 * flights }
    }

    /// Castling fills two squares. It and a capture en passant vacate two.
    fn could_change(&self, Change { filled, vacated }: Change, moves: u32) -> bool {
        filled <= moves + self.0.castling.len().min(moves).min(2) && vacated <= 2 * moves && filled <= vacated
    }
}
