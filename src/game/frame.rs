//! A position with its counters and no past. It is the cheap copy that side lines and searches play on.

use crate::board::{Counters, Size};
use crate::rules::{NoEffects, PartialMove, Rules, Scratch, Violation};

#[derive(Clone, PartialEq, Eq)]
pub struct Frame<R> {
    pub position: R,
    pub counters: Counters,
}

impl<R: Rules> Frame<R> {
    /// The frame after a whole move in any form. Repetition and the move limit do not end a game here.
    pub fn after(&self, text: &str, size: Size) -> Result<Self, Box<Violation>> {
        let ended_by = self.position.ending().map(|ending| ending.finding.reason.rule());
        let played = PartialMove::whole(&self.position, text, size, ended_by, &mut Scratch::default(), None)?;
        let mut counters = self.counters;
        counters.advance(self.position.side(), played.applied.resets_clock);
        Ok(Self { position: played.position, counters })
    }

    /// The frame after the steps of a whole move, which have led to `position`.
    #[inline]
    pub fn ended_in(&self, mut position: R, resets_clock: bool) -> Self {
        let mut counters = self.counters;
        counters.advance(position.side(), resets_clock);
        position.end_move();
        Self { position, counters }
    }

    /// The frame after a whole move that is known to be legal.
    pub fn after_steps(&self, steps: impl IntoIterator<Item = R::Step>) -> Self {
        let (mut position, mut state) = (self.position.clone(), R::MoveState::default());
        let mut resets_clock = false;
        for step in steps {
            resets_clock |= position.apply(&mut state, step, &mut NoEffects).resets_clock;
        }
        self.ended_in(position, resets_clock)
    }

    /// The frame after a null move. There is none where the side to move is in check, since its King would be lost.
    pub fn after_a_pass(&self) -> Option<Self> {
        let mut passed = self.clone();
        passed.counters.advance(self.position.side(), false);
        passed.position.pass();
        self.position.check().is_none().then_some(passed)
    }
}
