//! Game records. Bytes become lines, lines become tokens, and the reader makes records of those.
//! A record is then audited. There is a writer too.

mod audit;
mod boundary;
mod decoding;
mod fast_ply;
mod header;
mod lines;
mod numbering;
#[cfg(feature = "server")]
mod portions;
mod prose;
mod provenance;
mod reader;
mod record;
pub mod tags;
mod termination;
#[cfg(test)]
mod tests;
mod tokenizer;
mod untagged;
mod variations;
mod words;
mod writer;

pub use audit::{Audited, Extras, audit};
pub use decoding::encoding_named;
pub use header::Defaults;
#[cfg(feature = "server")]
pub use lines::{OverlongLine, text_lines};
#[cfg(feature = "server")]
pub use portions::{Portion, portions};
pub use provenance::{Judged, Provenance};
pub use reader::{Reader, Reading};
pub use record::{PgnError, PgnErrorKind, Record};
pub use words::is_bare_move;
pub use writer::Scoresheet;
