//! A draw that the side to move can claim by declaring the move that brings it about (FIDE 9.2.1.1 and 9.3.1).

use std::ops::ControlFlow::{self, Break, Continue};

use crate::board::{Sees, Sighting};
use crate::budget::{Budget, Interrupted};
use crate::game::Draws;
use crate::game::History;
use crate::game::Position;
use crate::game::Walker;
use crate::game::{Game, Line, OutcomeReason};
use crate::game::{Task, run_on};
use crate::rules::{Move, NoEffects};
use crate::search::Prospects;

/// A turn of many steps has billions of forms. Past this many steps the draw is left unproved.
const MAX_STEPS: usize = 20_000;

pub struct DeclaredClaim {
    /// The move to declare, as people write it.
    pub notation: String,
    pub reason: OutcomeReason,
}

/// `None` where the game is over, or no such move is found.
pub fn declared_claim(game: &Game, budget: &mut Budget) -> Result<Option<DeclaredClaim>, Interrupted> {
    if game.outcome().is_some() {
        return Ok(None);
    }
    let (found, steps) = run_on(game, FindMove);
    budget.spend(steps as u64)?;
    let Some(found) = found else { return Ok(None) };

    // The referee has the last word on what the walk found.
    let mut after = game.clone();
    let Some(notation) = Line::play(&mut after, &[found], budget)?.notation.pop() else { return Ok(None) };
    let draw =
        Draws::claimable(game.options()).reached(after.repetitions(), after.current_position().halfmove_clock()).next();
    Ok(draw.map(|draw| DeclaredClaim { notation, reason: OutcomeReason::of(draw.reason) }))
}

struct FindMove;

impl Task for FindMove {
    /// The move, and how many steps were looked at.
    type Output = (Option<Move>, usize);

    fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> Self::Output {
        let (draws, now) = (Draws::claimable(game.options()), history.now());
        let repetitions = history.one_short_of(draws).into_iter().filter(|earlier| earlier.side() != now.core.side());
        let repetitions =
            repetitions.map(|earlier| Goal::Repeat(earlier, Box::new(Sighting::new(&earlier.grid(), Sees::Pieces))));
        let limit = draws.is_reached(0, now.counters.clock + 1).then_some(Goal::KeepTheClockRunning);
        let mut steps = 0;
        let found =
            repetitions.chain(limit).find_map(|goal| now.walk(&mut Seeker { goal, steps: &mut steps }).break_value());
        (found.flatten(), steps)
    }
}

enum Goal<'a, R> {
    Repeat(&'a R, Box<Sighting>),
    KeepTheClockRunning,
}

struct Seeker<'a, R> {
    goal: Goal<'a, R>,
    steps: &'a mut usize,
}

impl<R: Prospects> Walker<R> for Seeker<'_, R> {
    /// `None` where the steps are used up.
    type Stop = Option<Move>;

    fn prune(
        &mut self,
        _: &[R::Step],
        core: &R,
        state: &R::MoveState,
        steps: &mut Vec<R::Step>,
    ) -> ControlFlow<Self::Stop> {
        *self.steps += steps.len();
        match &self.goal {
            Goal::Repeat(_, board) => core.keep_leading_to(board, 0, state, steps),
            Goal::KeepTheClockRunning => {
                steps.retain(|&step| !core.clone().apply(&mut state.clone(), step, &mut NoEffects).resets_clock);
            }
        }
        if *self.steps > MAX_STEPS { Break(None) } else { Continue(()) }
    }

    fn whole_move(&mut self, steps: &[R::Step], after: Position<R>) -> ControlFlow<Self::Stop> {
        let is_reached = match self.goal {
            Goal::Repeat(earlier, _) => after.core == *earlier,
            Goal::KeepTheClockRunning => after.core.board_outcome().is_none(),
        };
        if is_reached { Break(Some(R::whole_move(steps))) } else { Continue(()) }
    }
}
