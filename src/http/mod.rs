//! The HTTP service. A request travels `server` → `dispatch` → a handler in `routes`.
//! Handlers are plain functions from a [`call::Call`] to a [`reply::Reply`], so the same one runs on
//! a worker, on the pool, or for an example in the OpenAPI document.

mod body;
mod budget;
mod call;
mod config;
mod cors;
mod dispatch;
mod input;
mod json_writer;
mod metrics;
pub mod openapi;
mod pool;
mod problem;
mod reply;
mod routes;
mod server;
mod voice;
mod wire;

pub use config::{Address, Config, Limits, cores};
pub use routes::pgn::report;
pub use server::serve;
pub use wire::PgnSummary;
