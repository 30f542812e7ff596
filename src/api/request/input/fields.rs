//! The fields of a request, whether they came as JSON or as names with text. The latter are turned into JSON,
//! so that one decoder reads them all.

use std::borrow::Cow;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::decode::{decode, decode_well_formed, members};
use super::field_error::{Fault, FieldError, unknown_field};
use super::preferences::Preferences;
use crate::api::answer::reply::as_map;
use crate::api::context::Context;
use crate::api::error::{Code, Error, Result};

/// What an operation's request is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    /// A few short fields, all optional.
    Query,
    /// Fields that may be few or many.
    Fields,
    /// A whole document of fields. An empty one is refused, since a failed export would otherwise pass as a game.
    Document,
    /// A file, and a few short fields beside it.
    File,
}

const OPTIONS: &str = "options";
/// A control character takes six bytes in JSON, so a field that is full of them would take many times its size.
#[cfg(feature = "server")]
const MAX_CONTROL_CHARACTERS: usize = 4096;
const IS_JSON: &str = "text and JSON can always be written as JSON";

/// The request of a route that takes only `lang` and `format`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFields {}

type Member<'a> = (Cow<'a, str>, Cow<'a, RawValue>);

/// A request's fields, still unread. Decoding them applies the preferences among them to the context.
#[derive(Default)]
pub struct Input<'a> {
    /// The names of the options that any variant has.
    option_names: &'static [&'static str],
    /// A JSON object that has not been split into its members yet.
    json: Option<&'a str>,
    members: Vec<Member<'a>>,
    /// Whether each option is a field of its own, as in a form.
    is_flat: bool,
    /// The first option that came as a field of its own.
    first_option: Option<Cow<'a, str>>,
    /// Whether it is an entry of a batch, which shares the batch's preferences.
    is_entry: bool,
}

