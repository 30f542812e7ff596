//! What every variant is made of: squares, pieces, grids, and the syntax of positions and moves.

#![cfg_attr(
    not(feature = "api"),
    allow(dead_code, unused_imports, reason = "only the operations ask for some of this")
)]

pub mod bits;
mod breaks;
mod grid;
pub mod letters;
pub mod move_text;
mod pasted;
mod piece;
mod setup;
mod sighting;
mod size;
mod square;
mod square_set;
mod syntax_error;
pub mod token;
pub mod typeset;

pub use breaks::{Breaks, byte_set};
pub use grid::Grid;
pub use piece::{Color, Kind, Piece};
pub use setup::{Counters, MAX_COUNTER, Setup, TagWriter, numbered, parse_placement};
pub use sighting::{Change, Sees, Sighting};
pub use size::Size;
pub use square::{DIAGONAL, KING_STEPS, KNIGHT_LEAPS, Label, ORTHOGONAL, Offset, Square};
pub use square_set::SquareSet;
pub use syntax_error::SyntaxError;
