use serde_json::{Value, json};

use crate::harness::*;

fn good_entries() -> Vec<Value> {
    let moves = ["Nf3", "a1>c3", "b4a6/e5f6", "draft:b4=M", "e4", "Nf3"];
    VARIANTS.iter().zip(moves).map(|(variant, text)| json!({"variant": variant, "move": text})).collect()
}

#[test]
fn each_result_is_what_adjudicate_answers() {
    let server = start();
    let alone = |entry: &Value| {
        let answer =
            server.post(&format!("/v1/{}/adjudicate", text(&entry["variant"])), json!({"move": entry["move"]}));
        json!({"adjudication": answer.ok(), "error": null})
    };
    let results: Vec<_> = good_entries().iter().map(alone).collect();
    assert_eq!(server.post("/v1/batch", json!({"requests": good_entries()})).ok(), json!({"results": results}));
    assert_eq!(server.post("/v1/batch", json!({"requests": []})).ok(), json!({"results": []}));
}

#[test]
fn a_raised_limit_lets_more_entries_through() {
    let entries = vec![json!({"variant": "chess", "move": "e4"}); 10_001];
    let answer = start_with(&["--max-entries", "10001"]).post("/v1/batch", json!({"requests": entries})).ok();
    assert_eq!(items(&answer["results"]).iter().filter(|result| result["error"].is_null()).count(), 10_001);
}

#[test]
fn one_bad_entry_leaves_the_others_as_they_were() {
    let server = start_with(&["--max-moves", "3"]);
    let clean = server.post("/v1/batch", json!({"requests": good_entries()})).ok();
    for (bad, code) in [
        (json!(null), "invalid-request"),
        (json!([null, null, null, null, "e4", null, null, null, null, "mwchess"]), "invalid-request"),
        (json!({"move": "e4"}), "invalid-request"),
        (json!({"variant": "mwchess", "move": ["e4"]}), "invalid-request"),
        (json!({"variant": "mwchess", "move": "e4", "id": 7}), "invalid-request"),
        (json!({"variant": "shogi", "move": "e4"}), "unknown-variant"),
        (json!({"variant": "mwchess", "position": "8 w", "move": "e4"}), "invalid-position"),
        (json!({"variant": "mwchess", "moves": ["e5"], "move": "e4"}), "illegal-history"),
        (json!({"variant": "mwchess", "moves": shuffle(4), "move": "e4"}), "too-large"),
    ] {
        let mut entries = good_entries();
        entries.insert(2, bad);
        let mut answer = server.post("/v1/batch", json!({"requests": entries})).ok();
        let spoilt = answer["results"].as_array_mut().unwrap().remove(2);
        assert!(contains(&spoilt, &json!({"adjudication": null, "error": {"code": code}})), "{spoilt}");
        assert_eq!(answer, clean);
    }
}

#[test]
fn an_entry_may_name_its_operation() {
    let server = start();
    let requests = [
        ("legal-moves", json!({"from": "e2"})),
        ("position", json!({"moves": "e4"})),
        ("square", json!({"square": "b1"})),
        ("winnable", json!({"color": "white"})),
        ("replay", json!({"moves": "e4 e5", "claimed_result": "1-0"})),
        ("adjudicate", json!({"move": "e4"})),
    ];
    let entry = |operation: &str, mut request: serde_json::Value| {
        (request["variant"], request["operation"]) = (json!("chess"), json!(operation));
        server.post("/v1/batch", json!({"requests": [request]})).ok()["results"][0].take()
    };
    for (operation, request) in requests {
        let answer = server.post(&format!("/v1/chess/{operation}"), &request).ok();
        assert_eq!(entry(operation, request), json!({"adjudication": null, "answer": answer, "error": null}));
    }
    for nested in ["batch", "pgn", "board.svg", "legal_moves"] {
        assert_eq!(entry(nested, json!({}))["error"]["field"], "operation");
    }
    assert_eq!(entry("position", json!({"move": "e4"}))["error"]["field"], "move");
}
