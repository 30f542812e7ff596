//! The points of a game at which a draw could have been claimed.

use crate::board::Color;
use crate::budget::{Budget, Interrupted};
use crate::game::{Game, OutcomeReason};

/// A point of a game at which a draw could have been claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClaimPoint {
    /// How many moves had been played.
    pub ply: usize,
    /// A repetition, or the limit on moves without a capture.
    pub reason: OutcomeReason,
    /// The move that was then to be played.
    pub move_number: u32,
    /// The side that was then to move.
    pub turn: Color,
}

/// Every repetition that could be claimed, and the first position of each stretch in which the move limit could.
#[derive(Default)]
pub struct Claims {
    pub points: Vec<ClaimPoint>,
    plies: usize,
    is_past_the_limit: bool,
}

impl Claims {
    /// Begins with the game's present position.
    pub fn new(game: &Game) -> Self {
        let mut claims = Self::default();
        claims.look_at(game);
        claims
    }

    /// Those of a game that has been played.
    pub fn of(game: &Game, budget: &mut Budget) -> Result<Self, Interrupted> {
        let mut again = game.rewound();
        let mut claims = Self::new(&again);
        for next in game.moves() {
            budget.spend(again.current_position().move_cost())?;
            again.make_or_let_stand((&next).into(), None).expect("the game has played these moves");
            claims.after_a_move(&again);
        }
        Ok(claims)
    }

    pub fn after_a_move(&mut self, game: &Game) {
        self.plies += 1;
        self.look_at(game);
    }

    fn look_at(&mut self, game: &Game) {
        let was_past_the_limit = std::mem::take(&mut self.is_past_the_limit);
        for reason in game.claimable() {
            self.is_past_the_limit |= reason == OutcomeReason::NoCaptureLimit;
            if reason != OutcomeReason::NoCaptureLimit || !was_past_the_limit {
                let (move_number, turn) = (game.current_position().move_number(), game.turn());
                self.points.push(ClaimPoint { ply: self.plies, reason, move_number, turn });
            }
        }
    }
}
