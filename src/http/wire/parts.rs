//! What several answers share.

use serde::{Serialize, Serializer};
use utoipa::openapi::schema::{AdditionalProperties, ObjectBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::Variant;
use crate::board::{Label, MAX_COUNTER, Square, SquareSet};
use crate::catalog::Table;
use crate::game;
use crate::rulebook::{Lang, Speaker};
use crate::variants::{self, Domain, OptionSpec};

pub fn labels(squares: SquareSet) -> Vec<Label> {
    squares.iter().map(Square::label).collect()
}

/// What every answer about a game state has.
#[derive(Serialize, ToSchema)]
pub struct State {
    /// Canonical position text.
    pub position: String,
    /// The side to move: `white` or `black`.
    pub turn: &'static str,
    /// Whether the side to move is in check. Always false in games without check.
    pub check: bool,
    /// Null while the game goes on.
    #[schema(required)]
    pub outcome: Option<Outcome>,
    /// True when no position was given and the game's start is our reconstruction.
    pub assumed_start: bool,
}

impl State {
    pub fn new(table: &Table, speaker: Speaker) -> Self {
        let referee = &table.referee;
        let outcome = referee.outcome().map(|outcome| Outcome {
            result: outcome.result.id(),
            winner: outcome.result.0.map(|winner| winner.id()),
            reason: outcome.reason(),
            message: speaker.outcome(outcome, &referee.grid()),
        });
        Self {
            position: referee.position(),
            turn: referee.turn().id(),
            check: referee.check().is_some(),
            outcome,
            assumed_start: table.assumed_start,
        }
    }
}

/// How a game ended.
#[derive(Serialize, ToSchema)]
pub struct Outcome {
    /// `1-0`, `0-1` or `1/2-1/2`.
    pub result: &'static str,
    /// `white` or `black`; null in a draw.
    #[schema(required)]
    winner: Option<&'static str>,
    /// The id of the ending under `rules`, such as `checkmate`. An open set.
    reason: &'static str,
    /// A sentence about it.
    pub message: String,
}

/// Why a move is illegal.
#[derive(Debug, Serialize, ToSchema)]
pub struct Violation {
    /// The id of the rule that is broken. An open set.
    pub rule: &'static str,
    /// The step at fault, counted from zero among the steps as they were sent.
    pub step: usize,
    /// The squares that the message is about.
    #[schema(value_type = Vec<String>)]
    squares: Vec<Label>,
    /// A sentence about this very position.
    pub message: String,
    /// Where the rule is explained.
    url: String,
    /// In a replay or a history: the move's place in `moves`, from zero.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ply: Option<usize>,
    /// In a replay or a history: the move as it was sent.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

pub fn rule_url(speaker: Speaker, id: &str) -> String {
    ["/v1/", speaker.spec.id, "/rules/", id].concat()
}

impl Violation {
    pub fn new(violation: &game::Violation, speaker: Speaker) -> Self {
        Self {
            rule: violation.rule(),
            step: violation.step,
            squares: labels(violation.finding.squares()),
            message: speaker.violation(violation),
            url: rule_url(speaker, violation.rule()),
            ply: None,
            text: None,
        }
    }

    pub fn at_ply(self, ply: usize, text: String) -> Self {
        Self { ply: Some(ply), text: Some(text), ..self }
    }
}

/// Add the next `move` to this, and it is the next request. Treat it as opaque.
#[derive(Serialize, ToSchema)]
pub struct Resume {
    position: String,
    #[serde(serialize_with = "as_list")]
    #[schema(value_type = Vec<String>)]
    moves: String,
    options: Options,
}

fn as_list<S: Serializer>(moves: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.split_ascii_whitespace())
}

impl Resume {
    pub fn new(table: &Table) -> Self {
        let game::Resume { position, moves } = table.referee.resume();
        Self { position, moves, options: Options(table.options) }
    }
}

/// A count, or the name of a choice.
#[derive(Serialize)]
#[serde(untagged)]
enum OptionValue {
    Count(u32),
    Choice(&'static str),
}

pub struct Options(pub variants::Options);

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value = |option: &OptionSpec, value| {
            option.choice_name(value).map_or(OptionValue::Count(value), OptionValue::Choice)
        };
        serializer.collect_map(self.0.given().map(|(option, given)| (option.name, value(option, given))))
    }
}

impl Options {
    pub fn schema_of(variant: &Variant, option: &OptionSpec) -> ObjectBuilder {
        let games: Vec<_> =
            Variant::all().iter().filter(|game| game.has_option(option.name)).map(Variant::id).collect();
        let description = format!("{} For {}.", variant.speaker(Lang::En).option(option.name), games.join(", "));
        let schema = ObjectBuilder::new().description(Some(description));
        match option.domain {
            Domain::Count { .. } => schema.schema_type(Type::Integer).minimum(Some(0)).maximum(Some(MAX_COUNTER)),
            Domain::Choice(choices) => schema.schema_type(Type::String).enum_values(Some(choices.iter().copied())),
        }
    }
}

impl PartialSchema for Options {
    fn schema() -> RefOr<Schema> {
        let schema = ObjectBuilder::new()
            .description(Some("The options of all the games. A game refuses one that it does not have."))
            .additional_properties(Some(AdditionalProperties::FreeForm(false)));
        let options = Variant::all_options().into_iter();
        options
            .fold(schema, |schema, (game, option)| schema.property(option.name, Self::schema_of(game, option)))
            .into()
    }
}

impl ToSchema for Options {}
