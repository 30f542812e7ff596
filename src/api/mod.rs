//! One file for each operation: its request, its answer, and the function between them.
//! HTTP, batches and the command line call these same functions.
//! Comments on the fields of requests and answers are the text of the OpenAPI document.

pub mod adjudicate;
pub mod audit;
pub mod batch;
pub mod board_svg;
mod context;
mod ending;
mod error;
pub mod input;
pub mod legal_moves;
mod options;
pub mod position;
pub mod replay;
mod reply;
pub mod rules;
mod state;
mod state_request;
pub mod variants;
mod violation;

pub use context::{Context, Limit, Limits};
pub use error::{Code, Error, Problem, Result, isolate};
pub use options::Options;
pub use reply::{IntoReply, Media, Reply, Ruling};
