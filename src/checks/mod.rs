//! What the fuzz targets and the tests share. It is not part of the library.

#![allow(missing_docs, clippy::unwrap_used)]

#[cfg(test)]
pub(crate) mod completeness;
#[cfg(test)]
pub(crate) mod drawn;
mod invariants;
#[cfg(test)]
mod properties;
#[cfg(test)]
pub(crate) mod random;
#[cfg(test)]
mod regressions;
#[cfg(test)]
mod sight;

pub use invariants::{move_text, pgn_file, position_text};
