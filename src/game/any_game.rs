//! An object-safe wrapper over `Rules`: the layers above see every variant through it.

use super::legal_steps::LegalSteps;
use super::outcome::{Outcome, OutsideEnding};
use super::winnable::Searched;
use crate::board::{Color, Grid, Square, SquareSet};
use crate::budget::{Budget, Interrupted};
use crate::rules::{Details, MoveRecord, Options, Spec, Violation};
use crate::text::Message;

/// All that a picture of a position shows.
pub struct Scene {
    pub grid: Grid,
    pub details: Details,
    pub check: Option<(Square, SquareSet)>,
}

/// The shortest history that is judged as the whole game would be.
pub struct Resume {
    pub position: String,
    /// Canonical moves, separated by spaces.
    pub moves: String,
}

/// A game being played.
pub trait Game: Send + Sync {
    fn spec(&self) -> &'static Spec;
    fn options(&self) -> &Options;
    /// Whether the game began from a start that is our reconstruction, for want of a position.
    fn assumed_start(&self) -> bool;

    /// Makes room for about this many more moves.
    fn reserve(&mut self, moves: usize);
    /// Spends the work that a move of this text can take.
    fn pay_for(&self, text: &str, budget: &mut Budget) -> Result<(), Interrupted>;
    /// Plays a whole move. If it is refused, the game stays as it was.
    fn play(&mut self, text: &str, record: Option<&mut MoveRecord>) -> Result<(), Box<Violation>>;
    /// Ends a game that is still going, and tells whether it was.
    fn end(&mut self, ending: OutsideEnding) -> bool;

    fn position(&self) -> String;
    fn grid(&self) -> Grid;
    fn turn(&self) -> Color;
    fn move_number(&self) -> u32;
    fn check(&self) -> Option<(Square, SquareSet)>;
    fn outcome(&self) -> Option<&Outcome>;
    fn repetitions(&self) -> u32;
    /// The reasons for which a draw may be claimed now.
    fn claimable(&self) -> Vec<&'static str>;
    fn resume(&self) -> Resume;

    /// The steps that may follow those in `partial`; with `from`, only that piece's.
    fn legal_steps(&self, partial: Option<&str>, from: Option<Square>) -> Result<Box<dyn LegalSteps>, Box<Violation>>;
    fn scene(&self) -> Scene;
    /// The board after the steps in `partial`.
    fn scene_after(&self, partial: Option<&str>) -> Result<Scene, Box<Violation>>;
    /// How many lines of `depth` moves there are, unless the game has too many to count.
    fn perft(&self, depth: u32) -> Option<u64>;
    /// Whether `side` can still win by any series of legal moves, found in at most `max_nodes` steps applied.
    fn winnable(&self, side: Color, max_nodes: u64, budget: &mut Budget) -> Result<Searched, Interrupted>;

    /// A sentence about an outcome of this game.
    fn explain(&self, outcome: &Outcome) -> Message {
        outcome.finding.message(self.spec(), &self.grid(), outcome.subject)
    }
}
