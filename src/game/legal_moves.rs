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

/// Shows `see` each legal move in canonical form, and tells whether that was all of them.
/// It was not if the variant's moves cannot be counted, or there are over `MAX_MOVES`.
pub fn legal_moves(game: &dyn Game, see: &mut dyn FnMut(&str)) -> bool {
    game.outcome().is_some() || (game.spec().countable && run_on(game, Listing { see, count: 0 }))
}

struct Listing<'a> {
    see: &'a mut dyn FnMut(&str),
    count: usize,
}

impl Task for Listing<'_> {
    type Output = bool;

    fn run<R: Prospects>(mut self, game: &History<R>) -> bool {
        game.frame().walk(&mut self).is_continue()
    }
}

impl<R: Rules> Walker<R> for Listing<'_> {
    type Stop = ();

    /// A move of one step is listed without being made, since bots ask for these in every position.
    fn prune(&mut self, so_far: &[R::Step], _: &R, _: &R::MoveState, steps: &mut Vec<R::Step>) -> ControlFlow<()> {
        for step in steps.extract_if(.., |&mut step| so_far.is_empty() && R::step_facts(step).ends_move) {
            (self.see)(&R::canonical(step));
        }
        Continue(())
    }

    fn whole_move(&mut self, steps: &[R::Step], _: Frame<R>) -> ControlFlow<()> {
        (self.see)(&canonical_move::<R>(steps));
        self.count += 1;
        if self.count > MAX_MOVES { Break(()) } else { Continue(()) }
    }
}
