//! A walk over the whole moves of a position, without text. A turn of many steps can have billions of forms,
//! so the walk goes step by step, and the caller prunes it.

use std::ops::ControlFlow::{self, Continue};

use super::frame::Frame;
use crate::rules::{NoEffects, Progress, Rules};

pub trait Walker<R: Rules> {
    /// What the walk is stopped with.
    type Stop;

    /// Whether to take `step` after the steps in `so_far`, which have led to `position`.
    fn takes(&mut self, _so_far: &[R::Step], _position: &R, _step: R::Step) -> bool {
        true
    }

    /// Whether to look for more steps after these, which have led to `position` and do not end the move.
    fn goes_on(&mut self, _so_far: &[R::Step], _position: &R) -> ControlFlow<Self::Stop, bool> {
        Continue(true)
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
        for step in steps {
            if !walker.takes(so_far, position, step) {
                continue;
            }
            let (mut position, mut state) = (position.clone(), state.clone());
            let applied = position.apply(&mut state, step, &mut NoEffects);
            let resets_clock = has_reset_clock || applied.resets_clock;
            so_far.push(step);
            if applied.progress != Progress::MustGoOn {
                walker.whole_move(so_far, self.ended_in(position.clone(), resets_clock))?;
            }
            if applied.progress != Progress::Ended && walker.goes_on(so_far, &position)? {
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
