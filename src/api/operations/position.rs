//! A position, validated and described.

use serde::Serialize;

use crate::api::answer::pieces::{Fact, PlacedPiece};
use crate::api::answer::reply::Answer;
use crate::api::answer::state::{Resume, State};
use crate::api::context::Context;
use crate::api::error::Result;
use crate::api::operation::Call;
use crate::api::request::include::{Extra, Include, Included};
use crate::api::request::live::Elapsed;
use crate::api::request::state_request::request_with_state;
use crate::board::SquareSet;
use crate::game::Game;
use crate::render;
use crate::text::Lang;

request_with_state! {
    pub struct PositionRequest {
        /// The time that the side to move has used since the last answer's `resume` was made. Its flag may have fallen.
        #[param(inline)]
        elapsed_ms: Option<Elapsed>,
        /// Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`.
        /// In a query, separate them with commas.
        #[schema(nullable = false)]
        #[param(value_type = Option<String>)]
        include: Option<Include>,
    }
}

/// A valid position, described.
#[derive(Serialize, utoipa::ToSchema)]
pub struct PositionReport {
    #[serde(flatten)]
    state: State,
    resume: Resume,
    files: u8,
    ranks: u8,
    /// The squares that do not exist.
    missing: SquareSet,
    contaminated: SquareSet,
    /// In square order.
    pieces: Vec<PlacedPiece>,
    /// The squares that give check.
    checkers: SquareSet,
    /// How often this position has stood, counting now.
    repetitions: u32,
    /// What else the game tracks.
    facts: Vec<Fact>,
    #[serde(flatten)]
    included: Included,
    #[serde(skip)]
    game: Game,
}

/// Validate and describe a position
///
/// Gives the canonical text, the pieces with their marks, and whatever else the game tracks.
/// A position that the rules cannot be applied to gets 422 with all its faults.
#[utoipa::path(method(get, post), path = "/v1/{variant}/position", tag = "positions", params(PositionRequest),
    request_body(content = PositionRequest, example = json!({"position": "7k/8/8/3p4/2Q1P3/8/8/K7 w"})),
    responses((status = OK, body = PositionReport)))]
pub fn position(call: Call, context: &mut Context) -> Result<PositionReport> {
    let (variant, request) = call.read::<PositionRequest>(context)?;
    let include = request.include.unwrap_or_default().without(&[Extra::Pieces, Extra::Facts]);
    let (mut started, mut record) = (request.state().start(variant, context)?, include.record());
    let last = started.moves.len().saturating_sub(1);
    started.play(0..last, None, context)?;
    started.play(last..started.moves.len(), Some(&mut record), context)?;
    started.run_clock(request.elapsed_ms, context)?;
    let game = started.conclude(context)?;
    let diagram = game.diagram();
    Ok(PositionReport {
        state: State::new(&game, context.lang),
        resume: Resume::new(&game),
        files: diagram.grid.size().files,
        ranks: diagram.grid.size().ranks,
        missing: diagram.grid.missing(),
        contaminated: diagram.details.contaminated,
        pieces: PlacedPiece::list(&diagram, variant.spec, context.lang),
        checkers: diagram.check.map(|(_, checkers)| checkers).unwrap_or_default(),
        repetitions: game.repetitions(),
        facts: Fact::list(&diagram, variant.spec, context.lang),
        included: Included::new(include, &game, &record, context)?,
        game,
    })
}

impl Answer for PositionReport {
    fn text(&self, lang: Lang) -> String {
        render::text::state(&self.game, &self.game.diagram(), lang)
    }
}
