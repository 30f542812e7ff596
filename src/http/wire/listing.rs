//! What a position holds, and what can be played in it.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::State;
use crate::board::Label;

/// The steps that may come next. The state fields are those before `partial`.
#[derive(Serialize, ToSchema)]
pub struct LegalMoves {
    /// One entry for each step, plain steps first. Empty when the game is over.
    pub legal_moves: Vec<Step>,
    /// The plain steps by origin, as chessground takes them.
    #[serde(serialize_with = "as_map")]
    #[schema(value_type = BTreeMap<String, Vec<String>>)]
    pub dests: Vec<(Label, Vec<Label>)>,
    /// Whether `partial`, as it stands, is a legal move.
    pub can_end: bool,
    /// The placement after `partial`.
    pub preview: String,
    #[serde(flatten)]
    pub state: State,
}

pub fn as_map<K: Serialize, V: Serialize, S: Serializer>(pairs: &[(K, V)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

/// One step that may come next.
#[derive(Serialize, ToSchema)]
pub struct Step {
    /// The step in canonical form.
    #[serde(rename = "move")]
    #[schema(value_type = String)]
    pub canonical: Label,
    /// The step as people write it.
    #[schema(value_type = String)]
    pub notation: Label,
    /// The step's verb, or `move`. An open set.
    pub kind: &'static str,
    /// The mover's own piece, the rearmost in a blitz. Null for `infiltrate` and `surface`.
    #[schema(required, value_type = Option<String>)]
    pub from: Option<Label>,
    /// The square gone to or aimed at, if any.
    #[schema(required, value_type = Option<String>)]
    pub to: Option<Label>,
    /// The capital letter chosen in an exchange or a draft.
    #[schema(required, value_type = Option<String>)]
    pub becomes: Option<char>,
    /// Whether the step destroys an enemy piece.
    pub capture: bool,
    /// True when no step may follow.
    pub ends_move: bool,
}

/// A valid position, described.
#[derive(Serialize, ToSchema)]
pub struct PositionReport {
    #[serde(flatten)]
    pub state: State,
    pub files: u8,
    pub ranks: u8,
    /// The squares that do not exist.
    #[schema(value_type = Vec<String>)]
    pub missing: Vec<Label>,
    #[schema(value_type = Vec<String>)]
    pub contaminated: Vec<Label>,
    /// In square order.
    pub pieces: Vec<PlacedPiece>,
    /// The squares that give check.
    #[schema(value_type = Vec<String>)]
    pub checkers: Vec<Label>,
    /// How often this position has stood, counting now.
    pub repetitions: u32,
    /// What else the game tracks.
    pub facts: Vec<Fact>,
}

/// A piece on the board.
#[derive(Serialize, ToSchema)]
pub struct PlacedPiece {
    #[schema(value_type = String)]
    pub square: Label,
    /// `white` or `black`.
    pub color: &'static str,
    /// The id of its kind, such as `pawn`.
    pub piece: &'static str,
    /// The name of its kind, in the language asked for.
    pub name: &'static str,
    /// The letter of position text: capitals are White.
    #[schema(value_type = String)]
    pub letter: char,
    /// An open set: `suppressed`, `moved`, `immobilised`, `infected`, `angry`.
    pub marks: Vec<&'static str>,
}

/// Something that a game tracks beside the pieces.
#[derive(Serialize, ToSchema)]
pub struct Fact {
    /// An open set: `poliwin-moves`, `exchangeable`, `heirs`, `status`, `effective-status`, `burrowed`, `used`.
    pub id: &'static str,
    /// The side that it concerns; null for both.
    #[schema(required)]
    pub color: Option<&'static str>,
    pub values: Vec<String>,
    /// The fact as a line to show, in the language asked for.
    pub text: String,
}
