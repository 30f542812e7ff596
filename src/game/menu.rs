use super::steps::Draft;
use super::{Choice, Menu};
use crate::board::{Grid, Square};
use crate::variants::{Progress, Rules};

pub struct NextSteps<R: Rules> {
    draft: Draft<R>,
    steps: Vec<R::Step>,
}

impl<R: Rules> NextSteps<R> {
    pub fn new(draft: Draft<R>, game_over: bool, from: Option<Square>) -> Self {
        let mut steps = Vec::new();
        if !game_over && draft.progress != Progress::Ended {
            draft.position.steps(&draft.turn, &mut steps);
        }
        if from.is_some() {
            steps.retain(|&step| R::step_facts(step).from == from);
        }
        Self { draft, steps }
    }
}

impl<R: Rules> Menu for NextSteps<R> {
    fn len(&self) -> usize {
        self.steps.len()
    }

    fn choices(&self) -> Vec<Choice> {
        let position = &self.draft.position;
        let mut steps = self.steps.clone();
        steps.sort_by_cached_key(|&step| R::step_facts(step));
        let choice = |step| Choice {
            facts: R::step_facts(step),
            notation: position.notation(step),
            capture: position.captures(step),
        };
        steps.into_iter().map(choice).collect()
    }

    fn can_end(&self) -> bool {
        self.draft.progress != Progress::MustGoOn
    }

    fn preview(&self) -> Grid {
        self.draft.position.grid()
    }
}
