//! What a search is asked, and what it answers.

use crate::board::Color;
use crate::rules::{Move, Reason};

/// Can `winner` still win a game that is going on?
pub struct Question<'a, R> {
    pub position: &'a R,
    pub winner: Color,
    pub clock: u32,
    /// The clock at which the game is drawn. Zero is never.
    pub clock_limit: u32,
    /// The positions that would draw the game by repetition, in any order.
    pub barred: Vec<&'a R>,
    pub max_nodes: u64,
}

impl<R> Question<'_, R> {
    /// How many more plies without a reset draw the game.
    pub(super) fn plies_left(&self, clock: u32) -> u32 {
        if self.clock_limit == 0 { u32::MAX } else { self.clock_limit.saturating_sub(clock) }
    }
}

/// One step of a line.
#[derive(Clone, Copy, Debug)]
pub struct Link<S> {
    pub step: S,
    pub ends_move: bool,
}

#[derive(Debug)]
pub enum Answer {
    /// Moves that end in the win.
    Line(Vec<Move>),
    /// Why no line exists. Its message takes `side` and `enemy`.
    Proof(Reason),
    Unknown,
}
