//! Game records. Bytes become lines, lines become tokens, and the reader makes records of those.
//! A record is then audited. There is a writer too.

mod audit;
mod boundary;
mod header;
mod lines;
mod numbering;
mod portions;
mod prose;
mod reader;
mod record;
pub mod tags;
mod termination;
#[cfg(test)]
mod tests;
mod tokenizer;
mod untagged;
mod usual_ply;
mod variations;
mod words;
mod writer;

pub use audit::{Audited, Extras, audit};
pub use header::Defaults;
pub use lines::{OverlongLine, encoding_named, text_lines};
pub use portions::{Portion, portions};
pub use reader::{Reader, Reading};
pub use record::{PgnError, PgnErrorKind, Record};
pub use words::is_bare_move;
pub use writer::Scoresheet;
