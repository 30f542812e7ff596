//! The ruling on one move.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Resume, State, Violation};
use crate::board::Label;

/// The ruling on one move. For an illegal move the state and `resume` are those before it.
#[derive(Serialize, ToSchema)]
pub struct Adjudication {
    pub legal: bool,
    /// The move in canonical form; null if it is illegal.
    #[serde(rename = "move")]
    #[schema(required)]
    pub canonical: Option<String>,
    /// The move as people write it; null if it is illegal.
    #[schema(required)]
    pub notation: Option<String>,
    /// Null if the move is legal.
    #[schema(required)]
    pub violation: Option<Violation>,
    /// Each square whose piece differs, in square order.
    pub changes: Vec<Change>,
    /// Each piece destroyed, of either side, in square order.
    pub captured: Vec<Captured>,
    #[serde(flatten)]
    pub state: State,
    pub resume: Resume,
}

/// A square whose piece differs after a move.
#[derive(Serialize, ToSchema)]
pub struct Change {
    #[schema(value_type = String)]
    pub square: Label,
    /// The letter of position text; null for an empty square.
    #[schema(required, value_type = Option<String>)]
    pub before: Option<char>,
    /// The letter of position text; null for an empty square, `*` for one that is now missing.
    #[schema(required, value_type = Option<String>)]
    pub after: Option<char>,
}

/// A piece that a move destroyed.
#[derive(Serialize, ToSchema)]
pub struct Captured {
    #[schema(value_type = String)]
    pub square: Label,
    /// The letter of position text: capitals are White.
    #[schema(value_type = String)]
    pub piece: char,
}
