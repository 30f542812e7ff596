//! Bytes become lines, lines become tokens, and the reader makes records of those.

mod boundary;
pub mod decoding;
mod fast_ply;
pub mod lines;
mod numbering;
#[cfg(feature = "server")]
pub mod portions;
mod prose;
pub mod reader;
pub mod record;
mod tokenizer;
pub mod words;
