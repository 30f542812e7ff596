//! Whether a side can still win.

use serde::Serialize;

use super::context::Context;
use super::error::{Error, Result};
use super::input::{Count, Side};
use super::operation::Call;
use super::reply::Answer;
use super::state::State;
use super::state_request::request_with_state;
use crate::board::Color;
use crate::game::{self, DEFAULT_MAX_NODES, Game, Line, Searched, Winnability};
use crate::render;
use crate::text::Lang;

request_with_state! {
    pub struct WinnableRequest {
        /// The side to ask about. The default is both.
        #[cfg_attr(feature = "openapi", param(inline))]
        #[cfg_attr(feature = "openapi", schema(inline, nullable = false))]
        color: Option<Side>,
        /// How many steps the search for each side may apply. The default is 1,000,000.
        #[cfg_attr(feature = "openapi", schema(value_type = Option<u64>, minimum = 1))]
        #[cfg_attr(feature = "openapi", param(value_type = Option<u64>, minimum = 1))]
        max_nodes: Option<Count>,
    }
}

/// Whether each side can still win, by any series of legal moves. The board is taken as if no `ending` had been given.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct WinnableReport {
    /// Null if it was not asked for.
    #[cfg_attr(feature = "openapi", schema(required))]
    white: Option<Prospect>,
    /// Null if it was not asked for.
    #[cfg_attr(feature = "openapi", schema(required))]
    black: Option<Prospect>,
    #[serde(flatten)]
    state: State,
    #[serde(skip)]
    game: Box<dyn Game>,
}

/// Whether one side can still win, even with the other's help.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Prospect {
    /// `winnable`, `unwinnable`, or `undetermined` when the nodes or the memory ran out first.
    pub verdict: &'static str,
    /// With `winnable`: canonical moves that, added to `moves`, are legal and end in this side's win.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub line: Option<Vec<String>>,
    /// The same line as people write it.
    #[cfg_attr(feature = "openapi", schema(required))]
    notation: Option<Vec<String>>,
    /// How many steps the search applied.
    nodes: u64,
    /// The verdict, or its proof, for a player.
    pub message: String,
}

/// Tell whether a side can still win
///
/// By any series of legal moves, even with the other's help. `winnable` comes with a line that anyone can replay, and
/// `unwinnable` with its proof. The budget is counted in nodes, so every replica gives the same answer.
/// For a win against any defence, see `forced-win`.
#[cfg_attr(feature = "openapi", utoipa::path(method(get, post), path = "/v1/{variant}/winnable", tag = "positions", params(WinnableRequest, super::options::Options),
    request_body(content = WinnableRequest, example = json!({"position": "4k3/8/8/8/8/8/8/B3K3 b", "color": "white"})),
    responses((status = OK, body = WinnableReport))))]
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
    let [white, black] = prospects(&*started.game, only, max_nodes, context)?;
    let game = started.conclude(context)?;
    Ok(WinnableReport { white, black, state: State::new(&*game, context.lang), game })
}

/// White's and Black's, or `only` one of them.
fn prospects(
    game: &dyn Game,
    only: Option<Color>,
    max_nodes: u64,
    context: &mut Context,
) -> Result<[Option<Prospect>; 2]> {
    let mut prospect = |side| -> Result<_> {
        let searched = game::search(game, side, max_nodes, &mut context.budget);
        let Searched { verdict, nodes, message } =
            searched.map_err(|error| Error::of_ending(error, "max_nodes", context.lang))?;
        let (verdict, line) = match verdict {
            Winnability::Winnable(line) => ("winnable", Some(line)),
            Winnability::Unwinnable => ("unwinnable", None),
            Winnability::Undetermined => ("undetermined", None),
        };
        let replayed = line.as_ref().map(|line| Line::play(game, line, &mut context.budget)).transpose()?;
        let notation = replayed.flatten().map(|replayed| replayed.notation);
        Ok(Prospect { verdict, line, notation, nodes, message: game.spec().localizer(context.lang).format(&message) })
    };
    let mut if_asked = |side| only.is_none_or(|only| only == side).then(|| prospect(side)).transpose();
    Ok([if_asked(Color::White)?, if_asked(Color::Black)?])
}

impl Answer for WinnableReport {
    fn text(&self, lang: Lang) -> String {
        let mut text = String::new();
        for Prospect { notation, message, .. } in self.white.iter().chain(&self.black) {
            text += &lang.wrap(message, "");
            if let Some(notation) = notation.as_ref().filter(|notation| !notation.is_empty()) {
                text += &Lang::En.wrap(&game::movetext(&*self.game, notation), "  ");
            }
        }
        format!("{text}\n{}", render::text::state(&*self.game, &self.game.scene(), lang))
    }
}
