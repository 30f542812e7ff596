//! The service's log. It goes through a queue, so that a reader who stalls loses lines and stops no request.

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

use crate::http::METRICS;

const QUEUED_LINES: usize = 4096;

/// Dropping the guard gives the last lines a moment to be written.
pub fn start(access_log: bool) -> WorkerGuard {
    let queue = NonBlockingBuilder::default().buffered_lines_limit(QUEUED_LINES).lossy(true).thread_name("log");
    let (queue, guard) = queue.finish(std::io::stderr());
    METRICS.log_lines_dropped.get_or_init(|| queue.error_counter());

    let filters = std::env::var("RUST_LOG").ok().filter(|filters| !filters.is_empty());
    let mut logger = env_logger::Builder::new();
    logger.parse_filters(filters.as_deref().unwrap_or("info,actix_server=warn"));
    if access_log {
        logger.filter_module("access", log::LevelFilter::Info);
    }
    logger.target(env_logger::Target::Pipe(Box::new(queue))).init();
    guard
}
