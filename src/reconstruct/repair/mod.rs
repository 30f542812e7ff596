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

pub use choose::{DEFAULT_REPAIRS, repair};
pub use choose::{Edit, Repair, Repairs};
pub use passes::DEFAULT_MAX_NODES;
#[cfg(feature = "api")]
pub use sheet::Written;
pub use sheet::{Scoresheets, with_question_marks};
