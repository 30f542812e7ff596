//! One file for each operation: its request, its answer, and the function between them.
//! `table` lists them. The comments on operations and their fields are the text of the OpenAPI document.

pub mod adjudicate;
mod annotations;
pub mod audit;
pub mod batch;
pub mod board_svg;
mod call;
mod context;
mod effects;
mod ending;
mod error;
pub mod forced_win;
pub mod include;
mod infer;
pub mod input;
pub mod legal_moves;
pub mod operation;
mod options;
mod options_schema;
pub mod package;
pub mod piece_svg;
mod pieces;
pub mod position;
mod problem;
mod proposals;
mod repair;
pub mod replay;
mod reply;
pub mod report;
mod rule_search;
pub mod rules;
mod sightings;
pub mod square;
mod state;
mod state_request;
mod steps;
pub mod table;
pub mod variants;
mod violation;
pub mod winnable;

pub use call::{Refusal, call};
#[cfg(feature = "server")]
pub use {
    context::{Context, Limits},
    error::{Code, Error, Result, isolate},
    problem::{Problem, ProblemType},
    reply::{Media, Reply, Ruling},
};
