//! The counts at which a game is drawn, or may be claimed drawn.

use crate::rules::reasons::{NO_CAPTURE_LIMIT, REPETITION};
use crate::rules::{Finding, Options, options};

/// Zero is never.
#[derive(Clone, Copy)]
pub struct Draws {
    pub repetitions: u32,
    pub clock: u32,
}

impl Draws {
    /// Those that end a game by themselves.
    pub fn automatic(options: &Options) -> Self {
        Self { repetitions: options.get(&options::REPETITION), clock: options.get(&options::NO_CAPTURE_LIMIT) }
    }

    pub fn claimable(options: &Options) -> Self {
        Self { repetitions: options.get(&options::CLAIM_REPETITION), clock: options.get(&options::CLAIM_LIMIT) }
    }

    /// Those of both, whichever comes first.
    pub fn or(self, other: Self) -> Self {
        let first = |one: u32, other: u32| if one == 0 || other == 0 { one.max(other) } else { one.min(other) };
        Self { repetitions: first(self.repetitions, other.repetitions), clock: first(self.clock, other.clock) }
    }

    pub fn is_reached(self, repetitions: u32, clock: u32) -> bool {
        has_reached(repetitions, self.repetitions) || has_reached(clock, self.clock)
    }

    /// Those that are reached, repetition first.
    pub fn reached(self, repetitions: u32, clock: u32) -> impl Iterator<Item = Finding> {
        let counts = [(REPETITION, repetitions, self.repetitions), (NO_CAPTURE_LIMIT, clock, self.clock)];
        let reached = counts.into_iter().filter(|&(_, count, limit)| has_reached(count, limit));
        reached.map(|(reason, count, _)| Finding::from(reason).count(count))
    }
}

fn has_reached(count: u32, limit: u32) -> bool {
    limit != 0 && count >= limit
}
