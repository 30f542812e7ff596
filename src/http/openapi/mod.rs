//! The OpenAPI document. Answers come from the wire types, requests from the fields that the reader
//! uses, and examples from running the handlers.

mod examples;
mod requests;

use serde_json::{Map, Value, json};
use utoipa::OpenApi;

use super::input::fields::VOICE;
use super::problem::Problem;
use super::reply::{JSON, PROBLEM_JSON};
use super::routes::{Answer, Doc, ROUTES, Route};
use super::wire::*;

/// A stateless referee for Modern Warfare Chess, World War Chess, Engagement Chess and Unconventional Warfare Chess.
#[derive(OpenApi)]
#[openapi(
    components(schemas(
        Adjudication, LegalMoves, PositionReport, Replay, BatchAnswer, PgnAnswer, VariantList, RuleList, Health, Problem
    )),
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

const DESCRIPTION: &str = "Given a position and a move, the service says whether the move is legal and, if not, \
    exactly why; what position results; and whether the game is over. Nothing is kept between requests.\n\n\
    This document shows the clean input types. A POST also takes a form, and JSON under any `Content-Type`. \
    Answers may gain fields, and open sets may gain values.";

pub fn document() -> String {
    let mut document = serde_json::to_value(Api::openapi()).unwrap_or_default();
    document["info"] = json!({
        "title": "warchess-arbiter",
        "version": env!("CARGO_PKG_VERSION"),
        "summary": env!("CARGO_PKG_DESCRIPTION"),
        "description": DESCRIPTION,
        "license": {"name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE")},
    });
    let mut schemas = document["components"]["schemas"].as_object().cloned().unwrap_or_default();
    flatten_state(&mut schemas);
    for (route, doc) in ROUTES.iter().filter_map(|route| Some((route, route.doc.as_ref()?))) {
        for (method, _) in [("get", route.methods.get()), ("post", route.methods.post())].iter().filter(|(_, has)| *has)
        {
            document["paths"][route.path][method] = operation(route, doc, *method == "post", &mut schemas);
        }
    }
    document["components"] = json!({"schemas": schemas, "examples": examples::problems()});
    serde_json::to_string_pretty(&document).unwrap_or_default() + "\n"
}

/// Generated clients want one flat object for an answer, where the derive gives `allOf`.
fn flatten_state(schemas: &mut Map<String, Value>) {
    let Some(state) = schemas.remove("State") else { return };
    for schema in schemas.values_mut().filter_map(Value::as_object_mut) {
        let Some(Value::Array(parts)) = schema.remove("allOf") else { continue };
        let parts = parts.iter().map(|part| if part.get("$ref").is_some() { &state } else { part });
        let properties: Map<_, _> =
            parts.clone().filter_map(|part| part["properties"].as_object().cloned()).flatten().collect();
        let required: Vec<_> = parts.filter_map(|part| part["required"].as_array()).flatten().collect();
        schema.extend(
            [("type", json!("object")), ("properties", json!(properties)), ("required", json!(required))]
                .map(|(key, value)| (key.into(), value)),
        );
    }
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

fn operation(route: &'static Route, doc: &Doc, is_post: bool, schemas: &mut Map<String, Value>) -> Value {
    let is_api = route.path.starts_with("/v1");
    let example: Value = serde_json::from_str(doc.example).unwrap_or_default();
    let mut parameters = requests::path_parameters(route);
    if !is_post || route.takes_file() {
        parameters.extend(requests::query_parameters(route.fields, &example));
    }
    if is_api {
        parameters.extend(requests::query_parameters(&VOICE, &Value::Null));
    }
    let mut operation = json!({
        "operationId": if is_post { route.name.into() } else { format!("get_{}", route.name) },
        "tags": [doc.tag],
        "summary": doc.summary,
        "description": doc.description,
        "parameters": parameters,
        "responses": {"200": {"description": "The answer.", "content": answer(route, doc, is_api)}},
    });
    if route.takes_file() {
        let file = json!({"schema": {"type": "string", "format": "binary"}, "example": doc.example});
        operation["requestBody"] = json!({"required": true, "content": {"application/octet-stream": file}});
    } else if is_post {
        let name: String =
            route.name.split('_').flat_map(|word| [word[..1].to_uppercase(), word[1..].into()]).collect();
        let schema = requests::object(&format!("{name}Request"), route.fields, schemas);
        let required = !route.methods.get() || route.fields.iter().any(|field| field.required);
        operation["requestBody"] =
            json!({"required": required, "content": {JSON: {"schema": schema, "example": example}}});
    }
    for code in examples::codes(route, is_post).into_iter().filter(|_| is_api) {
        let (id, status, _) = code.parts();
        let response = &mut operation["responses"][status.as_str()];
        response["description"] = json!(status.canonical_reason());
        response["content"][PROBLEM_JSON]["schema"] = reference("Problem");
        response["content"][PROBLEM_JSON]["examples"][id] = json!({"$ref": format!("#/components/examples/{id}")});
        if status.as_u16() == 503 {
            response["headers"]["Retry-After"] =
                json!({"description": "Seconds to wait.", "schema": {"type": "integer"}});
        }
    }
    operation
}

fn answer(route: &'static Route, doc: &Doc, has_text_form: bool) -> Value {
    let (media, schema) = match doc.answer {
        Answer::Json(name) => (JSON, reference(name)),
        Answer::Media(JSON) => (JSON, json!({"type": "object"})),
        Answer::Media(media) => (media, json!({"type": "string"})),
    };
    let mut content = json!({media: {"schema": schema}});
    if !doc.example.is_empty() {
        content[media]["example"] = examples::answer(route, doc.example, false);
    }
    if has_text_form {
        content["text/plain"] =
            json!({"schema": {"type": "string"}, "example": examples::answer(route, doc.example, true)});
    }
    content
}
