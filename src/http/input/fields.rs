//! Every field that a request can have. The reader and the OpenAPI document both work from these.

use crate::game::OutsideEnding;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Text,
    Choice(&'static [&'static str]),
    Variant,
    /// Strings: an array in JSON, separated by spaces or commas in a query.
    List,
    Flag,
    /// An object in JSON, and parameters of their own in a query.
    Options,
    /// An object with these fields, and the name of its schema.
    Object(&'static str, &'static [Field]),
    /// An array of such objects.
    Objects(&'static str, &'static [Field]),
    /// An object of strings.
    Dictionary,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Field {
    pub name: &'static str,
    pub alias: Option<&'static str>,
    pub shape: Shape,
    pub required: bool,
    pub description: &'static str,
}

impl Field {
    pub const fn optional(name: &'static str, shape: Shape, description: &'static str) -> Self {
        Self { name, alias: None, shape, required: false, description }
    }

    pub const fn required(name: &'static str, shape: Shape, description: &'static str) -> Self {
        Self { required: true, ..Self::optional(name, shape, description) }
    }
}

pub const LANG: Field = Field::optional(
    "lang",
    Shape::Choice(&["en", "zh"]),
    "The language of messages, names and rules. It outranks `Accept-Language`.",
);
pub const FORMAT: Field =
    Field::optional("format", Shape::Choice(&["json", "text"]), "`text` answers for a terminal. It outranks `Accept`.");
/// Every route under `/v1` takes these.
pub const VOICE: [Field; 2] = [LANG, FORMAT];

pub const POSITION: Field = Field {
    alias: Some("fen"),
    ..Field::optional("position", Shape::Text, "Position text, or `startpos`. The default is the game's start.")
};
pub const MOVES: Field = Field::optional("moves", Shape::List, "The moves already played from `position`.");
pub const OPTIONS: Field = Field::optional("options", Shape::Options, "The game's options.");
pub const MOVE: Field = Field::required("move", Shape::Text, "The move to judge, in any form that the game reads.");
pub const FROM: Field =
    Field::optional("from", Shape::Text, "A square: only the steps of the piece that stands there.");
pub const PARTIAL: Field =
    Field::optional("partial", Shape::Text, "The steps of the move chosen so far, joined by `/`.");

pub const ENDING_KIND: Field = Field::required("kind", Shape::Choice(&OutsideEnding::KINDS), "How the game ended.");
pub const ENDING_BY: Field = Field::optional(
    "by",
    Shape::Choice(&["white", "black"]),
    "Who resigned, forfeited or ran out of time. An agreement has none.",
);
pub const ENDING_FIELDS: &[Field] = &[ENDING_KIND, ENDING_BY];
