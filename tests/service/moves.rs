//! The answers of `adjudicate` and `legal-moves`.

use serde_json::json;

use crate::harness::*;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1";

#[test]
fn a_legal_move_has_every_field() {
    let answer = json!({
        "legal": true, "move": "e2e4", "notation": "e4", "violation": null, "captured": [],
        "changes": [{"square": "e2", "before": "P", "after": null}, {"square": "e4", "before": null, "after": "P"}],
        "position": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b - - 1 1",
        "turn": "black", "check": false, "outcome": null, "assumed_start": false, "claimable": [], "warnings": [], "check_message": null,
        "clock": null, "draw_offer": null, "resume": {"position": START, "moves": ["e2e4"], "options": {}},
    });
    assert_eq!(start().post(ADJUDICATE, json!({"move": "e2e4"})).ok(), answer);
}

#[test]
fn an_illegal_move_leaves_the_state_as_it_was() {
    start().post(ADJUDICATE, "moves=e4,d5&move=e4d5&repetition=4").has(json!({
        "legal": false, "move": null, "notation": null, "changes": [], "captured": [], "turn": "white",
        "position": "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w - - 2 2",
        "resume": {"position": START, "moves": ["e2e4", "d7d5"], "options": {"repetition": 4}},
    }));
}

#[test]
fn resume_starts_at_the_last_capture_and_has_no_moves_without_repetition() {
    let server = start();
    let after_capture = "rnbqkbnr/ppp1pppp/8/3P4/2P5/8/PP1P1PPP/RNBQKBNR b - - 0 3";
    let game = "position=rnbqkbnr/ppp1pppp/8/3p4/2P1P3/8/PP1P1PPP/RNBQKBNR_w_-_-_4_3&moves=e4d5&move=a6";
    server.post(ADJUDICATE, game).has(json!({"resume": {"position": after_capture, "moves": ["a7a6"]}}));
    let answer = server.post(ADJUDICATE, "moves=e4&move=e5&repetition=0").ok();
    assert_eq!(answer["resume"], json!({"position": answer["position"], "moves": [], "options": {"repetition": 0}}));
}

#[test]
fn only_a_reconstructed_start_that_was_not_sent_is_assumed() {
    let server = start();
    for variant in VARIANTS {
        let is_ours = !["mwchess", "chess", "chess960"].contains(&variant);
        let game = server.get(&format!("/v1/{variant}")).has(json!({"start_reconstructed": is_ours}));
        assert_eq!(text(&game["description"]).contains("reconstruction"), is_ours);
        let path = format!("/v1/{variant}/position");
        server.get(&path).has(json!({"assumed_start": is_ours, "position": game["start"]}));
        server.post(&path, json!({"position": game["start"]})).has(json!({"assumed_start": false}));
    }
}

#[test]
fn changes_and_captured_show_a_whole_blast() {
    let position = "6p/5m1/3g3/m6/7/1m5/7/7/7/7/7/PS5 w - - 7 9 status:red";
    start().post("/v1/unconventional/adjudicate", json!({"position": position, "move": "launch:b1d9"})).has(json!({
        "changes": [{"square": "b1"}, {"square": "b7"}, {"square": "d9", "before": null, "after": "*"}, {"square": "f11"}],
        "captured": [{"square": "b1", "piece": "S"}, {"square": "b7", "piece": "m"}, {"square": "f11", "piece": "m"}],
        "position": "6p/7/3g3/m2*3/7/7/7/7/7/7/7/P6 b - - 0 9 status:red",
    }));
}

#[test]
fn a_violation_names_its_step_among_those_that_were_sent() {
    let (server, path) = (start(), "/v1/engagement/adjudicate");
    server.post(path, "move=b4a6/e5f6/f6g7").has(json!({"violation": {"rule": "already-acted", "step": 2}}));
    let sole_heir = "14k/15/15/15/15/15/15/15/15/15/15/1N13/15/15/2R12 w";
    let answer = server.post(path, json!({"position": sole_heir, "move": "c1c2/b4a6"}));
    answer.has(json!({"violation": {"rule": "phase-order", "step": 1}}));
}

