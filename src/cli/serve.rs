//! The service's flags and its start. The flags' comments are the text of `--help`.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::Args;
use clap::builder::{BoolishValueParser, RangedU64ValueParser};

use super::logging;
use super::output::fail_to_start;
use crate::api::Limits;
use crate::game::Catalogue;
use crate::http::{self, Config};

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
pub struct ServiceFlags {
    #[command(flatten)]
    address: Address,
    /// Threads that take requests [default: one for each core]
    #[arg(long, env = "ARBITER_WORKERS", value_name = "N", value_parser = within(1..=512))]
    workers: Option<usize>,
    /// Threads for large requests, and twice as many for endings that need a search [default: one fewer than the cores, from 1 to 4]
    #[arg(long, env = "ARBITER_POOL_THREADS", value_name = "N", value_parser = within(1..=512))]
    pool_threads: Option<usize>,
    /// Large requests that may wait for a thread; more get 503
    #[arg(long, env = "ARBITER_POOL_QUEUE", value_name = "N", default_value_t = 16, value_parser = within(0..=100_000))]
    pool_queue: usize,
    /// An origin that browsers may call from; repeat it or use commas [default: every origin]
    #[arg(long, env = "ARBITER_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = http::parse_origin)]
    cors_origin: Vec<String>,
    /// Log a line for each request
    #[arg(long, env = "ARBITER_ACCESS_LOG", value_parser = BoolishValueParser::new())]
    access_log: bool,
    /// Seconds for a request's head to arrive, as many for its body, and as many for an answer to be taken
    #[arg(long, env = "ARBITER_READ_TIMEOUT", value_name = "SECONDS", default_value_t = 30, value_parser = within(1..=86_400))]
    read_timeout: usize,
    /// Bytes of request bodies and large answers held at once; more get 503 [default: 8 bodies, 128 MiB at least]
    #[arg(long, env = "ARBITER_MAX_IN_FLIGHT_BYTES", value_name = "BYTES", value_parser = positive())]
    max_in_flight_bytes: Option<usize>,
    /// Open connections; a new one then closes a silent or stalled one, of the kind that there are most of
    #[arg(long, env = "ARBITER_MAX_CONNECTIONS", value_name = "N", default_value_t = 1000, value_parser = within(1..=1_000_000))]
    max_connections: usize,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Args, Clone, Copy, Debug)]
struct LimitFlags {
    /// Bytes in a request body
    #[arg(long, env = "ARBITER_MAX_BODY_BYTES", value_name = "BYTES", default_value_t = Limits::DEFAULT.max_body_bytes, value_parser = positive())]
    max_body_bytes: usize,
    /// Entries in a batch, or games in a PGN file
    #[arg(long, env = "ARBITER_MAX_ENTRIES", value_name = "N", default_value_t = Limits::DEFAULT.max_entries, value_parser = positive())]
    max_entries: usize,
    /// Moves in a game, or boards in an inference
    #[arg(long, env = "ARBITER_MAX_MOVES", value_name = "N", default_value_t = Limits::DEFAULT.max_moves, value_parser = positive())]
    max_moves: usize,
    /// Moves in a replay with detail
    #[arg(long, env = "ARBITER_MAX_DETAIL_MOVES", value_name = "N", default_value_t = Limits::DEFAULT.max_detail_moves, value_parser = positive())]
    max_detail_moves: usize,
    /// Moves in all the games of one request
    #[arg(long, env = "ARBITER_MAX_REQUEST_MOVES", value_name = "N", default_value_t = Limits::DEFAULT.max_request_moves, value_parser = positive())]
    max_request_moves: usize,
    /// Bytes in the answer to a batch or a PGN file
    #[arg(long, env = "ARBITER_MAX_ANSWER_BYTES", value_name = "BYTES", default_value_t = Limits::DEFAULT.max_answer_bytes, value_parser = positive())]
    max_answer_bytes: usize,
    /// Nodes in one search, repair or inference
    #[arg(long, env = "ARBITER_MAX_NODES", value_name = "N", default_value_t = Limits::DEFAULT.max_nodes, value_parser = positive())]
    max_nodes: usize,
    /// Nodes in all the searches of one request
    #[arg(long, env = "ARBITER_MAX_REQUEST_NODES", value_name = "N", default_value_t = Limits::DEFAULT.max_request_nodes, value_parser = positive())]
    max_request_nodes: usize,
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

impl ServiceFlags {
    pub fn config(&self, catalogue: &'static Catalogue) -> Config {
        let LimitFlags {
            max_body_bytes,
            max_entries,
            max_moves,
            max_detail_moves,
            max_request_moves,
            max_answer_bytes,
            max_nodes,
            max_request_nodes,
        } = self.limits;
        Config {
            catalogue,
            workers: self.workers.unwrap_or_else(|| cores().min(512)),
            pool_threads: self.pool_threads.unwrap_or_else(|| (cores() - 1).clamp(1, 4)),
            pool_queue: self.pool_queue,
            cors_origins: self.cors_origin.clone(),
            access_log: self.access_log,
            read_timeout: Duration::from_secs(self.read_timeout as u64),
            max_in_flight_bytes: self.max_in_flight_bytes.unwrap_or(max_body_bytes.saturating_mul(8).max(128 << 20)),
            max_connections: self.max_connections,
            limits: Limits {
                max_body_bytes,
                max_entries,
                max_moves,
                max_detail_moves,
                max_request_moves,
                max_answer_bytes,
                max_nodes,
                max_request_nodes,
            },
        }
    }
}

pub fn run(flags: &ServiceFlags, catalogue: &'static Catalogue) -> Result<(), String> {
    // actix and tokio panic when they get no thread or descriptor.
    std::panic::set_hook(Box::new(|panic| fail_to_start(panic.payload_as_str().unwrap_or_default())));
    let _log = logging::start(flags.access_log);
    let Address { host, port } = &flags.address;
    // From then on a panic goes through the log, which never blocks.
    http::serve(host, *port, flags.config(catalogue), || std::panic::set_hook(Box::new(|panic| log::error!("{panic}"))))
}
