//! Every whole move of a game.

use std::ops::ControlFlow::{self, Break, Continue};

use super::catalogue::{Task, run_on};
use super::history::History;
use super::play::Game;
use super::position::Position;
use super::walk::Walker;
use crate::rules::{Move, Rules};
use crate::search::Prospects;

const MAX_MOVES: usize = 100_000;

impl Game {
    /// Every whole move. It is empty when the game is over.
    ///
    /// `None` where turns of many steps make too many to list: in any Engagement Chess game that goes on, and in Unconventional Warfare
    /// Chess when many Civilians are angry. [`begin_turn`](Self::begin_turn) works there.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Variant};
    /// let game = Game::new(Variant::find("chess").unwrap(), "7k/8/8/8/8/8/1q6/K7 w", &[])?;
    /// assert_eq!(game.legal_moves().unwrap(), ["a1b2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Option<Vec<Move>> {
        match self.outcome() {
            Some(_) => Some(Vec::new()),
            None if self.spec().countable => run_on(self, Listing(Vec::with_capacity(64))),
            None => None,
        }
    }
}

struct Listing(Vec<Move>);

impl Task for Listing {
    type Output = Option<Vec<Move>>;

    fn run<R: Prospects>(mut self, _: &Game, history: &History<R>) -> Self::Output {
        history.now().walk(&mut self).is_continue().then_some(self.0)
    }
}

impl<R: Rules> Walker<R> for Listing {
    type Stop = ();

    /// A move of one step is listed without being made, since bots ask for these in every position.
    fn prune(&mut self, so_far: &[R::Step], _: &R, _: &R::MoveState, steps: &mut Vec<R::Step>) -> ControlFlow<()> {
        let whole_moves = steps.extract_if(.., |&mut step| so_far.is_empty() && R::expand(step).ends_move);
        self.0.extend(whole_moves.map(|step| R::whole_move(&[step])));
        Continue(())
    }

    fn whole_move(&mut self, steps: &[R::Step], _: Position<R>) -> ControlFlow<()> {
        self.0.push(R::whole_move(steps));
        if self.0.len() > MAX_MOVES { Break(()) } else { Continue(()) }
    }
}
