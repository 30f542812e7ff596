//! Can a side still win with the other's help, and can it win by force? Two drivers for any rules, over one meter and
//! one kind of table. docs/winnable.md has the methods.

mod driver;
pub mod forced;
mod frontier;
pub mod geometry;
mod key;
mod material;
mod meter;
mod pass;
mod prospects;
mod question;
mod table;
#[cfg(test)]
pub mod tests;

pub use driver::search;
pub use key::Key;
pub use meter::{Meter, Stop, unless_spent};
pub use prospects::{Niches, Prospects};
pub use question::{Answer, Question};

/// The sentences that every game's search needs.
pub const WORDING: [&str; 2] = [include_str!("en.ftl"), include_str!("zh.ftl")];
