//! Reads a request from JSON, or from names with text, into its derived type. Nothing is guessed and nothing is ignored.

mod boards;
mod decode;
mod field_error;
mod fields;
mod forgiving;
mod json;
mod moves;
mod preferences;

pub use boards::Boards;
pub use decode::{decode_object, items};
pub use fields::{Input, NoFields, Takes};
pub use forgiving::{Count, CountTo, Flag, List, Members, PositionText, Scalar, Seed, Side, filled, split_list};
pub use moves::{MoveSquares, Moves, OneMove, OwnedMove};
#[cfg(feature = "server")]
pub use preferences::Preferences;
