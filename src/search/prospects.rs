//! What a game brings to the search.

use std::hash::Hash;

use super::evaluation::Evaluation;
use crate::board::{Change, Color, Sighting};
use crate::rules::{Reason, Rules};

/// Coarse descriptions of a position, such as where the Kings stand. Equal numbers mean "much the same".
pub type Niches = [u64; 2];

/// A game's proofs, and its sense of what is promising.
/// A method that says "must" or "never" bears on whether an answer is right. The others only guide a search.
pub trait Prospects: Rules<MoveState: Hash> + Evaluation {
    /// Why no series of moves from here ends in a win for `winner`, whatever the clock and repetition allow.
    /// It must be a proof. It is asked at the start and after each irreversible move, of a game that is going on.
    fn proof(&self, winner: Color) -> Option<Reason>;

    /// The same for the position that a question is about, which an illegal move may have led to.
    fn proof_at_the_start(&self, winner: Color) -> Option<Reason> {
        self.proof(winner).filter(|_| !self.has_ignored_check())
    }

    /// A guess at how far off the win is if both sides work for it, in which a ply counts for about ten.
    fn distance(&self, winner: Color) -> u32;

    /// How much material a move throws away at first sight, in Pawns: what it leaves hanging, and what it fails to take.
    /// Among games that fit a miswritten record equally well, the one with the fewest such moves is preferred.
    fn oversight(&self, steps: &[Self::Step]) -> u32 {
        super::material::oversight(self, steps)
    }

    /// How many nodes one step counts as, in a search that starts here. It is more than one on a crowded board, where a
    /// step takes longer, so that a budget of nodes is about the same time on every input.
    fn node_weight(&self) -> u64 {
        1
    }

    /// Drops the steps that a quick search need not try.
    fn keep_promising(&self, _winner: Color, _steps: &mut Vec<Self::Step>) {}

    /// A thorough search shares its nodes among niches, so that one false trail cannot take them all.
    fn niches(&self, _winner: Color) -> Niches {
        Niches::default()
    }

    /// It must agree with `board_outcome`. It is asked after every move, so a game may know a faster way.
    fn has_won(&self, winner: Color) -> bool {
        self.board_outcome().is_some_and(|outcome| outcome.winner == Some(winner))
    }

    /// Lists steps for the last move that a forced win may take. Each step of a move that wins must be among them,
    /// or of one that leaves the enemy only moves that lose.
    fn finishing_steps(&self, state: &Self::MoveState, steps: &mut Vec<Self::Step>) {
        self.steps(state, steps);
    }

    /// Whether each move of the side to move might lose the game at once. It may say yes wrongly, but never no: a proof rests on it.
    fn may_have_only_losing_moves(&self) -> bool {
        false
    }

    /// A guess at how much work it is to prove a forced win from here, in which a defence counts for about one.
    fn resistance(&self, winner: Color) -> u32 {
        if self.side() == winner { 1 } else { self.count_moves().map_or(1, |moves| moves as u32) }
    }

    /// Whether so many moves could make this change to the board. It may say yes wrongly, but never no: the search prunes on it.
    fn could_change(&self, _change: Change, _moves: u32) -> bool {
        true
    }

    /// Drops steps after which this move and `later` more cannot lead to what the board shows.
    /// Of each move that could, it must keep the steps in one order at least.
    fn keep_leading_to(&self, board: &Sighting, later: u32, _state: &Self::MoveState, steps: &mut Vec<Self::Step>) {
        if later > 0 {
            return;
        }
        // A step that changes what a board shows, changes it on one of its own two squares.
        let differences = board.differences(&self.grid());
        let differs = |square: Option<_>| square.is_some_and(|square| differences.contains(square));
        steps.retain(|&step| {
            let facts = Self::expand(step);
            differs(facts.from) || differs(facts.to) || !facts.ends_move || differences.is_empty()
        });
    }
}
