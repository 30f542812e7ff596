//! One file for each operation: its request, its answer, and a function that decodes the one, calls the library and encodes the other.
//! The comments on operations and their fields are the text of the OpenAPI document.

pub mod adjudicate;
pub mod audit;
pub mod batch;
pub mod board_svg;
pub mod fix;
pub mod forced_win;
pub mod infer;
pub mod legal_moves;
pub mod piece_svg;
pub mod position;
pub mod repair;
pub mod replay;
pub mod rules;
pub mod square;
pub mod variants;
pub mod winnable;
