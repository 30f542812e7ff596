//! The service's flags. Their comments are the text of `--help`.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::Args;
use clap::builder::{BoolishValueParser, RangedU64ValueParser};

use super::cors;

fn within(range: std::ops::RangeInclusive<u64>) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(range)
}

fn positive() -> RangedU64ValueParser<usize> {
    within(1..=1 << 40)
}

#[derive(Args, Clone, Debug)]
pub struct Address {
    /// The address to listen on
    #[arg(long, env = "ARBITER_HOST", default_value = "127.0.0.1")]
    pub host: String,
    /// The port to listen on; 0 takes a free one
    #[arg(long, env = "ARBITER_PORT", default_value_t = 8080)]
    pub port: u16,
}

#[derive(Args, Clone, Debug)]
pub struct Config {
    #[command(flatten)]
    pub address: Address,
    /// Threads that take requests [default: one for each core]
    #[arg(long, env = "ARBITER_WORKERS", value_name = "N", value_parser = within(1..=512))]
    workers: Option<usize>,
    /// Threads for large requests [default: one fewer than the cores, from 1 to 4]
    #[arg(long, env = "ARBITER_POOL_THREADS", value_name = "N", value_parser = within(1..=512))]
    pool_threads: Option<usize>,
    /// Large requests that may wait for a thread; more get 503
    #[arg(long, env = "ARBITER_POOL_QUEUE", value_name = "N", default_value_t = 16, value_parser = within(0..=100_000))]
    pub pool_queue: usize,
    /// An origin that browsers may call from; repeat it or use commas [default: every origin]
    #[arg(long, env = "ARBITER_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = cors::parse_origin)]
    pub cors_origin: Vec<String>,
    /// Log a line for each request
    #[arg(long, env = "ARBITER_ACCESS_LOG", value_parser = BoolishValueParser::new())]
    pub access_log: bool,
    /// Seconds for a request's head to arrive, and as many for its body
    #[arg(long, env = "ARBITER_READ_TIMEOUT", value_name = "SECONDS", default_value_t = 30, value_parser = within(1..=86_400))]
    read_timeout: usize,
    /// Bytes of request bodies and large answers held at once; more get 503 [default: 8 bodies, 128 MiB at least]
    #[arg(long, env = "ARBITER_MAX_IN_FLIGHT_BYTES", value_name = "BYTES", value_parser = positive())]
    max_in_flight_bytes: Option<usize>,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args, Clone, Copy, Debug)]
pub struct Limits {
    /// Bytes in a request body
    #[arg(long, env = "ARBITER_MAX_BODY_BYTES", value_name = "BYTES", default_value_t = Self::DEFAULT.max_body_bytes, value_parser = positive())]
    pub max_body_bytes: usize,
    /// Entries in a batch, or games in a PGN file
    #[arg(long, env = "ARBITER_MAX_ENTRIES", value_name = "N", default_value_t = Self::DEFAULT.max_entries, value_parser = positive())]
    pub max_entries: usize,
    /// Moves in a game
    #[arg(long, env = "ARBITER_MAX_MOVES", value_name = "N", default_value_t = Self::DEFAULT.max_moves, value_parser = positive())]
    pub max_moves: usize,
    /// Moves in a replay with detail
    #[arg(long, env = "ARBITER_MAX_DETAIL_MOVES", value_name = "N", default_value_t = Self::DEFAULT.max_detail_moves, value_parser = positive())]
    pub max_detail_moves: usize,
    /// Moves in all the games of one request
    #[arg(long, env = "ARBITER_MAX_REQUEST_MOVES", value_name = "N", default_value_t = Self::DEFAULT.max_request_moves, value_parser = positive())]
    pub max_request_moves: usize,
    /// Bytes in the answer to a batch
    #[arg(long, env = "ARBITER_MAX_ANSWER_BYTES", value_name = "BYTES", default_value_t = Self::DEFAULT.max_answer_bytes, value_parser = positive())]
    pub max_answer_bytes: usize,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        max_body_bytes: 16 << 20,
        max_entries: 10_000,
        max_moves: 20_000,
        max_detail_moves: 2_000,
        max_request_moves: 2_000_000,
        max_answer_bytes: 64 << 20,
    };
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

impl Config {
    pub fn workers(&self) -> usize {
        self.workers.unwrap_or_else(|| cores().min(512))
    }

    pub fn pool_threads(&self) -> usize {
        self.pool_threads.unwrap_or_else(|| (cores() - 1).clamp(1, 4))
    }

    pub fn read_timeout(&self) -> Duration {
        Duration::from_secs(self.read_timeout as u64)
    }

    pub fn max_in_flight_bytes(&self) -> usize {
        self.max_in_flight_bytes.unwrap_or(self.limits.max_body_bytes.saturating_mul(8).max(128 << 20))
    }
}
