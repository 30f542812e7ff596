//! Whether a side can win by force.

use serde::Serialize;

use crate::analysis::{self, DEFAULT_MAX_NODES, ForcedWin, ForcedWinVerdict};
use crate::api::answer::reply::Answer;
use crate::api::answer::state::State;
use crate::api::context::Context;
use crate::api::error::Result;
use crate::api::operation::Call;
use crate::api::request::input::{Count, CountTo, Side};
use crate::api::request::state_request::request_with_state;
use crate::board::Color;
use crate::game::Game;
use crate::render;
use crate::rules::Move;
use crate::text::Lang;

pub const DEFAULT_WITHIN: u8 = 3;
pub const MAX_WITHIN: usize = 50;

type Within = CountTo<MAX_WITHIN>;

request_with_state! {
    pub struct ForcedWinRequest {
        /// The side that is to win. The default is the side to move.
        #[param(inline)]
        #[schema(nullable = false)]
        color: Option<Side>,
        /// How many moves of that side the win may take. The default is 3.
        #[param(inline)]
        within: Option<Within>,
        /// How much the search may do. The default is 1,000,000.
        #[param(inline)]
        max_nodes: Option<Count>,
    }
}

/// Whether a side can win whatever the other does. The board is taken as if no `ending` had been given.
#[derive(Serialize, utoipa::ToSchema)]
pub struct ForcedWinReport {
    #[serde(flatten)]
    #[schema(inline)]
    found: ForcedWinFields,
    #[serde(flatten)]
    state: State,
    #[serde(skip)]
    game: Game,
}

// The command prints these too.
#[derive(Serialize, utoipa::ToSchema)]
pub struct ForcedWinFields {
    /// The side that was asked about: `white` or `black`.
    color: Color,
    /// `forced`; `none`, when it is proved that there is no forced win within `within`; or `undetermined`.
    verdict: &'static str,
    /// For `forced`: the win takes at most this many moves of `color`, and 0 if it has won already. Else null.
    #[schema(required)]
    moves: Option<u8>,
    /// Whether it is proved that no faster win exists, and that `keys` is complete.
    shortest: bool,
    /// The first moves that win in `moves`, canonical. Empty when the other side is to move. In `engagement` it holds
    /// one, and `shortest` speaks only of the length.
    keys: Vec<Move>,
    /// For `forced`: one line to the win, against a stubborn defence, which the referee has replayed. Else null.
    #[schema(required)]
    line: Option<Vec<Move>>,
    /// The same line as people write it.
    #[schema(required)]
    notation: Option<Vec<String>>,
    /// There is no forced win within this many moves.
    refuted: u8,
    /// The work that the search did.
    nodes: u64,
    /// The verdict, for a player.
    message: String,
}

impl ForcedWinFields {
    pub fn new(color: Color, ForcedWin { verdict, refuted, nodes, message }: ForcedWin, lang: Lang) -> Self {
        let id = (&verdict).into();
        let win = if let ForcedWinVerdict::Forced(win) = verdict { Some(win) } else { None };
        let (moves, shortest) = (win.as_ref().map(|win| win.moves), win.as_ref().is_some_and(|win| win.is_shortest));
        let (keys, line) = win.map(|win| (win.keys, win.line)).unzip();
        let (line, notation) = line.map(|line| (line.moves, line.notation)).unzip();
        let (keys, message) = (keys.unwrap_or_default(), message.text(lang));
        Self { color, verdict: id, moves, shortest, keys, line, notation, refuted, nodes, message }
    }
}

/// Prove a forced win
///
/// Can a side win within so many moves, whatever the other does? `forced` and `none` are proofs, and a draw that the
/// defender could claim counts as a defence. For a win with the other side's help, see `winnable`.
#[utoipa::path(method(get, post), path = "/v1/{variant}/forced-win", tag = "positions", params(ForcedWinRequest),
    request_body(content = ForcedWinRequest, example = json!({"position": "4k3/8/8/8/8/8/8/3QK3 w", "within": 2})),
    responses((status = OK, body = ForcedWinReport)))]
pub fn forced_win(call: Call, context: &mut Context) -> Result<ForcedWinReport> {
    let (variant, request) = call.read::<ForcedWinRequest>(context)?;
    let max_nodes = context.max_nodes(request.max_nodes.map(|count| count.0), DEFAULT_MAX_NODES, 1)?;
    let within = request.within.map_or(DEFAULT_WITHIN, |within| within.0 as u8);
    let mut started = request.state().start(variant, context)?;
    started.play(0..started.moves.len(), None, context)?;
    let color = request.color.map_or(started.game.turn(), Color::from);
    let found = analysis::forced_win(&started.game, color, within, max_nodes, &mut context.budget)?;
    let (game, lang) = (started.conclude(context)?, context.lang);
    Ok(ForcedWinReport { found: ForcedWinFields::new(color, found, lang), state: State::new(&game, lang), game })
}

impl Answer for ForcedWinReport {
    fn text(&self, lang: Lang) -> String {
        format!(
            "{}\n{}",
            lang.wrap(&self.found.message, ""),
            render::text::state(&self.game, &self.game.diagram(), lang)
        )
    }
}
