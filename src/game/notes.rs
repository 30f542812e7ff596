//! What an arbiter notes beside a game's moves.

use super::false_marks::FalseMarks;
use super::outside_ending::OutsideEnding;
use super::warning::Warning;
use crate::board::letters::Letters;

#[derive(Clone, Default)]
pub struct Notes {
    /// Whether the game began from a start that is our reconstruction, for want of a position.
    pub assumed_start: bool,
    /// Whether the option `laws` was not asked for, and a record's tags chose it.
    pub inferred_laws: bool,
    /// The piece letters that its moves are written in, unless they are the English ones.
    pub letters: Option<Letters>,
    /// The outside ending, if it is what ended the game.
    pub ending: Option<OutsideEnding>,
    pub warnings: Vec<Warning>,
    pub false_marks: Option<FalseMarks>,
}

impl Notes {
    pub fn warn(&mut self, warning: Warning) {
        self.warnings.push(warning);
    }
}
