//! What the service is started with.

use std::time::Duration;

use crate::api::Limits;
use crate::game::Catalogue;

#[derive(Clone)]
pub struct Config {
    /// The variants that are served.
    pub catalogue: &'static Catalogue,
    pub workers: usize,
    pub pool_threads: usize,
    pub pool_queue: usize,
    pub cors_origins: Vec<String>,
    pub access_log: bool,
    pub read_timeout: Duration,
    pub max_in_flight_bytes: usize,
    pub max_connections: usize,
    pub limits: Limits,
}
