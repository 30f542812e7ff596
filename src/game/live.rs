//! What a live game has beside its board: the clocks, a draw offer and the count of each side's faults.

use super::clock::Clock;
use super::incident::{Incident, IncidentKind};
use crate::board::Color;
use crate::rules::TimeControl;

/// A side's illegal move of this number loses the game (FIDE 7.5.5).
pub const LOSING_ILLEGAL_MOVE: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Live {
    /// `None` without a time control, or where a record does not show its clocks.
    pub clock: Option<Clock>,
    pub draw_offer: Option<Color>,
    pub illegal_moves: [u32; 2],
    pub failed_claims: [u32; 2],
}

/// One thing that happened beside the moves, and how the game stood after it.
#[derive(Clone, Copy)]
pub struct LogEntry {
    /// How many moves had been played.
    pub ply: usize,
    pub happening: Happening,
    pub live: Live,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Happening {
    /// The side to move used some time.
    ClockRan,
    /// A record shows the clock of the side that has just moved.
    ClockShown,
    /// The game was taken up from a `resume`, or from a record.
    Resumed,
    Incident(Incident),
}

impl Live {
    pub fn at_the_start(control: Option<&TimeControl>) -> Self {
        Self { clock: control.map(Clock::new), ..Self::default() }
    }

    pub fn add_move(&mut self, mover: Color, control: Option<&TimeControl>) {
        if let Some((clock, control)) = self.clock.as_mut().zip(control) {
            clock.press(mover, control);
        }
        self.draw_offer.take_if(|offerer| *offerer != mover);
    }

    /// Counts an incident that leaves the game going on, and gives the time that the other side's clock gains by it.
    pub fn add_incident(&mut self, Incident { kind, by }: Incident, control: Option<&TimeControl>) -> u64 {
        let count = match kind {
            IncidentKind::DrawOffer => {
                self.draw_offer = Some(by);
                return 0;
            }
            IncidentKind::DrawAccept | IncidentKind::DrawDecline => {
                self.draw_offer = None;
                return 0;
            }
            IncidentKind::IllegalMove => &mut self.illegal_moves[by as usize],
            IncidentKind::DrawClaim => {
                self.draw_offer = Some(by);
                &mut self.failed_claims[by as usize]
            }
        };
        *count = count.saturating_add(1);
        let Some((clock, control)) = self.clock.as_mut().zip(control) else { return 0 };
        clock.add(!by, control.penalty_ms());
        control.penalty_ms()
    }
}
