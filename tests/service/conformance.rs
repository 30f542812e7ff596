//! The cases and counts of an independent implementation. See tests/data/README.md.

use serde_json::{Value, json};
use warchess_arbiter::{Game, Variant};

use crate::harness::*;

fn rows(file: &str) -> Vec<Value> {
    let lines = std::fs::read_to_string(format!("{}/tests/data/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn check_cases(variant: &str) {
    let server = start();
    let cases = rows(&format!("{variant}.cases.jsonl"));
    assert!(cases.len() > 30);
    for case in cases {
        let route = if case["legal"].is_array() { "legal-moves" } else { "adjudicate" };
        let answer = server.post(&format!("/v1/{variant}/{route}"), &case["request"]).json;
        if let Some(legal) = case["legal"].as_array() {
            let mut lists = [column(&answer["legal_moves"], "move"), legal.iter().map(text).collect()];
            lists.iter_mut().for_each(|list| list.sort_unstable());
            assert_eq!(lists[0], lists[1], "{}", case["name"]);
        } else {
            assert!(contains(&answer, &case["expect"]), "{case}\n got {answer}");
        }
    }
}

#[test]
fn mwchess_cases() {
    check_cases("mwchess");
}

#[test]
fn world_war_cases() {
    check_cases("world-war");
}

#[test]
fn engagement_cases() {
    check_cases("engagement");
}

#[test]
fn unconventional_cases() {
    check_cases("unconventional");
}

#[test]
fn a_position_with_the_waiting_side_in_check_is_refused() {
    let server = start();
    for (variant, position) in [("mwchess", "n6k/8/8/8/8/N6N/8/K7 w"), ("world-war", "7f/8/6F1/8/8/8/8/B7 w")] {
        let answer = server.post(&format!("/v1/{variant}/position"), json!({"position": position}));
        answer.refused(422, "invalid-position", "position", "h8");
    }
}

/// `cargo test --release` counts the deepest rows too.
#[test]
fn perft_counts() {
    let most = if cfg!(debug_assertions) { 30_000_000 } else { u64::MAX };
    for row in rows("perft.jsonl") {
        let options: Vec<_> = row["options"].as_object().unwrap().iter().map(|(k, v)| (k.as_str(), text(v))).collect();
        let game = Game::new(Variant::find(text(&row["variant"])).unwrap(), text(&row["position"]), &options).unwrap();
        let counts = items(&row["nodes"]).iter().map(|count| count.as_u64().unwrap());
        for (depth, count) in (1..).zip(counts).filter(|(_, count)| *count <= most) {
            assert_eq!(game.perft(depth), Some(count), "{row} at depth {depth}");
        }
    }
}
