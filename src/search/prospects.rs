//! What a game brings to the search.

use std::hash::Hash;

use crate::board::Color;
use crate::rules::{Reason, Rules};

/// A game's proofs, and its sense of what is promising. Only `proof` and `has_won` can make a verdict wrong.
pub trait Prospects: Rules<MoveState: Hash> {
    /// Why no series of moves from here ends in a win for `winner`, whatever the clock and repetition allow.
    fn proof(&self, winner: Color) -> Option<Reason>;

    /// A guess at how far off the win is, if both sides work for it. The search goes on from the nearest position.
    fn distance(&self, winner: Color) -> u32;

    /// It is asked of every position, so a game may know a faster way.
    fn has_won(&self, winner: Color) -> bool {
        self.ending().is_some_and(|ending| ending.winner == Some(winner))
    }
}
