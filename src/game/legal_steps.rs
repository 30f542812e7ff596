//! The steps that may come next in a move.

use crate::board::{Grid, Label, Square, SquareSet};
use crate::rules::{PartialMove, Progress, Rules, StepFacts};

/// A step that may come next.
pub struct LegalStep {
    pub facts: StepFacts,
    pub canonical: Label,
    pub notation: Label,
    pub capture: bool,
}

/// What may come next in a move. It knows its length before it has done the work of describing.
pub trait LegalSteps {
    fn len(&self) -> usize;
    /// In a stable order, plain steps first.
    fn describe(&self) -> Vec<LegalStep>;
    /// Each piece that has a plain step or castles, with its targets.
    fn dests(&self) -> Vec<(Square, SquareSet)>;
    /// Whether some step goes between these two squares, written as `e7e8`, and names a piece to become.
    fn offer_a_choice_after(&self, squares: &str) -> bool;
    /// Whether the steps taken so far are a whole move.
    fn can_end(&self) -> bool;
    /// The board after the steps taken so far.
    fn preview(&self) -> Grid;
}

pub(super) struct NextSteps<R: Rules> {
    partial: PartialMove<R>,
    steps: Vec<R::Step>,
}

impl<R: Rules> NextSteps<R> {
    pub fn new(partial: PartialMove<R>, game_over: bool, from: Option<Square>) -> Self {
        let mut steps = Vec::new();
        if !game_over && partial.applied.progress != Progress::Ended {
            partial.position.steps(&partial.state, &mut steps);
        }
        if from.is_some() {
            steps.retain(|&step| R::step_facts(step).from == from);
        }
        Self { partial, steps }
    }

    /// Leaves out the steps that would capture on this square.
    pub fn sparing(mut self, square: Option<Square>) -> Self {
        self.steps.retain(|&step| square.is_none() || R::step_facts(step).to != square);
        self
    }
}

impl<R: Rules> LegalSteps for NextSteps<R> {
    fn len(&self) -> usize {
        self.steps.len()
    }

    fn describe(&self) -> Vec<LegalStep> {
        let position = &self.partial.position;
        let mut steps = self.steps.clone();
        steps.sort_by_cached_key(|&step| R::step_facts(step));
        let describe = |step| LegalStep {
            facts: R::step_facts(step),
            canonical: R::canonical(step),
            notation: position.notation(step),
            capture: position.captures(step),
        };
        steps.into_iter().map(describe).collect()
    }

    fn dests(&self) -> Vec<(Square, SquareSet)> {
        let mut dests: Vec<(Square, SquareSet)> = Vec::with_capacity(16);
        for facts in self.steps.iter().map(|&step| R::step_facts(step)) {
            let StepFacts { verb: None, from: Some(from), to: Some(to), .. } = facts else { continue };
            match dests.binary_search_by_key(&from, |&(origin, _)| origin) {
                Ok(place) => dests[place].1.insert(to),
                Err(place) => dests.insert(place, (from, [to].into_iter().collect())),
            }
        }
        dests
    }

    fn offer_a_choice_after(&self, squares: &str) -> bool {
        self.steps.iter().any(|&step| R::step_facts(step).becomes.is_some() && R::canonical(step).starts_with(squares))
    }

    fn can_end(&self) -> bool {
        self.partial.applied.progress != Progress::MustGoOn
    }

    fn preview(&self) -> Grid {
        self.partial.position.grid()
    }
}
