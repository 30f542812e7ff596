//! Reads a request from JSON, a form or a query into its derived type. Nothing is guessed and nothing is ignored.

mod decode;
mod fields;
mod forgiving;
mod moves;
mod preferences;
mod strict;

pub use decode::{decode_object, items};
pub use fields::{Input, NoFields};
pub use forgiving::{Flag, List, Members, Scalar, Side, filled, one_of};
pub use moves::{MoveSquares, Moves, OneMove, OwnedMove};
pub use preferences::Preferences;
pub use strict::Objects;
