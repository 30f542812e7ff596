//! What a variant must provide, and what all variants share: findings, options, notation
//! and the judging of a whole move.

pub mod captures;
pub mod checks;
pub mod chess_set;
mod details;
mod effects;
mod false_marks;
mod files_alone;
mod finding;
mod laws;
mod option_spec;
pub mod options;
mod partial_move;
mod perft;
mod played;
mod position_error;
mod position_text;
pub mod reasons;
mod rule_set;
pub mod rulebook;
pub mod san;
mod spec;
pub mod standing;
mod step;
mod step_effects;
mod time_control;
mod violation;
mod whole_move;

pub use details::{Details, Fact, FactValues};
pub use effects::{Effect, Effects, NoEffects};
pub use false_marks::FalseMark;
pub(crate) use finding::declare_reasons;
pub use finding::{Finding, Reason};
pub use laws::{Laws, Month, Origin};
pub use options::Options;
pub use partial_move::{Circumstances, PartialMove, Scratch, judge_move_fast, legal_step};
pub use perft::perft;
pub use played::Played;
pub use position_error::{Faults, PositionError};
#[cfg(feature = "api")]
pub use position_text::read_diagram;
pub use position_text::{read_setup, read_sighting, write_position};
pub use rule_set::{Applied, BoardOutcome, Progress, Rules};
pub use spec::{Arrays, Badge, Gauge, Look, PgnStyle, PieceSpec, Spec};
pub use step::{Step, long_algebraic, write_becomes};
#[cfg(feature = "api")]
pub use step_effects::{Fate, StepEffects};
pub use time_control::{TimeControl, TimeControlError};
pub use violation::Violation;
pub use whole_move::{GivenMove, Move};
