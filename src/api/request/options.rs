//! The options of all the games, as they are sent and as answers give them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize, Serializer};
use utoipa::openapi::schema::{AdditionalProperties, ObjectBuilder};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::input::{Members, Scalar};
use crate::api::context::Context;
use crate::api::error::{Code, Result};
use crate::rules;
use crate::rules::options::OptionValue;
use crate::text::{Message, keys, quote};

/// The options of a request, before any game has checked them.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct GivenOptions(Members<String, Option<Scalar>, 32>);

impl GivenOptions {
    /// Hands each name and value to `set`.
    pub fn apply(
        &self,
        context: &Context,
        mut set: impl FnMut(&str, &str) -> std::result::Result<(), Message>,
    ) -> Result<()> {
        let (given, lang) = (&self.0.0, context.lang);
        for (place, (name, value)) in given.iter().enumerate() {
            if given[..place].iter().any(|(earlier, _)| earlier == name) {
                let message = Message::new(keys::REFUSED_OPTION_REPEATED).with("name", quote(name));
                return Err(Code::InvalidRequest.saying(name, &message, lang));
            }
            // Generated clients send null for the options of other games.
            if value.is_some() || !context.catalogue.option_names().contains(&name.as_str()) {
                let text = value.as_ref().map_or("null", |value| &value.text);
                set(name, text).map_err(|message| Code::InvalidOption.saying(name, &message, lang))?;
            }
        }
        Ok(())
    }
}

/// The options of an answer.
pub struct Options(pub rules::Options);

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let json = |value: &OptionValue| match *value {
            OptionValue::Count(count) => serde_json::Value::from(count),
            ref word => word.to_string().into(),
        };
        serializer.collect_map(self.0.given().map(|(name, value)| (name, json(value))))
    }
}

/// Its properties depend on the catalogue, so they are added when the document is written.
impl PartialSchema for Options {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .description(Some("The options of all the games. A game refuses one that it does not have."))
            .additional_properties(Some(AdditionalProperties::FreeForm(false)))
            .into()
    }
}

impl ToSchema for Options {}

impl PartialSchema for GivenOptions {
    fn schema() -> RefOr<Schema> {
        Options::schema()
    }
}

/// To a client the two are one type, since it sends back the options that it got.
impl ToSchema for GivenOptions {
    fn name() -> Cow<'static, str> {
        Options::name()
    }
}
