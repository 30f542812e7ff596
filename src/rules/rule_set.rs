//! The trait that a variant implements.

use std::fmt::Debug;
use std::hash::Hash;

use super::details::{Details, Fact};
use super::effects::Effects;
use super::finding::{Finding, Reason};
use super::options::Options;
use super::position_error::Faults;
use super::spec::Spec;
use super::step::Step;
use super::whole_move::Move;
use crate::board::{Color, Grid, Kind, Label, Piece, Square, SquareSet};
use crate::notation::token::{Token, Verb};
use crate::notation::{Setup, StateWriter};

/// Where a move stands after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The steps so far, such as a crowning, only prepare the move. Another must follow.
    MustGoOn,
    /// The player may stop here or take more steps.
    MayEnd,
    /// No step may follow.
    Ended,
}

/// What a step means for its move and for the game's history.
#[derive(Clone, Copy, Debug)]
pub struct Applied {
    pub progress: Progress,
    pub resets_clock: bool,
    /// No position from before the step can stand again. The repetition table and `resume` then start anew.
    pub irreversible: bool,
}

impl Applied {
    /// For variants where a capture is the only step that resets the clock, and the only irreversible one.
    pub const fn by_capture(progress: Progress, destroyed_a_piece: bool) -> Self {
        Self { progress, resets_clock: destroyed_a_piece, irreversible: destroyed_a_piece }
    }
}

/// An end of the game that shows on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardOutcome {
    pub winner: Option<Color>,
    pub finding: Finding,
}

impl BoardOutcome {
    pub fn win(winner: Color, finding: impl Into<Finding>) -> Self {
        Self { winner: Some(winner), finding: finding.into() }
    }

    pub fn draw(finding: impl Into<Finding>) -> Self {
        Self { winner: None, finding: finding.into() }
    }
}

/// A position of one variant, and that variant's rules.
///
/// Two values are equal when they count as the same position for repetition. A move is a run of
/// steps, each judged and applied in turn, and then [`Rules::end_move`].
pub trait Rules: Clone + Eq + Hash + Send + Sync + 'static {
    /// A step in the variant's own compact form, which searches keep by the million.
    type Step: Copy + Debug + PartialEq + Send + Sync;
    /// What the later steps of a move need to know about the earlier ones, such as which pieces have already acted.
    type MoveState: Clone + Default;

    const SPEC: &'static Spec;

    /// Makes a position from a setup, or lists its faults. The piece letters, tag names and size are already checked.
    fn validate(setup: &Setup, options: &Options) -> Result<Self, Faults>;
    fn grid(&self) -> Grid;
    fn side(&self) -> Color;
    /// Writes the rights and tags of position text.
    fn write_state(&self, _state: &mut StateWriter) {}

    /// A step that must come before `first`, and that a player may leave unwritten.
    fn implied_step(&self, _first: &Token) -> Option<Self::Step> {
        None
    }
    /// Decides whether a step is legal. It is the one authority on that, and works without generating other steps.
    fn judge(&self, state: &Self::MoveState, token: &Token) -> Result<Self::Step, Finding>;
    /// The step that an illegal one is carried out as, if it can be. The token has both its squares, or is a castling.
    /// `apply` must take it, and it must capture no King.
    fn as_it_stands(&self, _token: &Token) -> Option<Self::Step> {
        None
    }
    /// Takes a legal step. Only a step written with a verb may return [`Progress::MustGoOn`].
    fn apply(&mut self, state: &mut Self::MoveState, step: Self::Step, effects: &mut impl Effects) -> Applied;
    /// Gives the turn to the other side. Without any step before it, that is a pass.
    fn end_move(&mut self);

    /// Appends every step that `judge` accepts, except those after which the move could not be completed.
    fn steps(&self, state: &Self::MoveState, steps: &mut Vec<Self::Step>);
    /// How many moves there are, where the generator can tell without listing them.
    fn count_moves(&self) -> Option<u64> {
        None
    }
    /// The most work that a move and the endings after it can take from here on, in units of the budget.
    fn move_cost(&self) -> u64 {
        1
    }

    /// The step in the form that all variants share.
    fn expand(step: Self::Step) -> Step;
    fn whole_move(steps: &[Self::Step]) -> Move {
        Move::new(steps.iter().map(|&step| Self::expand(step)))
    }
    /// Whether the step would destroy an enemy piece.
    fn captures(&self, step: Self::Step) -> bool;
    /// The step as people write it, in the position before it.
    fn notation(&self, step: Self::Step) -> Label;

    /// How the game has ended, if it has. Repetition and the limit on moves are left to the caller.
    fn board_outcome(&self) -> Option<BoardOutcome>;
    /// Whether only the lack of a legal move could end the game here. If so, a replay skips `board_outcome` when the next
    /// move turns out to be legal.
    fn ends_only_if_stuck(&self) -> bool {
        false
    }
    /// Why `side` lacks the material to win, so that its opponent's timeout is a draw.
    fn lacks_material(&self, _side: Color) -> Option<Reason> {
        None
    }
    /// The piece of the side to move that is in check, and those that give it.
    fn check(&self) -> Option<(Square, SquareSet)> {
        None
    }
    /// Whether the side that is not to move is in check, as only an illegal move can leave it. That check may last
    /// through the next move, so no shortcut that counts on the usual ways of giving one holds here.
    fn has_ignored_check(&self) -> bool {
        let mut passed = self.clone();
        passed.end_move();
        passed.check().is_some()
    }
    fn details(&self) -> Details {
        Details::default()
    }
    fn facts(&self) -> Vec<Fact> {
        Vec::new()
    }

    /// Whether a piece of this kind can ever take a step with this verb.
    fn has_verb(_kind: Kind, _verb: &'static Verb) -> bool {
        false
    }
    /// The pieces of `by` that could capture an enemy `victim` on `target`, their own King's safety aside.
    fn attackers(&self, by: Color, target: Square, victim: Kind) -> SquareSet;
    /// Where a plain step could take this piece, if nothing stood in its way and any square might hold an enemy.
    fn premoves(&self, from: Square, piece: Piece) -> SquareSet;
}
