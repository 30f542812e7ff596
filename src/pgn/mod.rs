//! Reading, auditing, fixing and writing PGN.
//!
//! [`read`] gives a [`Record`] for each game. It has the game's [`text`](Record::text), the [`events`](Record::events) in that, and
//! the [`tree`](Record::tree) that they make. [`Record::audit`] judges it, and [`fix`] hands back a whole file corrected.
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

mod alignment;
mod audit;
mod fix;
mod header;
mod items;
mod live;
mod movetext;
mod propose;
mod provenance;
mod read;
mod signs;
pub(crate) mod tags;
mod termination;
#[cfg(test)]
mod tests;
mod tree;
mod untagged;
mod user_tags;
mod variations;
#[cfg(feature = "api")]
mod write_repair;
#[cfg(feature = "api")]
mod write_replay;
mod writer;

pub use audit::{Audited, Extras, read};
pub use fix::{Change, ChangeKind, FixedGame, Fixes, Strip, fix};
pub use read::events::{Event, EventKind};
pub use read::record::{PgnError, Record, Tag};
pub use tree::{Node, Tree};
pub use user_tags::TagError;
#[cfg(feature = "api")]
pub(crate) use {
    audit::audit,
    fix::{Fixed, Fixer, NoFix, Splicer},
    header::Defaults,
    live::{read_back, tagged_control},
    propose::{Proposed, propose},
    provenance::{Judged, Provenance},
    read::decoding::encoding_named,
    read::reader::{Keeps, Reader, Reading},
    read::record::PgnErrorKind,
    read::words::is_bare_move,
    tree::as_map,
    user_tags::{MAX_USER_TAGS, UserTags},
    write_repair::{Heading, write_repair},
    write_replay::Replayed,
    writer::Scoresheet,
};
#[cfg(feature = "server")]
pub(crate) use {
    fix::Patch,
    read::decoding::Source,
    read::lines::{OverlongLine, text_lines},
    read::portions::{Portion, portions},
};
