//! What each release answered, as tests/release/record.py recorded it. Prose may be reworded and fields added.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::*;

const RELEASES: [&str; 4] = [
    include_str!("../release/0.1.0.jsonl"),
    include_str!("../release/0.2.0.jsonl"),
    include_str!("../release/0.3.0.jsonl"),
    include_str!("../release/0.4.0.jsonl"),
];
/// Lists that may gain entries.
const OPEN_LISTS: [&str; 5] = ["variants", "rules", "options", "choices", "facts"];

/// The defaults that CHANGELOG.md says have changed: the option, and its value then and now.
const NEW_DEFAULTS: [&str; 5] = [
    r#"timeout "material" "proof""#,
    r#"resignation "loss" "proof""#,
    r#"after_end "violation" "warn""#,
    "claim_repetition 0 3",
    "claim_limit 0 100",
];

/// The recorded lines that have this field.
fn recorded(field: &str) -> Vec<Value> {
    let lines = RELEASES.iter().flat_map(|release| release.lines());
    let found: Vec<Value> =
        lines.map(|line| serde_json::from_str::<Value>(line).unwrap()).filter(|line| !line[field].is_null()).collect();
    assert!(!found.is_empty(), "no {field} is recorded");
    found
}

fn keeps(now: &Value, then: &Value, name: &str) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(name, then)| now.get(name).is_some_and(|now| keeps(now, then, name)))
        }
        (Value::Array(now), Value::Array(then)) if OPEN_LISTS.contains(&name) => {
            then.iter().all(|then| now.iter().any(|now| keeps(now, then, "")))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then, ""))
        }
        _ if then == "<prose>" => !now.is_null() && now != "",
        (Value::String(now), Value::String(then)) if name == "pgn" => parts_of(now) == parts_of(then),
        _ => now == then || NEW_DEFAULTS.contains(&format!("{name} {then} {now}").as_str()),
    }
}

/// A game's tags in any order, and its words without the comment that says why it is cut short.
fn parts_of(pgn: &str) -> (BTreeSet<&str>, Vec<&str>) {
    let (tags, movetext) = pgn.split_once("\n\n").unwrap();
    let (moves, rest) = movetext.split_once("{The record is cut short").unwrap_or((movetext, "}"));
    (
        tags.lines().collect(),
        moves.split_whitespace().chain(rest.split_once('}').unwrap().1.split_whitespace()).collect(),
    )
}

#[test]
fn requests_get_the_released_answers_and_count_under_the_released_names() {
    let server = start();
    for case in recorded("request") {
        let [method, path, body] = [0, 1, 2].map(|part| text(&case["request"][part]));
        let answer = server.send(method, path, &[], body);
        let media = answer.header("content-type").unwrap().split(';').next();
        assert_eq!((json!(answer.status), json!(media)), (case["status"].clone(), case["media"].clone()), "{case}");
        assert!(keeps(&answer.json, &case["answer"], ""), "{case}\n got {}", answer.text);
    }
    let metrics = server.get("/metrics").text;
    let without_values: String = metrics.split('"').step_by(2).collect::<String>().replace('=', "");
    for series in recorded("metrics").iter().flat_map(|line| items(&line["metrics"])) {
        assert!(without_values.contains(&format!("\n{} ", text(series))), "{series}");
    }
    for route in recorded("routes").iter().flat_map(|line| items(&line["routes"])) {
        assert!(metrics.contains(&format!("route={route}")), "{route}");
    }
}

#[test]
fn generated_clients_keep_their_names() {
    let document = start().get("/openapi.json").ok();
    for line in recorded("operation") {
        let [method, path, id, tag] = [0, 1, 2, 3].map(|part| text(&line["operation"][part]));
        let operation = &document["paths"][path][method];
        assert_eq!([&operation["operationId"], &operation["tags"][0]], [id, tag]);
        for name in items(&line["parameters"]) {
            assert!(column(&operation["parameters"], "name").contains(&text(name)), "{id} lost {name}");
        }
    }
    for line in recorded("schema") {
        let schema = &document["components"]["schemas"][text(&line["schema"])];
        assert!(items(&line["properties"]).iter().all(|name| schema["properties"][text(name)].is_object()), "{line}");
        let required = schema["required"].as_array().cloned().unwrap_or_default();
        let is_request = text(&line["schema"]).ends_with("Request") || line["schema"] == "BatchEntry";
        if is_request {
            assert!(required.iter().all(|name| items(&line["required"]).contains(name)), "{line} requires more");
        } else {
            assert!(items(&line["required"]).iter().all(|name| required.contains(name)), "{line} promises less");
        }
    }
}

#[test]
fn commands_keep_their_flags_and_variables() {
    for line in recorded("command") {
        let arguments: Vec<_> = items(&line["command"]).iter().map(text).chain(["--help"]).collect();
        let usage = run(&arguments, b"").1;
        let words: Vec<_> = usage.split(|c: char| !c.is_ascii_alphabetic() && !"-_".contains(c)).collect();
        assert!(items(&line["names"]).iter().all(|name| words.contains(&text(name))), "{line}\n{usage}");
    }
}
