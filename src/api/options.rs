//! The options of all the games, as they are sent and as they are described.

use serde::{Deserialize, Serialize, Serializer};
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::schema::{AdditionalProperties, Object, ObjectBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{IntoParams, PartialSchema, ToSchema};

use super::error::{Code, Result};
use super::input::{Members, Scalar};
use crate::board::MAX_COUNTER;
use crate::game::Variant;
use crate::rules;
use crate::rules::options::{Domain, MAX_LETTERS, OptionValue};
use crate::text::{Lang, Message, quote};

/// The options of a request, before any game has checked them.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct GivenOptions(Members<String, Option<Scalar>, 32>);

impl GivenOptions {
    /// Hands each name and value to `set`.
    pub fn apply(&self, lang: Lang, mut set: impl FnMut(&str, &str) -> std::result::Result<(), Message>) -> Result<()> {
        let given = &self.0.0;
        for (place, (name, value)) in given.iter().enumerate() {
            if given[..place].iter().any(|(earlier, _)| earlier == name) {
                let message = Message::new("refused-option-repeated").with("name", quote(name));
                return Err(Code::InvalidRequest.saying(name, &message, lang));
            }
            // Generated clients send null for the options of other games.
            if value.is_some() || !Variant::is_option(name) {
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

/// The games declare their options, so this schema cannot be derived.
fn schemas() -> impl Iterator<Item = (&'static str, Object)> {
    Variant::all_options().into_iter().map(|(variant, option)| {
        let games = Variant::all().iter().filter(|game| game.default_options().has(option.name));
        let games: Vec<_> = games.map(Variant::id).collect();
        let meaning = variant.spec.localizer(Lang::En).format(&option.description());
        let schema = ObjectBuilder::new().description(Some(format!("{meaning} For {}.", games.join(", "))));
        let schema = match option.domain {
            Domain::Count { .. } => schema.schema_type(Type::Integer).minimum(Some(0)).maximum(Some(MAX_COUNTER)),
            Domain::Choice(choices) => schema.schema_type(Type::String).enum_values(Some(choices.iter().copied())),
            Domain::Letters(letters) => {
                schema.schema_type(Type::String).pattern(Some(format!("^[{letters}]{{1,{MAX_LETTERS}}}$")))
            }
        };
        (option.name, schema.build())
    })
}

impl PartialSchema for Options {
    fn schema() -> RefOr<Schema> {
        let object = ObjectBuilder::new()
            .description(Some("The options of all the games. A game refuses one that it does not have."))
            .additional_properties(Some(AdditionalProperties::FreeForm(false)));
        schemas().fold(object, |object, (name, schema)| object.property(name, schema)).into()
    }
}

impl ToSchema for Options {}

/// In a query, each option is a parameter of its own.
impl IntoParams for Options {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let parameter = |(name, schema): (&str, Object)| {
            let parameter = ParameterBuilder::new().name(name).parameter_in(ParameterIn::Query);
            parameter.description(schema.description.clone()).schema(Some(schema)).build()
        };
        schemas().map(parameter).collect()
    }
}
