//! Whether a side can still win by Radar Lock.

#[cfg(test)]
mod tests;

use cozy_chess::get_king_moves;

use super::position::{ARMOR, BOMBER, CAVALRY, CompactStep, FIGHTER, FLAG, HELICOPTER, INFANTRY, WorldWar, reach};
use crate::board::bits::{BitBoard, Cell};
use crate::board::{Change, Color};
use crate::rules::Reason;
use crate::search::geometry::{from_edges, nearest, steps_between};
use crate::search::{Niches, Prospects};

const ONLY_FLAG: Reason = Reason("unwinnable_only-flag");
const LONE_FIGHTER: Reason = Reason("unwinnable_lone-fighter");

impl Prospects for WorldWar {
    fn proof(&self, winner: Color) -> Option<Reason> {
        let bits = &self.bits;
        let [ours, theirs] = [winner, !winner].map(|color| bits.side(color) - bits.role(FLAG));
        if ours.is_empty() {
            return Some(ONLY_FLAG);
        }
        // A lone Fighter mates only if an enemy piece blocks a flight square, at most two squares from the Fighter.
        // An Armor Tank or Bomber there would capture the Fighter. A Cavalry Tank would either capture it or carry
        // the Flag away in a blitz, unless other pieces are in the way.
        let no_blocker = theirs.is_subset(bits.role(ARMOR) | bits.role(BOMBER))
            || (theirs.len() == 1 && theirs.is_subset(bits.role(CAVALRY)));
        (ours.len() == 1 && ours.is_subset(bits.role(FIGHTER)) && no_blocker).then_some(LONE_FIGHTER)
    }

    /// The enemy Flag walks to a corner, where the winner's pieces meet it.
    fn distance(&self, winner: Color) -> u32 {
        let (bits, prey) = (&self.bits, self.flag(!winner));
        let mut flights = get_king_moves(prey) - bits.side(!winner);
        for role in [CAVALRY, ARMOR, FIGHTER, HELICOPTER, BOMBER, FLAG] {
            for from in bits.of(winner, role) {
                flights -= reach(role, from, self.stoppers(winner, role));
            }
        }
        let strong = bits.role(CAVALRY) | bits.role(ARMOR) | bits.role(BOMBER) | bits.role(HELICOPTER);
        let force = match nearest(strong & bits.side(winner), prey) {
            Some(steps) => 4 * steps.max(2) + 8 * (bits.side(!winner) - bits.role(INFANTRY)).len(),
            None => 150 + self.without_strong_pieces(winner, prey),
        };
        let (to_edge, to_corner) = from_edges(prey);
        force + 16 * to_edge + 6 * to_corner + 6 * flights.len() + 6 * steps_between(self.flag(winner), prey)
    }

    /// Groups positions by the number of pieces, with and without the Flags' squares, which take six bits each.
    fn niches(&self, winner: Color) -> Niches {
        let material = u64::from(self.bits.occupied().len());
        [(material << 12) | (self.flag(winner) as u64) << 6 | self.flag(!winner) as u64, material]
    }

    fn has_won(&self, winner: Color) -> bool {
        self.side != winner && !self.locks(self.side).is_empty() && !self.has_legal_move()
    }

    /// The moves that may give Radar Lock. One can be uncovered by leaving a line to the Flag, or by capturing on it,
    /// since a Bomber attacks through its own side.
    fn finishing_steps(&self, _: &(), steps: &mut Vec<CompactStep>) {
        let flag = self.flag(!self.side);
        let lines = reach(BOMBER, flag, BitBoard::EMPTY);
        self.list_moves(steps);
        steps.retain(|step| {
            let may_uncover = lines.has(step.from) || (lines & self.bits.occupied()).has(step.to);
            let role = step.exchange.or(self.bits.role_at(step.from));
            step.blitz || may_uncover || role.is_some_and(|role| reach(role, flag, BitBoard::EMPTY).has(step.to))
        });
    }

    /// Counting the replies would take too long here. Under Radar Lock there are few.
    fn resistance(&self, winner: Color) -> u32 {
        let open_neighbours = (get_king_moves(self.flag(!winner)) - self.bits.occupied()).len();
        if self.side == winner || !self.locks(!winner).is_empty() { 1 + open_neighbours } else { 20 + open_neighbours }
    }

    /// A blitz too vacates only one square, its rearmost.
    fn could_change(&self, Change { filled, vacated }: Change, moves: u32) -> bool {
        filled <= vacated && vacated <= moves
    }
}

impl WorldWar {
    /// Infantry heads for an exchange. Failing that, Fighters close in, and an enemy piece comes to block its Flag.
    fn without_strong_pieces(&self, winner: Color, prey: Cell) -> u32 {
        let bits = &self.bits;
        let ranks_to_go = |cell: Cell| if winner == Color::White { 7 - cell.rank() as u32 } else { cell.rank() as u32 };
        // Infantry on the far rank must leave it and enter again.
        let march = |cell| match ranks_to_go(cell) {
            0 => 2,
            ranks => ranks,
        };
        let exchange = bits.of(winner, INFANTRY).into_iter().map(march).min();
        if let Some(steps) = exchange.filter(|_| self.lost(winner).next().is_some()) {
            return 12 * steps;
        }
        let blockers = bits.side(!winner) - bits.role(FLAG) - bits.role(ARMOR) - bits.role(BOMBER);
        let hunters = bits.side(winner) - bits.role(FLAG);
        100 + 4 * nearest(hunters, prey).map_or(50, |steps| steps.max(2)) + 5 * nearest(blockers, prey).unwrap_or(8)
    }
}
