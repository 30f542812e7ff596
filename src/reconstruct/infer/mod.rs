//! Which moves lead to what a board shows? docs/infer.md has the method.

mod afterwards;
mod camera;
mod continuations;
mod explain;
mod follow;
mod games;
mod inference;
mod midway;
mod mishaps;
mod nearest;
mod observation;
mod seek;
mod signal;
mod track;
mod unseen;
mod words;

pub use inference::Inference;
pub use observation::{BoardStatus, BoardVerdict, Source};
#[cfg(feature = "api")]
pub use {
    inference::{DEFAULT_GAP, infer},
    observation::{Observation, read_board},
};
