//! A position, validated and described.

use serde::Serialize;
use utoipa::ToSchema;

use super::context::Context;
use super::error::Result;
use super::reply::Answer;
use super::state::State;
use super::state_request::request_with_state;
use crate::board::{Label, Piece, Square};
use crate::game::{Game, Scene, Variant};
use crate::render;
use crate::rules::Spec;
use crate::text::Lang;

request_with_state! {
    pub struct PositionRequest {}
}

/// A valid position, described.
#[derive(Serialize, ToSchema)]
pub struct PositionReport {
    #[serde(flatten)]
    state: State,
    files: u8,
    ranks: u8,
    /// The squares that do not exist.
    #[schema(value_type = Vec<String>)]
    missing: Vec<Label>,
    #[schema(value_type = Vec<String>)]
    contaminated: Vec<Label>,
    /// In square order.
    pieces: Vec<PlacedPiece>,
    /// The squares that give check.
    #[schema(value_type = Vec<String>)]
    checkers: Vec<Label>,
    /// How often this position has stood, counting now.
    repetitions: u32,
    /// What else the game tracks.
    facts: Vec<Fact>,
    #[serde(skip)]
    game: Box<dyn Game>,
}

/// A piece on the board.
#[derive(Serialize, ToSchema)]
pub struct PlacedPiece {
    #[schema(value_type = String)]
    square: Label,
    /// `white` or `black`.
    color: &'static str,
    /// The id of its kind, such as `pawn`.
    piece: &'static str,
    /// The name of its kind, in the language asked for.
    name: String,
    /// The letter of position text: capitals are White.
    #[schema(value_type = String)]
    letter: char,
    /// An open set: `suppressed`, `moved`, `immobilised`, `infected`, `angry`.
    marks: Vec<&'static str>,
}

/// Something that a game tracks beside the pieces.
#[derive(Serialize, ToSchema)]
pub struct Fact {
    /// An open set: `poliwin-moves`, `exchangeable`, `heirs`, `status`, `effective-status`, `burrowed`, `used`.
    id: &'static str,
    /// The side that it concerns; null for both.
    #[schema(required)]
    color: Option<&'static str>,
    values: Vec<String>,
    /// The fact as a line to show, in the language asked for.
    text: String,
}

pub fn position(variant: &Variant, request: PositionRequest, context: &mut Context) -> Result<PositionReport> {
    let game = request.state().play(variant, context)?;
    let scene = game.scene();
    Ok(PositionReport {
        state: State::new(&*game, context.lang),
        files: scene.grid.size().files,
        ranks: scene.grid.size().ranks,
        missing: scene.grid.missing().labels(),
        contaminated: scene.details.contaminated.labels(),
        pieces: pieces(&scene, variant.spec, context.lang),
        checkers: scene.check.map(|(_, checkers)| checkers.labels()).unwrap_or_default(),
        repetitions: game.repetitions(),
        facts: facts(&scene, variant.spec, context.lang),
        game,
    })
}

fn pieces(scene: &Scene, spec: &Spec, lang: Lang) -> Vec<PlacedPiece> {
    let place = |(square, piece): (Square, Piece)| PlacedPiece {
        square: square.label(),
        color: piece.color().id(),
        piece: spec.piece(piece.kind()).id,
        name: spec.localizer(lang).format(&spec.piece(piece.kind()).name()),
        letter: piece.letter(),
        marks: scene.details.marks_on(square).collect(),
    };
    scene.grid.pieces().map(place).collect()
}

fn facts(scene: &Scene, spec: &Spec, lang: Lang) -> Vec<Fact> {
    let facts = scene.details.facts.iter().map(|fact| Fact {
        id: fact.id,
        color: fact.color.map(|color| color.id()),
        values: fact.values.clone(),
        text: fact.line(spec.localizer(lang)),
    });
    facts.collect()
}

impl Answer for PositionReport {
    fn text(&self, lang: Lang) -> String {
        render::text::state(&*self.game, &self.game.scene(), lang)
    }
}
