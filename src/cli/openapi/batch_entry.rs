//! A batch's entry is the request of any operation on a game state, so its schema has the fields of them all.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::object;

/// Its fields keep their descriptions, since an entry that names no operation is for this one.
const DEFAULT: &str = "adjudicate";

/// None of them is required, since each operation requires others.
pub fn add_fields(document: &mut Value) {
    let mut fields = BTreeMap::<String, (Value, Vec<&str>)>::new();
    let source = document.clone();
    for (operation, request) in requests(&source) {
        for (name, schema) in request["properties"].as_object().into_iter().flatten() {
            let (known, operations) = fields.entry(name.clone()).or_insert_with(|| (schema.clone(), Vec::new()));
            allow_its_list(known, schema);
            operations.push(operation);
        }
    }
    let properties = object(&mut document["components"]["schemas"]["BatchEntry"]["properties"]);
    for (name, (mut schema, operations)) in fields {
        if !operations.contains(&DEFAULT) {
            schema["description"] = json!(format!("As in `{}`.", operations.join("`, `")));
        }
        properties.insert(name, schema);
    }
}

/// `elapsed_ms` is one number for a move, and a list for a replay.
fn allow_its_list(known: &mut Value, other: &Value) {
    if known["items"].is_null()
        && other["items"].is_object()
        && let Some(types) = known["type"].as_array_mut()
    {
        types.insert(0, json!("array"));
        known["items"] = other["items"].clone();
    }
}

/// The name and the request's schema of each operation on a game state.
fn requests(document: &Value) -> impl Iterator<Item = (&str, &Value)> {
    document["paths"].as_object().into_iter().flatten().filter_map(|(path, methods)| {
        let reference = methods["post"]["requestBody"]["content"]["application/json"]["schema"]["$ref"].as_str()?;
        Some((path.strip_prefix("/v1/{variant}/")?, document.pointer(reference.strip_prefix('#')?)?))
    })
}
