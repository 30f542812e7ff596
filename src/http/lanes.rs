//! Where work goes that is too much for a worker. Each lane has threads and a queue of its own, so work in one can never
//! keep work in another waiting.

use std::io;

use super::config::Config;
use super::pool::Pool;
use crate::api::operation::Work;
use crate::budget::Interrupted;

/// The work that one request may do on a worker: about 3 ms.
pub const WORKER_BUDGET: u64 = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// A flag fall, a claim or a resignation in one game, which needs a search.
    Ruling,
    /// The few of those whose search is long. They would hold up the ordinary ones.
    LongRuling,
    /// Batches, files, open searches and very long games.
    Bulk,
}

impl Lane {
    const ALL: [Self; 3] = [Self::Ruling, Self::LongRuling, Self::Bulk];

    /// The lanes to try in turn, for work that a worker had to stop for this reason.
    pub fn route(work: Work, stopped: Interrupted) -> &'static [Self] {
        match (work, stopped) {
            (Work::Live, Interrupted::OutOfBudgetInAnEnding) => &[Self::Ruling, Self::LongRuling],
            _ => &[Self::Bulk],
        }
    }

    /// The work that one request may do here.
    pub fn budget(self) -> u64 {
        match self {
            Self::Ruling => 25 * WORKER_BUDGET,
            Self::LongRuling | Self::Bulk => u64::MAX,
        }
    }

    fn start(self, config: &Config) -> io::Result<Pool> {
        // Rulings hold little memory while they wait. They only must not take up all the connections.
        let rulings = config.max_connections.div_ceil(4);
        match self {
            Self::Ruling => Pool::start("ruling", config.pool_threads, rulings),
            Self::LongRuling => Pool::start("long-ruling", 1, rulings),
            Self::Bulk => Pool::start("bulk", config.pool_threads, config.pool_queue),
        }
    }
}

pub struct Lanes(Vec<Pool>);

impl Lanes {
    pub fn start(config: &Config) -> io::Result<Self> {
        Lane::ALL.into_iter().map(|lane| lane.start(config)).collect::<io::Result<_>>().map(Self)
    }

    pub fn pool(&self, lane: Lane) -> &Pool {
        &self.0[lane as usize]
    }

    /// How many jobs run or wait, in all the lanes.
    pub fn occupied(&self) -> usize {
        self.0.iter().map(Pool::occupied).sum()
    }
}
