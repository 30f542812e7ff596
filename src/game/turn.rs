//! A move that is put together step by step.

use super::draws::Draws;
use super::next_steps::{AnyNextSteps, WrittenStep};
use super::outcome::Outcome;
use super::play::Game;
use super::position::Position;
use crate::budget::{Budget, Interrupted, unmetered};
use crate::rules::{GivenMove, Move, Played, Progress, Step, Violation};

/// The work of making a step that ends the game, and of wording its outcome.
const OUTCOME_COST: u64 = 40;

/// A move that is being chosen one step at a time. It works in every variant, even where whole moves are too many to list.
///
/// ```
/// # use warchess_arbiter::{Game, Variant};
/// let mut game = Game::start(Variant::find("engagement").unwrap());
/// let mut turn = game.begin_turn();
/// while !turn.can_end() {
///     turn.take(turn.steps()[0])?;
/// }
/// let chosen = turn.finish().unwrap();
/// game.play_move(&chosen)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Turn<'g> {
    game: &'g Game,
    so_far: Move,
    next: Box<dyn AnyNextSteps + 'g>,
}

impl Game {
    /// Begins a move of the side to move. The game does not change until the finished move is played.
    pub fn begin_turn(&self) -> Turn<'_> {
        Turn { game: self, so_far: Move::new([]), next: self.history().next_steps() }
    }

    /// The steps that may follow `partial`, which is the text of the steps chosen so far, joined by `/`.
    /// With an empty `partial` these are the first steps of a move.
    pub fn legal_steps(&self, partial: &str) -> Result<Vec<Step>, Violation> {
        Ok(self.resume_turn(partial)?.steps())
    }

    /// A turn that has taken the steps in `partial`, which are joined by `/`. An empty `partial` begins one.
    pub fn resume_turn(&self, partial: &str) -> Result<Turn<'_>, Violation> {
        self.turn_after(Some(partial).filter(|text| !text.trim().is_empty()), None)
    }

    /// A turn that has taken the steps in `partial`, and written them into `record`.
    pub(crate) fn turn_after(&self, partial: Option<&str>, record: Option<&mut Played>) -> Result<Turn<'_>, Violation> {
        let mut turn = self.begin_turn();
        if let Some(text) = partial {
            turn.take_given(text.into(), record)?;
        }
        Ok(turn)
    }
}

impl Turn<'_> {
    /// The steps that may come next, plain ones first. There are none when the move or the game is over.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = if self.game.outcome().is_none() { self.next.steps() } else { Vec::new() };
        steps.sort_unstable();
        steps
    }

    /// Takes a step. If it is refused, the turn stays as it was.
    pub fn take(&mut self, step: Step) -> Result<(), Violation> {
        self.take_given(GivenMove::Steps(&[step]), None)
    }

    /// Takes the steps in the text, which are joined by `/`. If one is refused, the turn stays as it was.
    pub fn take_text(&mut self, text: &str) -> Result<(), Violation> {
        self.take_given(text.into(), None)
    }

    fn take_given(&mut self, given: GivenMove, record: Option<&mut Played>) -> Result<(), Violation> {
        let taken = self.next.take(given, self.game.circumstances(), record);
        self.so_far.0.extend(taken.map_err(|violation| self.game.with_caveat(violation))?.0);
        Ok(())
    }

    /// Whether the steps so far are a whole move.
    pub fn can_end(&self) -> bool {
        self.next.progress() != Progress::MustGoOn
    }

    /// The position after the steps so far. If no more may follow, it is the other side's turn in it.
    pub fn position(&self) -> Box<Position> {
        self.next.position()
    }

    /// The move, or `None` if it cannot end here.
    pub fn finish(self) -> Option<Move> {
        self.can_end().then_some(self.so_far)
    }

    /// The same as [`steps`](Self::steps), with their notation in the game's letters.
    pub fn written_steps(&self) -> Vec<WrittenStep> {
        if self.game.outcome().is_none() {
            self.game.steps_in_its_letters(self.next.written_steps())
        } else {
            Vec::new()
        }
    }

    /// Each next step that would end the game if the move ended with it, and how.
    pub fn game_ending_steps(&self) -> Vec<(Step, Outcome)> {
        unmetered(|budget| self.outcomes(budget))
    }

    pub(crate) fn outcomes(&self, budget: &mut Budget) -> Result<Vec<(Step, Outcome)>, Interrupted> {
        budget.spend(self.steps().len() as u64 * self.game.current_position().move_cost())?;
        let last_steps = self.next.last_steps(Draws::automatic(self.game.options()));
        if self.game.outcome().is_some() || last_steps.is_empty() {
            return Ok(Vec::new());
        }
        let (mut game, mut outcomes) = (self.game.clone(), Vec::new());
        for step in last_steps {
            budget.spend(OUTCOME_COST)?;
            if game.play_move(&Move::new(self.so_far.steps().iter().copied().chain([step]))).is_ok() {
                outcomes.extend(game.outcome().map(|outcome| (step, outcome.clone())));
                game.undo();
            }
        }
        Ok(outcomes)
    }

    /// Whether the game is over, or ends on the board with these steps. They do not count for repetition or the move limit yet.
    pub fn is_game_over(&self) -> bool {
        self.game.outcome().is_some()
            || (self.next.progress() == Progress::Ended && self.position().core.board_outcome().is_some())
    }
}
