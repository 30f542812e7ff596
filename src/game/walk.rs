//! A walk over the whole moves of a position, without text. A turn of many steps can have billions of forms,
//! so the walk goes step by step, and the caller prunes it.

use std::ops::ControlFlow::{self, Continue};

use super::position::Position;
use crate::rules::{NoEffects, Progress, Rules};

pub trait Walker<R: Rules> {
    /// What the walk is stopped with.
    type Stop;

    /// Drops those of the legal `steps` that are not to follow the ones in `so_far`, which have led to `position`.
    fn prune(
        &mut self,
        _so_far: &[R::Step],
        _position: &R,
        _state: &R::MoveState,
        _steps: &mut Vec<R::Step>,
    ) -> ControlFlow<Self::Stop> {
        Continue(())
    }

    fn whole_move(&mut self, steps: &[R::Step], after: Position<R>) -> ControlFlow<Self::Stop>;
}

impl<R: Rules> Position<R> {
    /// Shows `walker` every whole move that it does not prune. The caller knows that the game is not over.
    pub(crate) fn walk<W: Walker<R>>(&self, walker: &mut W) -> ControlFlow<W::Stop> {
        self.walk_on(&self.core, &R::MoveState::default(), false, &mut Vec::new(), walker)
    }

    fn walk_on<W: Walker<R>>(
        &self,
        core: &R,
        state: &R::MoveState,
        has_reset_clock: bool,
        so_far: &mut Vec<R::Step>,
        walker: &mut W,
    ) -> ControlFlow<W::Stop> {
        let mut steps = Vec::new();
        core.steps(state, &mut steps);
        walker.prune(so_far, core, state, &mut steps)?;
        for step in steps {
            let (mut core, mut state) = (core.clone(), state.clone());
            let applied = core.apply(&mut state, step, &mut NoEffects);
            let resets_clock = has_reset_clock || applied.resets_clock;
            so_far.push(step);
            if applied.progress != Progress::MustGoOn {
                walker.whole_move(so_far, self.ended_in(core.clone(), resets_clock))?;
            }
            if applied.progress != Progress::Ended {
                self.walk_on(&core, &state, resets_clock, so_far, walker)?;
            }
            so_far.pop();
        }
        Continue(())
    }
}
