//! An object-safe wrapper over `Rules`: the layers above see every variant through it.

use std::any::Any;

use super::board::Board;
use super::legal_steps::LegalSteps;
use super::notes::Notes;
use super::outcome::Outcome;
use super::past::Resume;
use super::sent_move::SentMove;
use super::snapshot::{Scene, Snapshot};
use crate::board::{Label, Square};
use crate::budget::{Budget, Interrupted};
use crate::rules::{Finding, MoveRecord, Options, Spec, Violation};
use crate::text::Message;

#[derive(Clone)]
pub struct BadMove {
    pub text: String,
    pub violation: Box<Violation>,
}

/// A game being played.
pub trait Game: Any + Send + Sync {
    fn copy(&self) -> Box<dyn Game>;
    fn spec(&self) -> &'static Spec;
    fn options(&self) -> &Options;
    fn board(&self) -> &dyn Board;
    fn notes(&self) -> &Notes;
    fn notes_mut(&mut self) -> &mut Notes;

    /// Plays a whole move. If it is refused, the game stays as it was.
    fn play(&mut self, text: &str, record: Option<&mut MoveRecord>) -> Result<(), Box<Violation>>;
    /// Plays moves until one is refused, and tells how many were legal. It gives what `play` would give for each,
    /// in about two thirds of the time, since a legal move shows that the position before it was no mate or stalemate.
    fn play_until_refused<'m>(
        &mut self,
        moves: &mut dyn Iterator<Item = SentMove<'m>>,
        budget: &mut Budget,
    ) -> Result<(usize, Option<BadMove>), Interrupted>;
    /// Like `play`, and keeps what `pop` needs. A game is played either this way or the others.
    fn push(&mut self, text: &str, record: &mut MoveRecord) -> Result<(), Box<Violation>>;
    /// Takes back the last move that was pushed, if there is one.
    fn pop(&mut self);
    /// Ends a game that is still going.
    fn end(&mut self, outcome: Outcome);

    fn outcome(&self) -> Option<&Outcome>;
    /// How often the position has stood, counting now.
    fn repetitions(&self) -> u32;
    /// Whether it has stood on consecutive alternate moves every time.
    fn repeats_in_a_row(&self) -> bool;
    /// The text of each earlier position that has the present placement, and yet is not the same position.
    fn look_alikes(&self) -> Vec<String>;
    /// The reasons for which a draw may be claimed now.
    fn claimable(&self) -> Vec<Finding>;
    /// `None` where the position alone is enough.
    fn resume(&self) -> Option<Resume>;

    /// The steps that may follow those in `partial`; with `from`, only that piece's.
    fn legal_steps(&self, partial: Option<&str>, from: Option<Square>) -> Result<Box<dyn LegalSteps>, Box<Violation>>;
    /// Those of the same steps after which the game is over, if the move ends there. They are in canonical form.
    fn last_steps(&self, partial: Option<&str>, budget: &mut Budget) -> Result<Vec<Label>, Interrupted>;
    /// The board after the steps in `partial`.
    fn snapshot_after(
        &self,
        partial: Option<&str>,
        record: Option<&mut MoveRecord>,
    ) -> Result<Box<dyn Snapshot>, Box<Violation>>;
}

const NO_STEP: &str = "only a step can be refused";

impl dyn Game {
    /// The steps with which a move may begin.
    pub fn first_steps(&self) -> Box<dyn LegalSteps> {
        self.legal_steps(None, None).expect(NO_STEP)
    }

    pub fn snapshot(&self) -> Box<dyn Snapshot> {
        self.snapshot_after(None, None).expect(NO_STEP)
    }

    pub fn scene(&self) -> Scene {
        self.snapshot().scene()
    }

    /// A sentence about an outcome of this game.
    pub fn explain(&self, outcome: &Outcome) -> Message {
        let message = outcome.finding.message(self.spec(), &self.board().grid(), outcome.subject);
        match &outcome.why {
            Some(why) => message.then(Message::clone(why)),
            None => message,
        }
    }
}
