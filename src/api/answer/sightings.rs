//! The boards of an `infer` request, and what was found of each, in words.

use serde::Serialize;

use super::violation::Violation;
use crate::api::context::Context;
use crate::api::error::{Error, Result};
use crate::board::{Sees, Sighting, Square};
use crate::budget::Limit;
use crate::game::Game;
use crate::reconstruct::infer::{self, BoardStatus, read_board};
use crate::text::Lang;

/// The work of reading one board and of writing its verdict.
const BOARD_COST: u64 = 4;

/// What one board was found to be.
#[derive(Serialize, utoipa::ToSchema)]
pub struct BoardVerdict {
    /// `unchanged`, `moved`, `takeback`, `in-progress`, `illegal` or `unknown`. The last three change nothing.
    status: &'static str,
    /// The squares in which it disagrees with the game that is told.
    differs: Vec<Square>,
    /// For `illegal`: why. Else null.
    #[schema(required)]
    violation: Option<Violation>,
    /// For `illegal` and `unknown`: a sentence about the board. Else null.
    #[schema(required)]
    message: Option<String>,
}

impl BoardVerdict {
    pub fn new(verdict: &infer::BoardVerdict, game: &Game, lang: Lang) -> Self {
        Self {
            status: verdict.status.into(),
            differs: verdict.differs.iter().collect(),
            violation: verdict
                .bad_move
                .as_ref()
                .map(|(bad, ply)| Violation::of_bad_move(bad, *ply, game.variant(), lang)),
            message: (verdict.status >= BoardStatus::Illegal).then(|| verdict.message(game).text(lang)),
        }
    }

    /// A line for a terminal, if the board needs one.
    pub fn line(&self, index: usize) -> Option<String> {
        Some(format!("boards[{index}]: {}", self.message.as_ref()?))
    }
}

/// `ends_in_board` tells whether the last text came as the field `board`.
pub fn read_boards<'a>(
    texts: impl Iterator<Item = &'a str> + Clone,
    ends_in_board: bool,
    sees: Sees,
    game: &Game,
    context: &mut Context,
) -> Result<Vec<Sighting>> {
    let most = context.limits.max_moves;
    let count = texts.clone().take(most.saturating_add(1)).count();
    if count > most {
        return Err(Error::too_large("boards", Limit::Boards(most), context.lang));
    }
    context.budget.spend(BOARD_COST * count as u64)?;
    let read = |(index, text)| {
        read_board(text, game, sees).map_err(|error| {
            let field = if ends_in_board && index + 1 == count { "board" } else { "boards" };
            Error::unreadable_board(field, index, &error, game.spec().localizer(context.lang))
        })
    };
    texts.enumerate().map(read).collect()
}
