use std::borrow::Cow;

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
    /// The move's text, given the legal steps from a square in a game with promotion.
    #[inline(always)]
    pub fn written(self, steps_from: impl FnOnce(Square) -> Vec<LegalStep>) -> Cow<'a, str> {
        self.promotion.map_or(Cow::Borrowed(self.text), |letter| self.with_promotion(letter, steps_from))
    }

    /// Board libraries name a Queen with every move, so she counts only where there is a choice.
    #[cold]
    fn with_promotion(self, letter: char, steps_from: impl FnOnce(Square) -> Vec<LegalStep>) -> Cow<'a, str> {
        let from = self.text.get(..2).and_then(Square::parse).filter(|_| self.text.ends_with(['1', '8']));
        let offers_one = |step: &LegalStep| step.facts.becomes.is_some() && step.canonical.starts_with(self.text);
        let counts =
            !letter.eq_ignore_ascii_case(&'q') || from.is_some_and(|from| steps_from(from).iter().any(offers_one));
        if counts { format!("{}={letter}", self.text).into() } else { self.text.into() }
    }
}