#[test]
fn legal_moves_describes_each_step() {
    let server = start();
    let answer = server.get("/v1/mwchess/legal-moves?from=e2").has(json!({"can_end": false, "position": START}));
    assert_eq!(answer["dests"], json!({"e2": ["c4", "d3", "e3", "e4", "f3", "g4"]}));
    let step = json!({"move": "e2c4", "notation": "e2-c4", "kind": "move", "from": "e2", "to": "c4",
        "becomes": null, "capture": false, "ends_move": true, "outcome": null});
    assert_eq!(answer["legal_moves"][0], step);

    let answer = server.get("/v1/world-war/legal-moves?from=a1").ok();
    let blitzes = json!([{"move": "blitz:a1a3", "kind": "blitz", "from": "a1", "to": "a3"}, {"notation": "a1>c3"}]);
    assert!(contains(&answer["legal_moves"], &blitzes) && answer["dests"] == json!({}), "{answer}");

    let burrowed = json!({"position": "p/1/1/P w - - 0 1 burrowed:w-light"});
    let steps = json!([{"move": "a1a2"}, {"move": "surface:a2", "from": null, "to": "a2"}]);
    server.post("/v1/unconventional/legal-moves", burrowed).has(json!({"legal_moves": steps}));
}

#[test]
fn legal_moves_builds_a_turn_step_by_step() {
    let (server, path) = (start(), "/v1/engagement/legal-moves");
    let first = server.get(path).has(json!({"can_end": false}));
    let next = server.post(path, "partial=b4a6/e5f6").has(json!({"can_end": true, "position": first["position"]}));
    let whole = server.post("/v1/engagement/adjudicate", "move=b4a6/e5f6").ok();
    assert_eq!(text(&whole["position"]).split(' ').next(), next["preview"].as_str());
    let steps = column(&next["legal_moves"], "move");
    assert!(steps.contains(&"f4e5") && !steps.contains(&"f6g7") && !steps.contains(&"a1a2"));
    assert!(items(&next["legal_moves"]).iter().all(|step| step["ends_move"] == false));
}

#[test]
fn nothing_is_listed_after_a_whole_move_or_the_end_of_the_game() {
    let (server, path) = (start(), "/v1/mwchess/legal-moves");
    server.post(path, "partial=e4").has(json!({"legal_moves": [], "can_end": true, "turn": "white"}));
    let won = json!({"position": "2Q5/7k/8/8/8/8/8/K7 b"});
    server.post(path, won).has(json!({"legal_moves": [], "can_end": false, "outcome": {"reason": "poliwin"}}));
}

#[test]
fn an_heir_is_judged_as_the_king_that_it_would_become() {
    // As a Knight, a1 could fire at b3 and c2. As a King it can do nothing.
    let position = "7r6k/15/15/15/15/15/15/15/15/15/15/1p1p11/1p13/PPp12/NP5K7 b";
    let answer = start().post("/v1/engagement/adjudicate", json!({"position": position, "move": "h15h1"})).ok();
    assert_eq!([&answer["outcome"]["reason"], &answer["outcome"]["winner"]], ["no-moves", "black"]);
}

#[test]
fn an_heir_called_by_its_old_name_is_told_of_the_crowning() {
    let position = "14k/15/15/15/15/15/15/15/15/15/15/15/15/1Q13/15 w";
    let answer = start().post("/v1/engagement/adjudicate", json!({"position": position, "move": "Qb2-b5"})).ok();
    assert_eq!(answer["violation"]["rule"], "no-piece");
    assert!(text(&answer["violation"]["message"]).contains("crowned King"), "{answer}");
}

#[test]
fn propaganda_is_blamed_only_when_it_is_the_cause() {
    let server = start();
    for (status, blamed) in [("blue", false), ("green", false), ("yellow", false), ("red", true)] {
        let request = json!({"position": format!("p1i/3/3/P1S w status:{status}"), "move": "launch:c1a4"});
        let message = &server.post("/v1/unconventional/adjudicate", request).ok()["violation"]["message"];
        assert!(text(message).contains("needs red") && text(message).contains("Propaganda") == blamed, "{message}");
    }
}
