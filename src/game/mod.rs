//! A game that is being played, written once for all variants, and the catalogue of those.

mod any_history;
mod any_rules;
mod catalogue;
mod clock;
#[cfg(any(feature = "api", test))]
mod diagram;
mod draws;
mod ending;
mod games_file;
mod history;
mod incident;
mod legal_moves;
mod letters;
mod line;
mod live;
mod live_log;
mod live_text;
mod move_list;
mod next_steps;
mod notes;
mod outcome;
mod past;
mod play;
mod position;
mod sent_move;
mod standing;
mod stated_ending;
mod turn;
mod variant;
mod walk;
mod warning;
mod written_result;

pub use catalogue::{Catalogue, Task, run_on};
pub use clock::{Clock, Timing};
#[cfg(feature = "api")]
pub use diagram::Diagram;
pub use draws::Draws;
pub use ending::Ending;
pub use games_file::GamesError;
#[cfg(feature = "server")]
pub use games_file::MAX_GAMES_BYTES;
pub use history::History;
pub use incident::{Incident, IncidentKind};
pub use letters::hint_at_letters;
pub use line::Line;
pub use live::{Happening, LOSING_ILLEGAL_MOVE, Live, LogEntry};
pub use live_text::{ResumeError, StoredLive};
pub use move_list::{BadMove, Observer};
pub use next_steps::{WrittenStep, written_steps};
pub use outcome::{GameResult, Outcome, OutcomeReason};
pub use past::Resume;
pub use play::{Game, SetupError};
pub use position::Position;
pub use sent_move::SentMove;
#[cfg(feature = "api")]
pub use stated_ending::EndingParts;
pub use stated_ending::StatedEnding;
pub use turn::Turn;
pub use variant::Variant;
pub use walk::Walker;
pub use warning::{Warning, WarningKind};
pub use written_result::WrittenResult;
