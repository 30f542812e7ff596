use std::borrow::Cow;

use serde_json::value::RawValue;

use super::json::{self, Object, Text, wrong_type};
use crate::board::Breaks;
use crate::http::problem::{Code, Result};

/// The value of a field, before its type is known.
pub enum Value<'a> {
    Json(&'a RawValue),
    /// From a query or a form.
    Text(Cow<'a, str>),
}

static SEPARATORS: Breaks = Breaks::new(b",", &['，']);

impl<'a> Value<'a> {
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Json(json) if json.get() == "null")
    }

    /// The JSON, if it starts with this bracket.
    pub fn json(&self, bracket: char) -> Option<&'a RawValue> {
        match self {
            Self::Json(json) if json.get().starts_with(bracket) => Some(json),
            _ => None,
        }
    }

    fn refuse<T>(&self, field: &str, wanted: &str) -> Result<T> {
        Err(match self {
            Self::Json(json) => wrong_type(field, wanted, json.get()),
            Self::Text(_) => Code::InvalidRequest.at(field, format!("\"{field}\" is {wanted}, so send it as JSON.")),
        })
    }

    pub fn text(&self, field: &str) -> Result<Cow<'_, str>> {
        let json = match self {
            Self::Text(text) => return Ok(Cow::Borrowed(text)),
            Self::Json(json) => json.get(),
        };
        match json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            None => self.refuse(field, "a string"),
            Some(plain) if !plain.contains('\\') => Ok(Cow::Borrowed(plain)),
            Some(_) => serde_json::from_str(json).map(|Text(text)| text).map_err(|error| {
                Code::InvalidRequest.at(field, format!("\"{field}\" has a broken escape: {error} of its value."))
            }),
        }
    }

    /// A string, or the text of any other JSON value, so that `3` and `"3"` read alike.
    pub fn scalar(&self, field: &str) -> Result<Cow<'_, str>> {
        match self {
            Self::Json(json) if !json.get().starts_with('"') => Ok(Cow::Borrowed(json.get())),
            _ => self.text(field),
        }
    }

    /// An array of strings, or one string with spaces or commas: `limit` items and one more at most.
    pub fn list(&self, field: &str, limit: usize) -> Result<Vec<Cow<'_, str>>> {
        if let Some(array) = self.json('[') {
            if let Some(items) = json::plain_strings(array, limit) {
                return Ok(items);
            }
            let items = json::items(array, limit).ok_or_else(|| first_non_string(array, field, limit))?;
            return Ok(items.into_iter().map(|Text(text)| text).collect());
        }
        if matches!(self, Self::Json(json) if !json.get().starts_with('"')) {
            return self.refuse(field, "an array of strings");
        }
        Ok(match self.text(field)? {
            Cow::Borrowed(text) => SEPARATORS.words(text).take(limit + 1).map(Cow::Borrowed).collect(),
            Cow::Owned(text) => SEPARATORS.words(&text).take(limit + 1).map(|item| Cow::Owned(item.into())).collect(),
        })
    }

    /// `limit` items and one more at most.
    pub fn objects(&self, field: &str, limit: usize) -> Result<Vec<Result<Object<'a>>>> {
        let objects = self.json('[').and_then(|array| json::objects(array, limit, "entry"));
        objects.map_or_else(|| self.refuse(field, "an array"), Ok)
    }

    /// `limit` members and one more at most.
    pub fn object(&self, field: &str, limit: usize) -> Result<Vec<(Cow<'a, str>, Self)>> {
        let Some(object) = self.json('{') else { return self.refuse(field, "an object") };
        Ok(json::members(object.get(), limit, field)?
            .into_iter()
            .map(|(name, json)| (name, Self::Json(json)))
            .collect())
    }
}

#[cold]
fn first_non_string(array: &RawValue, field: &str, limit: usize) -> Box<crate::http::problem::Problem> {
    let items: Vec<&RawValue> = json::items(array, limit).unwrap_or_default();
    let mut texts = items.into_iter().enumerate();
    let detail = texts.find_map(|(index, item)| Value::Json(item).text(&format!("{field}[{index}]")).err());
    Code::InvalidRequest
        .at(field, detail.map_or_else(|| format!("\"{field}\" must hold strings."), |problem| problem.detail))
}
