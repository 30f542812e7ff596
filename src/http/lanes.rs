//! Where work goes that is too much for a worker. Each lane has threads and a queue of its own, so work in one can never
//! keep work in another waiting.
//!
//! Nobody knows how long a proof is until it is found. So a ruling tries three lanes with growing budgets, and a long one
//! holds up the short ones only for as long as a short one may take.

use super::config::Config;
use super::pool::{Order, Pool};
use crate::api::operation::Work;
use crate::budget::Interrupted;

/// The work that one request may do on a worker: about 3 ms.
pub const WORKER_BUDGET: u64 = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// A flag fall, a claim or a resignation in one game, which needs a search.
    ShortRuling,
    /// Those whose search is longer.
    Ruling,
    /// The few whose search is longer still.
    LongRuling,
    /// Batches, files, open searches and very long games.
    Bulk,
}

impl Lane {
    const ALL: [Self; 4] = [Self::ShortRuling, Self::Ruling, Self::LongRuling, Self::Bulk];

    /// The lanes to try in turn, for work that a worker had to stop for this reason.
    pub fn route(work: Work, stopped: Interrupted) -> &'static [Self] {
        match (work, stopped) {
            (Work::Live, Interrupted::OutOfBudgetInAnEnding) => &[Self::ShortRuling, Self::Ruling, Self::LongRuling],
            _ => &[Self::Bulk],
        }
    }

    /// The work that one request may do here.
    pub fn budget(self) -> u64 {
        match self {
            Self::ShortRuling => 8 * WORKER_BUDGET,
            Self::Ruling => 25 * WORKER_BUDGET,
            Self::LongRuling | Self::Bulk => u64::MAX,
        }
    }

    fn threads(self, config: &Config) -> usize {
        match self {
            Self::ShortRuling | Self::Ruling | Self::Bulk => config.pool_threads,
            Self::LongRuling => 1,
        }
    }

    fn order(self) -> Order {
        match self {
            // Forty hard proofs take most of a second to use up even this lane's budget. A ruling that comes after such a
            // burst does not wait for it.
            Self::ShortRuling => Order::NewestFirst,
            Self::Ruling | Self::LongRuling | Self::Bulk => Order::OldestFirst,
        }
    }

    fn may_wait(self, config: &Config) -> usize {
        match self {
            // Rulings hold little memory while they wait. They only must not take up all the connections.
            Self::ShortRuling | Self::Ruling | Self::LongRuling => config.max_connections.div_ceil(4),
            Self::Bulk => config.pool_queue,
        }
    }
}

pub struct Lanes([Pool; Lane::ALL.len()]);

impl Lanes {
    pub fn new(config: &Config) -> Self {
        Self(Lane::ALL.map(|lane| Pool::new(lane.threads(config), lane.may_wait(config), lane.order())))
    }

    /// How many jobs may run at once, in all the lanes.
    pub fn threads(config: &Config) -> usize {
        Lane::ALL.iter().map(|lane| lane.threads(config)).sum()
    }

    pub fn pool(&self, lane: Lane) -> &Pool {
        &self.0[lane as usize]
    }

    /// How many jobs run or wait, in all the lanes.
    pub fn occupied(&self) -> usize {
        self.0.iter().map(Pool::occupied).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::{Context, Limits, reply};
    use crate::budget::Budget;
    use crate::game::Catalogue;

    /// The lane that has the budget for this flag fall.
    fn lane_that_answers(position: &str) -> Lane {
        let request = serde_json::json!({"position": position, "ending": "timeout black"}).to_string();
        let fits = |lane: &Lane| {
            let mut context = Context::new(Catalogue::built_in(), Limits::DEFAULT, Budget::of(lane.budget()));
            reply("chess/position", &request, &mut context).is_ok()
        };
        Lane::route(Work::Live, Interrupted::OutOfBudgetInAnEnding).iter().copied().find(fits).unwrap()
    }

    #[test]
    fn an_ordinary_flag_fall_is_answered_in_the_first_lane_and_a_hard_one_moves_on() {
        assert_eq!(lane_that_answers("8/8/3bk3/8/8/4K3/3N4/8 b"), Lane::ShortRuling);
        assert_eq!(lane_that_answers("3k4/4b3/3bB3/p1pBp1p1/P1PbP1P1/4b3/4B3/3K1B2 b"), Lane::LongRuling);
    }
}
