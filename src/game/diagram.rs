//! What a picture of a position shows.

use super::play::Game;
use super::position::Position;
use crate::board::Grid;
use crate::rules::{Details, Fact, FactValues};

/// All that a picture of a position shows.
pub struct Diagram {
    pub grid: Grid,
    pub details: Details,
    pub facts: Vec<Fact>,
    #[cfg(feature = "api")]
    pub check: Option<(crate::board::Square, crate::board::SquareSet)>,
}

impl Position {
    /// A game that `is_over` shows no moves among its facts.
    fn diagram(&self, is_over: bool) -> Diagram {
        let mut facts = self.core.facts();
        for fact in facts.iter_mut().filter(|fact| is_over && fact.kind == FactValues::Moves) {
            fact.values.clear();
        }
        Diagram {
            grid: self.board(),
            details: self.core.details(),
            facts,
            #[cfg(feature = "api")]
            check: self.check(),
        }
    }
}

impl Game {
    pub(crate) fn diagram(&self) -> Diagram {
        self.current_position().diagram(self.outcome().is_some())
    }
}

#[cfg(feature = "api")]
impl super::Turn<'_> {
    pub(crate) fn diagram(&self) -> Diagram {
        self.position().diagram(self.is_game_over())
    }
}
