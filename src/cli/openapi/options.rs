//! The options of all the games, as the OpenAPI document describes them.

use serde_json::{Value, json};
use utoipa::openapi::schema::{Object, ObjectBuilder, Type};

use crate::game::{Catalogue, Variant};
use crate::notation::MAX_COUNTER;
use crate::rules::options::{Domain, MAX_LETTERS};
use crate::text::Lang;

/// The games declare their options, so these schemas cannot be derived.
fn schemas(catalogue: &Catalogue) -> impl Iterator<Item = (&'static str, Object)> {
    catalogue.options().into_iter().map(|(variant, option)| {
        let games = catalogue.variants().iter().filter(|game| game.default_options().has(option.name));
        let games: Vec<_> = games.map(Variant::id).collect();
        let meaning = variant.spec.localizer(Lang::En).format(&option.description());
        let schema = ObjectBuilder::new().description(Some(format!("{meaning} For {}.", games.join(", "))));
        let schema = match option.domain {
            Domain::Count { .. } => schema.schema_type(Type::Integer).minimum(Some(0)).maximum(Some(MAX_COUNTER)),
            Domain::Choice(choices) => schema.schema_type(Type::String).enum_values(Some(choices.iter().copied())),
            Domain::TimeControl => schema.schema_type(Type::String),
            Domain::Letters(letters) => {
                let list = format!("[{letters}]{{1,{MAX_LETTERS}}}");
                schema.schema_type(Type::String).pattern(Some(format!("^{list}(/{list})?$")))
            }
        };
        (option.name, schema.build())
    })
}

/// In JSON, the options are the properties of one object.
pub fn add_properties(options: &mut Value, catalogue: &Catalogue) {
    for (name, schema) in schemas(catalogue) {
        options["properties"][name] = json!(schema);
    }
}

/// In a query, each option is a parameter of its own. They take the place of the field `options`.
pub fn add_parameters(operation: &mut Value, catalogue: &Catalogue) {
    let Some(Value::Array(parameters)) = operation.get_mut("parameters") else { return };
    let Some(place) = parameters.iter().position(|parameter| parameter["name"] == "options") else { return };
    parameters.remove(place);
    for (name, schema) in schemas(catalogue) {
        parameters.push(json!({"name": name, "in": "query", "required": false,
            "description": schema.description, "schema": schema}));
    }
}
