//! A game in progress, written once for any rules: history, repetition, outside endings, `resume`.
//! The list of variants is here too.

mod any_game;
mod conclude;
mod history;
mod legal_steps;
mod outcome;
mod outside_ending;
mod replay;
mod seen;
mod sent_move;
mod snapshot;
mod variant;
mod warning;
mod winnable;

pub use any_game::{Game, Resume};
pub use conclude::{DEFAULT_MAX_NODES, EndingError, conclude, search};
pub use legal_steps::{LegalStep, LegalSteps};
pub use outcome::{Claim, GameResult};
pub use outside_ending::{EndingParts, OutsideEnding};
pub use replay::{Observer, ResultCheck, Verdict, play_through, replay};
pub use sent_move::SentMove;
pub use snapshot::{Scene, Snapshot};
pub use variant::Variant;
pub use warning::Warning;
pub use winnable::{Searched, Winnability};
