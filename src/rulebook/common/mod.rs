//! The words that the games share.

mod messages;
pub mod rules;

pub use messages::{MESSAGES, TERMS};
pub use rules::EVERY_GAME;
