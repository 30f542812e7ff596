//! The tags that a user wants in the PGN that we write.

use super::tags::{self, MAX_TAG_BYTES, MAX_TAGS};
use crate::text::quote;

/// Room is left for the roster, the reserved tags and the time control, so that the game reads back.
pub const MAX_USER_TAGS: usize = MAX_TAGS - tags::ROSTER.len() - tags::RESERVED.len() - tags::SIDES_TIME_CONTROLS.len();

/// Why some tags cannot be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TagError {
    /// There are too many, or they are too long.
    #[error("The tags are over the limit of {MAX_USER_TAGS} tags and {MAX_TAG_BYTES} bytes.")]
    TooLarge,
    /// One of them would not read back as it is given.
    #[error("The tag {} {objection}.", quote(name))]
    Refused {
        /// Its name, as it is given.
        name: String,
        /// What is wrong with it.
        objection: &'static str,
    },
}

/// Names and values. Known names are in their standard case, and none is one that we write ourselves.
#[derive(Clone, Default)]
pub struct UserTags(pub Vec<(String, String)>);

impl UserTags {
    pub fn new<'a>(given: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, TagError> {
        let (mut tags, mut bytes) = (Self::default(), 0);
        for (given_name, value) in given {
            // A standard name begins with a letter or a digit, and has no hyphen. Other readers drop any other.
            let standard = given_name.trim_start_matches(['-', '_']).replace('-', "_");
            let name = tags::standard_case(&standard);
            bytes += name.len() + value.len();
            if bytes > MAX_TAG_BYTES || tags.0.len() == MAX_USER_TAGS {
                return Err(TagError::TooLarge);
            }
            if let Some(objection) = tags.objection_to(name, value) {
                return Err(TagError::Refused { name: given_name.into(), objection });
            }
            tags.0.push((name.into(), value.into()));
        }
        Ok(tags)
    }

    /// The value of the tag with this name, in any case.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(given, _)| given.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    fn objection_to(&self, name: &str, value: &str) -> Option<&'static str> {
        if name.is_empty() || !name.chars().all(tags::is_name_character) {
            Some("must be named with ASCII letters or digits, and may have _ or - among them")
        } else if tags::RESERVED.contains(&name) {
            Some("is one that the service writes itself")
        } else if tags::misspelling_of(name).is_some() {
            Some("is too like one that the service writes itself")
        } else if self.get(name).is_some() {
            Some("is given twice")
        } else if value.contains(['\n', '\r']) {
            Some("holds a line break, which PGN cannot")
        } else {
            None
        }
    }
}
