//! The tags and comments that a client wants in its PGN.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;
use utoipa::openapi::schema::{ArrayBuilder, SchemaType, Type};

use super::input::{self, Members, Scalar};
use crate::api::error::{Code, Result};
use crate::api::schema::{schemas, string};
use crate::pgn::{MAX_USER_TAGS, TagError, UserTags};

pub type GivenTags = Members<String, Option<Scalar>, MAX_USER_TAGS>;

/// They are read once the number of moves is known.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct GivenComments(Box<RawValue>);

schemas! {
    GivenTags => BTreeMap::<String, String>::schema();
    GivenComments => ArrayBuilder::new().items(string().schema_type(SchemaType::from_iter([Type::String, Type::Null])));
}

pub fn read_comments(GivenComments(comments): &GivenComments, moves: usize) -> Result<Vec<Option<String>>> {
    let refuse = || {
        Code::InvalidRequest
            .at("comments", format!("\"comments\" must have one string or null for each of the {moves} moves."))
    };
    let comments = Some(input::items(comments, "comments", moves)?).filter(|comments| comments.len() == moves);
    comments
        .ok_or_else(refuse)?
        .iter()
        .map(|comment| serde_json::from_str(comment.get()).map_err(|_| refuse()))
        .collect()
}

pub fn read_tags(given: Option<&GivenTags>) -> Result<UserTags> {
    let given = given.map_or(&[][..], |Members(given)| given);
    let values = given.iter().filter_map(|(name, value)| Some((name.as_str(), value.as_ref()?)));
    let tags = match values.clone().find(|(_, value)| value.is_container) {
        // Those beyond the limit were not read.
        _ if given.len() > MAX_USER_TAGS => Err(TagError::TooLarge),
        Some((name, _)) => Err(TagError::Refused { name: name.into(), objection: "must be a string" }),
        None => UserTags::new(values.map(|(name, value)| (name, value.text.as_str()))),
    };
    tags.map_err(|error| {
        let code = if error == TagError::TooLarge { Code::TooLarge } else { Code::InvalidRequest };
        code.at("tags", error.to_string())
    })
}
