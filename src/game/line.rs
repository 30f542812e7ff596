//! Moves that a search has found, played by the referee and written for people.

use super::any_game::Game;
use super::play_through::{Observer, play_through};
use crate::board::{Color, numbered};
use crate::budget::{Budget, Interrupted};
use crate::rules::MoveRecord;

/// A series of legal moves.
pub struct Line {
    /// Each move in the game's letters.
    pub notation: Vec<String>,
    /// The game after them.
    pub end: Box<dyn Game>,
}

impl Line {
    /// Plays canonical moves on a copy of `start`. `None` if the referee refuses one.
    pub fn play(start: &dyn Game, moves: &[String], budget: &mut Budget) -> Result<Option<Self>, Interrupted> {
        let (mut end, mut notation) = (start.copy(), Vec::with_capacity(moves.len()));
        let see =
            &mut |record: &MoveRecord, game: &dyn Game| notation.push(game.in_its_letters(record.notation.clone()));
        let observer = Observer { record: &mut MoveRecord::default(), see };
        let mut sent = moves.iter().map(|text| text.as_str().into());
        let (_, bad_move) = play_through(&mut *end, &mut sent, Some(observer), budget)?;
        Ok(bad_move.is_none().then_some(Self { notation, end }))
    }

    pub fn is_won_by(&self, side: Color) -> bool {
        self.end.outcome().is_some_and(|outcome| outcome.result.winner() == Some(side))
    }
}

/// Moves that follow `start`, with their numbers: `12... gxf6 13. Bxf7#`.
pub fn movetext(start: &dyn Game, notation: &[String]) -> String {
    let (mut side, mut counters) = (start.board().turn(), start.board().counters());
    let mut words = Vec::new();
    for text in notation {
        if side == Color::White || words.is_empty() {
            words.push(numbered(counters.move_number, side));
        }
        words.push(text.clone());
        counters.advance(side, false);
        side = !side;
    }
    words.join(" ")
}
