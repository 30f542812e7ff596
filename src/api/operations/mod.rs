//! One file for each operation. It has the request, the answer, and a function that decodes, calls the library and encodes.
//! `adjudicate` judges one move and `replay` one game. `audit` judges a PGN file, and `fix` writes it out corrected.
//! `repair` proposes the game behind a miswritten scoresheet, and `infer` tells the moves from what a board shows.
//! The comments on operations and their fields are the text of the OpenAPI document.

pub mod adjudicate;
pub mod audit;
pub mod batch;
pub mod board_svg;
pub mod fix;
pub mod forced_win;
pub mod incident;
pub mod infer;
pub mod legal_moves;
pub mod piece_svg;
pub mod position;
pub mod repair;
pub mod replay;
pub mod rules;
pub mod square;
pub mod suggest;
pub mod variants;
pub mod winnable;
