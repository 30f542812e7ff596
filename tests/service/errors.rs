//! Nothing is guessed: each fault gets problem+json with its field and its cause.

use serde_json::{Value, json};

use crate::harness::*;

macro_rules! problems {
    ($($name:ident: $body:expr => $status:literal $code:literal $field:literal $words:literal;)*) => {$(
        #[test]
        fn $name() {
            start().post(ADJUDICATE, $body).refused($status, $code, $field, $words);
        }
    )*};
}

problems! {
    broken_json: r#"{"move": "e4""# => 400 "invalid-request" "body" "line 1 column 13";
    text_after_the_json: r#"{"move": "e4"} {}"# => 400 "invalid-request" "body" "trailing";
    an_array_for_a_body: "[1]" => 400 "invalid-request" "body" "not an array";
    deep_nesting: format!("{{\"move\": {}{}}}", "[".repeat(100_000), "]".repeat(100_000)) => 400 "invalid-request" "move" "must be a string";
    an_empty_body: "" => 400 "invalid-request" "move" "missing";
    a_null_move: json!({"move": null}) => 400 "invalid-request" "move" "missing";
    a_wrong_type: json!({"move": 4}) => 400 "invalid-request" "move" "not a number";
    a_wrong_type_in_moves: json!({"moves": ["e4", 5], "move": "d4"}) => 400 "invalid-request" "moves" "moves[1]";
    a_wrong_type_in_a_moves_squares: json!({"moves": ["e4", {"from": "e7", "to": 5}], "move": "d4"}) => 400 "invalid-request" "moves" "\"moves[1].to\" must be a string, not a number.";
    a_move_with_one_square: json!({"move": {"from": "e2"}}) => 400 "invalid-request" "move" "\"move.to\" is missing.";
    a_value_that_reads_like_an_error: json!({"move": "e4", "lang": "x at line 1"}) => 400 "invalid-request" "lang" "not \"x at line 1\".";
    half_a_character: r#"{"move": "\ud800"}"# => 400 "invalid-request" "move" "half of a character";
    options_that_are_no_object: json!({"move": "e4", "options": true}) => 400 "invalid-request" "options" "must be a JSON object, not a boolean.";
    an_unknown_field: json!({"move": "e4", "postion": ""}) => 400 "invalid-request" "postion" "\"position\"";
    an_unknown_parameter: "move=e4&repitition=2" => 400 "invalid-request" "repitition" "\"repetition\"";
    a_field_given_twice: r#"{"move": "e4", "move": "d4"}"# => 400 "invalid-request" "move" "twice";
    a_parameter_given_twice: "moves=e4&moves=e5&move=d4" => 400 "invalid-request" "moves" "twice";
    a_field_and_its_alias: "fen=startpos&position=startpos&move=e4" => 400 "invalid-request" "position" "twice";
    an_option_given_twice: "move=e4&repetition=2&repetition=3" => 400 "invalid-request" "repetition" "twice";
    an_option_outside_options: json!({"move": "e4", "repetition": 2}) => 400 "invalid-request" "repetition" "inside";
    an_unknown_language: "move=e4&lang=fr" => 400 "invalid-request" "lang" "en or zh";
    an_unknown_option: json!({"move": "e4", "options": {"doublestep": 1}}) => 422 "invalid-option" "doublestep" "\"double_step\"";
    another_games_option: "move=e4&goal=king" => 422 "invalid-option" "goal" "goal";
    a_repetition_of_one: "move=e4&repetition=1" => 422 "invalid-option" "repetition" "2";
    a_negative_count: "move=e4&no_capture_limit=-1" => 422 "invalid-option" "no_capture_limit" "-1";
    an_unknown_choice: "move=e4&double_step=never" => 422 "invalid-option" "double_step" "home-rank";
    an_empty_move: "move=" => 422 "unreadable-move" "move" "empty";
    a_square_off_the_board: "move=e2e9" => 422 "unreadable-move" "move" "a1 to h8";
    a_small_piece_letter: "move=qg4" => 422 "unreadable-move" "move" "Pieces are capitals";
    another_games_step: "move=blitz:a1c3" => 422 "unreadable-move" "move" "blitz";
}

#[test]
fn a_body_that_is_not_utf8() {
    start().send("POST", ADJUDICATE, &[], *b"{\"move\": \"\xff\"}").refused(400, "invalid-request", "body", "UTF-8");
}

#[test]
fn a_posts_query_takes_no_state_and_a_get_no_body() {
    let server = start();
    server.post("/v1/mwchess/adjudicate?moves=e4", "move=e5").refused(400, "invalid-request", "moves", "body");
    server.send("GET", "/v1/mwchess/position", &[], "moves=e4").refused(400, "invalid-request", "body", "POST");
}

#[test]
fn an_ambiguous_move_has_its_candidates() {
    let problem = start().post(ADJUDICATE, "move=Bh6").refused(422, "ambiguous-move", "move", "Bishop");
    assert_eq!(problem["candidates"], json!(["c1h6", "f1h6"]));
}

#[test]
fn any_bad_entry_in_moves_is_an_illegal_history() {
    let server = start();
    for (bad, rule) in [("Nf6", "movement"), ("zz", "unreadable-move"), ("Bh3", "ambiguous-move")] {
        let answer = server.post(ADJUDICATE, json!({"moves": ["e4", bad], "move": "d4"}));
        let problem = answer.refused(422, "illegal-history", "moves", "moves[1]");
        assert!(contains(&problem["violation"], &json!({"rule": rule, "ply": 1, "move": bad})), "{problem}");
    }
}

#[test]
fn a_bad_partial_or_from() {
    let (server, path) = (start(), "/v1/engagement/legal-moves");
    let problem = server.post(path, "partial=e5f6/b4a6").refused(422, "illegal-partial", "partial", "Step 1");
    assert_eq!(problem["violation"]["rule"], "phase-order");
    server.post(path, "from=p1").refused(422, "unreadable-move", "from", "a1 to o15");
}

#[test]
fn unknown_routes_games_rules_and_methods() {
    let server = start();
    server.get("/v1/shogi/position").refused(404, "unknown-variant", "variant", "mwchess, world-war, engagement");
    server.get("/v1/mwchess/rules/check-mate").refused(404, "unknown-rule", "id", "\"checkmate\"");
    server.get("/v1/mwchess/legal_moves").refused(404, "not-found", Value::Null, "/v1/mwchess/legal-moves");
    server.get("/v1/mwchess/batch").refused(404, "not-found", Value::Null, "Known: /v1/batch.");
    server.get("/v1/adjudicate").refused(404, "unknown-variant", "variant", "/v1/{variant}/adjudicate");
    let answer = server.get(REPLAY);
    assert_eq!(answer.header("allow"), Some("POST, OPTIONS"));
    answer.refused(405, "method-not-allowed", Value::Null, "not GET");
}

#[test]
fn an_error_lists_20_faults_and_echoes_80_characters_at_most() {
    let server = start();
    let answer = server.post("/v1/mwchess/position", json!({"position": format!("{} w", ["zzzzzzzz"; 8].join("/"))}));
    assert!((8..=20).contains(&items(&answer.refused(422, "invalid-position", "position", "\"z\"")["faults"]).len()));
    let long = "z".repeat(1000);
    for body in [json!({"move": long}), json!({&long: 1}), json!({"move": "e4", "moves": [long]})] {
        let answer = server.post(ADJUDICATE, body).text;
        assert!(answer.contains(&long[..70]) && !answer.contains(&long[..81]), "{answer}");
    }
}
