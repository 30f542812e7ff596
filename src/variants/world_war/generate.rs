//! Every legal move. Each is tried on a copy: a blitz can carry the Flag and a Bomber attacks
//! through its own side, so check and pin masks would be wrong here.

use std::ops::ControlFlow::{self, Break, Continue};

use cozy_chess::get_rook_rays;

use super::position::{CompactStep, FLAG, INFANTRY, KINDS, WorldWar, reach};
use crate::board::KING_STEPS;
use crate::board::bits::{Cell, Role};

impl WorldWar {
    pub(super) fn list_moves(&self, moves: &mut Vec<CompactStep>) {
        let _ = self.generate(|step, leader| {
            moves.push(step);
            if self.bits.role(INFANTRY).has(leader) && self.enters_far_rank(leader, step.to) {
                moves.extend(self.lost(self.side).map(|role| CompactStep { exchange: Some(role), ..step }));
            }
            Continue(())
        });
    }

    pub(super) fn has_legal_move(&self) -> bool {
        self.generate(|_, _| Break(())).is_break()
    }

    /// Visits each legal move, without its exchanges, and the piece that leads it.
    fn generate(&self, mut visit: impl FnMut(CompactStep, Cell) -> ControlFlow<()>) -> ControlFlow<()> {
        let (ours, theirs) = (self.bits.side(self.side), self.bits.side(!self.side));
        let mut offer = |from, to, leader| {
            let step = CompactStep { from, to, blitz: leader != from, exchange: None };
            // After an illegal move that stood, a Flag may be under attack. It is never captured.
            let is_legal = !self.bits.role(FLAG).has(to) && self.after(step).locks(self.side).is_empty();
            if is_legal { visit(step, leader) } else { Continue(()) }
        };
        for role in Role::all(&KINDS) {
            for from in self.bits.of(self.side, role) {
                let mut targets = reach(role, from, self.stoppers(self.side, role)) - ours;
                if role == INFANTRY {
                    targets -= theirs - get_rook_rays(from);
                }
                for to in targets {
                    offer(from, to, from)?;
                }
            }
        }
        for rear in self.ground_forces() {
            for direction in KING_STEPS {
                let line = self.line(rear, direction);
                let Some(to) = line.landing.filter(|&to| line.leader != rear && !ours.has(to)) else { continue };
                let may_capture = get_rook_rays(rear).has(to) || self.leads_diagonal_captures(line.leader);
                if may_capture || !theirs.has(to) {
                    offer(rear, to, line.leader)?;
                }
            }
        }
        Continue(())
    }
}
