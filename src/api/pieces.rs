//! What stands on the board, as answers list it.

use serde::Serialize;

use crate::board::{Label, Piece, Square, SquareSet};
use crate::game::Scene;
use crate::rules::Spec;
use crate::text::Lang;

/// A piece on the board.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PlacedPiece {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    square: Label,
    /// `white` or `black`.
    color: &'static str,
    /// The id of its kind, such as `pawn`.
    piece: &'static str,
    /// The name of its kind, in the language asked for.
    name: String,
    /// The letter of position text: capitals are White.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    letter: char,
    /// An open set: `suppressed`, `moved`, `immobilised`, `infected`, `angry`.
    marks: Vec<&'static str>,
}

/// Something that a game tracks beside the pieces.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Fact {
    /// An open set: `poliwin-moves`, `poliwin-threats`, `exchangeable`, `heirs`, `status`, `effective-status`,
    /// `burrowed`, `used`.
    id: &'static str,
    /// The side that it concerns; null for both.
    #[cfg_attr(feature = "openapi", schema(required))]
    color: Option<&'static str>,
    values: Vec<String>,
    /// The fact as a line to show, in the language asked for.
    text: String,
}

/// Squares, for each side.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BySide {
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    white: Vec<Label>,
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    black: Vec<Label>,
}

impl BySide {
    pub fn new([white, black]: [SquareSet; 2]) -> Self {
        Self { white: white.labels(), black: black.labels() }
    }
}

impl PlacedPiece {
    pub fn new(square: Square, piece: Piece, scene: &Scene, spec: &Spec, lang: Lang) -> Self {
        Self {
            square: square.label(),
            color: piece.color().id(),
            piece: spec.piece(piece.kind()).id,
            name: spec.localizer(lang).format(&spec.piece(piece.kind()).name()),
            letter: piece.letter(),
            marks: scene.details.marks_on(square).collect(),
        }
    }

    pub fn list(scene: &Scene, spec: &Spec, lang: Lang) -> Vec<Self> {
        scene.grid.pieces().map(|(square, piece)| Self::new(square, piece, scene, spec, lang)).collect()
    }
}

impl Fact {
    pub fn list(scene: &Scene, spec: &Spec, lang: Lang) -> Vec<Self> {
        let facts = scene.facts.iter().map(|fact| Self {
            id: fact.id,
            color: fact.color.map(|color| color.id()),
            values: fact.values.clone(),
            text: fact.line(spec.localizer(lang)),
        });
        facts.collect()
    }
}
