//! The syntax of position text and move text, without any variant's rules.

pub mod board_list;
mod breaks;
pub mod descriptive;
pub mod letters;
pub mod move_text;
mod pasted;
pub mod pattern;
mod placement;
mod setup;
pub mod shorthand;
mod syntax_error;
pub mod token;
pub mod typeset;

pub use breaks::{Breaks, byte_set};
pub use setup::{Counters, MAX_COUNTER, Setup, StateWriter, numbered, parse_placement};
pub use syntax_error::SyntaxError;
