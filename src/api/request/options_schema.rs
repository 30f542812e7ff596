//! The options of all the games, as the OpenAPI document describes them.

use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::schema::{AdditionalProperties, Object, ObjectBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{IntoParams, PartialSchema, ToSchema};

use super::options::Options;
use crate::game::{Catalogue, Variant};
use crate::notation::MAX_COUNTER;
use crate::rules::options::{Domain, MAX_LETTERS};
use crate::text::Lang;

/// The games declare their options, so this schema cannot be derived.
fn schemas() -> impl Iterator<Item = (&'static str, Object)> {
    Catalogue::built_in().options().into_iter().map(|(variant, option)| {
        let games = Variant::all().iter().filter(|game| game.default_options().has(option.name));
        let games: Vec<_> = games.map(Variant::id).collect();
        let meaning = variant.spec.localizer(Lang::En).format(&option.description());
        let schema = ObjectBuilder::new().description(Some(format!("{meaning} For {}.", games.join(", "))));
        let schema = match option.domain {
            Domain::Count { .. } => schema.schema_type(Type::Integer).minimum(Some(0)).maximum(Some(MAX_COUNTER)),
            Domain::Choice(choices) => schema.schema_type(Type::String).enum_values(Some(choices.iter().copied())),
            Domain::Letters(letters) => {
                let list = format!("[{letters}]{{1,{MAX_LETTERS}}}");
                schema.schema_type(Type::String).pattern(Some(format!("^{list}(/{list})?$")))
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
