//! `/v1/pgn`. The forms in which people save files are tested beside the reader.

use serde_json::json;

use crate::harness::*;

const ROUND: &str = include_str!("../../examples/round1.pgn");

#[test]
fn the_sample_round_has_one_illegal_move_and_one_false_result() {
    let valid = |variant| json!({"variant": variant, "replay": {"valid": true, "claim": "confirmed"}, "error": null});
    let answer = start().post("/v1/pgn", ROUND).has(json!({
        "games": [
            valid("mwchess"), valid("world-war"), valid("engagement"), valid("unconventional"),
            {"replay": {"valid": false, "violation": {"rule": "pawn-not-suppressed"}}},
            {"replay": {"valid": false, "violation": null, "claim": "contradicted"}},
        ],
        "summary": {"games": 6, "valid": 4, "invalid": 2, "unverified": 0},
    }));
    assert_eq!(answer["games"][0]["replay"].get("pgn"), None);
}

#[test]
fn one_broken_game_leaves_the_others_as_they_were() {
    let server = start();
    let clean = server.post("/v1/pgn", ROUND).ok();
    for (broken, code) in [
        ("[Variant \"shogi\"]\n\n1. e4 *", "unknown-variant"),
        ("[Variant \"mwchess\"]\n[FEN \"8 w\"]\n\n*", "invalid-position"),
        ("[Variant \"mwchess\"]\n[Options \"goal=king\"]\n\n*", "invalid-option"),
        ("[Variant \"mwchess\"]\n[Result \"1-0\"]\n\n1. e4 0-1", "invalid-pgn"),
        ("[Variant \"mwchess\"]\n\n1. e4 {never closed", "invalid-pgn"),
        ("[Variant \"mwchess\"]\n\n1. e4 (1. d4 d5 *", "invalid-pgn"),
    ] {
        let answer = server.post("/v1/pgn", format!("{broken}\n\n{ROUND}")).has(json!({"summary": {"invalid": 3}}));
        let games = items(&answer["games"]);
        assert!(contains(&games[0], &json!({"line": 1, "replay": null, "error": {"code": code}})), "{}", games[0]);
        assert_eq!(games.len(), 7);
        for (game, alone) in games[1..].iter().zip(items(&clean["games"])) {
            assert_eq!([&game["tags"], &game["replay"]], [&alone["tags"], &alone["replay"]]);
        }
    }
}

#[test]
fn the_query_gives_defaults_that_tags_outrank() {
    let file = "1. e4 1-0\n\n[Variant \"Engagement Chess\"]\n[Options \"repetition=2\"]\n\n1. e5f6 *\n";
    start().post("/v1/pgn?variant=mwchess&repetition=4&goal=king&with_moves=true", file).has(json!({
        "games": [
            {"options": {"repetition": 4, "double_step": "first-move"}, "moves": ["e4"]},
            {"line": 3, "options": {"repetition": 2, "goal": "king"}},
        ],
        "summary": {"valid": 2, "unverified": 1},
    }));
}

#[test]
fn a_game_that_names_no_variant_is_chess() {
    let server = start();
    server.post("/v1/pgn", "1. e4 *").has(json!({"games": [{"variant": "chess"}], "summary": {"valid": 1}}));
    let answer = server.post("/v1/pgn", "1. e4 e5 2. c2-d3 *").has(json!({"summary": {"invalid": 1}}));
    assert!(text(&answer["games"][0]["replay"]["violation"]["message"]).contains("mwchess"), "{answer}");
}
