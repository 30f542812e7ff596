//! How a game keeps its log of what happened beside the moves, and what it reads from it.

use super::clock::{Clock, Timing};
use super::ending::Ending;
use super::incident::Incident;
use super::live::{Happening, Live, LogEntry};
use super::play::Game;
use crate::board::Color;
use crate::rules::TimeControl;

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
