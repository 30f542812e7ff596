//! The points of a game at which a draw could have been claimed.

use super::any_game::Game;
use super::sent_move::SentMove;
use crate::board::Color;
use crate::budget::{Budget, Interrupted};
use crate::rules::Reason;
use crate::rules::reasons::NO_CAPTURE_LIMIT;

#[derive(Clone, Copy)]
pub struct ClaimPoint {
    /// How many moves had been played.
    pub ply: usize,
    pub reason: Reason,
    /// The move that was then to be played.
    pub move_number: u32,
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
    pub fn new(game: &dyn Game) -> Self {
        let mut claims = Self::default();
        claims.look_at(game);
        claims
    }

    /// Those of a whole game, up to a move that is refused.
    pub fn of<'m>(
        mut game: Box<dyn Game>,
        moves: impl Iterator<Item = SentMove<'m>>,
        budget: &mut Budget,
    ) -> Result<Self, Interrupted> {
        let mut claims = Self::new(&*game);
        for sent in moves {
            sent.pay(&*game, budget)?;
            if game.play(&sent.text_in(&*game), None).is_err() {
                break;
            }
            claims.after_a_move(&*game);
        }
        Ok(claims)
    }

    pub fn after_a_move(&mut self, game: &dyn Game) {
        self.plies += 1;
        self.look_at(game);
    }

    fn look_at(&mut self, game: &dyn Game) {
        let was_past_the_limit = std::mem::take(&mut self.is_past_the_limit);
        for reason in game.claimable().into_iter().map(|draw| draw.reason) {
            self.is_past_the_limit |= reason == NO_CAPTURE_LIMIT;
            if reason != NO_CAPTURE_LIMIT || !was_past_the_limit {
                let (move_number, turn) = (game.board().move_number(), game.board().turn());
                self.points.push(ClaimPoint { ply: self.plies, reason, move_number, turn });
            }
        }
    }
}
