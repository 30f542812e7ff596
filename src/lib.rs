//! A referee for four modern-warfare chess variants: Modern Warfare Chess, World War Chess,
//! Engagement Chess and Unconventional Warfare Chess. It knows orthodox chess and Chess960 too.
//!
//! With `default-features = false` the crate is the rules alone, without the HTTP service. The feature `api` adds
//! `call`, which answers as the service does.
//!
//! ```
//! use warchess_arbiter::{Game, Variant};
//!
//! let mwchess = Variant::find("mwchess").ok_or("no such variant")?;
//! let mut game = Game::new(mwchess, "startpos", &[("repetition", "0")])?;
//! assert_eq!(game.play("e4")?.canonical, "e2e4");
//! game.play("d7d5")?;
//!
//! let violation = game.play("e4xd5").unwrap_err();
//! assert_eq!(violation.rule, "pawn-not-suppressed");
//! assert_eq!(violation.squares, ["d5", "e4"]);
//! assert!(game.outcome().is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "api")]
mod api;
mod board;
mod budget;
#[cfg(any(test, fuzzing))]
pub mod checks;
#[cfg(feature = "server")]
mod cli;
mod game;
#[cfg(feature = "server")]
mod http;
mod library;
#[cfg(feature = "api")]
mod pgn;
#[cfg(feature = "api")]
mod reconstruct;
#[cfg(feature = "api")]
mod render;
mod rules;
mod search;
mod text;
mod variants;

#[cfg(all(doctest, feature = "api"))]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(feature = "api")]
#[doc(hidden)]
pub use api::package;
#[cfg(feature = "api")]
pub use api::{Refusal, call};
pub use board::Color;
#[cfg(feature = "server")]
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use game::Variant;
pub use library::{Game, Outcome, Played, SetupError, Violation};
