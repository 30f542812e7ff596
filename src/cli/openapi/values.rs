//! Writes out the schemas of plain values, such as squares and counts, wherever they are used.
//!
//! The derive refers to every type by name. A generated client should have names only for the objects, and take plain
//! strings, numbers and lists for the rest.

use serde_json::{Map, Value, json};

use super::object;

pub fn write_out(document: &mut Value) {
    let schemas = object(&mut document["components"]["schemas"]);
    let (objects, values) = std::mem::take(schemas).into_iter().partition(|(_, schema)| has_fields(schema));
    *schemas = objects;
    replace_references(document, &values);
}

fn has_fields(schema: &Value) -> bool {
    schema.get("properties").is_some() || schema.get("allOf").is_some()
}

fn replace_references(part: &mut Value, values: &Map<String, Value>) {
    if let Some(schema) = value_named_by(part, values) {
        *part = schema;
    } else if let Some(schema) = nullable_value(part, values) {
        *part = schema;
    }
    match part {
        Value::Object(members) => members.values_mut().for_each(|member| replace_references(member, values)),
        Value::Array(items) => items.iter_mut().for_each(|item| replace_references(item, values)),
        _ => {}
    }
}

/// The field's own description outranks that of its type.
fn value_named_by(reference: &Value, values: &Map<String, Value>) -> Option<Value> {
    let name = reference["$ref"].as_str()?.strip_prefix("#/components/schemas/")?;
    let mut schema = values.get(name)?.clone();
    if let Some(description) = reference.get("description") {
        schema["description"] = description.clone();
    }
    Some(schema)
}

/// For an `Option`, the derive gives `oneOf` the reference and null.
fn nullable_value(choice: &Value, values: &Map<String, Value>) -> Option<Value> {
    let [reference, null] = choice["oneOf"].as_array()?.as_slice() else { return None };
    let mut schema = value_named_by(reference, values)?;
    // Null is none of an enumeration's words, so that must stay a choice.
    if null["type"] != "null" || schema.get("enum").is_some() {
        return None;
    }
    schema["type"] = json!([schema["type"], "null"]);
    Some(schema)
}
