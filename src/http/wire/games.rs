//! The games and their rules.

use serde::Serialize;
use utoipa::ToSchema;

use super::Options;

/// All the games.
#[derive(Serialize, ToSchema)]
pub struct VariantList {
    pub variants: Vec<VariantInfo>,
}

/// One game.
#[derive(Serialize, ToSchema)]
pub struct VariantInfo {
    /// The `{variant}` of routes.
    pub id: &'static str,
    pub name: &'static str,
    pub description: &'static str,
    /// The inventor, and the terms of the original.
    pub credit: &'static str,
    /// Where the inventor publishes the rules.
    pub source_url: &'static str,
    pub board: Board,
    pub pieces: Vec<PieceInfo>,
    /// The first position.
    pub start: &'static str,
    /// Whether `start` is our reconstruction and not the inventor's diagram.
    pub start_reconstructed: bool,
    pub options: Vec<OptionInfo>,
    /// The value of each option that is not given.
    pub defaults: Options,
    /// The verbs of the game's special steps.
    pub verbs: Vec<&'static str>,
}

/// The board of the start.
#[derive(Serialize, ToSchema)]
pub struct Board {
    pub files: u8,
    pub ranks: u8,
    /// Whether a position may bring a board of another shape.
    pub any_shape: bool,
}

/// A kind of piece.
#[derive(Serialize, ToSchema)]
pub struct PieceInfo {
    pub id: &'static str,
    /// Its capital letter.
    #[schema(value_type = String)]
    pub letter: char,
    pub name: &'static str,
    /// How it moves and captures.
    pub moves: &'static str,
}

/// An option of a game.
#[derive(Serialize, ToSchema)]
pub struct OptionInfo {
    pub name: &'static str,
    pub description: String,
    /// The values that it takes; null for a whole number.
    #[schema(required)]
    pub choices: Option<Vec<&'static str>>,
}

/// Every piece, rule and ruling of a game.
#[derive(Serialize, ToSchema)]
pub struct RuleList {
    pub variant: &'static str,
    pub rules: Vec<Rule>,
}

/// A piece, a rule or a ruling.
#[derive(Serialize, ToSchema)]
pub struct Rule {
    pub id: &'static str,
    /// An open set: `piece`, `mechanic`, `ending`, `violation`, `input`, `ruling`.
    pub kind: &'static str,
    /// `inventor` for a published rule, `arbiter` for a decision of ours.
    pub source: &'static str,
    pub title: &'static str,
    pub text: String,
    pub url: String,
    /// Where to POST the example.
    pub example_url: String,
    pub example: ExampleRequest,
}

/// A request body that shows a rule at work. For a violation, it produces that violation.
#[derive(Serialize, ToSchema)]
pub struct ExampleRequest {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<&'static str>,
    pub moves: Vec<&'static str>,
    pub options: Options,
    /// For `adjudicate`.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub play: Option<&'static str>,
    /// For `replay`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<ExampleEnding>,
}

/// An ending from outside the board.
#[derive(Serialize, ToSchema)]
pub struct ExampleEnding {
    pub kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<&'static str>,
}

/// The service is up.
#[derive(Serialize, ToSchema)]
pub struct Health {
    /// Always `ok`.
    pub status: &'static str,
    pub version: &'static str,
}
