//! The three fields that name a game state.

use std::borrow::Cow;

use super::Input;
use super::fields::{MOVES, POSITION};
use crate::Variant;
use crate::catalog::Table;
use crate::http::config::Limits;
use crate::http::problem::{Code, Problem, Result};
use crate::rulebook::{Lang, Speaker};

/// A game at its first position, and the moves that were sent with it.
pub struct GameState<'a> {
    pub table: Table,
    pub moves: Vec<Cow<'a, str>>,
}

impl Input<'_> {
    pub fn moves(&self, limits: &Limits) -> Result<Vec<Cow<'_, str>>> {
        let Some(value) = self.value(&MOVES) else { return Ok(Vec::new()) };
        let (limit, what, flag) = if limits.max_moves <= limits.max_request_moves {
            (limits.max_moves, "moves in a game", "max-moves")
        } else {
            (limits.max_request_moves, "moves in a request", "max-request-moves")
        };
        let moves = value.list(MOVES.name, limit)?;
        if moves.len() > limit {
            return Err(Problem::too_large(MOVES.name, what, limit, flag));
        }
        Ok(moves)
    }

    pub fn game_state(&self, variant: &'static Variant, limits: &Limits) -> Result<GameState<'_>> {
        let moves = self.moves(limits)?;
        let position = self.text(&POSITION)?;
        let speaker = variant.speaker(Lang::En);
        let mut options = variant.default_options();
        // Generated clients send null for the options of other games.
        for (name, value) in self.options.iter().filter(|(name, value)| !(value.is_null() && Variant::is_option(name)))
        {
            let text = value.scalar(name)?;
            options
                .set(name, &text)
                .map_err(|fault| Code::InvalidOption.at(name, speaker.option_fault(name, &text, &fault)))?;
        }
        let table = variant.open(position.as_deref(), options);
        Ok(GameState { table: table.map_err(|refusal| Problem::invalid_position(speaker.refusal(&refusal)))?, moves })
    }
}

impl GameState<'_> {
    /// Plays the moves from `first` up to, but not including, `end`.
    pub fn play(&mut self, first: usize, end: usize, speaker: Speaker) -> Result<()> {
        self.table.referee.reserve(end.saturating_sub(first) + 1);
        for (ply, text) in self.moves.iter().enumerate().take(end).skip(first) {
            self.table
                .referee
                .play(text, None)
                .map_err(|violation| Problem::illegal_history(ply, text, &violation, speaker))?;
        }
        Ok(())
    }

    /// The game after all the moves.
    pub fn played(mut self, speaker: Speaker) -> Result<Table> {
        self.play(0, self.moves.len(), speaker).map(|()| self.table)
    }
}
