//! Every legal move. One that might expose the Flag is tried on a copy: a blitz can carry the Flag and a Bomber attacks
//! through its own side, so check and pin masks would be wrong here.

use std::ops::ControlFlow::{self, Break, Continue};

use cozy_chess::{get_between_rays, get_king_moves, get_rook_rays};

use super::position::{ARMOR, BOMBER, CompactStep, FLAG, INFANTRY, KINDS, WorldWar, reach};
use crate::board::bits::{BitBoard, Cell, Role, square};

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

    /// The Flag's square, and those between it and an enemy that moves along a line. A move that starts on none of them and
    /// crosses none leaves the Flag safe. Under Radar Lock, no move is sure to.
    fn delicate_squares(&self) -> BitBoard {
        if !self.locks(self.side).is_empty() {
            return BitBoard::FULL;
        }
        let flag = self.flag(self.side);
        let sliders = self.bits.of(!self.side, ARMOR) | self.bits.of(!self.side, BOMBER);
        sliders.into_iter().fold(flag.bitboard(), |all, slider| all | get_between_rays(flag, slider))
    }

    /// Visits each legal move, without its exchanges, and the piece that leads it.
    fn generate(&self, mut visit: impl FnMut(CompactStep, Cell) -> ControlFlow<()>) -> ControlFlow<()> {
        let (ours, theirs) = (self.bits.side(self.side), self.bits.side(!self.side));
        let delicate = self.delicate_squares();
        let mut offer = |from: Cell, to, leader| {
            let might_expose = !delicate.is_disjoint(from.bitboard() | get_between_rays(from, to));
            let step = CompactStep { from, to, blitz: leader != from, exchange: None };
            // After an illegal move that stood, a Flag may be under attack. It is never captured.
            let is_legal =
                !self.bits.role(FLAG).has(to) && (!might_expose || self.after(step).locks(self.side).is_empty());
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
            for next in get_king_moves(rear) & self.ground_forces() {
                let line = self.line(rear, square(rear).offset_to(square(next)));
                let Some(to) = line.landing.filter(|&to| !ours.has(to)) else { continue };
                let may_capture = get_rook_rays(rear).has(to) || self.leads_diagonal_captures(line.leader);
                if may_capture || !theirs.has(to) {
                    offer(rear, to, line.leader)?;
                }
            }
        }
        Continue(())
    }
}
