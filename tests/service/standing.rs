//! Illegal moves that stood, under `illegal_moves=stand`.

use serde_json::{Value, json};

use crate::harness::*;

fn ask(server: &Server, route: &str, mut request: Value) -> Answer {
    request["options"] = json!({"illegal_moves": "stand"});
    server.post(&format!("/v1/{route}"), request)
}

#[test]
fn the_game_goes_on_from_it_and_its_record_reads_back() {
    let server = start();
    let cases = [
        ("chess", "startpos", "e4 e5 d4 Bb4+ Nf3 Nc6 c3", "3. Ng1-f3 Nc6"),
        ("chess", "4k3/8/b7/8/8/8/8/4K2R w K", "O-O Kd7", "1. O-O Kd7"),
        ("chess", "4k3/7p/8/8/8/8/8/4KB2 w", "Bc5 Kd7 Bb6", "1. Bf1-c5 Kd7 2. Bb6"),
        ("chess", "8/4P3/8/8/8/8/k7/7K w", "e8 Kb2", "1. e7-e8 Kb2"),
        ("chess960", "1k6/8/8/8/8/8/8/RK6 w -", "O-O-O Kb7", "1. O-O-O Kb7"),
        ("mwchess", "startpos", "e4 d5 e4xd5 a6", "2. e4xd5 a6"),
        ("world-war", "startpos", "e2e4 e7e6", "1. e2-e4 e7-e6"),
    ];
    for (variant, position, moves, written) in cases {
        let request = json!({"position": position, "moves": moves});
        server.post(&format!("/v1/{variant}/replay"), &request).has(json!({"valid": false}));
        let stood = json!({"valid": true, "warnings": [{"code": "illegal-move-stood"}]});
        let replay = ask(&server, &format!("{variant}/replay"), request).has(stood);
        says(&replay["pgn"], written);
        let read = server.audit("", text(&replay["pgn"]));
        assert_eq!((&read["replay"]["valid"], &read["replay"]["position"]), (&json!(true), &replay["position"]));
        server.post(&format!("/v1/{variant}/position"), &replay["resume"]).has(json!({"position": replay["position"]}));
    }
}

#[test]
fn a_move_does_not_stand_if_it_is_unclear_takes_a_king_or_is_sent_to_be_judged() {
    let server = start();
    for (moves, rule) in [
        ("Nd4", "movement"),
        ("Ke2", "own-piece"),
        ("e7e5", "not-your-piece"),
        ("e4 e5 d4 Bb4+ Nf3 Bxe1", "cannot-capture"),
    ] {
        ask(&server, "chess/replay", json!({"moves": moves})).has(json!({"valid": false, "violation": {"rule": rule}}));
    }
    ask(&server, "chess/adjudicate", json!({"move": "e2e5"})).has(json!({"legal": false}));
    ask(&server, "engagement/position", json!({})).refused(422, "invalid-option", "illegal_moves", "");
}

#[test]
fn repair_offers_it_where_it_is_the_likeliest_reading() {
    let server = start();
    let ignored_check = json!({"moves": "e4 e5 d4 Bb4+ Nf3 Nc6 c3 Ba5 Nxe5 Nxe5"});
    let found = ask(&server, "chess/repair", ignored_check.clone()).ok();
    assert!(contains(&found["repairs"][0], &json!({"edits": [], "stood": [4], "complete": true})), "{found}");
    says(&found["message"], "an illegal move stood, at 3. Ng1-f3");
    assert!(server.post("/v1/chess/repair", ignored_check).ok()["repairs"][0]["stood"].is_null());

    let slip = ask(&server, "chess/repair", json!({"moves": "e4 e5 Nf4 Nc6 Nxe5"})).ok();
    assert_eq!(
        (&slip["repairs"][0]["edits"][0]["notation"], &slip["repairs"][0]["stood"]),
        (&json!("Nf3"), &Value::Null)
    );
}
