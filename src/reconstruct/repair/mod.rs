//! Which legal games could a miswritten record be? docs/repair.md has the method.

mod beam;
mod choose;
mod costs;
mod cursor;
mod lattice;
mod matching;
mod passes;
mod ranking;
mod sheet;

pub use choose::{Edit, Repair, Repairs};
#[cfg(feature = "api")]
pub use {
    choose::{DEFAULT_REPAIRS, repair},
    passes::DEFAULT_MAX_NODES,
    sheet::{Scoresheets, Written, with_question_marks},
};
