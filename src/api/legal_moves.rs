//! What can be played.

use serde::Serialize;

use super::context::Context;
use super::error::{Error, Result};
use super::include::{Extra, Include, Included};
use super::input::filled;
use super::operation::Call;
use super::reply::Answer;
use super::state::State;
use super::state_request::{read_square, request_with_state};
use super::steps::{Dests, Step, pay_for_steps};
use crate::render;
use crate::text::{Lang, Localizer, Message};

request_with_state! {
    pub struct LegalMovesRequest {
        /// A square: only the steps of the piece that stands there.
        from: Option<String>,
        /// The steps of the move chosen so far, joined by `/`.
        partial: Option<String>,
        #[cfg_attr(feature = "openapi", schema(schema_with = Include::schema))]
        #[cfg_attr(feature = "openapi", param(value_type = Option<String>))]
        /// Fields to add to the answer, separated by commas: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`.
        include: Option<Include>,
    }
}

/// The steps that may come next. The state fields are those before `partial`.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LegalMoves {
    /// One entry for each step, plain steps first. Empty when the game is over.
    legal_moves: Vec<Step>,
    /// The plain steps and castling by origin, each target once.
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, Vec<String>>))]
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
#[cfg_attr(feature = "openapi", utoipa::path(method(get, post), path = "/v1/{variant}/legal-moves", tag = "moves", params(LegalMovesRequest, super::options::Options),
    request_body(content = LegalMovesRequest, example = json!({"from": "e2"})),
    responses((status = OK, body = LegalMoves))))]
pub fn legal_moves(call: Call, context: &mut Context) -> Result<LegalMoves> {
    let (variant, request) = call.read::<LegalMovesRequest>(context)?;
    let (game, lang) = (request.state().play(variant, context)?, context.lang);
    let from =
        filled(&request.from).map(|text| read_square(text, "from", game.board().grid().size(), lang)).transpose()?;
    let partial = filled(&request.partial);
    let bad_partial = |violation: Box<_>| Error::bad_partial(&violation, variant.spec, lang);
    let steps = game.legal_steps(partial, from).map_err(bad_partial)?;
    pay_for_steps(&*steps, context)?;
    let include = request.include.unwrap_or_default().without(&[Extra::Dests, Extra::LegalMoves]);
    let mut record = include.record();
    let snapshot = game.snapshot_after(partial, Some(&mut record)).map_err(bad_partial)?;
    let scene = context.plain_text.then(|| snapshot.scene());
    Ok(LegalMoves {
        legal_moves: Step::list(&game.steps_in_its_letters(steps.describe()), &*game, partial, context)?,
        dests: Dests::of(&*steps),
        can_end: steps.can_end(),
        preview: steps.preview().placement(),
        state: State::new(&*game, lang),
        included: Included::of_board(include, &*game, || snapshot, &record, context)?,
        board: scene.map(|scene| render::text::state(&*game, &scene, lang)),
    })
}

impl Answer for LegalMoves {
    fn text(&self, lang: Lang) -> String {
        let localizer = Localizer::common(lang);
        let steps: Vec<_> = self.legal_moves.iter().map(|step| step.notation.as_str()).collect();
        let heading = localizer.format(&Message::new("legal-steps").with("count", steps.len()));
        let mut text = format!("{}\n{heading}\n", self.board.as_deref().unwrap_or_default());
        if !steps.is_empty() {
            // Notation breaks only at its spaces, as English does.
            text += &Lang::En.wrap(&steps.join(" "), "  ");
        }
        if self.can_end {
            text += &(localizer.text("move-may-end") + "\n");
        }
        text
    }

    fn json_size_hint(&self) -> usize {
        512 + 144 * self.legal_moves.len()
    }
}
