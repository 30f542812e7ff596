//! The two clocks of a timed game. They never read the machine's time: the caller says how much has passed.

use crate::board::Color;
use crate::rules::TimeControl;

/// The time that each side has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub(super) left_ms: [u64; 2],
    /// How many moves each side has made on it, which tells its period.
    pub(super) moves: [u32; 2],
    /// How much of this move's delay the side to move has used.
    pub(super) delay_used_ms: u64,
}

/// What the time control holds for the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// The flag falls once this much time is used.
    pub flag_ms: u64,
    /// How much of that is a delay, in which the clock stands still.
    pub delay_ms: u64,
    /// What the move will add to its clock.
    pub increment_ms: u64,
    /// How many moves its period still has, counting this one. `None` in a period for the rest of the game.
    pub moves_to_go: Option<u32>,
}

impl Clock {
    pub(crate) fn new(control: &TimeControl) -> Self {
        Self { left_ms: Color::BOTH.map(|side| control.allotted_ms(side, 0)), moves: [0; 2], delay_used_ms: 0 }
    }

    /// The time that the side has left, without any delay.
    pub fn left_ms(&self, side: Color) -> u64 {
        self.left_ms[side as usize]
    }

    /// `side` is the one to move.
    pub(crate) fn timing(&self, side: Color, control: &TimeControl) -> Timing {
        let period = control.period_after(side, self.moves[side as usize]);
        let delay_ms = period.delay_ms.saturating_sub(self.delay_used_ms);
        let flag_ms = self.left_ms(side).saturating_add(delay_ms);
        Timing { flag_ms, delay_ms, increment_ms: period.increment_ms, moves_to_go: period.moves }
    }

    /// Lets the clock of the side to move run. It stops at zero.
    pub(crate) fn run(&mut self, side: Color, elapsed_ms: u64, control: &TimeControl) {
        let of_the_delay = elapsed_ms.min(self.timing(side, control).delay_ms);
        self.delay_used_ms += of_the_delay;
        self.set(side, self.left_ms(side).saturating_sub(elapsed_ms - of_the_delay));
    }

    /// The side has moved, and gets its increment and the time of any new period.
    pub(crate) fn press(&mut self, side: Color, control: &TimeControl) {
        let moves = self.moves[side as usize];
        self.add(side, control.gain_ms(side, moves));
        (self.moves[side as usize], self.delay_used_ms) = (moves.saturating_add(1), 0);
    }

    pub(crate) fn add(&mut self, side: Color, ms: u64) {
        self.set(side, self.left_ms(side).saturating_add(ms));
    }

    pub(crate) fn set(&mut self, side: Color, left_ms: u64) {
        self.left_ms[side as usize] = left_ms;
    }
}
