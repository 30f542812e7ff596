//! What is ruled about a game: clocks, incidents, endings from outside the board, draw claims, and whether a record holds.

mod claims;
mod clocks;
mod dead_position;
mod declared_claim;
mod endings;
mod hints;
mod incidents;
#[cfg(feature = "api")]
mod one_move;
mod record;
mod set_aside;
mod shortfall;
pub mod termination;
mod timeline;
mod verdict;

pub use claims::{ClaimPoint, Claims};
#[cfg(feature = "api")]
pub use clocks::run_clock;
#[cfg(any(feature = "api", test))]
pub use endings::conclude;
#[cfg(feature = "api")]
pub use endings::search_within_limits;
pub use endings::{EndingError, NoRuling};
#[cfg(feature = "api")]
pub use incidents::rule_on;
pub use incidents::{IncidentError, IncidentRuling};
#[cfg(feature = "api")]
pub use one_move::judge_move;
pub use record::{RecordedEnd, judge_record};
#[cfg(feature = "api")]
pub use timeline::{Moment, Timeline};
pub use verdict::{ResultCheck, Verdict};
