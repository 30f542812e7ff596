//! The fields of a request, from wherever they were sent. Those of a form or a query are turned into JSON,
//! so that one decoder reads them all.

use std::borrow::Cow;

use encoding_rs::Encoding;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

use super::decode::{FieldError, MAX_MEMBERS, decode, members, sound_object, unknown_field};
use super::preferences::Preferences;
use crate::api::context::Context;
use crate::api::error::{Code, Error, Result};
use crate::api::reply::as_map;
use crate::game::Variant;
use crate::text::quote;

const OPTIONS: &str = "options";

/// The request of a route that takes only `lang` and `format`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFields {}

/// The text in which a request's fields came. Reading it applies the preferences among them to the context.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub query: &'a str,
    /// `None` where all the fields are in the query.
    pub body: Option<&'a str>,
}

impl<'a> Input<'a> {
    pub fn text_of(body: &[u8]) -> Result<Cow<'_, str>> {
        let (encoding, mark) = Encoding::for_bom(body).unwrap_or((encoding_rs::UTF_8, 0));
        let text = encoding.decode_without_bom_handling_and_without_replacement(&body[mark..]);
        text.ok_or_else(|| Code::InvalidRequest.at("body", format!("The body is not valid {}.", encoding.name())))
    }

    pub fn decode<T: DeserializeOwned>(self, context: &mut Context) -> Result<T> {
        self.sound(context)?.map_or_else(|| self.fields(context)?.decode(), Ok)
    }

    /// The request, if the body is JSON that holds it and nothing else. `T` must refuse unknown fields.
    pub fn sound<T: DeserializeOwned>(self, context: &mut Context) -> Result<Option<T>> {
        let request = self.body.and_then(sound_object);
        if request.is_some() && !self.query.is_empty() {
            Self { body: Some(""), ..self }.fields(context)?;
        }
        Ok(request)
    }

    pub fn fields(self, context: &mut Context) -> Result<Fields<'a>> {
        let fields = Fields::read(self)?;
        decode::<Preferences>(fields.members(true))?.apply(context);
        Ok(fields)
    }
}

/// Names, and values that are still unread.
#[derive(Default)]
pub struct Fields<'a> {
    members: Vec<(Cow<'a, str>, Cow<'a, RawValue>)>,
    is_form: bool,
    /// The first of the options that a form gave as parameters of their own.
    first_option: Option<Cow<'a, str>>,
}

impl<'a> Fields<'a> {
    fn read(Input { query, body }: Input<'a>) -> Result<Self> {
        let mut fields = Self::default();
        let Some(body) = body.map(str::trim) else { return fields.add_form(query).map(|()| fields) };
        if !query.is_empty() {
            let mut names = form_urlencoded::parse(query.as_bytes()).map(|(name, _)| name);
            if let Some(name) = names.find(|name| !Preferences::FIELDS.contains(&&**name)) {
                let detail = format!("A POST's query takes only lang and format. Send {} in the body.", quote(&name));
                return Err(Code::InvalidRequest.at(&name, detail));
            }
            fields.add_form(query)?;
        }
        // The `Content-Type` cannot tell: `curl -d` calls everything a form.
        fields.is_form = body.starts_with(|c: char| c.is_ascii_alphabetic() || c == '&') && body.contains('=');
        if fields.is_form {
            fields.add_form(body)?;
        } else if !body.is_empty() {
            let members = members(body, "body")?.into_iter();
            fields.members.extend(members.map(|(name, value)| (name.0, Cow::Borrowed(value))));
        }
        Ok(fields)
    }

    fn add_form(&mut self, form: &'a str) -> Result<()> {
        #[derive(serde::Serialize)]
        struct Object<'a>(#[serde(serialize_with = "as_map")] Vec<(Cow<'a, str>, Cow<'a, str>)>);
        const IS_TEXT: &str = "any text can be written as JSON";

        self.is_form = true;
        let mut options = Vec::new();
        for (name, value) in form_urlencoded::parse(form.as_bytes()).take(MAX_MEMBERS + 1) {
            if name == OPTIONS {
                let detail = "In a query or a form, each option is a parameter of its own, such as repetition=3.";
                return Err(Code::InvalidRequest.at(OPTIONS, detail));
            } else if Variant::is_option(&name) {
                options.push((name, value));
            } else {
                self.members.push((name, Cow::Owned(to_raw_value(&value).expect(IS_TEXT))));
            }
        }
        if let Some((name, _)) = options.first() {
            self.first_option = Some(name.clone());
            self.members.push((OPTIONS.into(), Cow::Owned(to_raw_value(&Object(options)).expect(IS_TEXT))));
        }
        Ok(())
    }

    fn members(&self, preferences: bool) -> impl Iterator<Item = (&str, &RawValue)> {
        let members = self.members.iter().map(|(name, value)| (&**name, &**value));
        members.filter(move |(name, _)| Preferences::FIELDS.contains(name) == preferences)
    }

    /// Decodes all the fields but the preferences.
    pub fn decode<'f, T: Deserialize<'f>>(&'f self) -> Result<T> {
        decode(self.members(false)).map_err(|error| match error {
            FieldError::Unknown { name, known } => self.refuse_unknown(&name, known),
            other => other.into(),
        })
    }

    #[cold]
    fn refuse_unknown(&self, name: &str, known: &[&'static str]) -> Error {
        let mut known = [known, &Preferences::FIELDS].concat();
        if self.is_form && known.contains(&OPTIONS) {
            known.retain(|field| *field != OPTIONS);
            known.extend(Variant::option_names());
        }
        unknown_field(self.first_option.as_deref().filter(|_| name == OPTIONS).unwrap_or(name), &known)
    }
}
