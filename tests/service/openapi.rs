//! The OpenAPI document, and the pages that are part of the binary.

use serde_json::Value;

use crate::harness::*;

const COMMITTED: &str = include_str!("../../openapi/openapi.json");

#[test]
fn the_committed_document_is_the_one_printed_and_served() {
    let committed = COMMITTED.replace("\r\n", "\n");
    assert!(run(&["openapi"], b"").1 == committed, "it is stale: cargo run -- openapi > openapi/openapi.json");
    assert!(start().get("/openapi.json").text == committed);
}

#[test]
fn every_operation_is_described_and_its_examples_are_real() {
    let (server, document) = (start(), serde_json::from_str::<Value>(COMMITTED).unwrap());
    for (path, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            assert!(text(&operation["description"]).ends_with('.'), "{method} {path}");
            for (status, response) in operation["responses"].as_object().unwrap() {
                for content in response["content"].as_object().unwrap().values().filter(|_| path.starts_with("/v1")) {
                    assert!(!content["example"].is_null() || content["examples"].is_object(), "{path} {status}");
                    for code in content["examples"].as_object().into_iter().flat_map(|examples| examples.keys()) {
                        let example = &document["components"]["examples"][code]["value"];
                        assert_eq!((text(&example["code"]), example["status"].to_string()), (&**code, status.clone()));
                    }
                }
            }
            let body = &operation["requestBody"]["content"];
            let usual =
                [&body["application/json"]["examples"]["1-mwchess"]["value"], &body["application/json"]["example"]];
            let file = body["application/octet-stream"]["example"].as_str().map(String::from);
            if let Some(request) = usual.into_iter().find(|body| body.is_object()).map(Value::to_string).or(file) {
                let answer = server.post(&path.replace("{variant}", "mwchess"), request).ok();
                assert_eq!(answer, operation["responses"]["200"]["content"]["application/json"]["example"]);
            }
        }
    }
}

#[test]
fn each_route_has_an_example_that_runs_for_each_game() {
    let (server, document) = (start(), serde_json::from_str::<Value>(COMMITTED).unwrap());
    let of_games = document["paths"].as_object().unwrap().iter().filter(|(path, _)| path.contains("{variant}"));
    for (path, methods) in of_games {
        for (method, operation) in methods.as_object().unwrap() {
            for (variant, place) in VARIANTS.into_iter().zip(1..) {
                let example = |holder: &Value| holder["examples"][format!("{place}-{variant}")]["value"].clone();
                let mut uri = format!("{path}?");
                for parameter in items(&operation["parameters"]) {
                    let (name, value) = (text(&parameter["name"]), example(parameter));
                    match value.as_str().or(parameter["example"].as_str()) {
                        Some(value) if parameter["in"] == "path" => uri = uri.replace(&format!("{{{name}}}"), value),
                        Some(value) => uri += &format!("&{name}={value}"),
                        None => assert_ne!(parameter["required"], true, "{method} {path} {name}"),
                    }
                }
                let body = example(&operation["requestBody"]["content"]["application/json"]);
                let answer = if method == "post" { server.post(&uri, body) } else { server.get(&uri) };
                assert!(
                    answer.status == 200 && (place == 1 || answer.json["legal"] != false),
                    "{method} {uri}: {}",
                    answer.text
                );
            }
        }
    }
}

#[test]
fn the_api_browser_and_the_playground_are_served() {
    let server = start();
    assert_eq!(server.get("/docs").header("location"), Some("docs/"));
    assert!(server.get("/docs/").text.contains("swagger-ui"));
    assert!(server.get("/docs/swagger-initializer.js").text.contains(r#"validatorUrl: "none""#));
    assert_eq!(server.get("/openapi.json").ok()["servers"][0]["url"], "/");
    let page = server.get("/");
    assert!(page.header("content-security-policy").unwrap().starts_with("default-src 'self'"));
    assert!(page.text.contains("playground/main.js"));
    assert_eq!(server.get("/playground/main.js").header("content-type"), Some("text/javascript; charset=utf-8"));
    server.get("/playground/..%2FCargo.toml").refused(404, "not-found", Value::Null, "route");
}
