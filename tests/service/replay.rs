//! Whole games: endings, claims and the PGN that is written.

use serde_json::json;

use crate::harness::*;

const POLIWIN: &str = "e4 g7-f6 Qg4 Ng5 Qh5 f7-e6 Qf7 a6 Qg8";

#[test]
fn a_claim_is_confirmed_contradicted_or_unverified() {
    let server = start();
    let claim = |moves, result| server.post(REPLAY, json!({"moves": moves, "claimed_result": result}));
    claim(POLIWIN, "1-0").has(json!({"valid": true, "plies": 9, "claim": "confirmed", "violation": null}));
    claim(POLIWIN, "1/2-1/2").has(json!({"valid": false, "claim": "contradicted"}));
    claim(POLIWIN, "*").has(json!({"valid": true, "claim": null}));
    claim("e4", "0-1").has(json!({"valid": true, "claim": "unverified", "outcome": null}));
    claim("e4", "2-0").refused(400, "invalid-request", "claimed_result", "2-0");
}

#[test]
fn a_bad_move_is_a_finding_and_the_moves_before_it_are_kept() {
    let server = start();
    let before = server.post(REPLAY, "moves=e4,d5").ok();
    for (bad, rule) in [("e4d5", "pawn-not-suppressed"), ("e9", "unreadable-move"), ("Bh6", "ambiguous-move")] {
        let game = json!({"moves": ["e4", "d5", bad, "a6"], "ending": {"kind": "agreement"}});
        server.post(REPLAY, game).has(json!({
            "valid": false, "plies": 2, "violation": {"rule": rule, "ply": 2, "move": bad}, "outcome": null,
            "position": before["position"], "resume": before["resume"],
        }));
    }
}

#[test]
fn an_ending_on_the_board_outranks_one_from_outside() {
    let game = json!({"moves": POLIWIN, "ending": {"kind": "timeout", "by": "white"}, "claimed_result": "0-1"});
    start().post(REPLAY, game).has(json!({"valid": false, "outcome": {"reason": "poliwin", "winner": "white"}}));
}

#[test]
fn a_move_after_the_end_can_be_made_a_violation() {
    let answer = start().post(REPLAY, format!("moves={POLIWIN} a5&claimed_result=1-0&after_end=violation"));
    answer.has(json!({"valid": false, "violation": {"rule": "game-over", "ply": 9}, "outcome": {"result": "1-0"}}));
}

#[test]
fn a_timeout_loses_while_the_other_side_could_still_win() {
    let server = start();
    for (variant, position) in [("mwchess", "5qrk/8/8/8/8/8/8/K7 w"), ("world-war", "4f3/i7/8/8/8/8/8/4F3 w")] {
        let game = json!({"position": position, "ending": {"kind": "timeout", "by": "white"}});
        server.post(&format!("/v1/{variant}/replay"), game).has(json!({"outcome": {"result": "0-1"}}));
    }
}

#[test]
fn an_ending_must_be_whole() {
    let server = start();
    for ending in [json!({"kind": "timeout"}), json!({"kind": "agreement", "by": "white"}), json!({"kind": "draw"})] {
        server.post(REPLAY, json!({"ending": ending})).refused(400, "invalid-request", "ending", "or abort alone");
    }
}

#[test]
fn detail_has_each_ply() {
    let position = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b - - 1 1";
    let detail = json!([{"move": "e2e4", "notation": "e4", "position": position}, {"notation": "g7-f6"}]);
    start().post(REPLAY, json!({"moves": ["E2E4", "g7f6"], "detail": true})).has(json!({"detail": detail}));
}

#[test]
fn the_pgn_has_the_roster_escaped_tags_and_a_first_move_by_black() {
    let server = start();
    let game = json!({
        "position": "7k/8/8/8/8/8/4P3/K7 b - - 4 12", "moves": ["h8h7", "e2e4"], "options": {"repetition": 0},
        "ending": {"kind": "timeout", "by": "black"}, "tags": {"White": "O\"Neil \\ 张", "Board": "3"},
    });
    let written = server.post(REPLAY, game).ok();
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "O\"Neil \\ 张"]
[Black "?"]
[Result "1-0"]
[Board "3"]
[Ending "timeout black"]
[FEN "7k/8/8/8/8/8/4P3/K7 b - - 4 12"]
[Options "repetition=0"]
[SetUp "1"]
[Termination "time forfeit"]
[Variant "mwchess"]

12... Kh7 13. e4 1-0
"#;
    assert_eq!(text(&written["pgn"]).trim_end(), expected.trim_end());
    let replay = json!({"claim": "confirmed", "outcome": written["outcome"], "position": written["position"]});
    server.post("/v1/pgn", expected).has(json!({"games": [{"tags": {"White": "O\"Neil \\ 张"}, "replay": replay}]}));
}

#[test]
fn movetext_is_wrapped_at_80_columns() {
    let game = json!({"moves": shuffle(80), "options": {"repetition": 0}});
    let answer = start().post(REPLAY, game).has(json!({"plies": 80}));
    assert!((70..=80).contains(&text(&answer["pgn"]).lines().map(str::len).max().unwrap()));
}

#[test]
fn tags_cannot_forge_others() {
    let server = start();
    for (name, value, words) in [
        ("Result", "1-0", "writes itself"),
        ("fen", "8/8 w", "writes itself"),
        ("Event", "x\"]\n[Result \"0-1", "line break"),
        ("A \"b\"] [C", "x", "must be named"),
    ] {
        server.post(REPLAY, json!({"tags": {name: value}})).refused(400, "invalid-request", "tags", words);
    }
}

#[test]
fn an_empty_body_is_no_valid_game() {
    start().post(REPLAY, " \n").refused(400, "invalid-request", "body", "empty");
}

#[test]
fn an_ending_may_have_spaces_and_capitals() {
    let answer = start().post(REPLAY, json!({"ending": {"kind": " Resignation ", "by": "WHITE "}})).ok();
    assert_eq!(answer["outcome"]["result"], "0-1");
}
