//! What every answer about a game state has.

use serde::{Serialize, Serializer};

use super::ending::Ending;
use super::options::Options;
use crate::game::{self, Game};
use crate::rules::Finding;
use crate::rules::reasons::IN_CHECK;
use crate::text::{Lang, Message};

/// What every answer about a game state has.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct State {
    /// Canonical position text.
    pub position: String,
    /// The side to move: `white` or `black`.
    pub turn: &'static str,
    /// Whether the side to move is in check. Always false in games without check.
    pub check: bool,
    /// A sentence about the check, in the game's own words; null without one.
    #[cfg_attr(feature = "openapi", schema(required))]
    check_message: Option<String>,
    /// Null while the game goes on.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub outcome: Option<Outcome>,
    /// True when the position was left out or is `startpos`, and the game's start is our reconstruction.
    pub assumed_start: bool,
    /// Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over.
    pub claimable: Vec<&'static str>,
    /// Things that change no ruling, but that an arbiter would want to look at.
    warnings: Vec<Warning>,
}

/// Something that changes no ruling, but that an arbiter would want to look at.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Warning {
    /// An open set: `claim-refused`, `ending-ignored`, `timeout-off-turn`, `timeout-unproved`, `resignation-unproved`,
    /// `dead-position-unproved`, `winner-cannot-win`, `ending-not-on-board`, `ending-unclear`, `result-missing`,
    /// `played-on`, `move-marks`, `rights-dropped`, `illegal-variation`, `assumed-variant`, `ply-count`, `move-number`,
    /// `not-utf8`, `board-reset`, `board-turned`.
    code: &'static str,
    message: String,
}

impl State {
    pub fn new(game: &dyn Game, lang: Lang) -> Self {
        let say = |message: &Message| game.spec().localizer(lang).format(message);
        let warning = |warning: &game::Warning| Warning { code: warning.code, message: say(&warning.message) };
        let check_message = game.board().check().map(|(royal, checkers)| {
            say(&Finding::from(IN_CHECK).focus(royal).others(checkers).message(
                game.spec(),
                &game.board().grid(),
                game.board().turn(),
            ))
        });
        let outcome = game.outcome().map(|outcome| Outcome {
            result: outcome.result.id(),
            winner: outcome.result.winner().map(|winner| winner.id()),
            reason: outcome.reason(),
            message: say(&game.explain(outcome)),
        });
        Self {
            position: game.board().position(),
            turn: game.board().turn().id(),
            check: check_message.is_some(),
            check_message,
            outcome,
            assumed_start: game.notes().assumed_start,
            claimable: game.claimable().iter().map(|draw| draw.reason.rule()).collect(),
            warnings: game.notes().warnings.iter().map(warning).collect(),
        }
    }
}

/// How a game ended.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Outcome {
    /// `1-0`, `0-1`, `1/2-1/2`, or `0-0` when both sides lose.
    pub result: &'static str,
    /// `white` or `black`; null in a draw or a double forfeit.
    #[cfg_attr(feature = "openapi", schema(required))]
    winner: Option<&'static str>,
    /// The id of the ending under `rules`, such as `checkmate`. An open set.
    reason: &'static str,
    /// A sentence about it.
    pub message: String,
}

/// Add the next `move` to this, and it is the next request. Treat it as opaque.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Resume {
    position: String,
    #[serde(serialize_with = "as_list")]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    moves: String,
    options: Options,
    /// Only if it is what ended the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    ending: Option<Ending>,
}

fn as_list<S: Serializer>(moves: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.split_ascii_whitespace())
}

impl Resume {
    pub fn new(game: &dyn Game, state: &State) -> Self {
        let as_it_stands = || game::Resume { position: state.position.clone(), moves: String::new() };
        let game::Resume { position, moves } = game.resume().unwrap_or_else(as_it_stands);
        Self {
            position,
            moves,
            options: Options(game.options().clone()),
            ending: game.notes().ending.as_ref().map(Ending::new),
        }
    }
}
