//! Plays a list of moves, as a client or a record gives them, until one is refused.

use std::borrow::Cow;

use super::play::Game;
use super::sent_move::SentMove;
use crate::budget::{Budget, Interrupted};
use crate::rules::{Played, Step, Violation};

impl<'a> SentMove<'a> {
    /// The move's text, if it is to be played now in this game.
    pub fn text_in(self, game: &Game) -> Cow<'a, str> {
        let Some(letter) = self.promotion else { return self.text.into() };
        let is_a_choice = |step: &Step| step.becomes.is_some() && step.canonical().starts_with(self.text);
        // Board libraries name a Queen with every move, so she counts only where there is a choice.
        if letter.eq_ignore_ascii_case(&'q')
            && !(game.spec().promotion && game.begin_turn().steps().iter().any(is_a_choice))
        {
            return self.text.into();
        }
        format!("{}={letter}", self.text).into()
    }
}

/// The first move of a list that is refused.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BadMove {
    /// The move as it is written.
    pub text: String,
    /// What is wrong with it.
    pub violation: Violation,
}

/// Sees each move that is played, written into its record.
pub struct Observer<'a> {
    pub record: &'a mut Played,
    pub see: &'a mut dyn FnMut(&Played, &Game),
}

impl Observer<'_> {
    /// The same, for one of several lists.
    pub fn again(&mut self) -> Observer<'_> {
        Observer { record: self.record, see: self.see }
    }
}

/// The further work of a move that is refused and then stands.
const STANDING_COST: u64 = 16;

impl Game {
    /// Plays one move, and spends the work that it can take. The inner error is a move that is refused.
    #[cfg(feature = "api")]
    pub(crate) fn play_sent(
        &mut self,
        sent: SentMove,
        record: Option<&mut Played>,
        budget: &mut Budget,
    ) -> Result<Result<(), BadMove>, Interrupted> {
        budget.spend(self.current_position().move_cost() + sent.reading_cost())?;
        let text = sent.text_in(self);
        Ok(self.make(text.as_ref().into(), record).map_err(|violation| BadMove { text: text.into(), violation }))
    }

    /// The same for a move that has been made already, and so may stand though it is illegal.
    pub(crate) fn play_recorded(
        &mut self,
        sent: SentMove,
        record: Option<&mut Played>,
        budget: &mut Budget,
    ) -> Result<Result<(), BadMove>, Interrupted> {
        budget.spend(self.current_position().move_cost() + sent.reading_cost())?;
        let (text, stood) = (sent.text_in(self), self.illegal_moves_that_stood().len());
        let made = self.make_or_let_stand(text.as_ref().into(), record);
        budget.spend(STANDING_COST * (self.illegal_moves_that_stood().len() - stood) as u64)?;
        Ok(made.map_err(|violation| BadMove { text: text.into(), violation }))
    }

    /// Plays moves until one is refused, and gives that one. Moves are written out only if there is an `observer` to see them.
    pub(crate) fn play_until_refused<'m>(
        &mut self,
        moves: &mut dyn Iterator<Item = SentMove<'m>>,
        observer: Option<Observer>,
        budget: &mut Budget,
    ) -> Result<Option<BadMove>, Interrupted> {
        self.reserve(moves.size_hint().0);
        let Some(Observer { record, see }) = observer else { return self.play_unobserved(moves, budget) };
        for sent in moves {
            if let Err(bad_move) = self.play_recorded(sent, Some(record), budget)? {
                return Ok(Some(bad_move));
            }
            see(record, self);
        }
        Ok(None)
    }

    fn play_unobserved<'m>(
        &mut self,
        moves: &mut dyn Iterator<Item = SentMove<'m>>,
        budget: &mut Budget,
    ) -> Result<Option<BadMove>, Interrupted> {
        while let Some(sent) = self.play_routine_moves(moves, budget)? {
            if let Err(bad_move) = self.play_recorded(sent, None, budget)? {
                return Ok(Some(bad_move));
            }
        }
        Ok(None)
    }
}
