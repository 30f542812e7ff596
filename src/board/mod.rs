//! What every variant is made of: squares, pieces, grids and bitboards.

mod as_text;
pub mod bits;
mod grid;
mod piece;
mod sighting;
mod size;
mod square;
mod square_set;

pub use as_text::ParseError;
pub(crate) use as_text::{read_from_text, shown_as_text};
pub use grid::Grid;
pub use piece::{Color, Kind, Piece};
pub use sighting::{Change, Sees, Sighting};
pub use size::Size;
pub use square::{DIAGONAL, KING_STEPS, KNIGHT_LEAPS, Label, ORTHOGONAL, Offset, Square};
pub use square_set::{SquareSet, Squares};
