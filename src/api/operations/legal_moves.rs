//! What can be played.

use serde::Serialize;

use crate::api::answer::reply::Answer;
use crate::api::answer::state::State;
use crate::api::answer::steps::{Dests, Step};
use crate::api::context::Context;
use crate::api::error::{Error, Result};
use crate::api::operation::Call;
use crate::api::request::include::{Extra, Include, Included};
use crate::api::request::input::filled;
use crate::api::request::state_request::{read_square, request_with_state};
use crate::render;
use crate::text::{Lang, Localizer, Message, keys};

request_with_state! {
    pub struct LegalMovesRequest {
        /// A square: only the steps of the piece that stands there.
        from: Option<String>,
        /// The steps of the move chosen so far, joined by `/`.
        partial: Option<String>,
        /// Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`.
        /// In a query, separate them with commas.
        #[schema(nullable = false)]
        #[param(value_type = Option<String>)]
        include: Option<Include>,
    }
}

/// The steps that may come next. The state fields are those before `partial`.
#[derive(Serialize, utoipa::ToSchema)]
pub struct LegalMoves {
    /// One entry for each step, plain steps first. Empty when the game is over.
    legal_moves: Vec<Step>,
    /// The plain steps and castling by origin, each target once.
    dests: Dests,
    /// Whether `partial`, as it stands, is a legal move.
    can_end: bool,
    /// The placement after `partial`.
    preview: String,
    #[serde(flatten)]
    state: State,
    #[serde(flatten)]
    included: Included,
    /// The board as text, if that is what was asked for.
    #[serde(skip)]
    board: Option<String>,
}

/// List what can be played
///
/// Lists next steps, since some games have too many whole moves to list. Add a step to `partial` and ask again,
/// until a step has `ends_move` or the player ends a turn that `can_end`.
#[utoipa::path(method(get, post), path = "/v1/{variant}/legal-moves", tag = "moves", params(LegalMovesRequest),
    request_body(content = LegalMovesRequest, example = json!({"from": "e2"})),
    responses((status = OK, body = LegalMoves)))]
pub fn legal_moves(call: Call, context: &mut Context) -> Result<LegalMoves> {
    let (variant, request) = call.read::<LegalMovesRequest>(context)?;
    let (game, lang) = (request.state().play(variant, context)?, context.lang);
    let from = filled(&request.from).map(|text| read_square(text, "from", game.size(), lang)).transpose()?;
    let include = request.include.unwrap_or_default().without(&[Extra::Dests, Extra::LegalMoves]);
    let mut record = include.record();
    let turn = game.turn_after(filled(&request.partial), Some(&mut record));
    let turn = turn.map_err(|violation| Error::bad_partial(&violation, variant, lang))?;
    let mut steps = turn.written_steps();
    steps.retain(|written| from.is_none() || written.step.from == from);
    Ok(LegalMoves {
        legal_moves: Step::list(&steps, &turn, context)?,
        dests: Dests::of(steps.iter().map(|written| written.step)),
        can_end: turn.can_end(),
        preview: turn.position().board().placement(),
        state: State::new(&game, lang),
        included: Included::of_position(include, &game, &turn, &record, context)?,
        board: context.plain_text.then(|| render::text::state(&game, &turn.diagram(), lang)),
    })
}

impl Answer for LegalMoves {
    fn text(&self, lang: Lang) -> String {
        let localizer = Localizer::common(lang);
        let steps: Vec<_> = self.legal_moves.iter().map(|step| step.notation.0.as_str()).collect();
        let heading = localizer.format(&Message::new(keys::LEGAL_STEPS).with("count", steps.len()));
        let mut text = format!("{}\n{heading}\n", self.board.as_deref().unwrap_or_default());
        if !steps.is_empty() {
            // Notation breaks only at its spaces, as English does.
            text += &Lang::En.wrap(&steps.join(" "), "  ");
        }
        if self.can_end {
            text += &(localizer.text(keys::MOVE_MAY_END) + "\n");
        }
        text
    }

    fn json_size_hint(&self) -> usize {
        512 + 144 * self.legal_moves.len()
    }
}
