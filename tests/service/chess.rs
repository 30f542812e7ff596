//! Chess and Chess960 on every route.

use serde_json::json;

use crate::harness::*;

const CASTLES: &str = "r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq - 0 1";

#[test]
fn dests_hold_castling_and_each_promotions_square_once() {
    let server = start();
    let answer =
        server.post("/v1/chess/legal-moves", json!({"position": CASTLES})).has(json!({"dests": {"b7": ["a8", "b8"]}}));
    let castles: Vec<_> = items(&answer["legal_moves"]).iter().filter(|step| step["kind"] == "castle").collect();
    assert_eq!(column(&json!(castles), "move"), ["e1c1", "e1g1"]);
    let answer = server.post("/v1/chess960/legal-moves", json!({"position": CASTLES, "from": "e1"})).ok();
    assert!(items(&answer["dests"]["e1"]).contains(&json!("h1")));
}

#[test]
fn a_picture_lights_the_squares_of_castling() {
    let picture =
        |last: &str| start().get(&format!("/v1/chess/board.svg?position=4k3/8/8/8/8/8/8/5RK1+b&last_move={last}")).text;
    assert_eq!(picture("O-O"), picture("e1g1"));
    assert_ne!(picture("O-O"), picture("O-O-O"));
}

#[test]
fn a_threefold_repetition_is_claimable_through_resume() {
    let server = start();
    let mut request = json!({});
    for text in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
        request["move"] = json!(text);
        request = server.post("/v1/chess/adjudicate", request).has(json!({"outcome": null}))["resume"].take();
    }
    server.post("/v1/chess/position", &request).has(json!({"claimable": ["repetition"]}));
    request["ending"] = json!({"kind": "draw-claim"});
    let message =
        "Draw by repetition: the same position has stood 3 times. It stood with White to play move 1, 3 and 5.";
    server.post("/v1/chess/position", request).has(json!({"claimable": [], "outcome": {"message": message}}));
}

#[test]
fn pgn_names_chess960_and_not_chess() {
    let server = start();
    let pgn = |variant| text(&server.post(&format!("/v1/{variant}/replay"), "moves=e4").ok()["pgn"]).to_owned();
    assert!(!pgn("chess").contains("Variant") && !pgn("chess").contains("FEN"));
    assert!(pgn("chess960").contains("[Variant \"Chess960\"]"));
}
