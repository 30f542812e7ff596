//! What is written down of a move as it is made.

use super::effects::Effect;
use super::rule_set::{Applied, Rules};
use super::step_effects::StepEffects;
use super::whole_move::Move;
use crate::board::{Piece, Square};

/// A legal move, with what it did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The move. It prints in canonical form, such as `e2e4`.
    pub canonical: Move,
    /// The form for people, such as `e4`.
    pub notation: String,
    /// Whether it destroyed an enemy piece.
    pub is_capture: bool,
    pub(crate) effects: Vec<Effect>,
    /// The net effects of each step. They are recorded only if the caller sets this to `Some` beforehand.
    pub(crate) steps: Option<Vec<StepEffects>>,
}

impl Played {
    /// One with no step yet, for a move to be written into.
    pub(crate) fn blank() -> Self {
        Self { canonical: Move::new([]), notation: String::new(), is_capture: false, effects: Vec::new(), steps: None }
    }

    /// The pieces of either side that the move destroyed, in square order.
    pub fn casualties(&self) -> Vec<(Square, Piece)> {
        let destroyed = self.effects.iter().filter_map(|effect| match *effect {
            Effect::Destroyed(square, piece) => Some((square, piece)),
            _ => None,
        });
        let mut casualties: Vec<_> = destroyed.collect();
        casualties.sort_by_key(|(square, _)| *square);
        casualties
    }

    pub(crate) fn clear(&mut self) -> &mut Self {
        if let Some(steps) = &mut self.steps {
            steps.clear();
        }
        self.canonical.0.clear();
        self.notation.clear();
        self.is_capture = false;
        self.effects.clear();
        self
    }

    /// Takes a legal step, and writes it down.
    pub(crate) fn apply<R: Rules>(&mut self, position: &mut R, state: &mut R::MoveState, step: R::Step) -> Applied {
        if !self.notation.is_empty() {
            self.notation.push('/');
        }
        self.notation.push_str(&position.notation(step));
        self.canonical.0.push(R::expand(step));
        self.is_capture |= position.captures(step);
        let Some(steps) = &mut self.steps else { return position.apply(state, step, &mut self.effects) };
        let (grid, marks, first) = (position.grid(), position.details(), self.effects.len());
        let applied = position.apply(state, step, &mut self.effects);
        steps.push(StepEffects::new(R::expand(step), &grid, &self.effects[first..], [&marks, &position.details()]));
        applied
    }
}
