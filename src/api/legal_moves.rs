//! What can be played.

use serde::Serialize;
use utoipa::ToSchema;

use super::context::Context;
use super::error::{Error, Result};
use super::input::filled;
use super::reply::{Answer, as_map};
use super::state::State;
use super::state_request::{read_square, request_with_state};
use crate::board::{Label, Square};
use crate::game::{LegalStep, Variant};
use crate::render;
use crate::text::{Lang, Localizer, Message};

/// The work of describing and writing one step.
const STEP_COST: u64 = 4;

request_with_state! {
    pub struct LegalMovesRequest {
        /// A square: only the steps of the piece that stands there.
        from: Option<String>,
        /// The steps of the move chosen so far, joined by `/`.
        partial: Option<String>,
    }
}

/// The steps that may come next. The state fields are those before `partial`.
#[derive(Serialize, ToSchema)]
pub struct LegalMoves {
    /// One entry for each step, plain steps first. Empty when the game is over.
    legal_moves: Vec<Step>,
    /// The plain steps and castling by origin, each target once.
    #[serde(serialize_with = "as_map")]
    #[schema(value_type = BTreeMap<String, Vec<String>>)]
    dests: Vec<(Label, Vec<Label>)>,
    /// Whether `partial`, as it stands, is a legal move.
    can_end: bool,
    /// The placement after `partial`.
    preview: String,
    #[serde(flatten)]
    state: State,
    /// The board as text, if that is what was asked for.
    #[serde(skip)]
    board: Option<String>,
}

/// One step that may come next.
#[derive(Serialize, ToSchema)]
pub struct Step {
    /// The step in canonical form.
    #[serde(rename = "move")]
    #[schema(value_type = String)]
    canonical: Label,
    /// The step as people write it.
    #[schema(value_type = String)]
    notation: Label,
    /// The step's verb, `castle` or `move`. An open set.
    kind: &'static str,
    /// The mover's own piece, the rearmost in a blitz. Null for `infiltrate` and `surface`.
    #[schema(required, value_type = Option<String>)]
    from: Option<Label>,
    /// The square gone to or aimed at, if any.
    #[schema(required, value_type = Option<String>)]
    to: Option<Label>,
    /// The capital letter chosen in a promotion, an exchange or a draft.
    #[schema(required, value_type = Option<String>)]
    becomes: Option<char>,
    /// Whether the step destroys an enemy piece.
    capture: bool,
    /// True when no step may follow.
    ends_move: bool,
}

pub fn legal_moves(variant: &Variant, request: LegalMovesRequest, context: &mut Context) -> Result<LegalMoves> {
    let (game, lang) = (request.state().play(variant, context)?, context.lang);
    let from = request.from.as_deref().map(|text| read_square(text, "from", &*game, lang)).transpose()?;
    let partial = filled(&request.partial);
    let bad_partial = |violation: Box<_>| Error::bad_partial(&violation, variant.spec, lang);
    let steps = game.legal_steps(partial, from).map_err(bad_partial)?;
    context.budget.spend(STEP_COST * steps.len() as u64)?;
    let described = steps.describe();
    let scene = context.plain_text.then(|| game.scene_after(partial)).transpose().map_err(bad_partial)?;
    Ok(LegalMoves {
        legal_moves: described.iter().map(Step::new).collect(),
        dests: dests(&described),
        can_end: steps.can_end(),
        preview: steps.preview().placement(),
        state: State::new(&*game, lang),
        board: scene.map(|scene| render::text::state(&*game, &scene, lang)),
    })
}

impl Step {
    fn new(&LegalStep { facts, canonical, notation, capture }: &LegalStep) -> Self {
        Self {
            canonical,
            notation,
            kind: facts.kind(),
            from: facts.from.map(Square::label),
            to: facts.to.map(Square::label),
            becomes: facts.becomes.map(|kind| kind.letter()),
            capture,
            ends_move: facts.ends_move,
        }
    }
}

fn dests(steps: &[LegalStep]) -> Vec<(Label, Vec<Label>)> {
    let plain = &steps[..steps.partition_point(|step| step.facts.verb.is_none())];
    let of_one_piece = |steps: &[LegalStep]| {
        let mut targets: Vec<_> = steps.iter().filter_map(|step| step.facts.to).map(Square::label).collect();
        targets.dedup();
        Some((steps.first()?.facts.from?.label(), targets))
    };
    plain.chunk_by(|a, b| a.facts.from == b.facts.from).filter_map(of_one_piece).collect()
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
