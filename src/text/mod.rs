//! Loading and filling messages, and the wording that all games share. Each language has one Fluent file here,
//! and one in each game's folder. The Chinese is model-written.

/// A constant for each message that all variants share. build.rs writes them from the Fluent files.
#[allow(dead_code, reason = "some messages are reached only through a `Reason` or an id")]
pub mod keys {
    use super::Key;

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}
mod lang;
mod limit;
mod localizer;
mod message;
mod quoting;
#[cfg(test)]
mod tests;
mod wording;
#[cfg(any(feature = "api", test))]
mod wrap;

pub use lang::Lang;
pub use localizer::Localizer;
pub use message::{Key, Message, Value};
pub use quoting::{echo, is_unprintable, nearest, printable, quote, unknown};
pub use wording::Wording;
