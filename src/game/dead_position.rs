//! Positions in which neither side can win, as far as that shows without a search.

use super::any_game::Game;
use super::history::History;
use super::outcome::Outcome;
use super::variant::{Task, run_on};
use crate::board::Color;
use crate::rules::Ending;
use crate::rules::options::{self, DeadPosition};
use crate::rules::reasons::DEAD_POSITION;
use crate::search::Prospects;

/// Whether a dead position has ended the game by itself, as in FIDE 5.2.2.
pub(super) fn ends_the_game(game: &dyn Game) -> bool {
    game.spec().dead_position_ends_game && game.options().get(&options::DEAD_POSITION) == DeadPosition::Claim
}

pub(super) fn outcome(game: &dyn Game) -> Outcome {
    Outcome::new(Ending::draw(DEAD_POSITION), game.board().turn())
}

pub(super) fn is_plainly_dead(game: &dyn Game) -> bool {
    Color::BOTH.into_iter().all(|side| plainly_cannot_win(game, side))
}

/// For a game that is going on.
pub(super) fn plainly_cannot_win(game: &dyn Game, side: Color) -> bool {
    run_on(game, QuickProof(side))
}

struct QuickProof(Color);

impl Task for QuickProof {
    type Output = bool;

    fn run<R: Prospects>(self, game: &History<R>) -> bool {
        game.frame().position.proof(self.0).is_some()
    }
}
