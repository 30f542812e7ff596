//! One file for each operation: its request, its answer, and the function between them.
//! HTTP, batches and the command line call these same functions.
//! Comments on the fields of requests and answers are the text of the OpenAPI document.

pub mod adjudicate;
mod annotations;
pub mod audit;
pub mod batch;
pub mod board_svg;
mod context;
mod effects;
mod ending;
mod error;
pub mod include;
pub mod input;
pub mod legal_moves;
mod options;
pub mod piece_svg;
mod pieces;
pub mod position;
pub mod replay;
mod reply;
pub mod report;
pub mod rules;
pub mod square;
mod state;
mod state_request;
mod steps;
pub mod variants;
mod violation;
pub mod winnable;

pub use context::{Context, Limit, Limits};
pub use error::{Code, Error, Problem, Result, isolate};
pub use options::Options;
pub use reply::{IntoReply, Media, Reply, Ruling};
