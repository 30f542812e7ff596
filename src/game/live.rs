//! What a live game has beside its board: the clocks, a draw offer and the count of each side's faults.

use super::clock::{Clock, Timing};
use super::ending::Ending;
use super::incident::{Incident, IncidentKind};
use super::play::Game;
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

impl Game {
    /// The option `time_control`.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.options().time_control()
    }

    /// The time that each side has left. A move for which [`run_clock`](Self::run_clock) was not called took none.
    /// `None` without a time control, and for a record that does not show its clocks.
    pub fn clock(&self) -> Option<Clock> {
        self.live().clock
    }

    /// What the time control holds for the next move. `None` where no clock is running.
    pub fn timing(&self) -> Option<Timing> {
        let clock = self.clock().filter(|_| self.outcome().is_none())?;
        Some(clock.timing(self.turn(), &self.time_control()?))
    }

    /// The side whose offer of a draw stands.
    pub fn draw_offer(&self) -> Option<Color> {
        self.live().draw_offer
    }

    /// The last entry of the log, carried over the moves since. So a move need not know of any of this, and costs no more for it.
    pub(crate) fn live(&self) -> Live {
        let control = self.time_control();
        let (since, mut live) = match self.notes().log.last() {
            Some(entry) => (entry.ply, entry.live),
            None if control.is_none() => return Live::default(),
            None => (0, Live::at_the_start(control.as_ref())),
        };
        for ply in since..self.plies() {
            live.add_move(self.position_at(ply).turn(), control.as_ref());
        }
        if let (Some(clock), Some(&Ending::Timeout { by })) = (&mut live.clock, self.ended_by()) {
            clock.set(by, 0);
        }
        Live { draw_offer: live.draw_offer.filter(|_| self.outcome().is_none()), ..live }
    }

    /// Notes what has just happened, and how the game stands after it.
    pub(crate) fn log(&mut self, happening: Happening, live: Live) {
        let ply = self.plies();
        self.notes_mut().log.push(LogEntry { ply, happening, live });
    }

    /// The time that its player had left after each move, for the moves whose time was told.
    pub(crate) fn clocks_after_moves(&self) -> Vec<Option<u64>> {
        let (control, mut clocks) = (self.time_control(), vec![None; self.plies()]);
        let mut timed_ply = None;
        for &LogEntry { ply, happening, mut live } in &self.notes().log {
            if happening == Happening::ClockShown {
                clocks[ply - 1] = live.clock.map(|clock| clock.left_ms(self.position_at(ply - 1).turn()));
            } else if (happening == Happening::ClockRan || timed_ply == Some(ply)) && ply < self.plies() {
                // A penalty may have come after the clock last ran, so the last entry before the move counts.
                let mover = self.position_at(ply).turn();
                live.add_move(mover, control.as_ref());
                (clocks[ply], timed_ply) = (live.clock.map(|clock| clock.left_ms(mover)), Some(ply));
            }
        }
        clocks
    }

    /// Each incident, with how many moves came before it.
    pub fn incidents(&self) -> impl Iterator<Item = (usize, Incident)> {
        self.notes().log.iter().filter_map(|entry| match entry.happening {
            Happening::Incident(incident) => Some((entry.ply, incident)),
            _ => None,
        })
    }

    /// Whether the laws in use still bar a draw by agreement, since Black has not moved from the start (FIDE 5.2.3).
    /// It looks at the board alone, so that a `resume` gives the same answer as the whole game.
    pub(crate) fn is_too_early_to_agree(&self) -> bool {
        if self.current_position().move_number() > 1
            || !self.options().laws().is_some_and(|laws| laws.bars_early_agreement)
        {
            return false;
        }
        let (board, start) = (self.board(), &self.variant().start_setup().grid);
        // The squares are the same in every array of Chess960.
        board.squares_of(Color::Black).eq(start.squares_of(Color::Black))
    }
}
