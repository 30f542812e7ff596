//! A game in progress, written once for any rules: history, repetition, outside endings, `resume`.
//! The list of variants is here too.

#![cfg_attr(
    not(feature = "api"),
    allow(dead_code, unused_imports, reason = "only the operations ask for some of this")
)]

mod any_game;
mod board;
mod claims;
mod conclude;
mod dead_position;
mod declared_claim;
mod draws;
mod false_marks;
mod forced_win;
mod frame;
mod hints;
mod history;
mod legal_moves;
mod legal_steps;
mod letters;
mod line;
mod notes;
mod outcome;
mod outside_ending;
mod past;
mod play_through;
mod reading;
mod replay;
mod seen;
mod sent_move;
mod set_aside;
mod shortfall;
mod snapshot;
pub mod termination;
mod variant;
mod verdict;
mod walk;
mod warning;
mod winnable;
mod written_result;

pub use any_game::{BadMove, Game};
pub use claims::{ClaimPoint, Claims};
pub use conclude::{DEFAULT_MAX_NODES, EndingError, conclude, decide, search};
pub use draws::Draws;
pub use forced_win::{ForcedWin, forced_win};
pub use frame::Frame;
pub use history::History;
pub use legal_moves::legal_moves;
pub use legal_steps::{LegalStep, LegalSteps};
pub use letters::hint_at_letters;
pub use line::{Line, movetext};
pub use outcome::GameResult;
pub use outside_ending::{EndingParts, OutsideEnding};
pub use past::Resume;
pub use play_through::{Observer, play_through};
pub use replay::{Account, replay};
pub use sent_move::SentMove;
pub use snapshot::{Scene, Snapshot};
pub use variant::{Task, Variant, run_on};
pub use verdict::{ResultCheck, Verdict};
pub use walk::{Walker, canonical_move};
pub use warning::Warning;
#[cfg(test)]
pub use winnable::winnable;
pub use winnable::{Searched, Winnability};
pub use written_result::WrittenResult;
