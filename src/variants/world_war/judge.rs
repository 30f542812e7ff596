//! The ruling on one move of one of the mover's pieces.

use cozy_chess::get_between_rays;

use super::position::{CompactStep, EXCHANGES, FLAG, INFANTRY, KINDS, WorldWar, reach};
use super::reasons::*;
use crate::board::bits::{BitBoard, Cell, Role, cell, square, squares};
use crate::board::{Kind, Square};
use crate::rules::reasons::{OWN_PIECE, ROYAL_VICTIM};
use crate::rules::{Finding, checks};

impl WorldWar {
    pub(super) fn judge_move(
        &self,
        role: Role,
        from: Square,
        to: Square,
        blitz: bool,
        becomes: Option<Kind>,
    ) -> Result<CompactStep, Finding> {
        let (leader, to) = if blitz {
            self.judge_blitz(from, to)?
        } else {
            self.judge_plain_step(role, from, to)?;
            (cell(from), to)
        };
        if self.bits.role(FLAG).has(cell(to)) {
            return Err(ROYAL_VICTIM.step(square(leader), to));
        }
        let exchange = becomes.map(|kind| self.judge_exchange(leader, to, kind)).transpose()?;
        let step = CompactStep { from: cell(from), to: cell(to), blitz, exchange };
        let after = self.after(step);
        let locks = after.locks(self.side);
        if locks.is_empty() {
            return Ok(step);
        }
        let flags = (square(self.flag(self.side)), square(after.flag(self.side)));
        Err(checks::king_safety((from, to), flags, squares(locks), squares(self.locks(self.side))))
    }

    /// The step that an illegal move of the mover's piece is carried out as. A blitz must still have its formation.
    pub(super) fn any_move(&self, from: Square, to: Square, blitz: bool, becomes: Option<Kind>) -> Option<CompactStep> {
        let (leader, to) = if blitz { self.judge_blitz(from, to).ok()? } else { (cell(from), to) };
        let may_exchange = self.bits.role(INFANTRY).has(leader) && self.enters_far_rank(leader, cell(to));
        let exchange = match becomes {
            Some(kind) => Some(EXCHANGES.into_iter().find(|&role| may_exchange && KINDS[role] == kind)?),
            None => None,
        };
        let is_barred = (self.bits.side(self.side) | self.bits.role(FLAG)).has(cell(to));
        (!is_barred).then_some(CompactStep { from: cell(from), to: cell(to), blitz, exchange })
    }

    fn judge_plain_step(&self, role: Role, from: Square, to: Square) -> Result<(), Finding> {
        if !reach(role, cell(from), BitBoard::EMPTY).has(cell(to)) {
            return Err(checks::movement(from, to));
        }
        let blockers = get_between_rays(cell(from), cell(to)) & self.stoppers(self.side, role);
        checks::clear_path(from, to, blockers.into_iter().map(square))?;
        if self.bits.side(self.side).has(cell(to)) {
            return Err(match self.judge_blitz(from, to) {
                Ok((_, landing)) => BLITZ_HINT.step(from, to).focus(landing),
                Err(_) => OWN_PIECE.step(from, to),
            });
        }
        let diagonal = from.file() != to.file() && from.rank() != to.rank();
        if role == INFANTRY && diagonal && self.bits.occupied().has(cell(to)) {
            return Err(INFANTRY_DIAGONAL.step(from, to));
        }
        Ok(())
    }

    /// Returns the leader and its landing square. `to` is that square, or the rearmost piece's own step.
    fn judge_blitz(&self, from: Square, to: Square) -> Result<(Cell, Square), Finding> {
        if !self.ground_forces().has(cell(from)) {
            return Err(AIRCRAFT_AT_REAR.piece_on(from));
        }
        let direction = from.direction_to(to).ok_or_else(|| NOT_IN_LINE.step(from, to))?;
        let line = self.line(cell(from), direction);
        let leader = square(line.leader);
        if leader == from {
            return Err(ALONE.step(from, to));
        }
        let landing = line.landing.map(square).ok_or_else(|| NO_ROOM.piece_on(from).focus(leader))?;
        if to != landing && from.distance(to) > 1 {
            return Err(WRONG_LANDING.step(from, to).focus(landing).others([leader].into_iter().collect()));
        }
        let diagonal = direction.0 != 0 && direction.1 != 0;
        match self.bits.piece_at(cell(landing)) {
            Some((color, _)) if color == self.side => Err(LEADER_MEETS_AIRCRAFT.step(from, landing).focus(leader)),
            Some(_) if diagonal && !self.leads_diagonal_captures(line.leader) => {
                Err(BLITZ_CAPTURE.step(from, landing).focus(leader))
            }
            _ => Ok((line.leader, landing)),
        }
    }

    fn judge_exchange(&self, leader: Cell, to: Square, kind: Kind) -> Result<Role, Finding> {
        let from = square(leader);
        if !self.bits.role(INFANTRY).has(leader) {
            return Err(NOT_INFANTRY.step(from, to));
        }
        if !self.enters_far_rank(leader, cell(to)) {
            return Err(NOT_ENTERING.step(from, to));
        }
        match EXCHANGES.into_iter().find(|&role| KINDS[role] == kind) {
            None => Err(NEVER_LOST.step(from, to).named(kind)),
            Some(role) if self.armies[self.side as usize][role] == 0 => Err(NOT_IN_ARMY.step(from, to).named(kind)),
            Some(role) if self.lost(self.side).any(|lost| lost == role) => Ok(role),
            Some(role) => Err(NOT_LOST.step(from, to).named(kind).others(squares(self.bits.of(self.side, role)))),
        }
    }
}
