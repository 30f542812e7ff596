//! Moves that a search has found, played by the referee and written for people.

use std::fmt;

use super::play::Game;
use crate::board::Color;
use crate::budget::{Budget, Interrupted};
use crate::notation::{Counters, PlyNumber};
use crate::rules::{GivenMove, Move, Played, Violation};

/// A series of moves that the referee has played and found legal. It prints with its numbers: `12... gxf6 13. Bxf7#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// Each as people write it.
    pub notation: Vec<String>,
    first_mover: Color,
    counters: Counters,
}

impl Line {
    /// A line with no move yet, from where the game stands.
    pub(crate) fn after(game: &Game) -> Self {
        Self {
            moves: Vec::new(),
            notation: Vec::new(),
            first_mover: game.turn(),
            counters: game.current_position().counters,
        }
    }

    /// Plays the moves on `game`. The line ends before any that the referee refuses.
    pub(crate) fn play(game: &mut Game, moves: &[Move], budget: &mut Budget) -> Result<Self, Interrupted> {
        Self::play_by(Game::make, game, moves, budget)
    }

    /// The same for moves that have been made already, among which an illegal one may have stood.
    pub(crate) fn replay(game: &mut Game, moves: &[Move], budget: &mut Budget) -> Result<Self, Interrupted> {
        Self::play_by(Game::make_or_let_stand, game, moves, budget)
    }

    fn play_by(
        make: fn(&mut Game, GivenMove, Option<&mut Played>) -> Result<(), Violation>,
        game: &mut Game,
        moves: &[Move],
        budget: &mut Budget,
    ) -> Result<Self, Interrupted> {
        let (mut line, mut played) = (Self::after(game), Played::blank());
        for next in moves {
            budget.spend(game.current_position().move_cost() + next.steps().len() as u64 / 2)?;
            if make(game, next.into(), Some(&mut played)).is_err() {
                break;
            }
            line.moves.push(next.clone());
            line.notation.push(game.in_its_letters(played.notation.clone()));
        }
        Ok(line)
    }

    /// The line, if it is legal from where the game stands and ends in a win for `side`.
    pub(crate) fn winning(
        game: &Game,
        moves: &[Move],
        side: Color,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Interrupted> {
        let mut end = game.clone();
        let line = Self::play(&mut end, moves, budget)?;
        let wins = line.moves.len() == moves.len() && end.outcome().is_some_and(|outcome| outcome.winner == Some(side));
        Ok(wins.then_some(line))
    }

    /// The number of the move at this place in the line, and the side that makes it.
    pub(crate) fn number_at(&self, ply: usize) -> (u32, Color) {
        let plies = ply as u32 + u32::from(self.first_mover == Color::Black);
        (self.counters.move_number + plies / 2, if plies.is_multiple_of(2) { Color::White } else { Color::Black })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = Vec::new();
        for (ply, text) in self.notation.iter().enumerate() {
            let (number, side) = self.number_at(ply);
            if side == Color::White || ply == 0 {
                words.push(PlyNumber::new(number, side).to_string());
            }
            words.push(text.clone());
        }
        formatter.write_str(&words.join(" "))
    }
}
