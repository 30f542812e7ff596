//! The HTTP transport. A request travels `socket` → `middleware` → `app` → `handler`, which runs an operation of `api`
//! on the worker or in one of the `lanes`.

mod accept;
mod app;
mod body;
mod config;
mod connection;
mod connections;
mod cors;
pub mod document;
mod format;
mod gzip;
mod handler;
mod job;
mod lanes;
mod memory;
mod metrics;
mod middleware;
pub mod pages;
mod pool;
pub mod probes;
mod record;
pub mod refusal;
mod server;
mod service;
mod socket;
mod upload;

pub use app::app;
pub use config::Config;
pub use cors::parse_origin;
pub use metrics::METRICS;
pub use server::serve;
pub use service::Service;
