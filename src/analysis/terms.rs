//! The terms of the player's evaluation, one by one, for the tool that tunes their weights.

use std::collections::BTreeMap;

use crate::board::Color;
use crate::game::{Game, History, Task, run_on};
use crate::search::{Prospects, Tally, Term, WHOLE};

/// By name: the weight, and how much more of it White has than Black.
type Counts = BTreeMap<&'static str, (i32, f64)>;

impl Game {
    /// It is for benches/tune.rs, and no part of the library's interface. It is empty where a threat must be answered.
    #[doc(hidden)]
    pub fn evaluation_terms(&self) -> Counts {
        run_on(self, Counter { counts: Counts::new(), sign: 1.0 })
    }
}

struct Counter {
    counts: Counts,
    sign: f64,
}

impl Tally for Counter {
    fn add_part(&mut self, term: Term, count: u32, part: u32) {
        let (_, sum) = self.counts.entry(term.name).or_insert((term.weight, 0.0));
        *sum += self.sign * f64::from(count * part) / f64::from(WHOLE);
    }
}

impl Task for Counter {
    type Output = Counts;

    fn run<R: Prospects>(mut self, _: &Game, history: &History<R>) -> Counts {
        let position = &history.now().core;
        if !position.is_pressed() {
            position.weigh(Color::White, &mut self);
            self.sign = -1.0;
            position.weigh(Color::Black, &mut self);
        }
        self.counts
    }
}
