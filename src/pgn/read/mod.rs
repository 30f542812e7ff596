//! Bytes become lines, lines become tokens, and the reader makes records of those.

mod between;
mod boundary;
#[cfg_attr(all(feature = "utf8-only", not(feature = "server")), path = "utf8_only.rs")]
pub mod codec;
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
