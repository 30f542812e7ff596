//! The tags and comments that a client wants in its PGN.

use serde_json::value::RawValue;

use super::error::{Code, Result};
use super::input::{self, Members, Scalar};
use crate::pgn::tags::{self, MAX_TAG_BYTES, MAX_TAGS};
use crate::text::quote;

/// Room is left for the roster and the reserved tags, so that the game reads back.
const MAX_USER_TAGS: usize = MAX_TAGS - tags::ROSTER.len() - tags::RESERVED.len();

pub type UserTags = Members<String, Option<Scalar>, MAX_USER_TAGS>;

pub fn read_comments(comments: &RawValue, moves: usize) -> Result<Vec<Option<String>>> {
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

pub fn read_tags(Members(given): &UserTags) -> Result<Vec<(String, String)>> {
    let too_large = || {
        Code::TooLarge
            .at("tags", format!("The tags are over the limit of {MAX_USER_TAGS} tags and {MAX_TAG_BYTES} bytes."))
    };
    if given.len() > MAX_USER_TAGS {
        return Err(too_large());
    }
    let (mut tags, mut bytes) = (Vec::<(String, String)>::new(), 0);
    for (name, value) in given {
        let Some(Scalar { text, is_container }) = value else { continue };
        // A standard name begins with a letter or a digit, and has no hyphen. Other readers drop any other.
        let standard = name.trim_start_matches(['-', '_']).replace('-', "_");
        let (given_name, name) = (name, tags::standard_case(&standard));
        bytes += name.len() + text.len();
        let objection = match name {
            _ if bytes > MAX_TAG_BYTES => return Err(too_large()),
            _ if name.is_empty() || !name.chars().all(tags::is_name_character) => {
                "must be named with ASCII letters or digits, and may have _ or - among them"
            }
            _ if tags::RESERVED.contains(&name) => "is one that the service writes itself",
            _ if tags::misspelling_of(name).is_some() => "is too like one that the service writes itself",
            _ if tags.iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(name)) => "is given twice",
            _ if *is_container => "must be a string",
            _ if text.contains(['\n', '\r']) => "holds a line break, which PGN cannot",
            _ => {
                tags.push((name.into(), text.clone()));
                continue;
            }
        };
        return Err(Code::InvalidRequest.at("tags", format!("The tag {} {objection}.", quote(given_name))));
    }
    Ok(tags)
}
