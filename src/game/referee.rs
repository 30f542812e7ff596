//! The one face that every game shows to the layers above.

use super::{Outcome, OutsideEnding, Violation};
use crate::board::{Color, Grid, Label, Square, SquareSet};
use crate::variants::{Casualty, Details, StepFacts};

/// A move that was played, in both of its forms.
#[derive(Clone, Debug, Default)]
pub struct Written {
    pub canonical: String,
    pub notation: String,
}

/// A step that may come next.
pub struct Choice {
    pub facts: StepFacts,
    pub notation: Label,
    pub capture: bool,
}

/// What may come next in a move. It knows its length before it has done the work of describing.
pub trait Menu {
    fn len(&self) -> usize;
    /// In a stable order, plain steps first.
    fn choices(&self) -> Vec<Choice>;
    fn can_end(&self) -> bool;
    fn preview(&self) -> Grid;
}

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

pub trait Referee: Send + Sync {
    /// Makes room for about this many more moves.
    fn reserve(&mut self, moves: usize);
    /// Plays a whole move. If it is refused, the game stays as it was.
    fn play(&mut self, text: &str, written: Option<&mut Written>) -> Result<(), Box<Violation>>;
    /// What the move just played destroyed, in square order.
    fn casualties(&self) -> &[Casualty];
    /// Ends a game that is still going, and tells whether it was.
    fn end(&mut self, ending: OutsideEnding) -> bool;

    fn position(&self) -> String;
    fn grid(&self) -> Grid;
    fn turn(&self) -> Color;
    fn move_number(&self) -> u32;
    fn check(&self) -> Option<(Square, SquareSet)>;
    fn outcome(&self) -> Option<&Outcome>;
    fn repetitions(&self) -> u32;
    fn resume(&self) -> Resume;

    /// The steps that may follow those in `partial`.
    fn menu(&self, partial: Option<&str>, from: Option<Square>) -> Result<Box<dyn Menu>, Box<Violation>>;
    /// The board after the steps in `partial`.
    fn scene(&self, partial: Option<&str>) -> Result<Scene, Box<Violation>>;
    /// How many lines of `depth` moves there are, unless the game has too many to count.
    fn perft(&self, depth: u32) -> Option<u64>;
}
