//! Every whole move of a game, as text.

use std::ops::ControlFlow::{self, Break, Continue};

use super::any_game::Game;
use super::frame::Frame;
use super::history::History;
use super::variant::{Task, run_on};
use super::walk::{Walker, canonical_move};
use crate::rules::Rules;
use crate::search::Prospects;

const MAX_MOVES: usize = 100_000;

/// The legal moves in canonical form. `None` if the variant's moves cannot be counted, or there are over `MAX_MOVES`.
pub fn legal_moves(game: &dyn Game) -> Option<Vec<String>> {
    if game.spec().countable { run_on(game, Listing(Vec::new())) } else { None }
}

struct Listing(Vec<String>);

impl Task for Listing {
    type Output = Option<Vec<String>>;

    fn run<R: Prospects>(mut self, game: &History<R>) -> Self::Output {
        if game.outcome().is_none() {
            game.frame().walk(&mut self).continue_value()?;
        }
        Some(self.0)
    }
}

impl<R: Rules> Walker<R> for Listing {
    type Stop = ();

    fn whole_move(&mut self, steps: &[R::Step], _: Frame<R>) -> ControlFlow<()> {
        self.0.push(canonical_move::<R>(steps));
        if self.0.len() > MAX_MOVES { Break(()) } else { Continue(()) }
    }
}
