//! The ruling on one step of a turn. The checks run in the order in which violations are reported.

use super::position::{CompactStep, Engagement, KNIGHT, PAWN, Phase, SIZE, TurnState, gait};
use super::reasons::*;
use crate::board::{Kind, Square};
use crate::rules::reasons::{CAPTURE_ONLY, OWN_PIECE};
use crate::rules::{Finding, checks};

impl Engagement {
    pub(super) fn judge_step(&self, turn: &TurnState, step: CompactStep, named: Option<Kind>) -> Result<(), Finding> {
        let heirs = if turn.phase == Phase::Start { self.heirs() } else { Default::default() };
        let (from, to) = match step {
            CompactStep::Crown(heir) if heirs.contains(heir) => return Ok(()),
            CompactStep::Crown(square) if heirs.is_empty() => return Err(NOT_DUE.target(square)),
            CompactStep::Crown(square) => return Err(WRONG_HEIR.target(square).others(heirs)),
            _ if !heirs.is_empty() => return Err(Finding::from(MUST_CROWN).others(heirs)),
            CompactStep::Fire(gun) => (gun, None),
            CompactStep::Move(from, to) => (from, Some(to)),
        };
        if let Some(former) = named.filter(|&named| turn.crowned == Some((from, named))) {
            return Err(NOW_THE_KING.piece_on(from).named(former));
        }
        let kind = checks::actor(self.grid.piece(from), from, named, self.side)?.kind();
        if turn.acted.contains(from) {
            return Err(ALREADY_ACTED.piece_on(from));
        }
        if !turn.allows(to.map_or(Phase::Artillery, |to| Phase::of_move(kind, from, to))) {
            let reason = match to {
                None => LATE_FIRE,
                Some(_) if kind == PAWN => LATE_PAWN_CAPTURE,
                Some(_) => LATE_PIECE_MOVE,
            };
            let reached = match turn.phase {
                Phase::Pawns => "after-pawn-moves",
                Phase::Main => "after-main-move",
                _ => "after-artillery",
            };
            return Err(reason.piece_on(from).to(to).term("done", reached));
        }
        if self.is_immobilised(from, self.side) {
            return Err(IMMOBILISED.piece_on(from).others(self.immobilisers(from, self.side).collect()));
        }
        match to {
            Some(to) => self.judge_move(kind, from, to),
            None if kind == PAWN => Err(PAWN_FIRES.piece_on(from)),
            None if self.in_range(from, kind).is_empty() => Err(NOTHING_IN_RANGE.piece_on(from)),
            None => Ok(()),
        }
    }

    pub(super) fn judge_move(&self, kind: Kind, from: Square, to: Square) -> Result<(), Finding> {
        let (direction, distance) = (from.direction_to(to), from.distance(to));
        let straight = from.file() == to.file() || from.rank() == to.rank();
        let fits = match kind {
            KNIGHT => to.is_knight_leap_from(from),
            PAWN => distance == 1 || (distance == 2 && straight),
            _ => {
                let (directions, range) = gait(kind);
                direction.is_some_and(|direction| directions.contains(&direction)) && usize::from(distance) <= range
            }
        };
        if !fits {
            return Err(checks::movement(from, to));
        }
        if let Some(direction) = direction {
            let path = SIZE.ray(from, direction).take(usize::from(distance) - 1);
            checks::clear_path(from, to, path.filter(|&square| !self.grid.is_vacant(square)))?;
        }
        let reason = match self.grid.piece(to) {
            Some(met) if met.color() == self.side => OWN_PIECE,
            _ if kind != PAWN => return Ok(()),
            Some(_) if !straight => PAWN_DIAGONAL,
            None if straight => CAPTURE_ONLY,
            Some(met) if distance == 2 && met.kind() != PAWN => PAWN_LONG_CAPTURE,
            _ => return Ok(()),
        };
        Err(reason.step(from, to))
    }
}
