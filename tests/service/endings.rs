//! Endings from outside the board: on the live routes, in `resume`, and there and back through PGN.

use serde_json::{Value, json};

use crate::harness::*;

#[test]
fn each_ending_goes_there_and_back_in_every_game() {
    let server = start();
    let by = |kind| json!({"kind": kind, "by": "white"});
    let endings = [
        (by("resignation"), "0-1", "normal"),
        (by("forfeit"), "0-1", "rules infraction"),
        (by("timeout"), "0-1", "time forfeit"),
        (by("no-show"), "0-1", "abandoned"),
        (by("illegal-move"), "0-1", "rules infraction"),
        (json!({"kind": "illegal-move", "by": "white", "move": "\"] {\\ 锦"}), "0-1", "rules infraction"),
        (json!({"kind": "agreement"}), "1/2-1/2", "normal"),
        (json!({"kind": "adjudication", "result": "1-0"}), "1-0", "adjudication"),
        (json!({"kind": "adjudication", "result": "1/2-1/2"}), "1/2-1/2", "adjudication"),
        (json!({"kind": "double-forfeit"}), "0-0", "abandoned"),
    ];
    for variant in VARIANTS {
        let post = |route: &str, body: &Value| server.post(&format!("/v1/{variant}/{route}"), body);
        let start = post("position", &json!({})).ok()["position"].take();
        let claim = json!({"position": text(&start).replace(" 0 1", " 4 9"), "options": {"claim_limit": 4}, "ending": {"kind": "draw-claim"}});
        // Past the first move, before which no draw may be agreed.
        let position = text(&start).replace(" 0 1", " 0 2");
        let requests = endings.iter().map(|(ending, result, word)| {
            (json!({"position": position, "ending": ending}), ending["kind"].clone(), *result, *word)
        });
        for (request, reason, result, termination) in
            requests.chain([(claim, json!("no-capture-limit"), "1/2-1/2", "normal")])
        {
            let wanted = json!({"outcome": {"reason": reason, "result": result}, "resume": {"ending": request["ending"]}, "warnings": []});
            let mut answer = post("replay", &request).has(wanted);
            assert!(text(&answer["pgn"]).contains(&format!("[Termination \"{termination}\"]")), "{answer}");
            let outcome = json!({"outcome": answer["outcome"]});
            server
                .post("/v1/pgn", text(&answer["pgn"]))
                .has(json!({"games": [{"replay": outcome}], "summary": {"valid": 1}}));
            post("legal-moves", &answer["resume"]).has(outcome);
            answer["resume"]["move"] = json!("a2a3");
            post("adjudicate", &answer["resume"]).has(json!({"violation": {"rule": "game-over"}}));
        }
    }
}

#[test]
fn an_illegal_move_is_explained_or_refused() {
    let server = start();
    let end = |position: &str, by: &str, tried: &str| {
        server.post(
            "/v1/chess/position",
            json!({"position": position, "ending": {"kind": "illegal-move", "by": by, "move": tried}}),
        )
    };
    assert!(text(&end("startpos", "white", "Nf6").ok()["outcome"]["message"]).contains("cannot go to f6"));
    end("7k/8/8/8/8/8/8/KQ6 w", "white", "Ka3")
        .has(json!({"outcome": {"result": "1/2-1/2", "reason": "illegal-move"}}));
    end("startpos", "white", "e4").refused(422, "invalid-ending", "ending", "is a legal move");
    end("startpos", "black", "e4").refused(422, "invalid-ending", "ending", "Black is not to move");
    server.get("/v1/chess/position?ending=adjudication").refused(400, "invalid-request", "ending", "with a result");
}

#[test]
fn an_ending_that_does_not_hold_gets_a_warning() {
    let server = start();
    let warned =
        |body: &str, code: &str| server.post("/v1/chess/replay", body).has(json!({"warnings": [{"code": code}]}));
    let answer = warned("moves=Nf3 Nf6 Ng1 Ng8&ending=draw-claim", "claim-refused");
    assert!(text(&answer["warnings"][0]["message"]).contains("has stood 2 times, and a claim needs 3"));
    assert!(answer["outcome"].is_null() && answer["resume"].get("ending").is_none());
    assert_eq!(warned("moves=f3 e5 g4 Qh4&ending=resignation black", "ending-ignored")["outcome"]["result"], "0-1");
    warned("moves=e5&ending=agreement", "ending-ignored");
    warned("moves=e4&ending=timeout white", "timeout-off-turn");
}

#[test]
fn a_claim_that_is_not_confirmed_has_a_reason() {
    let server = start();
    let reason = |body: &str| server.post("/v1/chess/replay", body).ok()["claim_reason"].take();
    assert_eq!(
        reason("moves=e4&claimed_result=1-0"),
        "Black is not checkmated: it is not in check, and has 20 legal moves."
    );
    assert!(text(&reason("moves=f3 e5 g4 Qh4&claimed_result=1-0")).starts_with("1-0 is claimed, but it is 0-1."));
    assert!(text(&reason("moves=e4&claimed_result=1/2-1/2")).contains("a claim needs 100"));
    assert_eq!(reason("moves=f3 e5 g4 Qh4&claimed_result=0-1"), Value::Null);
}

#[test]
fn comments_go_there_and_back_as_text() {
    let server = start();
    let request = json!({"moves": "e4 e5 d4", "comments": ["[%clk 0:02:59]", null, "} 1-0\r\n[Event \"x\"] {"]});
    let pgn = server.post(REPLAY, request).ok()["pgn"].take();
    assert!(text(&pgn).contains("1. e4 {[%clk 0:02:59]} 1... e5 2. d4 {"), "{pgn}");
    let comments = json!(["[%clk 0:02:59]", null, ") 1-0 [Event \"x\"] ("]);
    server.post("/v1/pgn?with_moves=true", text(&pgn)).has(json!({"games": [{"comments": comments}]}));
    server.post(REPLAY, json!({"moves": "e4", "comments": []})).refused(
        400,
        "invalid-request",
        "comments",
        "each of the 1",
    );
}

#[test]
fn a_whole_record_audits_as_invalid_again() {
    let server = start();
    for (bad, written) in [("e2e5", "e2e5"), ("1-0", "_1-0"), ("{ x", "___x")] {
        let request = json!({"moves": ["d4", "d5", bad, "a6"], "ending": "timeout white", "whole_record": true});
        let pgn = server.post(REPLAY, request).ok()["pgn"].take();
        let game = json!({"moves": ["d4", "d5"], "unplayed_moves": [written, "a6"], "ending": "timeout white"});
        server.post("/v1/pgn?with_moves=true", text(&pgn)).has(json!({"games": [game], "summary": {"invalid": 1}}));
    }
}
