//! The service's log. It goes through a queue, so that a reader who stalls loses lines and stops no request.

use std::io::{self, Write};
use std::sync::mpsc::{SyncSender, channel, sync_channel};
use std::time::Duration;

use crate::http::METRICS;

const QUEUED_LINES: usize = 4096;

enum Entry {
    Line(Vec<u8>),
    /// Dropped once all that came before it is written.
    Marker(#[expect(dead_code, reason = "only its drop matters")] std::sync::mpsc::Sender<()>),
}

/// Dropping it gives the last lines a moment to be written.
pub struct Log(SyncSender<Entry>);

impl Log {
    pub fn start(access_log: bool) -> io::Result<Self> {
        let (queue, entries) = sync_channel(QUEUED_LINES);
        std::thread::Builder::new().name("log".into()).spawn(move || {
            for entry in entries {
                if let Entry::Line(line) = entry
                    && io::stderr().write_all(&line).is_err()
                {
                    METRICS.log_lines_dropped.inc();
                }
            }
        })?;
        let filters = std::env::var("RUST_LOG").ok().filter(|filters| !filters.is_empty());
        let mut logger = env_logger::Builder::new();
        logger.parse_filters(filters.as_deref().unwrap_or("info,actix_server=warn"));
        if access_log {
            logger.filter_module("access", log::LevelFilter::Info);
        }
        logger.target(env_logger::Target::Pipe(Box::new(Queue(queue.clone())))).init();
        Ok(Self(queue))
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let (marker, written) = channel();
        if self.0.try_send(Entry::Marker(marker)).is_ok() {
            let _ = written.recv_timeout(Duration::from_secs(1));
        }
    }
}

struct Queue(SyncSender<Entry>);

impl Write for Queue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if self.0.try_send(Entry::Line(line.into())).is_err() {
            METRICS.log_lines_dropped.inc();
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
