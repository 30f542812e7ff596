use std::borrow::Cow;

use super::any_game::Game;
use super::legal_steps::LegalStep;
use crate::board::Square;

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
    /// The move's text. Board libraries name a Queen with every move, so she counts only where there is a choice.
    #[inline]
    pub fn text_in(self, game: &dyn Game) -> Cow<'a, str> {
        match self.promotion {
            Some(letter) if !letter.eq_ignore_ascii_case(&'q') || self.has_choice(game) => {
                format!("{}={letter}", self.text).into()
            }
            _ => self.text.into(),
        }
    }

    fn has_choice(self, game: &dyn Game) -> bool {
        let from = self
            .text
            .get(..2)
            .and_then(Square::parse)
            .filter(|_| game.spec().promotion && self.text.ends_with(['1', '8']));
        let offers_one = |step: &LegalStep| step.facts.becomes.is_some() && step.canonical.starts_with(self.text);
        from.is_some() && game.legal_steps(None, from).is_ok_and(|steps| steps.describe().iter().any(offers_one))
    }
}
