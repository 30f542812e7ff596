//! Game records: a streaming reader, the audit of one record, and a writer.

mod audit;
mod lines;
mod reader;
mod record;
mod splitter;
pub mod tags;
#[cfg(test)]
mod tests;
mod words;
mod writer;

pub use audit::{Audited, Defaults, audit};
pub use reader::Reader;
pub use record::{PgnError, PgnErrorKind, Record};
pub use writer::Scoresheet;
