//! Reading, auditing and writing PGN.
//!
//! ```
//! use warchess_arbiter::{ResultCheck, pgn};
//!
//! let file = "[White \"Ann\"]\n\n1. f3 e5 2. g4 Qh4# 1-0";
//! for record in pgn::read(file.as_bytes()) {
//!     let record = record?;
//!     let audited = record.audit()?;
//!     assert_eq!(record.tag("White").unwrap().value, "Ann");
//!     assert_eq!(audited.verdict.check, Some(ResultCheck::Contradicted));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
pub(crate) mod tags;
mod termination;
#[cfg(test)]
mod tests;
mod tokenizer;
mod untagged;
mod user_tags;
mod variations;
mod words;
mod writer;

pub use audit::{Audited, read};
pub use record::{PgnError, Record, Tag};
pub use user_tags::TagError;
#[cfg(feature = "api")]
pub(crate) use {
    audit::{Extras, audit},
    decoding::encoding_named,
    header::Defaults,
    provenance::{Judged, Provenance},
    reader::{Reader, Reading},
    record::PgnErrorKind,
    user_tags::{MAX_USER_TAGS, UserTags},
    words::is_bare_move,
    writer::{Scoresheet, write_repair},
};
#[cfg(feature = "server")]
pub(crate) use {
    lines::{OverlongLine, text_lines},
    portions::{Portion, portions},
};
