//! Can a side still win with the other's help, can it win by force, and which move is best? Three searches for any rules,
//! over one meter. docs/winnable.md and docs/opponent.md have the methods.

pub mod choice;
mod driver;
mod evaluation;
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
pub(crate) use evaluation::terms;
pub use evaluation::{Evaluation, Score, Tally, Term, WHOLE};
pub use key::Key;
pub use meter::{Meter, Stop, unless_spent};
pub use prospects::{Niches, Prospects};
pub use question::{Answer, Question};

/// The sentences that every game's search needs.
pub const WORDING: [&str; 2] = [include_str!("en.ftl"), include_str!("zh.ftl")];
