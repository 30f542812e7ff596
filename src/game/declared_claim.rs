//! A draw that the side to move can claim by declaring the move that brings it about (FIDE 9.2.1.1 and 9.3.1).

use std::ops::ControlFlow::{self, Break, Continue};

use super::any_game::Game;
use super::draws::Draws;
use super::frame::Frame;
use super::history::History;
use super::variant::{Task, run_on};
use super::walk::{Walker, canonical_move};
use crate::board::{Sees, Sighting};
use crate::budget::{Budget, Interrupted};
use crate::rules::{MoveRecord, NoEffects, Reason};
use crate::search::Prospects;

/// A turn of many steps has billions of forms. Past this many steps the draw is left unproved.
const MAX_STEPS: usize = 20_000;

pub struct DeclaredClaim {
    /// The move to declare, as people write it.
    pub notation: String,
    pub reason: Reason,
}

/// `None` where the game is over, or no such move is found.
pub fn declared_claim(game: &dyn Game, budget: &mut Budget) -> Result<Option<DeclaredClaim>, Interrupted> {
    if game.outcome().is_some() {
        return Ok(None);
    }
    let (found, steps) = run_on(game, FindMove);
    budget.spend(steps as u64)?;
    let Some(text) = found else { return Ok(None) };

    // The referee has the last word on what the walk found.
    let (mut after, mut record) = (game.copy(), MoveRecord::default());
    let is_legal = after.play(&text, Some(&mut record)).is_ok();
    let draw = Draws::claimable(game.options()).reached(after.repetitions(), after.board().counters().clock).next();
    let notation = game.in_its_letters(record.notation);
    Ok(draw.filter(|_| is_legal).map(|draw| DeclaredClaim { notation, reason: draw.reason }))
}

struct FindMove;

impl Task for FindMove {
    /// The move in canonical form, and how many steps were looked at.
    type Output = (Option<String>, usize);

    fn run<R: Prospects>(self, game: &History<R>) -> Self::Output {
        let (draws, now) = (Draws::claimable(game.options()), game.frame());
        let repetitions = game.one_short_of(draws).into_iter().filter(|earlier| earlier.side() != now.position.side());
        let repetitions =
            repetitions.map(|earlier| Goal::Repeat(earlier, Sighting::new(&earlier.grid(), Sees::Pieces)));
        let limit = draws.is_reached(0, now.counters.clock + 1).then_some(Goal::KeepTheClockRunning);
        let mut steps = 0;
        let found =
            repetitions.chain(limit).find_map(|goal| now.walk(&mut Seeker { goal, steps: &mut steps }).break_value());
        (found.flatten(), steps)
    }
}

enum Goal<'a, R> {
    Repeat(&'a R, Sighting),
    KeepTheClockRunning,
}

struct Seeker<'a, R> {
    goal: Goal<'a, R>,
    steps: &'a mut usize,
}

impl<R: Prospects> Walker<R> for Seeker<'_, R> {
    /// `None` where the steps are used up.
    type Stop = Option<String>;

    fn prune(
        &mut self,
        _: &[R::Step],
        position: &R,
        state: &R::MoveState,
        steps: &mut Vec<R::Step>,
    ) -> ControlFlow<Self::Stop> {
        *self.steps += steps.len();
        match &self.goal {
            Goal::Repeat(_, board) => position.keep_leading_to(board, 0, state, steps),
            Goal::KeepTheClockRunning => {
                steps.retain(|&step| !position.clone().apply(&mut state.clone(), step, &mut NoEffects).resets_clock);
            }
        }
        if *self.steps > MAX_STEPS { Break(None) } else { Continue(()) }
    }

    fn whole_move(&mut self, steps: &[R::Step], after: Frame<R>) -> ControlFlow<Self::Stop> {
        let is_reached = match self.goal {
            Goal::Repeat(earlier, _) => after.position == *earlier,
            Goal::KeepTheClockRunning => after.position.ending().is_none(),
        };
        if is_reached { Break(Some(canonical_move::<R>(steps))) } else { Continue(()) }
    }
}
