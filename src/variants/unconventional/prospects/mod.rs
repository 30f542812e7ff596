//! Whether a side can still win: its fighters march onto the enemy's leaders, who come to meet them.

#[cfg(test)]
mod tests;

use super::pieces::{CIVILIAN, JOINT_CHIEFS, PRESIDENT, STRATEGIC_NUKE, TACTICAL_NUKE, TERRORIST, gait, threats};
use super::position::Unconventional;
use super::step::CompactStep;
use crate::board::{Change, Color, Square, SquareSet};
use crate::rules::{Reason, Rules};
use crate::search::Prospects;

const INFECTED_LEADER: Reason = Reason("unwinnable_infected-leader");

/// The cost of each enemy leader. It is more than the walk to the next one, so a capture is always progress.
const LEADER: u32 = 200;
/// The cost of each square that is still to be walked.
const STEP: u32 = 10;
/// Within this range, coming closer counts only if it threatens a capture: a Carrier cannot capture its neighbour.
const STRIKING_RANGE: u32 = 2;
/// Further than any two squares are apart.
const OUT_OF_SIGHT: u32 = 16;

impl Prospects for Unconventional {
    /// A lone infected leader cannot win by capturing, since an infected piece dies when it captures. Nor can the
    /// enemy's leaders die by capturing anything else. So it wins only if the enemy can bomb or nuke its own leaders.
    fn proof(&self, winner: Color) -> Option<Reason> {
        let mut ours = self.grid.squares_of(winner);
        let is_alone = self.infected.contains(ours.next()?) && ours.next().is_none() && !self.has_burrowed(winner);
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
            if gait(piece.kind()).captures == 0 {
                others.insert(square);
            } else {
                fighters.insert(square);
            }
        }
        // A piece that never captures can still be the death of an infected leader that captures it.
        let to_leader = |leader| match gap(fighters, leader).min(OUT_OF_SIGHT / 2 + gap(others, leader)) {
            0..=STRIKING_RANGE if threats(&self.grid, winner, leader).iter().any(|from| fighters.contains(from)) => 0,
            steps => steps.max(STRIKING_RANGE),
        };
        self.leaders(!winner).iter().map(|leader| LEADER + STEP * to_leader(leader)).sum()
    }

    /// `distance` looks at every pair of pieces, and much else at every square. The starting board and army count as one.
    fn node_weight(&self) -> u64 {
        let squares = self.grid.size().squares().count() as u64;
        let pieces = u64::from(self.grid.population() + self.burrowed_units()).min(squares);
        ((pieces.pow(2) + squares.pow(2) / 16) / 1400).max(1)
    }

    /// Launches and drops can go nearly anywhere, and matter only near an enemy leader.
    fn keep_promising(&self, winner: Color, steps: &mut Vec<CompactStep>) {
        let targets = self.leaders(!winner);
        steps.retain(|&step| match step {
            CompactStep::Launch(_, to) => targets.contains(to),
            CompactStep::Drop(_, to) => self.side == winner && gap(targets, to) <= STRIKING_RANGE,
            _ => true,
        });
    }

    /// An enemy that keeps a Civilian can always draft it, so it is beaten only by a step that takes something from it.
    fn finishing_steps(&self, _: &(), steps: &mut Vec<CompactStep>) {
        self.list_steps(steps);
        if self.grid.has(CIVILIAN.of(!self.side)) {
            steps.retain(|&step| {
                self.captures(step) || matches!(step, CompactStep::Enrage(_) | CompactStep::Infiltrate(_))
            });
        }
    }

    /// A side loses by killing its own last leader: in a blast, or by capturing with one that is infected.
    fn may_have_only_losing_moves(&self) -> bool {
        !self.grid.has(CIVILIAN.of(self.side)) && !self.has_harmless_action()
    }

    fn could_change(&self, change: Change, moves: u32) -> bool {
        change.filled <= moves
    }
}

impl Unconventional {
    fn leaders(&self, color: Color) -> SquareSet {
        let is_leader =
            |square: &Square| [PRESIDENT, JOINT_CHIEFS].iter().any(|kind| self.grid.holds(*square, kind.of(color)));
        self.grid.size().squares().filter(is_leader).collect()
    }
}

fn gap(squares: SquareSet, to: Square) -> u32 {
    squares.iter().map(|from| from.distance(to)).min().map_or(OUT_OF_SIGHT, u32::from)
}
