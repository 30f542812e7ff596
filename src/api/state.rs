//! What every answer about a game state has.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::options::Options;
use crate::game::{self, Game};
use crate::text::Lang;

/// What every answer about a game state has.
#[derive(Serialize, ToSchema)]
pub struct State {
    /// Canonical position text.
    pub position: String,
    /// The side to move: `white` or `black`.
    pub turn: &'static str,
    /// Whether the side to move is in check. Always false in games without check.
    pub check: bool,
    /// Null while the game goes on.
    #[schema(required)]
    pub outcome: Option<Outcome>,
    /// True when no position was given and the game's start is our reconstruction.
    pub assumed_start: bool,
    /// Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over.
    pub claimable: Vec<&'static str>,
}

impl State {
    pub fn new(game: &dyn Game, lang: Lang) -> Self {
        let outcome = game.outcome().map(|outcome| Outcome {
            result: outcome.result.id(),
            winner: outcome.result.0.map(|winner| winner.id()),
            reason: outcome.reason(),
            message: game.spec().localizer(lang).format(&game.explain(outcome)),
        });
        Self {
            position: game.position(),
            turn: game.turn().id(),
            check: game.check().is_some(),
            outcome,
            assumed_start: game.assumed_start(),
            claimable: game.claimable(),
        }
    }
}

/// How a game ended.
#[derive(Serialize, ToSchema)]
pub struct Outcome {
    /// `1-0`, `0-1` or `1/2-1/2`.
    pub result: &'static str,
    /// `white` or `black`; null in a draw.
    #[schema(required)]
    winner: Option<&'static str>,
    /// The id of the ending under `rules`, such as `checkmate`. An open set.
    reason: &'static str,
    /// A sentence about it.
    pub message: String,
}

/// Add the next `move` to this, and it is the next request. Treat it as opaque.
#[derive(Serialize, ToSchema)]
pub struct Resume {
    position: String,
    #[serde(serialize_with = "as_list")]
    #[schema(value_type = Vec<String>)]
    moves: String,
    options: Options,
}

fn as_list<S: Serializer>(moves: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.split_ascii_whitespace())
}

impl Resume {
    pub fn new(game: &dyn Game) -> Self {
        let game::Resume { position, moves } = game.resume();
        Self { position, moves, options: Options(game.options().clone()) }
    }
}
