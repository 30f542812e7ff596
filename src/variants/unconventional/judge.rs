//! The ruling on one step. The checks run in the order in which violations are reported.

use super::pieces::*;
use super::position::{Power, Unconventional};
use super::reasons::*;
use super::step::CompactStep;
use super::weapons::WEAPONS;
use crate::board::{Kind, Square, SquareSet};
use crate::rules::reasons::{CANNOT_CAPTURE, CAPTURE_ONLY, MOVEMENT, NEVER_CAPTURES, OWN_PIECE};
use crate::rules::{Finding, Reason, checks};

/// The kinds of piece that may take this special step, and the term that names them in a message.
pub fn performers(step: CompactStep) -> Option<(&'static [Kind], &'static str)> {
    Some(match step {
        CompactStep::Draft(..) | CompactStep::Strike(..) | CompactStep::Enrage(_) => (&[CIVILIAN], "by-civilian"),
        CompactStep::Bomb(_) => (&[CIVILIAN, TERRORIST], "by-civilian-or-terrorist"),
        CompactStep::Launch(..) => (&WEAPONS, "by-weapon"),
        CompactStep::Hack(..) => (&[HACKER], "by-hacker"),
        CompactStep::Purge(_) => (&[PROPAGANDA], "by-propaganda"),
        CompactStep::Burrow(_) => (&[SPECIAL_FORCES], "by-special-forces"),
        CompactStep::Drop(..) => (&[AIRBORNE], "by-airborne"),
        CompactStep::Move(..) | CompactStep::Infiltrate(_) | CompactStep::Surface(_) => return None,
    })
}

fn refuse_if(refused: bool, finding: impl FnOnce() -> Finding) -> Result<(), Finding> {
    if refused { Err(finding()) } else { Ok(()) }
}

impl Unconventional {
    pub(super) fn judge_step(&self, step: CompactStep, named: Option<Kind>) -> Result<(), Finding> {
        let facts = step.facts();
        let verb = facts.verb.unwrap_or_default();
        let about = |reason: Reason| reason.any_step(facts);

        if let Some(from) = facts.from {
            refuse_if(self.grid.is_missing(from), || STARTS_ON_MISSING.piece_on(from))?;
            let kind = checks::actor(self.grid.piece(from), from, named, self.side)?.kind();
            if let Some((kinds, term)) = performers(step) {
                refuse_if(!kinds.contains(&kind), || {
                    WRONG_PIECE.piece_on(from).literal("verb", verb).term("performers", term)
                })?;
            }
            if let CompactStep::Move(_, to) = step {
                self.judge_travel(kind, from, to)?;
            }
        }
        let spent =
            |power: Power| refuse_if(self.used[power.slot(self.side)], || about(ONCE_PER_GAME).literal("verb", verb));
        match step {
            CompactStep::Enrage(civilian) => refuse_if(!self.angry.contains(civilian), || about(NOT_ANGRY))?,
            CompactStep::Bomb(_) => spent(Power::Bomb)?,
            CompactStep::Infiltrate(_) => spent(Power::Infiltrate)?,
            CompactStep::Strike(from, Some(to)) => self.judge_strike(from, to)?,
            _ => {}
        }
        refuse_if(facts.to.is_some_and(|to| self.grid.is_missing(to)), || about(TARGET_MISSING))?;
        match step {
            CompactStep::Hack(_, to) => refuse_if(!self.holds_enemy_weapon(to), || about(NOTHING_TO_HACK))?,
            CompactStep::Infiltrate(to) => {
                refuse_if(!self.grid.holds(to, CIVILIAN.of(!self.side)), || about(NOTHING_TO_INFILTRATE))?;
            }
            CompactStep::Purge(_) => refuse_if(!self.grid.has(TERRORIST.of(!self.side)), || about(NOTHING_TO_PURGE))?,
            _ => {}
        }
        self.judge_escalation(step)?;
        let refuse_if_any = |reason, others: SquareSet| refuse_if(!others.is_empty(), || about(reason).others(others));
        match step {
            CompactStep::Launch(_, target) => refuse_if_any(JAMMED, self.jammers(target).collect()),
            CompactStep::Hack(_, weapon) => refuse_if_any(WEAPON_GUARDED, self.weapon_guards(weapon)),
            CompactStep::Drop(_, to) => {
                refuse_if(self.grid.size().half_of(to) == self.side, || about(DROP_AT_HOME))?;
                refuse_if(!self.grid.is_vacant(to), || about(DROP_OCCUPIED))?;
                refuse_if_any(DROP_THREATENED, threats(&self.grid, !self.side, to))
            }
            CompactStep::Surface(to) => {
                refuse_if(!self.has_burrowed(self.side), || about(NOTHING_BURROWED))?;
                refuse_if(self.grid.size().half_of(to) != self.side, || about(SURFACE_ABROAD))?;
                refuse_if(!self.grid.is_vacant(to), || about(SURFACE_OCCUPIED))?;
                let (found, wanted) = if to.is_like_a1() { ("dark", "light") } else { ("light", "dark") };
                refuse_if(self.surfacing_unit(to).is_none(), || {
                    about(SURFACE_COLOUR).term("found", found).term("wanted", wanted)
                })
            }
            _ => Ok(()),
        }
    }

    /// A plain step by a piece that moves as `kind`.
    fn judge_travel(&self, kind: Kind, from: Square, to: Square) -> Result<(), Finding> {
        let gait = gait(kind);
        let atom = atom(from, to);
        refuse_if((gait.moves | gait.captures) & atom == 0, || checks::movement(from, to))?;
        refuse_if(self.grid.is_missing(to), || TARGET_MISSING.step(from, to))?;
        if let Some(holes) = barring_squares(&self.grid, kind, from, to) {
            return Err(LEAP_BARRED.step(from, to).others(holes.into_iter().collect()));
        }
        let reason = match self.grid.piece(to) {
            None if gait.moves & atom == 0 => CAPTURE_ONLY,
            Some(met) if met.color() == self.side => OWN_PIECE,
            Some(_) if gait.captures == 0 => NEVER_CAPTURES,
            Some(_) if gait.captures & atom == 0 => CANNOT_CAPTURE,
            Some(met) if kind == TERRORIST && met.kind() == RANGER => RANGER_IMMUNE,
            _ => return Ok(()),
        };
        Err(reason.step(from, to))
    }

    /// The Civilian is judged as the Terrorist that it would be, and must find a victim.
    fn judge_strike(&self, from: Square, to: Square) -> Result<(), Finding> {
        let Err(finding) = self.judge_travel(TERRORIST, from, to) else {
            return refuse_if(self.grid.is_vacant(to), || NOTHING_TO_STRIKE.step(from, to));
        };
        let reason = match finding.reason {
            MOVEMENT => STRIKE_MOVEMENT,
            CANNOT_CAPTURE => STRIKE_STRAIGHT,
            CAPTURE_ONLY => NOTHING_TO_STRIKE,
            other => other,
        };
        Err(finding.with_reason(reason))
    }
}
