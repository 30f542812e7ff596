//! The position that a game stands in, as the layers above see it.

use super::frame::Frame;
use crate::board::{Color, Counters, Grid, Square, SquareSet};
use crate::rules::{Reason, Rules, perft, write_position};

/// What can be asked of a position without its past, whatever its variant.
pub trait Board {
    /// Canonical position text.
    fn position(&self) -> String;
    fn grid(&self) -> Grid;
    fn turn(&self) -> Color;
    fn counters(&self) -> Counters;
    /// The piece of the side to move that is in check, and those that give it.
    fn check(&self) -> Option<(Square, SquareSet)>;
    /// Why `side` lacks the material to win.
    fn lacks_material(&self, side: Color) -> Option<Reason>;
    fn has_lone_minor(&self, side: Color) -> bool;
    /// The most work that one move can take, in units of the budget.
    fn move_cost(&self) -> u64;
    /// How many lines of `depth` moves there are, unless the variant has too many to count.
    fn perft(&self, depth: u32) -> Option<u64>;

    fn move_number(&self) -> u32 {
        self.counters().move_number
    }
}

impl<R: Rules> Board for Frame<R> {
    fn position(&self) -> String {
        write_position(&self.position, self.counters, None)
    }

    fn grid(&self) -> Grid {
        self.position.grid()
    }

    fn turn(&self) -> Color {
        self.position.side()
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn check(&self) -> Option<(Square, SquareSet)> {
        self.position.check()
    }

    fn lacks_material(&self, side: Color) -> Option<Reason> {
        self.position.lacks_material(side)
    }

    fn has_lone_minor(&self, side: Color) -> bool {
        self.position.has_lone_minor(side)
    }

    fn move_cost(&self) -> u64 {
        self.position.move_cost()
    }

    fn perft(&self, depth: u32) -> Option<u64> {
        R::SPEC.countable.then(|| perft(&self.position, depth))
    }
}
