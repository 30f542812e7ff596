//! Can a side still win, by any series of legal moves? One driver for any rules, under a budget of nodes.
//! docs/winnable.md has the method.

#![cfg_attr(
    not(feature = "api"),
    allow(dead_code, unused_imports, reason = "only the operations ask for some of this")
)]

mod driver;
mod frontier;
pub mod geometry;
mod key;
mod meter;
mod pass;
mod prospects;
mod question;
#[cfg(test)]
pub mod tests;
mod tree;

pub use driver::search;
pub use key::Key;
pub use meter::Meter;
pub use prospects::{Niches, Prospects};
pub use question::{Answer, Link, Question};

/// The sentences that every game's search needs.
pub const WORDING: [&str; 2] = [include_str!("en.ftl"), include_str!("zh.ftl")];
