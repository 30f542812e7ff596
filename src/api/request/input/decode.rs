//! From JSON to a request's type: in one pass if nothing is wrong, and else member by member, to say what is.

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, Error as _, Unexpected};
use serde_json::value::RawValue;

use super::field_error::FieldError;
use super::forgiving::{Members, Text};
use super::json::{Json, Object};
use crate::api::error::{Code, Error, Result};

/// More members than any request has fields and options, so one among them is unknown or repeated.
pub const MAX_MEMBERS: usize = 48;

/// Decodes a struct from names and values.
pub fn decode<'a, T: Deserialize<'a>>(
    members: impl Iterator<Item = (&'a str, &'a RawValue)>,
) -> std::result::Result<T, FieldError> {
    T::deserialize(MapAccessDeserializer::new(Object::new(members.map(|(name, value)| Ok((name.into(), value))))))
}

/// Decodes a struct in one pass, if nothing is wrong with it.
pub fn decode_well_formed<T: DeserializeOwned>(json: &str) -> Option<T> {
    // serde would also take an array of the fields in their order.
    if json.starts_with('{') { serde_json::from_str(json).ok() } else { None }
}

/// Decodes a struct from an object within a request.
pub fn decode_object<T: DeserializeOwned>(object: &RawValue, name: &str) -> Result<T> {
    let members = members(object.get(), name)?;
    Ok(decode(members.iter().map(|(name, value)| (&*name.0, *value)))?)
}

/// The members of a JSON object, with their values still unread.
pub fn members<'a>(json: &'a str, name: &str) -> Result<Vec<(Text<'a>, &'a RawValue)>> {
    match serde_json::from_str::<Members<_, _, MAX_MEMBERS>>(json) {
        Ok(Members(members)) => Ok(members),
        Err(error) if error.is_data() => Err(wrong_type(name, "a JSON object", json)),
        Err(error) => {
            let fault = if json.starts_with('{') { "broken JSON" } else { "neither JSON nor a form" };
            Err(Code::InvalidRequest.at(name, format!("The {name} is {fault}: {error}.")))
        }
    }
}

/// The items of a JSON array, still unread: `limit` and one more at most.
pub fn items<'a>(array: &'a RawValue, name: &str, limit: usize) -> Result<Vec<&'a RawValue>> {
    if !array.get().starts_with('[') {
        return Err(wrong_type(name, "an array", array.get()));
    }
    Ok(Json(array).parts().take(limit.saturating_add(1)).collect())
}

fn wrong_type(name: &str, wanted: &str, json: &str) -> Error {
    let found = match json.chars().next() {
        Some('{') => Unexpected::Map,
        Some('[') => Unexpected::Seq,
        Some('"') => Unexpected::Str(json),
        Some('t' | 'f') => Unexpected::Bool(json.starts_with('t')),
        Some('n') => Unexpected::Unit,
        _ => Unexpected::Other("a number"),
    };
    FieldError::invalid_type(found, &wanted).in_field(name).into()
}
