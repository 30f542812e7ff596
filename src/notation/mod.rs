//! The syntax of position text and move text, without any variant's rules.

pub mod board_list;
mod breaks;
pub mod descriptive;
pub mod letters;
pub mod move_text;
mod pasted;
pub mod pattern;
mod placement;
mod ply_number;
mod setup;
pub mod shorthand;
mod syntax_error;
mod time;
pub mod token;
pub mod typeset;

pub use breaks::{Breaks, byte_set};
pub use ply_number::PlyNumber;
pub use setup::{Counters, MAX_COUNTER, Setup, StateWriter, parse_placement};
pub use syntax_error::SyntaxError;
pub use time::{ClockFace, Seconds};
