//! Which legal games could a miswritten record be? docs/repair.md has the method.

mod beam;
mod choose;
mod costs;
mod cursor;
mod edits;
mod evidence;
mod frontier;
mod lattice;
mod lookahead;
mod matching;
mod miswriting;
mod passes;
mod plausible;
mod ranking;
mod sheet;
mod spelling;
mod strain;
mod words;
mod written;

pub use choose::{DEFAULT_REPAIRS, Repairs, repair};
pub use edits::{Edit, Repair};
pub use passes::DEFAULT_MAX_NODES;
pub use written::{Scoresheets, Written};
