//! The one decoder of requests. Types derive `Deserialize`; this gives their errors a `field` and "the nearest is".

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, IgnoredAny, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_path_to_error::Track;

use super::forgiving::{Members, Text};
use crate::api::error::{Code, Error, Result};
use crate::text::{Lang, Message, echo, unknown};

/// More members than any request has fields and options, so one among them is unknown or repeated.
pub const MAX_MEMBERS: usize = 48;

/// What serde finds wrong with a request.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum FieldError {
    Unknown { name: String, known: &'static [&'static str] },
    Repeated(&'static str),
    Missing(String),
    Value { field: String, detail: String },
}

impl de::Error for FieldError {
    fn custom<T: fmt::Display>(detail: T) -> Self {
        Self::Value { field: "body".into(), detail: detail.to_string() }
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Self::Unknown { name: name.into(), known }
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self::Repeated(name)
    }

    fn missing_field(name: &'static str) -> Self {
        Self::Missing(name.into())
    }
}

impl From<FieldError> for Error {
    fn from(error: FieldError) -> Self {
        let refuse = |field: &str, detail| Code::InvalidRequest.at(field, detail);
        match error {
            FieldError::Unknown { name, known } => unknown_field(&name, known),
            FieldError::Repeated(name) => refuse(name, format!("\"{name}\" is given twice.")),
            FieldError::Missing(name) => refuse(&name, format!("\"{name}\" is missing.")),
            FieldError::Value { field, detail } => refuse(&field, detail),
        }
    }
}

pub fn unknown_field(name: &str, known: &[&str]) -> Error {
    // serde lists aliases too, and one name for a field is enough.
    let known: Vec<_> = known.iter().copied().filter(|field| *field != "fen").collect();
    Code::InvalidRequest.saying(name, &unknown(Message::new("what-field"), name, &known), Lang::En)
}

/// Decodes a struct from names and values.
pub fn decode<'a, T: Deserialize<'a>>(
    members: impl Iterator<Item = (&'a str, &'a RawValue)>,
) -> std::result::Result<T, FieldError> {
    T::deserialize(MapAccessDeserializer::new(Access { members, current: None }))
}

/// Decodes a struct in one pass, if nothing is wrong with it. Only going member by member can say what is.
pub fn decode_well_formed<T: de::DeserializeOwned>(json: &str) -> Option<T> {
    // serde would also take an array of the fields in their order.
    if json.starts_with('{') { serde_json::from_str(json).ok() } else { None }
}

/// Decodes a struct from an object within a request.
pub fn decode_object<T: de::DeserializeOwned>(object: &RawValue, name: &str) -> Result<T> {
    let members = members(object.get(), name)?;
    Ok(decode(members.iter().map(|(name, value)| (&*name.0, *value)))?)
}

/// The members of a JSON object, with their values still unread.
pub fn members<'a>(json: &'a str, name: &str) -> Result<Vec<(Text<'a>, &'a RawValue)>> {
    let read = serde_json::from_str::<Members<_, _, MAX_MEMBERS>>(json);
    read.map(|members| members.0).map_err(|error| {
        let detail = if error.is_data() {
            describe(name, &error)
        } else if json.starts_with('{') {
            format!("The {name} is broken JSON: {error}.")
        } else {
            format!("The {name} is neither JSON nor a form: {error}.")
        };
        Code::InvalidRequest.at(name, detail)
    })
}

/// The items of a JSON array, still unread: `limit` and one more at most.
pub fn items<'a>(array: &'a RawValue, name: &str, limit: usize) -> Result<Vec<&'a RawValue>> {
    array.deserialize_seq(Items { limit }).map_err(|error| Code::InvalidRequest.at(name, describe(name, &error)))
}

/// Serde's complaint about a value, in the service's words. It never echoes more than a quote would.
fn describe(path: &str, error: &serde_json::Error) -> String {
    let text = error.to_string();
    let text = text.rsplit_once(" at line ").filter(|_| error.line() > 0).map_or(&*text, |(text, _)| text);
    let Some((found, wanted)) = text.strip_prefix("invalid type: ").and_then(|rest| rest.rsplit_once(", expected "))
    else {
        let verb = if text.starts_with("must be ") { "" } else { "cannot be read: " };
        return format!("\"{path}\" {verb}{text}.");
    };
    let found = match found.split(' ').next() {
        Some("map") => "an object",
        Some("sequence") => "an array",
        Some("string") => "a string",
        Some("boolean") => "a boolean",
        Some("null") => "null",
        _ => "a number",
    };
    format!("\"{path}\" must be {wanted}, not {found}.")
}

struct Access<'a, I> {
    members: I,
    current: Option<(&'a str, &'a RawValue)>,
}

impl<'a, I: Iterator<Item = (&'a str, &'a RawValue)>> MapAccess<'a> for Access<'a, I> {
    type Error = FieldError;

    fn next_key_seed<K: DeserializeSeed<'a>>(&mut self, seed: K) -> std::result::Result<Option<K::Value>, FieldError> {
        self.current = self.members.next();
        self.current.map(|(name, _)| seed.deserialize(name.into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> std::result::Result<V::Value, FieldError> {
        let (name, value) = self.current.expect("serde asks for a key before its value");
        let mut track = Track::new();
        seed.deserialize(serde_path_to_error::Deserializer::new(value, &mut track)).map_err(|error| {
            if value.get() == "null" {
                return FieldError::Missing(name.into());
            }
            let within = track.path().iter().map(|segment| echo(&segment.to_string())).collect::<String>();
            let path = if within.starts_with('[') { [name, &within].concat() } else { name.into() };
            FieldError::Value { field: name.into(), detail: describe(&path, &error) }
        })
    }
}

struct Items {
    limit: usize,
}

impl<'a> Visitor<'a> for Items {
    type Value = Vec<&'a RawValue>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> std::result::Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while items.len() <= self.limit {
            let Some(item) = array.next_element()? else { return Ok(items) };
            items.push(item);
        }
        while array.next_element::<IgnoredAny>()?.is_some() {}
        Ok(items)
    }
}
