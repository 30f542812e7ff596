//! What the fuzz targets and the tests share. It is not part of the library.

#![allow(missing_docs, clippy::unwrap_used)]

#[cfg(all(test, feature = "api"))]
mod asking;
#[cfg(feature = "api")]
mod call_invariants;
#[cfg(all(test, feature = "api"))]
mod camera_properties;
#[cfg(test)]
mod capture_tables;
#[cfg(test)]
pub(crate) mod completeness;
#[cfg(test)]
pub(crate) mod drawn;
#[cfg(feature = "server")]
mod fix_invariants;
#[cfg(all(test, feature = "server"))]
mod fix_properties;
#[cfg(all(test, feature = "api"))]
mod infer_properties;
mod invariants;
#[cfg(all(test, feature = "api"))]
mod live_properties;
#[cfg(feature = "server")]
mod pgn_invariants;
#[cfg(all(test, feature = "server"))]
mod pgn_properties;
#[cfg(test)]
mod properties;
#[cfg(test)]
pub(crate) mod random;
#[cfg(test)]
mod regressions;
#[cfg(all(test, feature = "api"))]
mod repair_properties;
#[cfg(test)]
mod sight;
#[cfg(test)]
mod standing_properties;
#[cfg(test)]
mod suggest_properties;

#[cfg(feature = "api")]
pub use call_invariants::{any_call, piece_letters, rule_question, scoresheets, shown_boards};
#[cfg(feature = "server")]
pub use fix_invariants::fix_file;
pub use invariants::{move_text, position_text};
#[cfg(feature = "server")]
pub use pgn_invariants::pgn_file;
