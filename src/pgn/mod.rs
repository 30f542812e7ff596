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
mod header;
mod provenance;
mod read;
pub(crate) mod tags;
mod termination;
#[cfg(test)]
mod tests;
mod untagged;
mod user_tags;
mod variations;
#[cfg(feature = "api")]
mod write_repair;
mod writer;

pub use audit::{Audited, Extras, read};
pub use read::record::{PgnError, Record, Tag};
pub use user_tags::TagError;
#[cfg(feature = "api")]
pub(crate) use {
    audit::audit,
    header::Defaults,
    provenance::{Judged, Provenance},
    read::decoding::encoding_named,
    read::reader::{Reader, Reading},
    read::record::PgnErrorKind,
    read::words::is_bare_move,
    user_tags::{MAX_USER_TAGS, UserTags},
    write_repair::write_repair,
    writer::Scoresheet,
};
#[cfg(feature = "server")]
pub(crate) use {
    read::lines::{OverlongLine, text_lines},
    read::portions::{Portion, portions},
};
