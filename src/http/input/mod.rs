//! Reads the fields of a request, from JSON, a form or a query. Nothing is guessed and nothing is ignored.

pub mod fields;
mod json;
mod state;
mod value;

use std::borrow::Cow;

use arrayvec::ArrayVec;
use encoding_rs::Encoding;
pub use fields::{Field, Shape};
pub use json::Object;
use json::{MAX_MEMBERS, Member};
use serde_json::value::RawValue;
pub use state::GameState;
pub use value::Value;

use super::call::Call;
use super::problem::{Code, Problem, Result};
use super::voice::Voice;
use crate::Variant;
use crate::rulebook::{Lang, quote, unknown};

/// No route takes more, counting `lang` and `format`.
const MAX_FIELDS: usize = 12;

/// The fields that a request gave. A JSON `null` is a field left out.
pub struct Input<'a> {
    known: &'static [Field],
    given: ArrayVec<(&'static str, Option<Value<'a>>), MAX_FIELDS>,
    /// Options, by name, before any game has checked them.
    pub options: Vec<(Cow<'a, str>, Value<'a>)>,
}

impl Call {
    /// Reads the route's fields and hands them to `then`, with the voice that they ask for.
    pub fn with_input<T>(&self, then: impl FnOnce(&Input, Voice) -> Result<T>) -> Result<T> {
        let query = self.uri.query().unwrap_or_default();
        let body = self.body.as_ref().filter(|_| !self.route.takes_file()).map(|body| decode(body)).transpose()?;
        let mut input = Input::new(self.route.fields);
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            if body.is_some() && fields::VOICE.iter().all(|field| field.name != name) {
                let detail = format!("A POST's query takes only lang and format. Send {} in the body.", quote(&name));
                return Err(Code::InvalidRequest.at(&name, detail));
            }
            input.add(name, Value::Text(value), &fields::VOICE)?;
        }
        match body.as_deref().map(str::trim) {
            // What a failed export leaves must not pass as a valid game of no moves.
            Some("") if !self.route.methods.get() => return Err(Code::InvalidRequest.at("body", "The body is empty.")),
            None | Some("") => {}
            Some(form) if is_form(form) => form_urlencoded::parse(form.as_bytes())
                .try_for_each(|(name, value)| input.add(name, Value::Text(value), &fields::VOICE))?,
            Some(text) => input.add_members(&json::members(text, MAX_MEMBERS, "body")?, &fields::VOICE)?,
        }
        then(&input, input.voice(self.voice)?)
    }
}

/// Whatever the `Content-Type` says: `curl -d` calls everything a form.
fn is_form(body: &str) -> bool {
    body.starts_with(|c: char| c.is_ascii_alphabetic() || c == '&') && body.contains('=')
}

fn decode(body: &[u8]) -> Result<Cow<'_, str>> {
    let (encoding, mark) = Encoding::for_bom(body).unwrap_or((encoding_rs::UTF_8, 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&body[mark..]);
    text.ok_or_else(|| Code::InvalidRequest.at("body", format!("The body is not valid {}.", encoding.name())))
}

impl<'a> Input<'a> {
    fn new(known: &'static [Field]) -> Self {
        Self { known, given: ArrayVec::new(), options: Vec::new() }
    }

    /// Reads an object within a request, such as an entry of a batch.
    pub fn entry(Object(members): &Object<'a>, known: &'static [Field]) -> Result<Self> {
        let mut input = Self::new(known);
        input.add_members(members, &[]).map(|()| input)
    }

    /// The same, from its text.
    pub fn nested(object: &'a RawValue, name: &str, known: &'static [Field]) -> Result<Self> {
        Self::entry(&Object(json::members(object.get(), MAX_MEMBERS, name)?), known)
    }

