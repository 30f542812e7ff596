//! The arrays of Chess960 by name, and pictures that are no game's.

use std::collections::BTreeSet;

use serde_json::json;
use warchess_arbiter::{Game, Variant};

use crate::harness::*;

#[test]
fn an_array_is_named_by_its_number_or_its_letters() {
    let server = start();
    let ask = |variant, position| server.post(&format!("/v1/{variant}/position"), json!({"position": position}));
    for (name, rank) in
        [(json!(0), "BBQNNRKR"), (json!("518"), "RNBQKBNR"), (json!(959), "RKRNNQBB"), (json!("nrkbbqrn"), "NRKBBQRN")]
    {
        says(&ask("chess960", name).ok()["position"], &format!("/{rank} w KQkq"));
    }
    for name in [json!(960), json!("KRRNNQBB"), json!("BNBQNRKR")] {
        ask("chess960", name).refused(422, "invalid-position", "position", "no starting array");
    }
    ask("chess", json!(518)).refused(400, "invalid-request", "position", "must be a string");
    let chess960 = Variant::find("chess960").unwrap();
    let all: BTreeSet<_> =
        (0..960).map(|number| Game::new(chess960, &number.to_string(), &[]).unwrap().position()).collect();
    assert_eq!(all.len(), 960);
}

#[test]
fn a_picture_takes_arrows_a_size_and_any_placement() {
    let server = start();
    let svg = server.get("/v1/chess/board.svg?arrows=e2e4,g1-f3&size=200").text;
    assert!(svg.contains(r#"width="200" height="200""#) && svg.contains(r#"data-arrow="g1f3""#), "{svg}");
    server.get("/v1/chess/board.svg?arrows=e2e9").refused(422, "unreadable-move", "arrows", "no arrow");
    server.get("/v1/chess/board.svg?position=KK1/3/q2").refused(422, "invalid-position", "position", "");
    for variant in ["chess", "engagement"] {
        let svg = server.get(&format!("/v1/{variant}/board.svg?position=KK1/3/q2&diagram=true&arrows=a1c3")).text;
        assert_eq!([svg.matches("data-square").count(), svg.matches(r#"class="piece""#).count()], [9, 3]);
    }
    assert_eq!(server.get("/v1/unconventional/board.svg?position=*C/2&diagram=true").status, 200);
    server.get("/v1/chess/board.svg?diagram=true&moves=e4").refused(
        400,
        "invalid-request",
        "moves",
        "only a placement",
    );
}

#[test]
fn each_fault_of_a_position_has_its_squares() {
    let problem = start().get("/v1/chess/position?position=k6k/8/8/8/8/8/8/K6P+w").refused(
        422,
        "invalid-position",
        "position",
        "",
    );
    assert_eq!(problem["fault_squares"], json!([["a8", "h8"], ["h1"]]), "{problem}");
}
