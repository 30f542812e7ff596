//! Loading and filling messages, and the wording that all games share. Each language has one Fluent file here,
//! and one in each game's folder. The Chinese is model-written.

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
pub use quoting::{echo, is_unprintable, nearest, printable, quote, unknown};
