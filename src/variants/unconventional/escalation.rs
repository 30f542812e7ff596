//! The status: what it allows, and what raises it.

use super::pieces::{CIVILIAN, PRESIDENT, PROPAGANDA, RANGER, STRATEGIC_NUKE, TACTICAL_NUKE, TERRORIST};
use super::position::Unconventional;
use super::reasons::{STATUS_LOWERED, STATUS_TOO_LOW};
use super::status::Status;
use super::step::CompactStep;
use crate::board::{Kind, Square};
use crate::rules::Finding;

/// The status that any launch of this weapon needs.
pub fn launch_status(weapon: Kind) -> Status {
    if weapon == STRATEGIC_NUKE { Status::Red } else { Status::Yellow }
}

impl Unconventional {
    /// The lowest effective status that allows the step, and the term for what it does.
    /// `None` is a step that blue allows.
    pub(super) fn requirement(&self, step: CompactStep) -> Option<(Status, &'static str)> {
        Some(match step {
            CompactStep::Move(from, to) => match (self.grid.kind(from)?, self.grid.kind(to)?) {
                (TERRORIST, _) => (Status::Green, "terrorist-capture"),
                (captor, CIVILIAN) if captor != RANGER => (Status::Yellow, "civilian-capture"),
                _ => return None,
            },
            CompactStep::Strike(..) => (Status::Green, "striking"),
            CompactStep::Infiltrate(_) => (Status::Green, "infiltrating"),
            CompactStep::Bomb(_) => (Status::Yellow, "bombing"),
            CompactStep::Launch(from, target) => match self.grid.kind(from)? {
                TACTICAL_NUKE if self.grid.holds(target, PRESIDENT.of(!self.side)) => {
                    (Status::Red, "launching-at-president")
                }
                weapon => (launch_status(weapon), "launching"),
            },
            _ => return None,
        })
    }

    pub(super) fn judge_escalation(&self, step: CompactStep) -> Result<(), Finding> {
        let Some((needed, deed)) = self.requirement(step) else { return Ok(()) };
        let effective = self.effective_status(self.side);
        if effective >= needed {
            return Ok(());
        }
        let finding = if self.status >= needed {
            STATUS_LOWERED.any_step(step.facts()).others(self.grid.find(PROPAGANDA.of(!self.side)))
        } else {
            STATUS_TOO_LOW.any_step(step.facts())
        };
        let finding = finding.term("deed", deed).term("needed", needed.id());
        Err(finding.term("status", self.status.id()).term("effective", effective.id()))
    }

    pub(super) fn escalate(&mut self, at_least: Status) {
        self.status = self.status.max(at_least);
    }

    /// A piece has moved, captured by moving or dropped onto `square`.
    pub(super) fn note_arrival(&mut self, kind: Kind, square: Square) {
        if self.grid.size().half_of(square) != self.side && !matches!(kind, CIVILIAN | RANGER) {
            self.escalate(Status::Green);
        }
    }
}
