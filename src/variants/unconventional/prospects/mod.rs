//! Whether a side can still win: its fighters march onto the enemy's leaders, who come to meet them.

#[cfg(all(test, feature = "server"))]
mod tests;

use super::pieces::{CIVILIAN, JOINT_CHIEFS, PRESIDENT, STRATEGIC_NUKE, TACTICAL_NUKE, TERRORIST, gait, threats};
use super::position::{Unconventional, burrow_slot};
use super::step::Step;
use crate::board::{Color, Square, SquareSet};
use crate::rules::Reason;
use crate::search::Prospects;

const INFECTED_LEADER: Reason = Reason("unwinnable_infected-leader");

/// More than the walk to the next leader, so that no capture is put off.
const LEADER: u32 = 200;
const STEP: u32 = 10;
/// Within this range only a threat is a gain: a Carrier cannot capture its neighbour.
const STRIKING_RANGE: u32 = 2;
/// Further than any two squares are apart.
const OUT_OF_SIGHT: u32 = 16;

impl Prospects for Unconventional {
    /// An infected leader with no army dies of its first capture, and the enemy has nothing else to capture.
    /// That leaves the enemy's leaders only their own side's bomb and nukes to die of.
    fn proof(&self, winner: Color) -> Option<Reason> {
        let mut ours = self.grid.squares_of(winner);
        let is_alone = self.infected.contains(ours.next()?) && ours.next().is_none() && !self.has_reserves(winner);
        let deadly = [CIVILIAN, TERRORIST, TACTICAL_NUKE, STRATEGIC_NUKE];
        (is_alone && !deadly.iter().any(|kind| self.grid.has(kind.of(!winner)))).then_some(INFECTED_LEADER)
    }

    fn distance(&self, winner: Color) -> u32 {
        let (mut fighters, mut others) = (SquareSet::default(), SquareSet::default());
        let ours = self.leaders(winner);
        for (square, piece) in self.grid.pieces().filter(|(_, piece)| piece.color() == winner) {
            // The last leader must not die of its own capture.
            if ours.len() == 1 && ours.contains(square) && self.infected.contains(square) {
                continue;
            }
            if gait(piece.kind()).captures == 0 { &mut others } else { &mut fighters }.insert(square);
        }
        // A piece that never captures can still be the death of an infected leader that captures it.
        let to_leader = |leader| match gap(fighters, leader).min(OUT_OF_SIGHT / 2 + gap(others, leader)) {
            0..=STRIKING_RANGE if threats(&self.grid, winner, leader).iter().any(|from| fighters.contains(from)) => 0,
            steps => steps.max(STRIKING_RANGE),
        };
        self.leaders(!winner).iter().map(|leader| LEADER + STEP * to_leader(leader)).sum()
    }

    /// `distance` looks at every pair of pieces, and much else at every square. The usual board and army count as one.
    fn node_weight(&self) -> u64 {
        let squares = self.grid.size().squares().count() as u64;
        let pieces = u64::from(self.grid.population() + self.burrowed_units()).min(squares);
        ((pieces.pow(2) + squares.pow(2) / 16) / 1400).max(1)
    }

    /// Launches and drops can go nearly anywhere, and matter only near an enemy leader.
    fn keep_promising(&self, winner: Color, steps: &mut Vec<Step>) {
        let targets = self.leaders(!winner);
        steps.retain(|&step| match step {
            Step::Launch(_, to) => targets.contains(to),
            Step::Drop(_, to) => self.side == winner && gap(targets, to) <= STRIKING_RANGE,
            _ => true,
        });
    }
}

impl Unconventional {
    fn leaders(&self, color: Color) -> SquareSet {
        let is_leader =
            |square: &Square| [PRESIDENT, JOINT_CHIEFS].iter().any(|kind| self.grid.holds(*square, kind.of(color)));
        self.grid.size().squares().filter(is_leader).collect()
    }

    /// Whether any of the side's Special Forces are burrowed.
    fn has_reserves(&self, color: Color) -> bool {
        let shades = [Square::new(0, 0), Square::new(0, 1)];
        let slots = shades.into_iter().flat_map(|shade| [false, true].map(|ill| burrow_slot(color, shade, ill)));
        slots.map(|slot| self.burrowed[slot]).any(|count| count > 0)
    }
}

fn gap(squares: SquareSet, to: Square) -> u32 {
    squares.iter().map(|from| from.distance(to)).min().map_or(OUT_OF_SIGHT, u32::from)
}
