//! A line of play, written once for any rules: history, repetition, the clock, outside endings.

mod line;
mod menu;
mod outcome;
mod perft;
mod referee;
mod replay;
mod steps;
mod violation;

pub use line::open;
pub use outcome::{GameResult, Outcome, OutsideEnding};
pub use referee::{Choice, Menu, Referee, Resume, Scene, Written};
pub use replay::{Claim, Verdict, replay};
pub use violation::{Refusal, Violation};
