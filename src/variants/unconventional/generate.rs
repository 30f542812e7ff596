//! Every step that the side to move may take.

use std::cell::OnceCell;
use std::ops::ControlFlow::{self, Break, Continue};

use super::escalation::launch_status;
use super::pieces::*;
use super::position::{Power, Unconventional};
use super::status::Status;
use super::step::CompactStep;
use super::weapons::WEAPONS;
use crate::board::{Kind, Square, SquareSet};
use crate::rules::NoEffects;

/// The targets that are the same for every piece of a kind. Each set is found once, when a piece first needs it,
/// so that a crowded board costs no more than its size.
#[derive(Default)]
struct Targets {
    hacks: OnceCell<SquareSet>,
    drops: OnceCell<SquareSet>,
    launches: OnceCell<SquareSet>,
}

impl Unconventional {
    pub(super) fn list_steps(&self, steps: &mut Vec<CompactStep>) {
        let _ = self.actions(&mut |step| {
            steps.push(step);
            Continue(())
        });
        let angry = self.angry.iter().filter(|&square| self.grid.color(square) == Some(self.side));
        steps.extend(angry.map(CompactStep::Enrage).filter(|&enrage| {
            let mut after = self.clone();
            after.resolve(enrage, &mut NoEffects);
            after.has_action()
        }));
    }

    /// Whether the side to move has a legal move. Enraging need not be tried: a side that has an angry Civilian
    /// can always draft it instead.
    pub(super) fn has_action(&self) -> bool {
        self.actions(&mut |_| Break(())).is_break()
    }

    /// Whether the side to move can draft, or move to an empty square. Neither kills anyone.
    pub(super) fn has_harmless_action(&self) -> bool {
        let is_harmless = |step| match step {
            CompactStep::Move(_, to) => self.grid.is_vacant(to),
            _ => matches!(step, CompactStep::Draft(..)),
        };
        self.actions(&mut |step| if is_harmless(step) { Break(()) } else { Continue(()) }).is_break()
    }

    /// Visits the steps that end a move.
    fn actions(&self, visit: &mut impl FnMut(CompactStep) -> ControlFlow<()>) -> ControlFlow<()> {
        let effective = self.effective_status(self.side);
        let offer = &mut |step| match self.requirement(step) {
            Some((needed, _)) if needed > effective => Continue(()),
            _ => visit(step),
        };
        let may_infiltrate = !self.used[Power::Infiltrate.slot(self.side)];
        let targets = Targets::default();
        for (square, piece) in self.grid.pieces() {
            if piece.color() == self.side {
                let steps = reach(&self.grid, square, gait(piece.kind()).moves).filter(|&to| {
                    self.grid.is_vacant(to) && barring_squares(&self.grid, piece.kind(), square, to).is_none()
                });
                steps
                    .chain(self.victims(piece.kind(), square))
                    .try_for_each(|to| offer(CompactStep::Move(square, to)))?;
                self.special_steps(square, piece.kind(), effective, &targets, offer)?;
            } else if piece.kind() == CIVILIAN && may_infiltrate {
                offer(CompactStep::Infiltrate(square))?;
            }
        }
        let size = self.grid.size();
        let home = size.squares().filter(|&to| size.half_of(to) == self.side && self.grid.is_vacant(to));
        home.filter(|&to| self.surfacing_unit(to).is_some()).try_for_each(|to| offer(CompactStep::Surface(to)))
    }

    /// The enemies that a piece of this kind could capture from `from`, if the status allows.
    fn victims(&self, kind: Kind, from: Square) -> impl Iterator<Item = Square> {
        reach(&self.grid, from, gait(kind).captures).filter(move |&to| {
            let immune = kind == TERRORIST && self.grid.kind(to) == Some(RANGER);
            self.grid.color(to) == Some(!self.side) && !immune && barring_squares(&self.grid, kind, from, to).is_none()
        })
    }

    fn special_steps(
        &self,
        from: Square,
        kind: Kind,
        effective: Status,
        targets: &Targets,
        offer: &mut impl FnMut(CompactStep) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (grid, enemy) = (&self.grid, !self.side);
        let on_board = |set: &OnceCell<SquareSet>, fits: &dyn Fn(Square) -> bool| {
            set.get_or_init(|| grid.size().squares().filter(|&to| fits(to)).collect()).iter()
        };
        if matches!(kind, CIVILIAN | TERRORIST) && !self.used[Power::Bomb.slot(self.side)] {
            offer(CompactStep::Bomb(from))?;
        }
        match kind {
            CIVILIAN => {
                DRAFTED_AS.into_iter().try_for_each(|kind| offer(CompactStep::Draft(from, kind)))?;
                let victims = self.victims(TERRORIST, from).map(Some);
                victims.chain([None]).try_for_each(|to| offer(CompactStep::Strike(from, to)))
            }
            HACKER => on_board(&targets.hacks, &|to| self.holds_enemy_weapon(to) && self.weapon_guards(to).is_empty())
                .try_for_each(|to| offer(CompactStep::Hack(from, to))),
            AIRBORNE => {
                let is_open = |to| grid.size().half_of(to) == enemy && grid.is_vacant(to);
                on_board(&targets.drops, &|to| is_open(to) && threats(grid, enemy, to).is_empty())
                    .try_for_each(|to| offer(CompactStep::Drop(from, to)))
            }
            PROPAGANDA if grid.has(TERRORIST.of(enemy)) => offer(CompactStep::Purge(from)),
            SPECIAL_FORCES => offer(CompactStep::Burrow(from)),
            _ if WEAPONS.contains(&kind) && effective >= launch_status(kind) => {
                on_board(&targets.launches, &|to| !grid.is_missing(to) && self.jammers(to).next().is_none())
                    .try_for_each(|to| offer(CompactStep::Launch(from, to)))
            }
            _ => Continue(()),
        }
    }
}
