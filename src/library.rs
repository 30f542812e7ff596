//! The library's public items. They are few, because each is kept for good.

use std::fmt;

use crate::board::Color;
use crate::game::{self, Variant};
use crate::rules::{self, MoveRecord};
use crate::text::{Lang, Message};

/// Why a game could not be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// An option is unknown or repeated, or has a value that the game does not take.
    #[error("{0}")]
    Option(String),
    /// The position cannot be read, or the rules refuse it. There is a sentence for each fault.
    #[error("{}", .0.join(" "))]
    Position(Vec<String>),
}

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Violation {
    /// The id of the rule that is broken, or `unreadable-move` or `ambiguous-move`.
    pub rule: &'static str,
    /// The step at fault, counted from zero.
    pub step: usize,
    /// The squares that the message is about.
    pub squares: Vec<String>,
    /// An English sentence about this very position.
    pub message: String,
}

/// A move that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The canonical form, such as `e2e4`.
    pub canonical: String,
    /// The form for people, such as `e4`.
    pub notation: String,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Color>,
    /// The id of the ending, such as `checkmate`.
    pub reason: &'static str,
    /// An English sentence about it.
    pub message: String,
}

/// A game in progress.
pub struct Game(Box<dyn game::Game>);

impl Game {
    /// Starts from `position`, which is position text or `startpos`, with options given by name and value.
    pub fn new(variant: &'static Variant, position: &str, options: &[(&str, &str)]) -> Result<Self, SetupError> {
        let english = |message: &Message| variant.spec.localizer(Lang::En).format(message);
        let mut chosen = variant.default_options();
        for (name, value) in options {
            chosen.set(name, value).map_err(|message| SetupError::Option(english(&message)))?;
        }
        let game = variant.start(Some(position), chosen);
        game.map(Self).map_err(|error| SetupError::Position(error.0.iter().map(english).collect()))
    }

    /// Plays a whole move, in any form that the game reads. If it is refused, the game stays as it was.
    pub fn play(&mut self, text: &str) -> Result<Played, Violation> {
        let mut record = MoveRecord::default();
        self.0.play(text, Some(&mut record)).map_err(|violation| self.explain(&violation))?;
        Ok(Played { canonical: record.canonical, notation: record.notation })
    }

    /// The canonical steps that may follow `partial`, the steps chosen so far joined by `/`.
    /// With an empty `partial` these are the first steps of a move.
    pub fn legal_steps(&self, partial: &str) -> Result<Vec<String>, Violation> {
        let steps = self.0.legal_steps(Some(partial).filter(|text| !text.is_empty()), None);
        let steps = steps.map_err(|violation| self.explain(&violation))?.describe();
        Ok(steps.iter().map(|step| step.canonical.to_string()).collect())
    }

    /// The canonical position text.
    pub fn position(&self) -> String {
        self.0.position()
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.0.turn()
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let outcome = self.0.outcome()?;
        let message = self.english(&self.0.explain(outcome));
        Some(Outcome { winner: outcome.result.winner(), reason: outcome.reason(), message })
    }

    /// How many lines of `depth` moves there are, ignoring repetition and the clock.
    /// `None` for a game whose turns are too many to count.
    pub fn perft(&self, depth: u32) -> Option<u64> {
        self.0.perft(depth)
    }

    fn english(&self, message: &Message) -> String {
        self.0.spec().localizer(Lang::En).format(message)
    }

    fn explain(&self, violation: &rules::Violation) -> Violation {
        Violation {
            rule: violation.rule(),
            step: violation.step,
            squares: violation.finding.squares().iter().map(|square| square.to_string()).collect(),
            message: self.english(&violation.message(self.0.spec())),
        }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Game").field(&format_args!("{}", self.0.spec().id)).field(&self.position()).finish()
    }
}
