//! The rules of each game, behind one trait. Nothing here knows HTTP, JSON or human language.

#[macro_use]
mod finding;

pub mod common;
pub mod engagement;
pub mod mwchess;
mod options;
mod step;
pub mod unconventional;
pub mod world_war;

use std::fmt::Debug;
use std::hash::Hash;

pub use finding::{Finding, Reason};
pub use options::{Domain, OptionFault, OptionSpec, Options};
pub use step::StepFacts;

use crate::board::token::{Dialect, Token};
use crate::board::{Color, Fault, Grid, Label, Piece, Setup, Size, Square, SquareSet, TagWriter};

/// What can be known of a game without a position.
pub struct Spec {
    pub id: &'static str,
    pub start: &'static str,
    /// Whether the start is ours and not the inventor's.
    pub reconstructed: bool,
    pub size: Size,
    /// Whether a position may bring a board of its own, with missing squares.
    pub any_board: bool,
    pub a1_is_light: bool,
    /// Whether each half of the board belongs to a side.
    pub territories: bool,
    pub dialect: Dialect,
    /// Whether a step may name a piece to change into, as a promotion does.
    pub promotion: bool,
    pub tags: &'static [&'static str],
    pub options: &'static [OptionSpec],
    /// Whether a position has few enough whole moves to count them.
    pub countable: bool,
}

/// Where a move stands after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// No action has been taken yet.
    MustGoOn,
    MayEnd,
    Ended,
}

/// A piece that was destroyed, and where.
pub type Casualty = (Square, Piece);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winner: Option<Color>,
    pub finding: Finding,
}

impl Ending {
    pub fn win(winner: Color, finding: impl Into<Finding>) -> Self {
        Self { winner: Some(winner), finding: finding.into() }
    }

    pub fn draw(finding: impl Into<Finding>) -> Self {
        Self { winner: None, finding: finding.into() }
    }
}

/// Everything that is wrong with a setup: tags that cannot be read, and what the rules refuse.
#[derive(Debug, Default)]
pub struct Objections {
    pub faults: Vec<Fault>,
    pub findings: Vec<Finding>,
}

impl Objections {
    pub fn or_accept<T>(self, position: T) -> Result<T, Self> {
        if self.faults.is_empty() && self.findings.is_empty() { Ok(position) } else { Err(self) }
    }
}

impl From<Vec<Fault>> for Objections {
    fn from(faults: Vec<Fault>) -> Self {
        Self { faults, findings: Vec::new() }
    }
}

/// What a game tracks beside the pieces' places.
#[derive(Clone, Debug, Default)]
pub struct Details {
    pub marks: Vec<(&'static str, SquareSet)>,
    pub contaminated: SquareSet,
    pub facts: Vec<Fact>,
}

impl Details {
    pub fn marks_on(&self, square: Square) -> impl Iterator<Item = &'static str> {
        self.marks.iter().filter(move |(_, squares)| squares.contains(square)).map(|(mark, _)| *mark)
    }
}

#[derive(Clone, Debug)]
pub struct Fact {
    pub id: &'static str,
    pub color: Option<Color>,
    pub values: Vec<String>,
    /// Whether the values are moves, of which a game that is over has none.
    pub lists_moves: bool,
}

impl Fact {
    pub fn new(
        id: &'static str,
        color: impl Into<Option<Color>>,
        values: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        Self {
            id,
            color: color.into(),
            values: values.into_iter().map(|value| value.to_string()).collect(),
            lists_moves: false,
        }
    }
}

/// A position of one game, and that game's rules.
///
/// Two values are equal when they count as the same position for repetition. A move is a run of
/// steps, each judged and applied in turn, and then [`Rules::end_move`].
pub trait Rules: Clone + Eq + Hash + Send + Sync + 'static {
    type Step: Copy + Debug + PartialEq + Send + Sync;
    /// What the steps of a move leave behind for the later ones, beside the position.
    type Turn: Clone + Default;

    const SPEC: &'static Spec;

    /// The setup already has the game's letters, tag names and board.
    fn validate(setup: &Setup, options: &Options) -> Result<Self, Objections>;
    fn grid(&self) -> Grid;
    fn side(&self) -> Color;
    fn write_tags(&self, _tags: &mut TagWriter) {}

    /// A step that must come before `first`, and that a player may leave unwritten.
    fn implied_step(&self, _first: &Token) -> Option<Self::Step> {
        None
    }
    /// The one authority on a step. It never lists the others.
    fn judge(&self, turn: &Self::Turn, token: &Token) -> Result<Self::Step, Finding>;
    fn apply(&mut self, turn: &mut Self::Turn, step: Self::Step, casualties: &mut Vec<Casualty>) -> Progress;
    fn end_move(&mut self);

    /// Every step that `judge` accepts and that some whole move goes on from.
    fn steps(&self, turn: &Self::Turn, steps: &mut Vec<Self::Step>);
    /// How many moves there are, where the generator can tell without listing them.
    fn count_moves(&self) -> Option<u64> {
        None
    }

    fn step_facts(step: Self::Step) -> StepFacts;
    /// Whether the step would destroy an enemy piece.
    fn captures(&self, step: Self::Step) -> bool;
    /// The step as people write it, in the position before it.
    fn notation(&self, step: Self::Step) -> Label;

    /// The game's own endings; repetition and the clock are not its concern.
    fn ending(&self) -> Option<Ending>;
    /// Why `side` could never win, so that its opponent's timeout is a draw.
    fn cannot_win(&self, _side: Color) -> Option<Reason> {
        None
    }
    /// The piece of the side to move that is in check, and those that give it.
    fn check(&self) -> Option<(Square, SquareSet)> {
        None
    }
    fn details(&self) -> Details;
}
