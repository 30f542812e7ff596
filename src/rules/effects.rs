//! The changes that a step makes to the board. They are recorded only if the caller wants them.

use crate::board::{Piece, Square};

/// One change to the board. A step reports its changes in the order in which they happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Destroyed(Square, Piece),
    /// The piece leaves the board alive.
    Withdrawn(Square, Piece),
    Moved {
        from: Square,
        to: Square,
        piece: Piece,
    },
    /// The piece appears, in place of any that stands there.
    Placed(Square, Piece),
    SquareLost(Square),
}

pub trait Effects {
    fn report(&mut self, effect: Effect);
}

/// For a replay, perft or a search, where reporting compiles to nothing.
pub struct NoEffects;

impl Effects for NoEffects {
    fn report(&mut self, _: Effect) {}
}

impl Effects for Vec<Effect> {
    fn report(&mut self, effect: Effect) {
        self.push(effect);
    }
}
