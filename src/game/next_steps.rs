//! The steps that may come next in a move that is under way, in its variant's own types.

use super::draws::Draws;
use super::history::History;
use super::position::Position;
use crate::board::Label;
use crate::rules::{Circumstances, GivenMove, Move, PartialMove, Played, Progress, Rules, Scratch, Step, Violation};
use crate::search::Prospects;

/// A step that may come next, with what only its position can tell.
#[derive(Clone, Copy, Debug)]
pub struct WrittenStep {
    /// The step.
    pub step: Step,
    pub(crate) notation: Label,
    /// Whether it destroys an enemy piece.
    pub is_capture: bool,
}

impl WrittenStep {
    /// The step as people write it.
    pub fn notation(&self) -> &str {
        &self.notation
    }
}

/// Describes legal steps of the position. They come in a stable order, plain steps first.
pub fn written_steps<R: Rules>(core: &R, steps: Vec<R::Step>) -> Vec<WrittenStep> {
    let write =
        |step| WrittenStep { step: R::expand(step), notation: core.notation(step), is_capture: core.captures(step) };
    let mut written: Vec<_> = steps.into_iter().map(write).collect();
    written.sort_unstable_by_key(|written| written.step);
    written
}

/// What a [`Turn`](super::Turn) needs, for any variant. It does not know whether the game is over.
pub trait AnyNextSteps {
    /// Gives the steps that were taken. If one is refused, none is taken.
    fn take(
        &mut self,
        given: GivenMove,
        circumstances: Circumstances,
        record: Option<&mut Played>,
    ) -> Result<Move, Violation>;
    fn progress(&self) -> Progress;
    /// In the generator's order.
    fn steps(&self) -> Vec<Step>;
    fn written_steps(&self) -> Vec<WrittenStep>;
    /// Those of the steps after which the game is over, if the move ends there.
    fn last_steps(&self, draws: Draws) -> Vec<Step>;
    /// The position after the steps so far. If no more may follow, it is the other side's turn in it.
    fn position(&self) -> Box<Position>;
}

pub(super) struct NextSteps<'h, R: Rules> {
    history: &'h History<R>,
    partial: PartialMove<R>,
}

impl<'h, R: Rules> NextSteps<'h, R> {
    pub fn new(history: &'h History<R>) -> Self {
        Self { history, partial: PartialMove::new(&history.now().core) }
    }

    fn generate(&self) -> Vec<R::Step> {
        let mut steps = Vec::new();
        if self.partial.applied.progress != Progress::Ended {
            self.partial.position.steps(&self.partial.state, &mut steps);
        }
        steps
    }

    fn ends_the_game(&self, step: R::Step, draws: Draws) -> bool {
        let mut partial = self.partial.clone();
        partial.apply(step, None);
        let after = self.history.now().ended_in(partial.position, partial.applied.resets_clock);
        let is_drawn = draws.is_reached(self.history.times_seen(&after.core) + 1, after.counters.clock);
        partial.applied.progress != Progress::MustGoOn && (is_drawn || after.core.board_outcome().is_some())
    }
}

impl<R: Prospects> AnyNextSteps for NextSteps<'_, R> {
    fn take(
        &mut self,
        given: GivenMove,
        circumstances: Circumstances,
        record: Option<&mut Played>,
    ) -> Result<Move, Violation> {
        let (mut partial, mut scratch) = (self.partial.clone(), Scratch::default());
        partial.take(given, circumstances, &mut scratch, record)?;
        self.partial = partial;
        Ok(R::whole_move(&scratch.steps))
    }

    fn progress(&self) -> Progress {
        self.partial.applied.progress
    }

    fn steps(&self) -> Vec<Step> {
        self.generate().into_iter().map(R::expand).collect()
    }

    fn written_steps(&self) -> Vec<WrittenStep> {
        written_steps(&self.partial.position, self.generate())
    }

    fn last_steps(&self, draws: Draws) -> Vec<Step> {
        self.generate().into_iter().filter(|&step| self.ends_the_game(step, draws)).map(R::expand).collect()
    }

    fn position(&self) -> Box<Position> {
        let (now, core) = (self.history.now(), self.partial.position.clone());
        Box::new(match self.progress() {
            Progress::Ended => now.ended_in(core, self.partial.applied.resets_clock),
            Progress::MustGoOn | Progress::MayEnd => Position { core, counters: now.counters },
        })
    }
}
