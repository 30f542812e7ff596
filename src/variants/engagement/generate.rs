//! The steps that may come next. Whole turns are never listed: one position has billions.

use std::ops::ControlFlow::{self, Break, Continue};

use super::position::{CompactStep, Engagement, KING, PAWN, Phase, SIZE, TurnState, gait};
use crate::board::{DIAGONAL, Kind, ORTHOGONAL, Square};

impl Engagement {
    pub(super) fn list_steps(&self, turn: &TurnState, steps: &mut Vec<CompactStep>) {
        if self.lacks_king() {
            steps.extend(self.able_heirs().map(CompactStep::Crown));
            return;
        }
        for (from, kind) in self.units().filter(|(from, _)| !turn.acted.contains(*from)) {
            let _ = self.unit_steps(turn, from, kind, |step| {
                steps.push(step);
                Continue(())
            });
        }
    }

    /// Whether the side to move can fire or move, with the best choice of heir.
    pub(super) fn has_turn(&self) -> bool {
        if self.lacks_king() {
            return self.able_heirs().next().is_some();
        }
        self.units().any(|(from, kind)| self.can_act(from, kind))
    }

    /// The heirs after whose crowning the player could act. Crowning changes only what the heir itself can do,
    /// so finding two units that can act is enough: whichever heir is crowned, one of them is left.
    fn able_heirs(&self) -> impl Iterator<Item = Square> {
        let mut active = self.units().filter(|&(from, kind)| self.can_act(from, kind)).map(|(from, _)| from);
        let active = [active.next(), active.next()];
        let others_act = move |heir| active.iter().flatten().any(|&unit| unit != heir);
        self.heirs().into_iter().filter(move |&heir| others_act(heir) || self.can_act(heir, KING))
    }

    pub(super) fn units(&self) -> impl Iterator<Item = (Square, Kind)> {
        let ours = self.grid.pieces().filter(|(_, unit)| unit.color() == self.side);
        ours.map(|(square, unit)| (square, unit.kind()))
    }

    pub(super) fn can_act(&self, from: Square, kind: Kind) -> bool {
        self.unit_steps(&TurnState::default(), from, kind, |_| Break(())).is_break()
    }

    fn unit_steps(
        &self,
        turn: &TurnState,
        from: Square,
        kind: Kind,
        mut visit: impl FnMut(CompactStep) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.is_immobilised(from, self.side) {
            return Continue(());
        }
        if kind == PAWN {
            let steps = SIZE.around(from, &DIAGONAL).filter(|&to| self.grid.is_vacant(to));
            let captures = self.pawn_victims(from).filter(|_| turn.allows(Phase::Main));
            return steps.chain(captures).try_for_each(|to| visit(CompactStep::Move(from, to)));
        }
        if turn.allows(Phase::Main) {
            let (directions, range) = gait(kind);
            for &direction in directions {
                for to in SIZE.ray(from, direction).take(range) {
                    if self.grid.color(to) != Some(self.side) {
                        visit(CompactStep::Move(from, to))?;
                    }
                    if !self.grid.is_vacant(to) {
                        break;
                    }
                }
            }
        }
        if turn.allows(Phase::Artillery) && !self.in_range(from, kind).is_empty() {
            visit(CompactStep::Fire(from))?;
        }
        Continue(())
    }

    fn pawn_victims(&self, from: Square) -> impl Iterator<Item = Square> {
        ORTHOGONAL.into_iter().filter_map(move |direction| {
            let met = SIZE.ray(from, direction).take(2).find(|&square| !self.grid.is_vacant(square))?;
            let unit = self.grid.piece(met).filter(|unit| unit.color() != self.side)?;
            (from.distance(met) == 1 || unit.kind() == PAWN).then_some(met)
        })
    }
}
