//! What every game is made of: squares, pieces, grids, and the syntax of positions and moves.

pub mod bits;
mod breaks;
mod fault;
mod grid;
mod piece;
mod setup;
mod square;
mod square_set;
pub mod token;

pub use breaks::Breaks;
pub use fault::Fault;
pub use grid::{Grid, Size};
pub use piece::{Color, Kind, Piece};
pub use setup::{Counters, MAX_COUNTER, MAX_POSITION_BYTES, Setup, TagWriter, write_fields};
pub use square::{DIAGONAL, KING_STEPS, KNIGHT_LEAPS, Label, ORTHOGONAL, Offset, Square};
pub use square_set::SquareSet;
