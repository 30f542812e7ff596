//! The OpenAPI document that is served.

use std::borrow::Cow;

use serde_json::{Value, json};

use crate::game::{Catalogue, Variant};

/// The document as the `openapi` command prints it without a games file. A test holds the two together.
pub const DOCUMENT: &str = include_str!("../../openapi/openapi.json");

/// The document with each house game among the examples of `{variant}`.
pub fn with_house_games<'d>(document: &'d str, catalogue: &Catalogue) -> Cow<'d, str> {
    if catalogue.variants().len() == catalogue.bases().len() {
        return document.into();
    }
    let mut document: Value = serde_json::from_str(document).expect("the document is generated");
    let paths = document["paths"].as_object_mut().into_iter().flat_map(|paths| paths.values_mut());
    let operations = paths.filter_map(Value::as_object_mut).flat_map(|methods| methods.values_mut());
    let parameters = operations.filter_map(|operation| operation["parameters"].as_array_mut()).flatten();
    for parameter in parameters.filter(|parameter| parameter["name"] == "variant" && parameter["in"] == "path") {
        parameter["schema"]["examples"] = catalogue.variants().iter().map(Variant::id).collect();
        for variant in catalogue.variants().iter().filter(|variant| variant.base().is_some()) {
            // The keys are sorted, and those of the built-in games begin with a digit.
            let key = format!("house-{}", variant.id());
            parameter["examples"][key] = json!({"summary": variant.name(), "value": variant.id()});
        }
    }
    format!("{document:#}\n").into()
}
