//! A referee for four modern-warfare chess variants: Modern Warfare Chess, World War Chess, Engagement Chess and
//! Unconventional Warfare Chess. It knows orthodox chess and Chess960 too.
//!
//! With `default-features = false` the crate is this library, without the HTTP service. The feature `api` adds `call`,
//! which answers in JSON as the service does.
//!
//! # Playing
//!
//! A [`Variant`] is a set of rules, and a [`Game`] is one that is being played by them. A move that breaks a rule is a
//! [`Violation`], which names the rule and leaves the game as it was.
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
//!
//! # Without text
//!
//! A [`Move`] is one or more [`Step`]s. [`Game::legal_moves`] lists them, and [`Game::play_move`] and [`Game::undo`] make and
//! take them back. Where a turn has too many forms to list, a [`Turn`] puts one together step by step. The [`Position`] and
//! its [`Grid`] tell what stands where.
//!
//! ```
//! use warchess_arbiter::{Color, Game, Variant};
//!
//! let mut game = Game::new(Variant::find("chess").unwrap(), "4k3/8/8/3q4/4P3/8/8/4K3 w", &[])?;
//! let moves = game.legal_moves().unwrap();
//! let enemies_after = |candidate: &_| {
//!     game.play_move(candidate).unwrap();
//!     let enemies = game.board().pieces_of(Color::Black).count();
//!     game.undo();
//!     enemies
//! };
//! let greediest = moves.into_iter().min_by_key(enemies_after).unwrap();
//! assert_eq!(greediest, "e4d5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Ending a game
//!
//! The board ends a game by itself, and [`Game::outcome`] then tells how. A resignation, a flag fall or a draw claim is an
//! [`Ending`], which [`Game::end`] rules on.
//!
//! # Clocks and incidents
//!
//! Under the option `time_control`, [`Game::run_clock`] takes the time that the side to move has used, and [`Game::clock`] tells what is
//! left. [`Game::report`] rules on an [`Incident`]: a draw offer, a draw claim or an illegal move.
//!
//! # House games
//!
//! A club's own starts and options are read from a games file into a [`Catalogue`], whose variants are used like any other.
//!
//! # Asking
//!
//! | question | ask |
//! | --- | --- |
//! | Can a side still win at all? | [`Game::winnable`] |
//! | Can it win by force? | [`Game::forced_win`] |
//! | Which move is best, and how good is this one? | [`Game::suggest`], [`Game::assess`] |
//! | Why can this piece not move? | [`Game::inspect`] |
//! | What game is this miswritten scoresheet? | [`Game::repair`] |
//! | What moves did this electronic board see? | [`Game::infer`] |
//! | Is this record true? | [`pgn::read()`], and [`pgn::Record::audit`] |
//!
//! Each answer has a [`Message`], which prints in English and can be had in any [`Lang`].

mod analysis;
#[cfg(feature = "api")]
mod api;
mod arbiter;
mod board;
mod budget;
#[cfg(any(test, fuzzing))]
pub mod checks;
#[cfg(feature = "server")]
mod cli;
mod game;
#[cfg(feature = "server")]
mod http;
mod notation;
pub mod pgn;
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

pub use analysis::{ForcedWin, ForcedWinVerdict, Obstacle, Opinion, Player, Prospect, SquareReport, Suggestion};
pub use analysis::{Win, Winnability};
#[cfg(feature = "api")]
#[doc(hidden)]
pub use api::package;
#[cfg(feature = "api")]
pub use api::{Refusal, call};
pub use arbiter::{ClaimPoint, EndingError, IncidentError, IncidentRuling, ResultCheck, Verdict};
pub use board::{Color, Grid, Kind, ParseError, Piece, Size, Square, SquareSet, Squares};
#[cfg(feature = "server")]
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use game::{BadMove, Ending, Game, GameResult, Line, Outcome, OutcomeReason, Position, SetupError, Turn, Variant};
pub use game::{Catalogue, GamesError, Resume, Warning, WarningKind, WrittenStep};
pub use game::{Clock, Incident, IncidentKind, ResumeError, StatedEnding, Timing};
pub use reconstruct::infer::{BoardStatus, BoardVerdict, Inference, Source};
pub use reconstruct::repair::{Edit, Repair, Repairs};
pub use rules::{Move, Played, Step, TimeControl, TimeControlError, Violation};
pub use text::{Lang, Message};
