//! The `openapi` command, which writes the document: what utoipa derives from the handlers and types, and what all operations share.

mod batch_entry;
mod each_game;
mod examples;
mod options;
mod values;

use serde_json::{Map, Value, json};
use utoipa::{IntoParams, OpenApi};

use self::examples::Examples;
use crate::api::Problem;
use crate::api::request::input::Preferences;
use crate::api::request::live::GameIncident;
use crate::api::table::Descriptions;
use crate::game::{Catalogue, Variant};
use crate::http::refusal::PROBLEM_JSON;
use crate::http::{Config, pages, probes};

#[derive(OpenApi)]
#[openapi(
    info(description = "Given a position and a move, the service says whether the move is legal and, if not, exactly \
        why; what position results; and whether the game is over. Nothing is kept between requests.\n\n\
        This document shows the clean input types. A POST also takes a form, and JSON under any `Content-Type`. \
        Answers may gain fields, and open sets may gain values."),
    servers((url = "/", description = "The host that serves this document.")),
    paths(probes::healthz, probes::metrics, pages::openapi, pages::playground, pages::docs),
    components(schemas(Problem, GameIncident)),
    tags(
        (name = "moves", description = "Judge and list moves."),
        (name = "positions", description = "Validate, describe and draw positions."),
        (name = "tournaments", description = "Whole games, batches and PGN files."),
        (name = "games", description = "The games, their rules and our rulings."),
        (name = "operations", description = "For orchestrators, Prometheus and client generators."),
        (name = "pages", description = "For browsers."),
    )
)]
struct Api;

pub fn document(config: Config) -> String {
    let catalogue = config.catalogue;
    let (mut document, examples) = (json!(Api::openapi().merge_from(Descriptions::openapi())), Examples::new(config));
    let problems = examples.problems();
    for (path, methods) in object(&mut document["paths"]) {
        let takes_both = !methods["get"].is_null() && !methods["post"].is_null();
        for (method, operation) in object(methods) {
            if method == "get" {
                operation["operationId"] = json!(format!("get_{}", text(&operation["operationId"])));
            }
            operation["responses"]["200"]["description"] = json!("The answer.");
            if path.starts_with("/v1/") {
                examples.add_answers(path, operation);
                add_problems(path, method, operation, &problems);
            }
            if takes_both {
                keep_own_input(method, operation);
            }
            options::add_parameters(operation, catalogue);
            add_shared_parameters(path, operation, catalogue);
            if path.contains("{variant}") {
                each_game::add_examples(path, operation, catalogue);
            }
        }
    }
    options::add_properties(&mut document["components"]["schemas"]["Options"], catalogue);
    values::write_out(&mut document);
    batch_entry::add_fields(&mut document);
    flatten_answers(object(&mut document["components"]["schemas"]));
    for problem in problems {
        document["components"]["examples"][text(&problem["code"])] =
            json!({"summary": problem["title"], "value": problem});
    }
    format!("{document:#}\n")
}

fn object(value: &mut Value) -> &mut Map<String, Value> {
    value.as_object_mut().expect("utoipa writes an object here")
}

fn text(value: &Value) -> &str {
    value.as_str().expect("utoipa writes a string here")
}

/// One handler serves both methods. A GET has its fields in the query, and a POST in the body.
fn keep_own_input(method: &str, operation: &mut Value) {
    if method == "post" {
        let mut parameters = operation["parameters"].as_array().into_iter().flatten();
        operation["requestBody"]["required"] = json!(parameters.any(|parameter| parameter["required"] == true));
        operation["parameters"] = json!([]);
        return;
    }
    object(operation).remove("requestBody");
}

fn add_shared_parameters(path: &str, operation: &mut Value, catalogue: &Catalogue) {
    let ids: Vec<_> = catalogue.variants().iter().map(Variant::id).collect();
    // The games are an open set, so they are examples and not an enumeration.
    let variant = json!({"name": "variant", "in": "path", "required": true,
        "description": format!("The game: `{}`.", ids.join("`, `")), "schema": {"type": "string", "examples": ids}});
    let mut parameters = Vec::from_iter(path.contains("{variant}").then_some(variant));
    parameters.extend(operation["parameters"].as_array().cloned().unwrap_or_default());
    if path.starts_with("/v1/") {
        parameters.extend(Preferences::into_params(|| None).iter().map(|parameter| json!(parameter)));
    }
    operation["parameters"] = parameters.into();
}

fn add_problems(path: &str, method: &str, operation: &mut Value, problems: &[Value]) {
    let mut parameters = operation["parameters"].as_array().into_iter().flatten();
    let takes_state =
        path.contains("{variant}") && (method == "post" || parameters.any(|parameter| parameter["name"] == "moves"));
    let has_input = takes_state || method == "post";
    let status_of = |problem: &Value| problem["status"].as_u64().expect("a problem has a status") as u16;
    let is_possible = |problem: &&Value| match status_of(problem) {
        404 => path.contains('{') || path.starts_with("/v1/pgn"),
        408 | 415 => method == "post",
        413 | 422 | 503 => has_input,
        _ => true,
    };
    for problem in problems.iter().filter(is_possible) {
        let (status, code) = (status_of(problem), text(&problem["code"]));
        let response = &mut operation["responses"][status.to_string()];
        let reason = actix_web::http::StatusCode::from_u16(status).ok().and_then(|status| status.canonical_reason());
        response["description"] = json!(reason);
        let sentence = format!("{}\n", text(&problem["detail"]));
        response["content"]["text/plain"] = json!({"schema": {"type": "string"}, "example": sentence});
        response["content"][PROBLEM_JSON]["schema"] = json!({"$ref": "#/components/schemas/Problem"});
        response["content"][PROBLEM_JSON]["examples"][code] = json!({"$ref": format!("#/components/examples/{code}")});
    }
    if has_input {
        operation["responses"]["503"]["headers"]["Retry-After"] =
            json!({"description": "Seconds to wait.", "schema": {"type": "integer"}});
    }
}

/// Generated clients want one flat object for an answer, where the derive gives `allOf`.
fn flatten_answers(schemas: &mut Map<String, Value>) {
    let shared = ["State", "Included"].map(|name| (name, schemas.remove(name).expect("answers share these fields")));
    for schema in schemas.values_mut() {
        let Some(Value::Array(parts)) = object(schema).remove("allOf") else { continue };
        let is_named =
            |part: &Value, name| part["$ref"].as_str().is_some_and(|path| path.rsplit('/').next() == Some(name));
        let parts = parts
            .iter()
            .map(|part| shared.iter().find(|(name, _)| is_named(part, name)).map_or(part, |found| &found.1));
        let properties = parts.clone().filter_map(|part| part["properties"].as_object().cloned()).flatten();
        schema["type"] = json!("object");
        schema["properties"] = Value::Object(properties.collect());
        schema["required"] = parts.filter_map(|part| part["required"].as_array().cloned()).flatten().collect();
    }
}
