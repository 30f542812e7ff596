//! A whole move, and the forms in which one is given to be judged.

use std::fmt;

use smallvec::SmallVec;

use super::step::Step;
use crate::board::Square;

/// All the steps that a player takes in one turn. A move of one step allocates nothing.
///
/// Moves come from a [`Game`](crate::Game), since only a position can tell what `Nf3` means. They print in canonical form.
///
/// ```
/// # use warchess_arbiter::{Game, Variant};
/// let mut game = Game::start(Variant::find("chess").unwrap());
/// let knight = "g1".parse()?;
/// let moves = game.legal_moves().unwrap();
/// let chosen = moves.iter().find(|candidate| candidate.from() == Some(knight)).unwrap();
/// game.play_move(chosen)?;
/// assert_eq!(game.board().piece(knight), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(pub(crate) SmallVec<[Step; 1]>);

impl Move {
    pub(crate) fn new(steps: impl IntoIterator<Item = Step>) -> Self {
        Self(steps.into_iter().collect())
    }

    /// Its steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// Where its first step begins.
    pub fn from(&self) -> Option<Square> {
        self.0.first()?.from
    }

    /// Where its last step goes or aims.
    pub fn to(&self) -> Option<Square> {
        self.0.last()?.to
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, step) in self.0.iter().enumerate() {
            formatter.write_str(if index > 0 { "/" } else { "" })?;
            formatter.write_str(&step.canonical())?;
        }
        Ok(())
    }
}

crate::board::shown_as_text!(Move);

/// A move, or some steps of one, that is yet to be judged.
#[derive(Clone, Copy)]
pub enum GivenMove<'a> {
    Text(&'a str),
    Steps(&'a [Step]),
}

impl<'a> From<&'a str> for GivenMove<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a Move> for GivenMove<'a> {
    fn from(whole: &'a Move) -> Self {
        Self::Steps(whole.steps())
    }
}
