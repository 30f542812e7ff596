//! Positions in which neither side can win, as far as that shows without a search.

use crate::board::Color;
use crate::game::{Game, GameResult, Outcome};
use crate::rules::options::{self, DeadPosition};
use crate::rules::reasons::DEAD_POSITION;

/// Whether a dead position has ended the game by itself, as in FIDE 5.2.2.
pub(super) fn ends_the_game(game: &Game) -> bool {
    game.spec().dead_position_ends_game && game.options().get(&options::DEAD_POSITION) == DeadPosition::Claim
}

pub(super) fn outcome(game: &Game) -> Outcome {
    game.outcome_of(GameResult::Draw, DEAD_POSITION, game.turn())
}

pub(super) fn is_plainly_dead(game: &Game) -> bool {
    Color::BOTH.into_iter().all(|side| plainly_cannot_win(game, side))
}

/// For a game that is going on.
pub(super) fn plainly_cannot_win(game: &Game, side: Color) -> bool {
    game.current_position().core.proof(side).is_some()
}
