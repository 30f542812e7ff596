//! A position in the search, which may be in the middle of a move.

use crate::rules::{NoEffects, Progress};
use crate::search::{Key, Prospects};

#[derive(Clone)]
pub struct Node<R: Prospects> {
    pub position: R,
    state: R::MoveState,
    /// It is `Ended` between two moves.
    pub progress: Progress,
    /// How many steps the move under way has had.
    pub steps_taken: usize,
    pub clock: u32,
    resets_clock: bool,
}

impl<R: Prospects> Node<R> {
    pub fn new(position: R, clock: u32) -> Self {
        let state = R::MoveState::default();
        Self { position, state, progress: Progress::Ended, steps_taken: 0, clock, resets_clock: false }
    }

    pub fn is_in_a_move(&self) -> bool {
        self.steps_taken > 0
    }

    pub fn key(&self) -> u64 {
        if self.is_in_a_move() { Key::of(&(&self.position, &self.state)).short() } else { key_of(&self.position) }
    }

    pub fn steps(&self) -> Vec<R::Step> {
        let mut steps = Vec::with_capacity(64);
        self.position.steps(&self.state, &mut steps);
        steps
    }

    /// The node after these steps, with the move not yet ended.
    pub fn with_steps(&self, steps: &[R::Step]) -> Self {
        let mut node = self.clone();
        for &step in steps {
            let applied = node.position.apply(&mut node.state, step, &mut NoEffects);
            node.progress = applied.progress;
            node.resets_clock |= applied.resets_clock;
        }
        node.steps_taken += steps.len();
        node
    }

    /// Gives the turn to the other side.
    pub fn ended(mut self) -> Self {
        self.position.end_move();
        Self::new(self.position, if self.resets_clock { 0 } else { self.clock.saturating_add(1) })
    }

    /// The node after one step. The move ends there, unless more of it must be searched.
    pub fn child(&self, step: R::Step) -> Self {
        let node = self.with_steps(&[step]);
        match node.progress {
            Progress::MustGoOn => node,
            Progress::MayEnd if R::has_weighty_steps_left(&node.state) => node,
            _ => node.ended(),
        }
    }
}

pub fn key_of(position: &impl Prospects) -> u64 {
    Key::of(position).short()
}
