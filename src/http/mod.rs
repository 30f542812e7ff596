//! The HTTP transport. A request travels `connection` → `middleware` → `routes` → `call`, which runs an operation
//! of `api` on the worker or on the pool.

mod accept;
mod app;
mod body;
mod call;
mod connection;
mod cors;
mod gzip;
mod memory;
mod metrics;
mod middleware;
pub mod pages;
mod pool;
mod refusal;
pub mod routes;
mod server;
mod service;
mod upload;

pub use app::app;
pub use body::{too_large, too_slow, unknown_coding};
pub use cors::parse_origin;
pub use metrics::METRICS;
pub use refusal::PROBLEM_JSON;
pub use server::serve;
pub use service::{Config, Service};
