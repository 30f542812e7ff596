//! Plays a list of moves, as a client or a record gives them, until one is refused.

use std::borrow::Cow;

use super::play::Game;
use crate::budget::{Budget, Interrupted};
use crate::rules::{Played, Step, Violation};

/// A move as a client sent it.
#[derive(Clone, Copy)]
pub struct SentMove<'a> {
    pub text: &'a str,
    /// The piece that a board library names beside the two squares.
    pub promotion: Option<char>,
}

impl<'a> From<&'a str> for SentMove<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, promotion: None }
    }
}

impl<'a> SentMove<'a> {
    /// The move's text, if it is to be played now in this game.
    pub fn text_in(self, game: &Game) -> Cow<'a, str> {
        self.promotion.map_or(self.text.into(), |letter| self.promoting_to(letter, game))
    }

    fn promoting_to(self, letter: char, game: &Game) -> Cow<'a, str> {
        let is_a_choice = |step: &Step| step.becomes.is_some() && step.canonical().starts_with(self.text);
        // Board libraries name a Queen with every move, so she counts only where there is a choice.
        if letter.eq_ignore_ascii_case(&'q')
            && !(game.spec().promotion && game.begin_turn().steps().iter().any(is_a_choice))
        {
            return self.text.into();
        }
        format!("{}={letter}", self.text).into()
    }

    /// The work beyond that of any move: a long text has many steps, and a promotion has the legal ones listed.
    pub fn reading_cost(self) -> u64 {
        self.text.len() as u64 / 8 + 4 * u64::from(self.promotion.is_some())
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

impl Game {
    /// Plays one move, and spends the work that it can take. The inner error is a move that is refused.
    pub(crate) fn play_sent(
        &mut self,
        sent: SentMove,
        record: Option<&mut Played>,
        budget: &mut Budget,
    ) -> Result<Result<(), BadMove>, Interrupted> {
        budget.spend(self.position().move_cost() + sent.reading_cost())?;
        let text = sent.text_in(self);
        Ok(self.make(text.as_ref().into(), record).map_err(|violation| BadMove { text: text.into(), violation }))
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
            if let Err(bad_move) = self.play_sent(sent, Some(record), budget)? {
                return Ok(Some(bad_move));
            }
            see(record, self);
        }
        Ok(None)
    }

    /// A legal move shows that the position before it was no mate or stalemate, so this looks for those only where none
    /// follows. That takes a third off the time, and a property test holds it equal to playing the moves one by one.
    fn play_unobserved<'m>(
        &mut self,
        moves: &mut dyn Iterator<Item = SentMove<'m>>,
        budget: &mut Budget,
    ) -> Result<Option<BadMove>, Interrupted> {
        let move_cost = self.position().move_cost();
        // True while the last move may have mated or stalemated, and nobody has looked.
        let mut may_be_stuck = false;
        for sent in moves {
            budget.spend(move_cost + sent.reading_cost())?;
            let text = sent.text_in(self);
            let Ok(made) = self.make_without_looking(text.as_ref().into(), None) else {
                // If the game turns out to be over, that is the reason to give.
                if may_be_stuck {
                    self.look_for_an_outcome();
                }
                return Ok(self.judge(&text).err().map(|violation| BadMove { text: text.into(), violation }));
            };
            may_be_stuck = made.ends_only_if_stuck;
            if !may_be_stuck {
                self.look_for_an_outcome();
            }
        }
        if may_be_stuck {
            self.look_for_an_outcome();
        }
        Ok(None)
    }
}
