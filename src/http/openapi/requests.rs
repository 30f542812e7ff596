//! Parameters and request schemas, made from the fields of a route.

use serde_json::{Map, Value, json};

use super::examples::{RULE, VARIANT};
use super::reference;
use crate::Variant;
use crate::http::input::{Field, Shape};
use crate::http::routes::Route;
use crate::http::wire::Options;

/// The games are an open set, so they are examples and not an enumeration.
fn variant_schema() -> Value {
    json!({"type": "string", "examples": Variant::all().iter().map(Variant::id).collect::<Vec<_>>()})
}

pub fn path_parameters(route: &Route) -> Vec<Value> {
    let ids: Vec<_> = Variant::all().iter().map(|variant| format!("`{}`", variant.id())).collect();
    let all = [
        ("variant", format!("The game: {}.", ids.join(", ")), variant_schema(), VARIANT),
        ("id", "The id of a rule.".into(), json!({"type": "string"}), RULE),
    ];
    let parameter = |(name, description, schema, example)| json!({"name": name, "in": "path", "required": true, "description": description, "schema": schema, "example": example});
    all.into_iter().filter(|(name, ..)| route.path.contains(&format!("{{{name}}}"))).map(parameter).collect()
}

pub fn query_parameters(fields: &[Field], example: &Value) -> Vec<Value> {
    let mut parameters = Vec::new();
    for field in fields {
        let (schema, note) = match field.shape {
            Shape::Options => {
                parameters.extend(Variant::all_options().into_iter().map(|(variant, option)| {
                    let schema = json!(Options::schema_of(variant, option).build());
                    json!({"name": option.name, "in": "query", "description": schema["description"], "schema": schema})
                }));
                continue;
            }
            Shape::List => (json!({"type": "string"}), " Separate them with spaces or commas."),
            shape => (schema(shape, &mut Map::new()), ""),
        };
        let description = format!("{}{note}", field.description);
        let mut parameter = json!({"name": field.name, "in": "query", "required": field.required, "description": description, "schema": schema});
        match &example[field.name] {
            Value::Null => {}
            Value::Array(items) => {
                parameter["example"] = json!(items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(","))
            }
            value => parameter["example"] = value.clone(),
        }
        parameters.push(parameter);
    }
    parameters
}

/// Adds a schema with these fields to `schemas`, and returns a reference to it.
pub fn object(name: &str, fields: &[Field], schemas: &mut Map<String, Value>) -> Value {
    let mut object = json!({"type": "object", "additionalProperties": false});
    for field in fields {
        object["properties"][field.name] = schema(field.shape, schemas);
        object["properties"][field.name]["description"] = json!(field.description);
    }
    let required: Vec<_> = fields.iter().filter(|field| field.required).map(|field| field.name).collect();
    if !required.is_empty() {
        object["required"] = json!(required);
    }
    schemas.insert(name.into(), object);
    reference(name)
}

fn schema(shape: Shape, schemas: &mut Map<String, Value>) -> Value {
    match shape {
        Shape::Text => json!({"type": "string"}),
        Shape::Choice(choices) => json!({"type": "string", "enum": choices}),
        Shape::Variant => variant_schema(),
        Shape::List => json!({"type": "array", "items": {"type": "string"}}),
        Shape::Flag => json!({"type": "boolean"}),
        Shape::Options => reference("Options"),
        Shape::Object(name, fields) => object(name, fields, schemas),
        Shape::Objects(name, fields) => json!({"type": "array", "items": object(name, fields, schemas)}),
        Shape::Dictionary => json!({"type": "object", "additionalProperties": {"type": "string"}}),
    }
}
