use crate::board::{Grid, Label, Square};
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

    fn can_end(&self) -> bool {
        self.partial.applied.progress != Progress::MustGoOn
    }

    fn preview(&self) -> Grid {
        self.partial.position.grid()
    }
}
