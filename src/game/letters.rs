//! A game whose moves are written in another language's piece letters.

use super::next_steps::WrittenStep;
use super::play::Game;
use super::sent_move::SentMove;
use crate::board::Label;
use crate::budget::{Budget, Interrupted};
use crate::notation::letters::{LANGUAGES, Letters};
use crate::notation::typeset::plain_characters;
use crate::text::{Message, Value, keys, quote};

impl Game {
    /// From now on, moves are read in these letters alone. A variant with other pieces than those of chess keeps its own.
    pub(crate) fn use_letters(&mut self, letters: Option<Letters>) {
        self.notes_mut().letters = letters.filter(|letters| letters.matter_in(&self.spec().dialect));
    }

    /// English notation in the game's letters.
    pub(crate) fn in_its_letters(&self, notation: String) -> String {
        match self.notes().letters {
            Some(letters) => letters.write(&notation),
            None => notation,
        }
    }

    pub(crate) fn steps_in_its_letters(&self, mut steps: Vec<WrittenStep>) -> Vec<WrittenStep> {
        if let Some(letters) = self.notes().letters {
            for step in &mut steps {
                step.notation =
                    Label::from(&letters.write(&step.notation)).expect("a step has one piece letter, and room for it");
            }
        }
        steps
    }

    /// Text that may be no legal move, with English piece letters.
    pub(crate) fn in_english(&self, text: &str) -> String {
        match self.notes().letters {
            Some(letters) => letters.read(text).map_or_else(|| quote(text), |read| plain_characters(&read).into()),
            None => text.into(),
        }
    }

    /// Text that may be no legal move, with English piece letters, or quoted so that it is no move in any letters.
    pub(crate) fn free_of_letters(&self, text: &str) -> String {
        match self.notes().letters {
            Some(letters) => letters.read(text).unwrap_or_else(|| quote(text)),
            None => text.into(),
        }
    }
}

/// For moves that have failed: a sentence that names the `letters` in which they are all legal, if there are any.
/// `start` is the game before the first of them.
pub fn hint_at_letters<'m>(
    start: &Game,
    moves: impl Iterator<Item = SentMove<'m>> + Clone,
    budget: &mut Budget,
) -> Result<Option<Message>, Interrupted> {
    let mut fitting = Vec::new();
    for (codes, _) in LANGUAGES {
        let mut trial = start.clone();
        trial.use_letters(Letters::parse(codes[0]));
        if trial.notes().letters != start.notes().letters
            && trial.play_until_refused(&mut moves.clone(), None, budget)?.is_none()
            && trial.illegal_moves_that_stood().is_empty()
        {
            fitting.push(Value::from(format!("letters={}", codes[0])));
        }
    }
    Ok((!fitting.is_empty()).then(|| Message::new(keys::HINT_LETTERS).with("settings", Value::Any(fitting))))
}
