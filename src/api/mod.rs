//! The service's operations, in JSON. It knows no HTTP. `table` lists them.

pub mod answer;
mod call;
mod context;
mod error;
pub mod operation;
pub mod operations;
pub mod package;
pub mod request;
mod schema;
pub mod table;

#[cfg(all(test, feature = "server"))]
pub use call::reply;
pub use call::{Refusal, call};
#[cfg(feature = "server")]
pub use {
    answer::problem::{Problem, ProblemType},
    answer::reply::{Media, Reply, Ruling},
    context::{Context, Limits},
    error::{Code, Error, Result, isolate},
};
