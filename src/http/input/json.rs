//! JSON, one level at a time. Deeper values stay as text until a field asks for them, so nothing
//! recurses, nothing is copied, and a limit is met before the memory is spent.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::http::problem::{Code, Problem, Result};

/// A string that borrows from the body unless it has escapes.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

pub type Member<'a> = (Cow<'a, str>, &'a RawValue);

/// More members than any object of a request has, tags apart.
pub const MAX_MEMBERS: usize = 32;

/// The members of an object within a request.
pub struct Object<'a>(pub Vec<Member<'a>>);

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(reader: D) -> std::result::Result<Self, D::Error> {
        reader.deserialize_map(Members { limit: MAX_MEMBERS }).map(Self)
    }
}

/// Keeps one more than `limit`, so that the caller can tell that there were too many.
struct Members {
    limit: usize,
}

impl<'a> Visitor<'a> for Members {
    type Value = Vec<Member<'a>>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> std::result::Result<Self::Value, A::Error> {
        let mut members = Vec::with_capacity(4);
        while let Some((Text(name), value)) = map.next_entry()? {
            if members.len() <= self.limit {
                members.push((name, value));
            }
        }
        Ok(members)
    }
}

struct Items<T> {
    limit: usize,
    expected: usize,
    item: PhantomData<T>,
}

impl<'a, T: Deserialize<'a>> Visitor<'a> for Items<T> {
    type Value = Vec<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> std::result::Result<Self::Value, A::Error> {
        let mut items = Vec::with_capacity(self.expected);
        while items.len() <= self.limit {
            match array.next_element()? {
                Some(item) => items.push(item),
                None => return Ok(items),
            }
        }
        while array.next_element::<IgnoredAny>()?.is_some() {}
        Ok(items)
    }
}

/// What a JSON value is, for an error that must not echo it.
fn type_of(text: &str) -> &'static str {
    match text.as_bytes().first() {
        Some(b'{') => "an object",
        Some(b'[') => "an array",
        Some(b'"') => "a string",
        Some(b't' | b'f') => "a boolean",
        Some(b'n') => "null",
        _ => "a number",
    }
}

#[cold]
pub fn wrong_type(field: &str, wanted: &str, text: &str) -> Box<Problem> {
    Code::InvalidRequest.at(field, format!("\"{field}\" must be {wanted}, not {}.", type_of(text)))
}

/// The members of an object in their order, repeated ones included: `limit` and one more at most.
pub fn members<'a>(text: &'a str, limit: usize, field: &str) -> Result<Vec<Member<'a>>> {
    let broken = |error| Code::InvalidRequest.at(field, format!("The {field} is neither JSON nor a form: {error}."));
    if !text.starts_with('{') {
        serde_json::from_str::<IgnoredAny>(text).map_err(broken)?;
        return Err(wrong_type(field, "a JSON object", text));
    }
    let mut reader = serde_json::Deserializer::from_str(text);
    let members = reader.deserialize_map(Members { limit }).and_then(|members| reader.end().map(|()| members));
    members.map_err(|error| Code::InvalidRequest.at(field, format!("The {field} is broken JSON: {error}.")))
}

/// The items of an array: `limit` and one more at most. `None` if it is no array of such items.
pub fn items<'a, T: Deserialize<'a>>(array: &'a RawValue, limit: usize) -> Option<Vec<T>> {
    let visitor = Items { limit, expected: (array.get().len() / 6).min(256), item: PhantomData };
    serde_json::Deserializer::from_str(array.get()).deserialize_seq(visitor).ok()
}

/// The same for an array of strings without escapes, which needs no second parse. `None` for any other.
pub fn plain_strings(array: &RawValue, limit: usize) -> Option<Vec<Cow<'_, str>>> {
    let mut rest = array.get().get(1..)?;
    let mut items = Vec::with_capacity((rest.len() / 6).min(256));
    while items.len() <= limit {
        let start = rest.bytes().position(|byte| byte > b' ' && byte != b',')?;
        if rest.as_bytes()[start] == b']' {
            break;
        }
        let inside = rest[start..].strip_prefix('"')?;
        let (item, after) = inside.split_at(inside.bytes().position(|byte| matches!(byte, b'"' | b'\\'))?);
        rest = after.strip_prefix('"')?;
        items.push(Cow::Borrowed(item));
    }
    Some(items)
}

/// The members of each item of an array, or why it has none: `limit` items and one more at most.
pub fn objects<'a>(array: &'a RawValue, limit: usize, item_name: &str) -> Option<Vec<Result<Object<'a>>>> {
    // Where all are objects, one pass reads them.
    if let Some(objects) = items(array, limit) {
        return Some(objects.into_iter().map(Ok).collect());
    }
    let read = |item: &'a RawValue| members(item.get(), MAX_MEMBERS, item_name).map(Object);
    Some(items(array, limit)?.into_iter().map(read).collect())
}
