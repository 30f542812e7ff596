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
///
/// A clone has the whole history, and is played on its own:
///
/// ```
/// # use warchess_arbiter::{Game, Variant};
/// let game = Game::new(Variant::find("chess").unwrap(), "startpos", &[])?;
/// let mut analysis = game.clone();
/// analysis.play("e4")?;
/// assert_ne!(analysis.position(), game.position());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Game {
    pub(crate) game: Box<dyn game::Game>,
    pub(crate) moves: Vec<String>,
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self { game: self.game.copy(), moves: self.moves.clone() }
    }
}

impl Game {
    /// Starts from `position`, which is position text or `startpos`, with options given by name and value.
    pub fn new(variant: &'static Variant, position: &str, options: &[(&str, &str)]) -> Result<Self, SetupError> {
        let english = |message: &Message| variant.spec.localizer(Lang::En).format(message);
        let mut chosen = variant.default_options();
        for (name, value) in options {
            chosen.set(name, value).map_err(|message| SetupError::Option(english(&message)))?;
        }
        match variant.start(Some(position), chosen) {
            Ok(game) => Ok(Self { game, moves: Vec::new() }),
            Err(error) => Err(SetupError::Position(error.messages().map(english).collect())),
        }
    }

    /// Plays a whole move, in any form that the game reads. If it is refused, the game stays as it was.
    pub fn play(&mut self, text: &str) -> Result<Played, Violation> {
        self.push(text).map_err(|violation| self.explain(&violation))
    }

    pub(crate) fn push(&mut self, text: &str) -> Result<Played, Box<rules::Violation>> {
        let mut record = MoveRecord::default();
        self.game.push(text, &mut record)?;
        self.moves.push(record.canonical.clone());
        Ok(Played { canonical: record.canonical, notation: record.notation })
    }

    /// Takes back the last move, and gives it in canonical form. `None` at the start.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Variant};
    /// let mut game = Game::new(Variant::find("chess").unwrap(), "startpos", &[])?;
    /// game.play("Nf3")?;
    /// assert_eq!(game.undo().as_deref(), Some("g1f3"));
    /// assert_eq!(game.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<String> {
        self.game.pop();
        self.moves.pop()
    }

    /// The moves that have been played, in canonical form.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Variant};
    /// let mut game = Game::new(Variant::find("world-war").unwrap(), "startpos", &[])?;
    /// game.play("a1>c3")?;
    /// assert_eq!(game.moves(), ["blitz:a1c3"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> &[String] {
        &self.moves
    }

    /// Every whole move, in canonical form. It is empty when the game is over.
    ///
    /// `None` where turns of many steps make too many to list: in any Engagement Chess game that goes on, and in Unconventional Warfare
    /// Chess when many Civilians are angry. [`Game::legal_steps`] works there.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Variant};
    /// let game = Game::new(Variant::find("chess").unwrap(), "7k/8/8/8/8/8/1q6/K7 w", &[])?;
    /// assert_eq!(game.legal_moves().unwrap(), ["a1b2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Option<Vec<String>> {
        let mut moves = Vec::new();
        game::legal_moves(&*self.game, &mut |text| moves.push(text.to_owned())).then_some(moves)
    }

    /// Whether the side to move is in check. It never is in a variant without check.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Variant};
    /// let game = Game::new(Variant::find("chess").unwrap(), "7k/8/8/8/8/8/1q6/K7 w", &[])?;
    /// assert!(game.check());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self) -> bool {
        self.game.board().check().is_some()
    }

    /// Those of `repetition` and `no-capture-limit` for which a draw may be claimed now.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Variant};
    /// let game = Game::new(Variant::find("chess").unwrap(), "7k/8/8/8/8/8/8/KR6 w - - 100 80", &[])?;
    /// assert_eq!(game.claimable(), ["no-capture-limit"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn claimable(&self) -> Vec<&'static str> {
        self.game.claimable().iter().map(|draw| draw.reason.rule()).collect()
    }

    /// The canonical steps that may follow `partial`, the steps chosen so far joined by `/`.
    /// With an empty `partial` these are the first steps of a move.
    pub fn legal_steps(&self, partial: &str) -> Result<Vec<String>, Violation> {
        let steps = self.game.legal_steps(Some(partial).filter(|text| !text.is_empty()), None);
        let steps = steps.map_err(|violation| self.explain(&violation))?.describe();
        Ok(steps.iter().map(|step| step.canonical.to_string()).collect())
    }

    /// The canonical position text.
    pub fn position(&self) -> String {
        self.game.board().position()
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.game.board().turn()
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let outcome = self.game.outcome()?;
        let message = self.english(&self.game.explain(outcome));
        Some(Outcome { winner: outcome.result.winner(), reason: outcome.reason(), message })
    }

    /// How many lines of `depth` moves there are, ignoring repetition and the clock.
    /// `None` for a game whose turns are too many to count.
    pub fn perft(&self, depth: u32) -> Option<u64> {
        self.game.board().perft(depth)
    }

    fn english(&self, message: &Message) -> String {
        self.game.spec().localizer(Lang::En).format(message)
    }

    fn explain(&self, violation: &rules::Violation) -> Violation {
        Violation {
            rule: violation.rule(),
            step: violation.step,
            squares: violation.finding.squares().iter().map(|square| square.to_string()).collect(),
            message: self.english(&violation.message(self.game.spec())),
        }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Game").field(&format_args!("{}", self.game.spec().id)).field(&self.position()).finish()
    }
}
