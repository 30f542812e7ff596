//! Bytes become lines, lines become tokens, and the reader makes records of those.

mod between;
mod boundary;
pub mod decoding;
pub mod events;
mod fast_ply;
pub mod lines;
mod movetext;
pub mod numbering;
#[cfg(feature = "server")]
pub mod portions;
mod prose;
pub mod reader;
pub mod record;
mod tokenizer;
pub mod words;
