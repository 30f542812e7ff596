//! One request for each move, and an answer to every "why?".

use serde_json::{Value, json};

use crate::harness::*;

const ALL: &str = "dests,legal_moves,pieces,facts,attacks,premoves,effects";

#[test]
fn each_included_field_equals_its_own_routes_in_every_game() {
    let server = start();
    for variant in VARIANTS {
        let post = |route: &str, body: Value| server.post(&format!("/v1/{variant}/{route}"), body).ok();
        let mut moves = Vec::new();
        for ply in 0..12 {
            let steps = post("legal-moves", json!({"moves": moves}))["legal_moves"].take();
            let step = items(&steps)[ply * 7 % items(&steps).len()].clone();
            let ruling = post("adjudicate", json!({"moves": moves, "move": step["move"], "include": ALL}));
            let entry = json!({"variant": variant, "moves": moves, "move": step["move"], "include": ALL});
            assert_eq!(
                server.post("/v1/batch", json!({"requests": [entry]})).ok()["results"][0]["adjudication"],
                ruling
            );
            let partial = post("legal-moves", json!({"moves": moves, "partial": step["move"], "include": ALL}));
            assert_eq!((&partial["effects"], &partial["pieces"]), (&ruling["effects"], &ruling["pieces"]));
            moves.push(step["move"].clone());

            let (listed, described) =
                (post("legal-moves", json!({"moves": moves})), post("position", json!({"moves": moves})));
            let [position, mut replay] =
                ["position", "replay"].map(|route| post(route, json!({"moves": moves, "include": ALL})));
            replay["effects"] = replay["detail"][ply]["effects"].take();
            for field in ALL.split(',') {
                let own = listed.get(field).or(described.get(field)).unwrap_or(&ruling[field]);
                assert!(
                    !own.is_null() && [&ruling, &position, &replay].iter().all(|answer| answer[field] == *own),
                    "{variant} {field}"
                );
            }
        }
    }
}

#[test]
fn effects_show_what_moved_and_what_changed() {
    let server = start();
    let effects = |variant: &str, position: &str, text: &str| {
        server
            .post(
                &format!("/v1/{variant}/adjudicate"),
                json!({"position": position, "move": text, "include": ["effects"]}),
            )
            .ok()["effects"]
            .take()
    };
    let promotion = json!([{"step": "b7a8q", "removed": [{"square": "a8", "piece": "r"}], "moved": [{"from": "b7", "to": "a8", "piece": "P"}],
        "added": [{"square": "a8", "piece": "Q"}], "marked": [], "unmarked": [], "notes": ["White's Pawn is promoted to a Queen on a8."]}]);
    assert_eq!(effects("chess", "r6k/1P6/8/8/8/8/8/K7 w", "bxa8=Q"), promotion);
    let swap = json!([{"from": "f1", "to": "g1", "piece": "K"}, {"from": "g1", "to": "f1", "piece": "R"}]);
    assert_eq!(effects("chess960", "k7/8/8/8/8/8/8/5KR1 w K", "O-O")[0]["moved"], swap);
    assert_eq!(effects("engagement", "startpos", "e5f6/e5e6"), json!([]));
    server.get("/v1/chess/position?include=dest").refused(400, "invalid-request", "include", "dests");
}

#[test]
fn a_square_explains_a_mate() {
    let server = start();
    let square = |query: &str| server.get(&format!("/v1/chess/square?moves=f3+e5+g4+Qh4&{query}"));
    square("square=e1&to=f2").has(json!({
        "piece": {"piece": "king"}, "attackers": {"white": ["d1"], "black": ["h4"]}, "steps": [],
        "refused": {"king-safety": ["f2"], "own-piece": ["d1", "d2", "e2", "f1"]}, "violation": {"rule": "king-safety"},
    }));
    let queen = square("square=h4&to=e1")
        .has(json!({"violation": {"rule": "cannot-capture"}, "refused": {"cannot-capture": ["e1"]}}));
    assert!(column(&queen["steps"], "to").contains(&"f2") && !column(&queen["steps"], "to").contains(&"e1"));
    square("square=e4")
        .has(json!({"piece": null, "description": null, "steps": [], "attackers": {"white": ["f3"], "black": []}}));
    let spoken = square("square=e1&format=text").text.replace('\n', " ");
    assert!(
        spoken.starts_with("On e1 stands White's King.") && spoken.contains("Black attacks e1 with the Queen on h4."),
        "{spoken}"
    );
}

#[test]
fn the_victim_decides_who_attacks_in_mwchess() {
    let server = start();
    let attackers = |victim: &str| {
        server.get(&format!("/v1/mwchess/square?position=7k/8/8/8/8/8/4P3/K7+w&square=e3&victim={victim}"))
    };
    for (victim, squares) in [("", json!(["e2"])), ("n", json!(["e2"])), ("B", json!([])), ("P", json!([]))] {
        attackers(victim).has(json!({"attackers": {"white": squares}}));
    }
    attackers("Z").refused(400, "invalid-request", "victim", "letters");
    let facts = json!([{"id": "poliwin-moves", "values": []}, {"id": "poliwin-threats", "color": "white", "values": ["a7a8", "a7b8"]}]);
    server.get("/v1/mwchess/position?position=7k/Q7/8/8/8/8/8/K7+b").has(json!({"facts": facts}));
}

#[test]
fn every_piece_has_a_picture_and_rules_can_be_searched() {
    let server = start();
    for variant in VARIANTS {
        for id in column(&server.get(&format!("/v1/{variant}")).ok()["pieces"], "id") {
            let [white, black] =
                ["white", "black"].map(|color| server.get(&format!("/v1/{variant}/pieces/{color}/{id}.svg")));
            assert!(
                white.header("content-type") == Some("image/svg+xml")
                    && white.text.contains("<path")
                    && white.text != black.text
            );
        }
    }
    server.get("/v1/chess/pieces/white/night.svg").refused(404, "not-found", "piece", "\"knight\"");
    let found = server.get("/v1/chess/rules?q=PASSANT+en").ok();
    assert!(
        column(&found["rules"], "id").contains(&"en-passant") && !column(&found["rules"], "id").contains(&"castling")
    );
}
