//! Each entry under `rules/{id}` has an example that does what the entry says.
//! The rules themselves are tested in each game's folder.

use serde_json::Value;

use crate::harness::*;

/// Calls `check` with each entry of each game, and the answer to its example.
fn for_every_example(server: Server, lang: &str, check: impl Fn(&Value, &Value, Answer)) {
    for variant in items(&server.get("/v1/variants").ok()["variants"]) {
        let list = server.get(&format!("/v1/{}/rules?lang={lang}", text(&variant["id"]))).ok();
        assert!(items(&list["rules"]).len() > 30);
        for rule in items(&list["rules"]) {
            assert_eq!(server.get(&format!("{}?lang={lang}", text(&rule["url"]))).json, *rule);
            check(variant, rule, server.post(&format!("{}?lang={lang}", text(&rule["example_url"])), &rule["example"]));
        }
    }
}

#[test]
fn an_example_produces_its_violation_ending_or_error() {
    examples_do_what_they_say(start());
}

#[test]
fn an_example_does_the_same_in_a_house_game() {
    examples_do_what_they_say(start_with(&["--games", "tests/data/games.toml"]));
}

fn examples_do_what_they_say(server: Server) {
    for_every_example(server, "en", |_, rule, answer| {
        let found = match text(&rule["kind"]) {
            "input" => answer.json["code"].clone(),
            "ending" => answer.ok()["outcome"]["reason"].clone(),
            "violation" => {
                answer.has(serde_json::json!({"violation": {"url": rule["url"]}}))["violation"]["rule"].clone()
            }
            "piece" | "mechanic" => return assert_eq!(answer.ok()["legal"], true, "{rule}"),
            _ => return assert_eq!(answer.status, 200, "{rule}"),
        };
        assert_eq!(found, rule["id"], "{rule}");
    });
}

#[test]
fn no_english_is_left_in_a_chinese_ruling() {
    for_every_example(start(), "zh", |variant, rule, answer| {
        let message = match text(&rule["kind"]) {
            "violation" => answer.ok()["violation"]["message"].clone(),
            "ending" => answer.ok()["outcome"]["message"].clone(),
            _ => return,
        };
        let mut words = text(&message).split(|c: char| !c.is_ascii_alphabetic());
        let verbs = variant["verbs"].to_string();
        assert!(words.all(|word| word.len() < 2 || verbs.contains(word)) && !text(&message).contains('{'), "{message}");
    });
}
