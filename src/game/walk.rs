//! A walk over the whole moves of a position, without text. A turn of many steps can have billions of forms,
//! so the walk goes step by step, and the caller prunes it.

use std::ops::ControlFlow::{self, Continue};

use super::frame::Frame;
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

    fn whole_move(&mut self, steps: &[R::Step], after: Frame<R>) -> ControlFlow<Self::Stop>;
}

impl<R: Rules> Frame<R> {
    /// Shows `walker` every whole move that it does not prune. The caller knows that the game is not over.
    pub fn walk<W: Walker<R>>(&self, walker: &mut W) -> ControlFlow<W::Stop> {
        self.walk_on(&self.position, &R::MoveState::default(), false, &mut Vec::new(), walker)
    }

    fn walk_on<W: Walker<R>>(
        &self,
        position: &R,
        state: &R::MoveState,
        has_reset_clock: bool,
        so_far: &mut Vec<R::Step>,
        walker: &mut W,
    ) -> ControlFlow<W::Stop> {
        let mut steps = Vec::new();
        position.steps(state, &mut steps);
        walker.prune(so_far, position, state, &mut steps)?;
        for step in steps {
            let (mut position, mut state) = (position.clone(), state.clone());
            let applied = position.apply(&mut state, step, &mut NoEffects);
            let resets_clock = has_reset_clock || applied.resets_clock;
            so_far.push(step);
            if applied.progress != Progress::MustGoOn {
                walker.whole_move(so_far, self.ended_in(position.clone(), resets_clock))?;
            }
            if applied.progress != Progress::Ended {
                self.walk_on(&position, &state, resets_clock, so_far, walker)?;
            }
            so_far.pop();
        }
        Continue(())
    }
}

/// A whole move in canonical form.
pub fn canonical_move<R: Rules>(steps: &[R::Step]) -> String {
    let mut text = String::new();
    for &step in steps {
        if !text.is_empty() {
            text.push('/');
        }
        text.push_str(&R::canonical(step));
    }
    text
}
