//! How a side can still win: it marches onto its targets, one after another, and they come to meet it.

mod siege;
mod sighted;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;

use super::position::{CompactStep, Engagement, Goal, KING, PAWN, Phase, TurnState, gait};
use crate::board::{Change, Color, Kind, ORTHOGONAL, Sighting, Square};
use crate::rules::{Reason, Rules};
use crate::search::Prospects;

/// The cost of each target that is left. It is more than the walk to the next one, so a capture is always progress.
const TARGET: u32 = 100;
/// The cost of each enemy unit, since any of them may stand in the way of a target.
const ENEMY: u32 = 30;
/// The cost of each square that is still to be walked.
const STEP: u32 = 6;
/// Within this range, coming closer counts only if it threatens a capture: a Knight cannot capture its neighbour.
const STRIKING_RANGE: u32 = 2;
/// Further than any two squares are apart.
const OUT_OF_SIGHT: u32 = 15;

type Squares = ArrayVec<Square, 256>;

impl Prospects for Engagement {
    /// There is no check, so even a lone King can capture a whole army that lets it.
    fn proof(&self, _: Color) -> Option<Reason> {
        None
    }

    fn distance(&self, winner: Color) -> u32 {
        let (hunters, targets) = self.hunters_and_targets(winner);
        let to_target = |&target: &Square| match gap(&hunters, target) {
            0..=STRIKING_RANGE if hunters.iter().any(|&hunter| self.strikes(hunter, target)) => 0,
            steps => steps.max(STRIKING_RANGE),
        };
        let enemies = self.grid.squares_of(!winner).count() as u32;
        TARGET * targets.len() as u32 + ENEMY * enemies + STEP * targets.iter().map(to_target).min().unwrap_or(0)
    }

    /// `distance` looks at every pair of units. The starting army counts as one.
    fn node_weight(&self) -> u64 {
        (u64::from(self.grid.population()).pow(2) / 1300).max(1)
    }

    /// The winner captures a target if it can. Otherwise both sides close in.
    fn keep_promising(&self, winner: Color, steps: &mut Vec<CompactStep>) {
        let (hunters, targets) = self.hunters_and_targets(winner);
        let scores = |step: &CompactStep| match *step {
            CompactStep::Move(_, to) => targets.contains(&to),
            CompactStep::Fire(_) => self.goal == Goal::Annihilation,
            CompactStep::Crown(_) => true,
        };
        if self.side == winner && steps.iter().any(scores) {
            steps.retain(scores);
            return;
        }
        let others = if self.side == winner { targets } else { hunters };
        steps.retain(|&step| match step {
            CompactStep::Move(from, to) if !self.captures(step) => {
                gap(&others, to) <= gap(&others, from).max(STRIKING_RANGE)
            }
            CompactStep::Crown(_) => true,
            _ => self.side == winner,
        });
    }

    fn finishing_steps(&self, turn: &TurnState, steps: &mut Vec<CompactStep>) {
        self.list_steps(turn, steps);
        if siege::is_hopeless(self, turn) {
            steps.retain(|&step| !self.is_a_pawn_step(step));
        }
    }

    /// Each enemy unit that can act must be captured, or immobilised by two Pawns.
    fn resistance(&self, winner: Color) -> u32 {
        let defence = Self { side: !winner, ..self.clone() };
        let active = defence.units().filter(|&(square, kind)| defence.can_act(square, kind));
        active.map(|(square, _)| 4 - 2 * self.immobilisers(square, !winner).count() as u32).sum()
    }

    fn could_change(&self, change: Change, _: u32) -> bool {
        change.filled <= change.vacated
    }

    fn keep_leading_to(&self, board: &Sighting, later: u32, turn: &TurnState, steps: &mut Vec<CompactStep>) {
        sighted::keep_leading_to(self, board, later, turn, steps);
    }
}

impl Engagement {
    /// Whether the step is of the last phase, in which any number of Pawns may move.
    fn is_a_pawn_step(&self, step: CompactStep) -> bool {
        let CompactStep::Move(from, to) = step else { return false };
        self.grid.kind(from).is_some_and(|kind| Phase::of_move(kind, from, to) == Phase::Pawns)
    }

    /// Whether a unit could capture on `to` by its shortest move.
    fn strikes(&self, from: Square, to: Square) -> bool {
        self.grid.piece(from).is_some_and(|unit| {
            let offsets = if unit.kind() == PAWN { &ORTHOGONAL } else { gait(unit.kind()).0 };
            offsets.contains(&from.offset_to(to)) && !self.is_immobilised(from, unit.color())
        })
    }

    /// The winner's units that lead the hunt, and the enemies that it must capture. Where every enemy is a target,
    /// a Pawn or an immobilised piece is always near one, and would hide how far off the other pieces are.
    fn hunters_and_targets(&self, winner: Color) -> (Squares, Squares) {
        let is_target = |kind: Kind| match self.goal {
            Goal::Annihilation => true,
            Goal::King => kind == KING,
            Goal::Pieces => kind != PAWN,
        };
        let (mut hunters, mut targets) = (Squares::new(), Squares::new());
        // `for_each` runs nested iterators, such as a board's squares, faster than a `for` loop does.
        self.grid.pieces().for_each(|(square, unit)| {
            if unit.color() != winner {
                if is_target(unit.kind()) {
                    targets.push(square);
                }
            } else if self.goal != Goal::Annihilation || (unit.kind() != PAWN && !self.is_immobilised(square, winner)) {
                hunters.push(square);
            }
        });
        (hunters, targets)
    }
}

fn gap(squares: &[Square], to: Square) -> u32 {
    squares.iter().map(|from| from.distance(to)).min().map_or(OUT_OF_SIGHT, u32::from)
}
