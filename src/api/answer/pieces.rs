//! What stands on the board, as answers list it.

use serde::Serialize;

use crate::api::schema::{schemas, string};
use crate::board::{Color, Piece, Square, SquareSet};
use crate::game::Diagram;
use crate::rules::Spec;
use crate::text::Lang;

/// What position text has for a square that is not empty: a piece's letter, or `*` if the square is missing.
#[derive(Serialize)]
pub struct Symbol(pub char);

schemas! { Symbol => string(); }

/// A piece on the board.
#[derive(Serialize, utoipa::ToSchema)]
pub struct PlacedPiece {
    square: Square,
    /// `white` or `black`.
    color: Color,
    /// The id of its kind, such as `pawn`.
    piece: &'static str,
    /// The name of its kind, in the language asked for.
    name: String,
    /// The letter of position text: capitals are White.
    letter: Piece,
    /// An open set: `suppressed`, `moved`, `immobilised`, `infected`, `angry`.
    marks: Vec<&'static str>,
}

/// Something that a game tracks beside the pieces.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Fact {
    /// An open set: `poliwin-moves`, `poliwin-threats`, `exchangeable`, `heirs`, `status`, `effective-status`,
    /// `burrowed`, `used`.
    id: &'static str,
    /// The side that it concerns; null for both.
    #[schema(required)]
    color: Option<Color>,
    values: Vec<String>,
    /// The fact as a line to show, in the language asked for.
    text: String,
}

/// Squares, for each side.
#[derive(Serialize, utoipa::ToSchema)]
pub struct BySide {
    white: SquareSet,
    black: SquareSet,
}

impl BySide {
    pub fn new([white, black]: [SquareSet; 2]) -> Self {
        Self { white, black }
    }
}

impl PlacedPiece {
    pub fn new(square: Square, piece: Piece, diagram: &Diagram, spec: &Spec, lang: Lang) -> Self {
        Self {
            square,
            color: piece.color(),
            piece: spec.piece(piece.kind()).id,
            name: spec.localizer(lang).format(&spec.piece(piece.kind()).name()),
            letter: piece,
            marks: diagram.details.marks_on(square).collect(),
        }
    }

    pub fn list(diagram: &Diagram, spec: &Spec, lang: Lang) -> Vec<Self> {
        diagram.grid.pieces().map(|(square, piece)| Self::new(square, piece, diagram, spec, lang)).collect()
    }
}

impl Fact {
    pub fn list(diagram: &Diagram, spec: &Spec, lang: Lang) -> Vec<Self> {
        let facts = diagram.facts.iter().map(|fact| Self {
            id: fact.id,
            color: fact.color,
            values: fact.values.clone(),
            text: fact.line(spec.localizer(lang)),
        });
        facts.collect()
    }
}
