//! What every answer about a game state has.

use serde::Serialize;

use crate::api::request::ending::Ending;
use crate::api::request::options::Options;
use crate::board::Color;
use crate::game::{self, Game, GameResult, OutcomeReason, WarningKind};
use crate::rules::reasons::IN_CHECK;
use crate::rules::{Finding, Move};
use crate::text::Lang;

/// What every answer about a game state has.
#[derive(Serialize, utoipa::ToSchema)]
pub struct State {
    /// Canonical position text.
    pub position: String,
    /// The side to move: `white` or `black`.
    pub turn: Color,
    /// Whether the side to move is in check. Always false in games without check.
    pub check: bool,
    /// A sentence about the check, in the game's own words; null without one.
    #[schema(required)]
    check_message: Option<String>,
    /// Null while the game goes on.
    #[schema(required)]
    pub outcome: Option<Outcome>,
    /// True when the position was left out or is `startpos`, and the game's start is our reconstruction.
    pub assumed_start: bool,
    /// Those of `repetition` and `no-capture-limit` for which a draw may be claimed now. Empty once the game is over.
    pub claimable: Vec<OutcomeReason>,
    /// The time left. Null without a time control, and for a record that does not show its clocks.
    #[schema(required)]
    clock: Option<Clock>,
    /// The side whose offer of a draw stands, or null.
    #[schema(required)]
    draw_offer: Option<Color>,
    /// Things that change no ruling, but that an arbiter would want to look at.
    warnings: Vec<Warning>,
}

/// The time that each side has left, in milliseconds.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Clock {
    white_ms: u64,
    black_ms: u64,
}

impl From<game::Clock> for Clock {
    fn from(clock: game::Clock) -> Self {
        Self { white_ms: clock.left_ms(Color::White), black_ms: clock.left_ms(Color::Black) }
    }
}

/// Something that changes no ruling, but that an arbiter would want to look at.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Warning {
    code: WarningKind,
    message: String,
}

impl State {
    pub fn new(game: &Game, lang: Lang) -> Self {
        let warning = |warning: &game::Warning| Warning { code: warning.kind, message: warning.message.text(lang) };
        let check_message = game.current_position().check().map(|(royal, checkers)| {
            let finding = Finding::from(IN_CHECK).check(royal, checkers);
            finding.message(game.spec(), &game.board(), game.turn()).text(lang)
        });
        let live = game.live();
        Self {
            position: game.position(),
            turn: game.turn(),
            check: check_message.is_some(),
            check_message,
            outcome: game.outcome().map(|outcome| Outcome::new(outcome, lang)),
            assumed_start: game.assumed_start(),
            claimable: game.claimable(),
            clock: live.clock.map(Clock::from),
            draw_offer: live.draw_offer,
            warnings: game.warnings().iter().map(warning).collect(),
        }
    }
}

/// How a game ended.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Outcome {
    /// `1-0`, `0-1`, `1/2-1/2`, `0-0` when both sides lose, or `*` when the game is aborted.
    pub result: GameResult,
    /// `white` or `black`; null unless a side wins.
    #[schema(required)]
    winner: Option<Color>,
    /// The id of the ending under `rules`, such as `checkmate`. An open set.
    reason: OutcomeReason,
    /// A sentence about it.
    pub message: String,
}

impl Outcome {
    pub fn new(outcome: &game::Outcome, lang: Lang) -> Self {
        let game::Outcome { result, winner, reason, .. } = *outcome;
        Self { result, winner, reason, message: outcome.message.text(lang) }
    }
}

/// Add the next `move` to this, and it is the next request. Treat it as opaque.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Resume {
    position: String,
    moves: Vec<Move>,
    options: Options,
    /// Only if it is what ended the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ending: Option<Ending>,
    /// The clocks, any offer and the counts of incidents. It is left out where there is nothing to keep.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    live: Option<String>,
}

impl Resume {
    pub fn new(game: &Game) -> Self {
        let game::Resume { position, moves, live } = game.resume();
        Self {
            live,
            position,
            moves,
            options: Options(game.options().clone()),
            ending: game.notes().ending.as_ref().map(Ending::new),
        }
    }
}
