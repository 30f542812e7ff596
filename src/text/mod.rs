//! Loading and filling messages, and the wording that all games share. Each language has one Fluent file here,
//! and one in each game's folder. The Chinese is model-written.

#![cfg_attr(
    not(feature = "api"),
    allow(dead_code, unused_imports, reason = "only the operations ask for some of this")
)]

mod lang;
mod limit;
mod localizer;
mod message;
mod quoting;
#[cfg(test)]
mod tests;

pub use lang::Lang;
pub use localizer::{Localizer, Wording};
pub use message::{Message, Value};
#[cfg(feature = "server")]
pub use quoting::is_unprintable;
pub use quoting::{echo, nearest, printable, quote, unknown};