impl<'a> Input<'a> {
    /// No fields yet.
    pub fn new(option_names: &'static [&'static str]) -> Self {
        Self { option_names, ..Self::default() }
    }

    pub fn with_json(self, text: &'a str, takes: Takes) -> Result<Self> {
        let text = text.trim();
        if text.is_empty() && takes == Takes::Document {
            return Err(Code::InvalidRequest.at("body", "The body is empty."));
        }
        Ok(Self { json: (!text.is_empty()).then_some(text), ..self })
    }

    pub fn with_entry(self, object: &'a RawValue) -> Result<Self> {
        let mut input = Self { is_entry: true, ..self };
        input.add_members(object.get(), "entry")?;
        Ok(input)
    }

    /// Adds fields whose values are all text.
    #[cfg(feature = "server")]
    pub fn add_text_fields(&mut self, fields: impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)>) -> Result<()> {
        for (name, value) in fields.take(super::decode::MAX_MEMBERS + 1) {
            if name == OPTIONS {
                let detail = "In a query or a form, each option is a parameter of its own, such as repetition=3.";
                return Err(Code::InvalidRequest.at(OPTIONS, detail));
            }
            let controls = value.bytes().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
            if controls.count() > MAX_CONTROL_CHARACTERS {
                return Err(Code::InvalidRequest.at(&name, "The field is binary data, and not text."));
            }
            self.members.push((name, Cow::Owned(to_raw_value(&value).expect(IS_JSON))));
        }
        Ok(())
    }

    /// Moves the options that are fields of their own into `options`.
    pub fn gather_options(&mut self) {
        #[derive(Serialize)]
        struct Object<'a>(#[serde(serialize_with = "as_map")] Vec<Member<'a>>);

        self.is_flat = true;
        let options: Vec<_> = self.members.extract_if(.., |(name, _)| self.option_names.contains(&&**name)).collect();
        if let Some((name, _)) = options.first() {
            self.first_option = Some(name.clone());
            self.members.push((OPTIONS.into(), Cow::Owned(to_raw_value(&Object(options)).expect(IS_JSON))));
        }
    }

    /// Takes out a field that says what to do with the others. It must be a string, or null.
    pub fn take_text(&mut self, name: &'static str) -> Result<Option<String>> {
        self.split_json()?;
        let mut taken = self.members.extract_if(.., |(given, _)| given == name);
        let Some((_, value)) = taken.next() else { return Ok(None) };
        if taken.next().is_some() {
            return Err(FieldError::duplicate_field(name).into());
        }
        serde_json::from_str(value.get())
            .map_err(|_| Code::InvalidRequest.at(name, format!("\"{name}\" must be a string.")))
    }

    /// `T` must refuse unknown fields.
    pub fn decode<T: DeserializeOwned>(mut self, context: &mut Context) -> Result<T> {
        // Most requests are JSON with nothing amiss, and one pass over it is twice as fast as going member by member.
        if let Some(request) = self.json.and_then(decode_well_formed) {
            self.apply_preferences(context)?;
            return Ok(request);
        }
        self.decode_by_member(context)
    }

    /// The way that can tell which field is at fault, and that lets `T` borrow from the input.
    pub fn decode_by_member<'s, T: Deserialize<'s>>(&'s mut self, context: &mut Context) -> Result<T> {
        self.split_json()?;
        self.apply_preferences(context)?;
        let this = &*self;
        decode(this.members().filter(|(name, _)| !this.is_preference(name))).map_err(|error| match &error.fault {
            Fault::Unknown { name, known } if error.path.is_empty() => this.refuse_unknown(name, known),
            _ => error.into(),
        })
    }

    fn split_json(&mut self) -> Result<()> {
        match self.json.take() {
            Some(json) => self.add_members(json, "body"),
            None => Ok(()),
        }
    }

    fn add_members(&mut self, json: &'a str, whose: &str) -> Result<()> {
        self.members.extend(members(json, whose)?.into_iter().map(|(name, value)| (name.0, Cow::Borrowed(value))));
        Ok(())
    }

    fn members(&self) -> impl Iterator<Item = (&str, &RawValue)> {
        self.members.iter().map(|(name, value)| (&**name, &**value))
    }

    fn is_preference(&self, name: &str) -> bool {
        !self.is_entry && Preferences::FIELDS.contains(&name)
    }

    fn apply_preferences(&self, context: &mut Context) -> Result<()> {
        decode::<Preferences>(self.members().filter(|(name, _)| self.is_preference(name)))?.apply(context);
        Ok(())
    }

    #[cold]
    fn refuse_unknown(&self, name: &str, known: &[&'static str]) -> Error {
        let mut known =
            [known, if self.is_entry { &["variant", "operation"][..] } else { &Preferences::FIELDS }].concat();
        if self.is_flat && known.contains(&OPTIONS) {
            known.retain(|field| *field != OPTIONS);
            known.extend(self.option_names);
        } else if known.contains(&OPTIONS) && self.option_names.contains(&name) {
            return Code::InvalidRequest.at(name, format!("In JSON, the option \"{name}\" goes inside \"options\"."));
        }
        unknown_field(self.first_option.as_deref().filter(|_| name == OPTIONS).unwrap_or(name), &known)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::{Config, RngSeed};

    use crate::api::call;

    #[rustfmt::skip]
    const MEMBERS: &[&str] = &[
        r#""move":"e4""#, r#""move":"e4""#, r#""move":"Nf3""#, r#""move":{"from":"e2","to":"e4"}"#, r#""move":null"#,
        r#""move":4"#, r#""moves":["d4","d5"]"#, r#""moves":"1. d4 d5""#, r#""moves":null"#, r#""moves":[1]"#,
        r#""position":"startpos""#, r#""fen":"7k/8/8/8/8/8/4P3/K7 w""#, r#""m\u006fve":"e\u0034""#, r#""from":"e2""#,
        r#""options":{"repetition":"2"}"#, r#""options":{"repetition":2,"repetition":3}"#, r#""options":[]"#,
        r#""ending":"agreement""#, r#""ending":{"kind":"timeout","by":"white"}"#, r#""ending":["agreement"]"#,
        r#""include":["dests"]"#, r#""include":"nothing""#, r#""mvoe":"e4""#,
    ];

    proptest! {
        #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        /// A request with a preference among its fields is never decoded in one pass.
        #[test]
        fn one_pass_gives_what_going_member_by_member_gives(members in prop::collection::vec(select(MEMBERS), 1..4)) {
            let members = members.join(",");
            let in_one_pass = call("chess/adjudicate", &format!("{{{members}}}"));
            prop_assert_eq!(in_one_pass, call("chess/adjudicate", &format!(r#"{{{members},"format":"json"}}"#)));
        }
    }
}
