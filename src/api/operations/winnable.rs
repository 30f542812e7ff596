//! Whether a side can still win.

use serde::Serialize;

use crate::analysis;
use crate::analysis::{DEFAULT_MAX_NODES, Winnability};
use crate::api::answer::reply::Answer;
use crate::api::answer::state::State;
use crate::api::context::Context;
use crate::api::error::{Error, Result};
use crate::api::operation::Call;
use crate::api::request::input::{Count, Side};
use crate::api::request::state_request::request_with_state;
use crate::arbiter::search_within_limits;
use crate::board::Color;
use crate::game::{Game, Line};
use crate::render;
use crate::rules::Move;
use crate::text::Lang;

request_with_state! {
    pub struct WinnableRequest {
        /// The side to ask about. The default is both.
        #[param(inline)]
        #[schema(nullable = false)]
        color: Option<Side>,
        /// How many steps the search for each side may apply. The default is 1,000,000.
        #[param(inline)]
        max_nodes: Option<Count>,
    }
}

/// Whether each side can still win, by any series of legal moves. The board is taken as if no `ending` had been given.
#[derive(Serialize, utoipa::ToSchema)]
pub struct WinnableReport {
    /// Null if it was not asked for.
    #[schema(required)]
    white: Option<Prospect>,
    /// Null if it was not asked for.
    #[schema(required)]
    black: Option<Prospect>,
    #[serde(flatten)]
    state: State,
    #[serde(skip)]
    game: Game,
}

/// Whether one side can still win, even with the other's help.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Prospect {
    /// `winnable`, `unwinnable`, or `undetermined` when the nodes or the memory ran out first.
    pub verdict: &'static str,
    /// With `winnable`: canonical moves that, added to `moves`, are legal and end in this side's win.
    #[schema(required)]
    pub line: Option<Vec<Move>>,
    /// The same line as people write it.
    #[schema(required)]
    pub notation: Option<Vec<String>>,
    /// How many steps the search applied.
    nodes: u64,
    /// The verdict, or its proof, for a player.
    pub message: String,
    /// The line with its move numbers, for the answer as text.
    #[serde(skip)]
    movetext: String,
}

impl Prospect {
    pub fn new(analysis::Prospect { verdict, nodes, message }: analysis::Prospect, lang: Lang) -> Self {
        let id = (&verdict).into();
        let line = if let Winnability::Winnable(line) = verdict { Some(line) } else { None };
        let movetext = line.as_ref().map(Line::to_string).unwrap_or_default();
        let (line, notation) = line.map(|line| (line.moves, line.notation)).unzip();
        Self { verdict: id, line, notation, nodes, message: message.text(lang), movetext }
    }
}

/// Tell whether a side can still win
///
/// By any series of legal moves, even with the other's help. `winnable` comes with a line that anyone can replay, and
/// `unwinnable` with its proof. The budget is counted in nodes, so every replica gives the same answer.
/// For a win against any defence, see `forced-win`.
#[utoipa::path(method(get, post), path = "/v1/{variant}/winnable", tag = "positions", params(WinnableRequest),
    request_body(content = WinnableRequest, example = json!({"position": "4k3/8/8/8/8/8/8/B3K3 b", "color": "white"})),
    responses((status = OK, body = WinnableReport)))]
pub fn winnable(call: Call, context: &mut Context) -> Result<WinnableReport> {
    let (variant, request) = call.read::<WinnableRequest>(context)?;
    let only = request.color.map(Color::from);
    let max_nodes = context.max_nodes(
        request.max_nodes.map(|count| count.0),
        DEFAULT_MAX_NODES,
        if only.is_some() { 1 } else { 2 },
    )?;
    let mut started = request.state().start(variant, context)?;
    started.play(0..started.moves.len(), None, context)?;
    let mut if_asked = |side| {
        let found = only
            .is_none_or(|only| only == side)
            .then(|| search_within_limits(&started.game, side, max_nodes, &mut context.budget));
        let found = found.transpose().map_err(|error| Error::of_ending(error, "max_nodes", context.lang));
        found.map(|found| found.map(|prospect| Prospect::new(prospect, context.lang)))
    };
    let (white, black) = (if_asked(Color::White)?, if_asked(Color::Black)?);
    let game = started.conclude(context)?;
    Ok(WinnableReport { white, black, state: State::new(&game, context.lang), game })
}

impl Answer for WinnableReport {
    fn text(&self, lang: Lang) -> String {
        let mut text = String::new();
        for Prospect { movetext, message, .. } in self.white.iter().chain(&self.black) {
            text += &lang.wrap(message, "");
            if !movetext.is_empty() {
                text += &Lang::En.wrap(movetext, "  ");
            }
        }
        format!("{text}\n{}", render::text::state(&self.game, &self.game.diagram(), lang))
    }
}
