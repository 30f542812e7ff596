//! An object-safe wrapper over `Rules`: the layers above see every variant through it.

use std::any::Any;
use std::borrow::Cow;

use super::false_marks::FalseMarks;
use super::legal_steps::LegalSteps;
use super::outcome::Outcome;
use super::outside_ending::OutsideEnding;
use super::sent_move::SentMove;
use super::snapshot::{Scene, Snapshot};
use super::warning::Warning;
use super::winnable::Searched;
use crate::board::{Color, Counters, Grid, Square, SquareSet};
use crate::budget::{Budget, Interrupted};
use crate::rules::{Finding, MoveRecord, Options, Reason, Spec, Violation};
use crate::text::Message;

/// The shortest history that is judged as the whole game would be.
pub struct Resume {
    pub position: String,
    /// Canonical moves, separated by spaces.
    pub moves: String,
}

pub struct BadMove {
    pub text: String,
    pub violation: Box<Violation>,
}

/// A game being played.
pub trait Game: Any + Send + Sync {
    fn spec(&self) -> &'static Spec;
    fn options(&self) -> &Options;
    /// Whether the game began from a start that is our reconstruction, for want of a position.
    fn assumed_start(&self) -> bool;

    /// Makes room for about this many more moves.
    fn reserve(&mut self, moves: usize);
    /// Spends the work that a move of this text can take.
    fn pay_for(&self, text: &str, budget: &mut Budget) -> Result<(), Interrupted>;
    /// The text of a move that is sent now.
    #[inline(always)]
    fn text_of<'m>(&self, sent: SentMove<'m>) -> Cow<'m, str> {
        sent.written(|from| {
            let steps = self.spec().promotion.then(|| self.legal_steps(None, Some(from)).ok());
            steps.flatten().map_or_else(Vec::new, |steps| steps.describe())
        })
    }
    /// Plays a whole move. If it is refused, the game stays as it was.
    fn play(&mut self, text: &str, record: Option<&mut MoveRecord>) -> Result<(), Box<Violation>>;
    /// Plays moves until one is refused, and tells how many were legal.
    fn play_all<'m>(
        &mut self,
        moves: &mut dyn Iterator<Item = SentMove<'m>>,
        budget: &mut Budget,
    ) -> Result<(usize, Option<BadMove>), Interrupted>;
    /// Judges a whole move without playing it.
    fn judge(&self, text: &str) -> Result<(), Box<Violation>>;
    /// Ends a game that is still going.
    fn end(&mut self, ending: OutsideEnding, outcome: Outcome);
    fn warn(&mut self, warning: Warning);

    fn position(&self) -> String;
    fn grid(&self) -> Grid;
    fn turn(&self) -> Color;
    fn counters(&self) -> Counters;
    fn check(&self) -> Option<(Square, SquareSet)>;
    fn outcome(&self) -> Option<&Outcome>;
    /// The outside ending, if it is what ended the game.
    fn ending(&self) -> Option<&OutsideEnding>;
    fn warnings(&self) -> &[Warning];
    fn false_marks(&self) -> Option<&FalseMarks>;
    /// Why `side` lacks the material to win.
    fn lacks_material(&self, side: Color) -> Option<Reason>;
    fn has_lone_minor(&self, side: Color) -> bool;
    fn repetitions(&self) -> u32;
    /// The text of each earlier position that has the present placement, and yet is not the same position.
    fn look_alikes(&self) -> Vec<String>;
    /// The reasons for which a draw may be claimed now.
    fn claimable(&self) -> Vec<Finding>;
    /// `None` where the position alone is enough.
    fn resume(&self) -> Option<Resume>;

    /// The steps with which a move may begin.
    fn first_steps(&self) -> Box<dyn LegalSteps>;
    /// The steps that may follow those in `partial`; with `from`, only that piece's.
    fn legal_steps(&self, partial: Option<&str>, from: Option<Square>) -> Result<Box<dyn LegalSteps>, Box<Violation>>;
    fn snapshot(&self) -> Box<dyn Snapshot>;
    /// The board after the steps in `partial`.
    fn snapshot_after(
        &self,
        partial: Option<&str>,
        record: Option<&mut MoveRecord>,
    ) -> Result<Box<dyn Snapshot>, Box<Violation>>;
    /// How many lines of `depth` moves there are, unless the game has too many to count.
    fn perft(&self, depth: u32) -> Option<u64>;
    /// Whether `side` can still win by any series of legal moves, found in at most `max_nodes` steps applied.
    fn winnable(&self, side: Color, max_nodes: u64, budget: &mut Budget) -> Result<Searched, Interrupted>;

    /// A sentence about an outcome of this game.
    fn explain(&self, outcome: &Outcome) -> Message {
        let message = outcome.finding.message(self.spec(), &self.grid(), outcome.subject);
        match &outcome.why {
            Some(why) => message.then(Message::clone(why)),
            None => message,
        }
    }

    fn scene(&self) -> Scene {
        self.snapshot().scene()
    }

    fn move_number(&self) -> u32 {
        self.counters().move_number
    }
}
