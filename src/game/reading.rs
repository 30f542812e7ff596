//! What a sent move means in the game that it was sent for, and what reading it there costs.

use std::borrow::Cow;

use super::any_game::Game;
use super::sent_move::SentMove;
use crate::budget::{Budget, Interrupted};

impl<'a> SentMove<'a> {
    /// The move's text, if it is to be played now in this game.
    #[inline(always)]
    pub fn text_in(self, game: &dyn Game) -> Cow<'a, str> {
        match self.promotion {
            Some(letter) => self.with_promotion(letter, game),
            None => Cow::Borrowed(self.text),
        }
    }

    /// Board libraries name a Queen with every move, so she counts only where there is a choice.
    #[cold]
    fn with_promotion(self, letter: char, game: &dyn Game) -> Cow<'a, str> {
        let has_a_choice = || game.spec().promotion && game.first_steps().offer_a_choice_after(self.text);
        if letter.eq_ignore_ascii_case(&'q') && !has_a_choice() {
            return self.text.into();
        }
        format!("{}={letter}", self.text).into()
    }

    /// Spends the work that playing it can take.
    pub fn pay(self, game: &dyn Game, budget: &mut Budget) -> Result<(), Interrupted> {
        budget.spend(game.board().move_cost() + self.reading_cost())
    }
}