    fn add_members(&mut self, members: &[Member<'a>], also_known: &'static [Field]) -> Result<()> {
        members.iter().try_for_each(|(name, value)| self.add(name.clone(), Value::Json(value), also_known))
    }

    fn add(&mut self, name: Cow<'a, str>, value: Value<'a>, also_known: &'static [Field]) -> Result<()> {
        let known = self.known.iter().chain(also_known);
        let Some(field) = known.clone().find(|field| field.name == name || field.alias == Some(&name)) else {
            let takes_options = self.known.iter().any(|field| field.shape == Shape::Options);
            let is_option = takes_options && Variant::is_option(&name);
            return match value {
                Value::Text(_) if is_option => self.add_option(name, value),
                Value::Json(_) if is_option => {
                    Err(Code::InvalidRequest
                        .at(&name, format!("In JSON, the option \"{name}\" goes inside \"options\".")))
                }
                _ => Err(unknown_field(&name, known, takes_options && matches!(value, Value::Text(_)))),
            };
        };
        if self.given.iter().any(|(given, _)| *given == field.name) {
            let alias = field.alias.map(|alias| format!(" (\"{alias}\" is its other name)")).unwrap_or_default();
            return Err(Code::InvalidRequest.at(field.name, format!("\"{}\" is given twice{alias}.", field.name)));
        }
        let value = Some(value).filter(|value| !value.is_null());
        if let Some(options) = value.as_ref().filter(|_| field.shape == Shape::Options) {
            let Value::Json(object) = options else {
                let detail = "In a query or a form, each option is a parameter of its own, such as repetition=3.";
                return Err(Code::InvalidRequest.at(field.name, detail));
            };
            for (name, value) in json::members(object.get(), MAX_MEMBERS, field.name)? {
                self.add_option(name, Value::Json(value))?;
            }
        }
        self.given.try_push((field.name, value)).map_err(|_| Problem::internal())
    }

    fn add_option(&mut self, name: Cow<'a, str>, value: Value<'a>) -> Result<()> {
        if self.options.iter().any(|(given, _)| *given == name) {
            return Err(Code::InvalidRequest.at(&name, format!("The option {} is given twice.", quote(&name))));
        }
        self.options.push((name, value));
        Ok(())
    }

    pub fn value(&self, field: &Field) -> Option<&Value<'a>> {
        self.given.iter().find(|(name, _)| *name == field.name)?.1.as_ref()
    }

    pub fn text(&self, field: &Field) -> Result<Option<Cow<'_, str>>> {
        self.value(field).map(|value| value.text(field.name)).transpose()
    }

    /// Text for which an empty form field means the same as none.
    pub fn filled_text(&self, field: &Field) -> Result<Option<Cow<'_, str>>> {
        Ok(self.text(field)?.filter(|text| !text.trim().is_empty()))
    }

    pub fn required(&self, field: &Field) -> Result<&Value<'a>> {
        self.value(field).ok_or_else(|| Code::InvalidRequest.at(field.name, format!("\"{}\" is missing.", field.name)))
    }

    /// Reads a field with `parse`. `wanted` says what that takes.
    pub fn parsed<T>(&self, field: &Field, wanted: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>> {
        let Some(text) = self.value(field).map(|value| value.scalar(field.name)).transpose()? else { return Ok(None) };
        let refuse = || {
            Code::InvalidRequest.at(field.name, format!("\"{}\" must be {wanted}, not {}.", field.name, quote(&text)))
        };
        parse(text.trim()).ok_or_else(refuse).map(Some)
    }

    pub fn flag(&self, field: &Field) -> Result<bool> {
        let read = |text: &str| match text.to_ascii_lowercase().as_str() {
            "true" | "1" => Some(true),
            "false" | "0" => Some(false),
            _ => None,
        };
        Ok(self.parsed(field, "true or false", read)?.unwrap_or(false))
    }

    fn voice(&self, negotiated: Voice) -> Result<Voice> {
        let is_text =
            |format: &str| ["json", "text"].iter().position(|id| id.eq_ignore_ascii_case(format)).map(|n| n == 1);
        Ok(Voice {
            lang: self.parsed(&fields::LANG, "en or zh", Lang::parse)?.unwrap_or(negotiated.lang),
            plain_text: self.parsed(&fields::FORMAT, "json or text", is_text)?.unwrap_or(negotiated.plain_text),
        })
    }
}

#[cold]
fn unknown_field<'f>(name: &str, known: impl Iterator<Item = &'f Field>, with_options: bool) -> Box<Problem> {
    let mut names: Vec<_> =
        known.filter(|field| !with_options || field.shape != Shape::Options).map(|field| field.name).collect();
    names.extend(Variant::option_names().into_iter().filter(|_| with_options));
    Code::InvalidRequest.at(name, unknown("field", name, &names))
}
