//! A game in progress, written once for any rules: history, repetition, outside endings, `resume`.
//! The list of variants is here too.

mod any_game;
mod history;
mod legal_steps;
mod outcome;
mod replay;
mod variant;
mod winnable;

pub use any_game::{Game, Resume, Scene};
pub use legal_steps::LegalStep;
pub use outcome::{GameResult, OutsideEnding};
pub use replay::{ResultCheck, Verdict, replay};
pub use variant::Variant;
pub use winnable::{Searched, Winnability};
