//! Draw claims, and the notation of the Laws' Appendix C.

use serde_json::json;

use crate::harness::*;

#[test]
fn a_claim_is_tried_again_after_the_declared_move() {
    let server = start();
    let claim = |played: &str| {
        server
            .post("/v1/chess/adjudicate", format!("moves=Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1&move={played}&ending=draw-claim"))
    };
    let upheld = json!({"legal": true, "outcome": {"reason": "repetition"}, "warnings": [], "resume": {"ending": {"kind": "draw-claim"}}});
    let resume = claim("Ng8").has(upheld)["resume"].take();
    server.post("/v1/chess/position", resume).has(json!({"outcome": {"reason": "repetition"}}));
    claim("e5").has(json!({"legal": true, "outcome": null, "warnings": [{"code": "claim-refused"}]}));
    claim("Ke7").has(json!({"legal": false, "outcome": null, "warnings": [{"code": "claim-refused"}]}));
}

#[test]
fn a_refused_claim_names_what_differed_and_when() {
    let server = start();
    let cases = [
        (
            "chess",
            "startpos",
            "e4,e5,Ke2,Ke7,Ke1,Ke8,Ke2,Ke7,Ke1,Ke8",
            "has stood 3 times, but it was not always the same position. Before White's move 2 the castling rights differed: KQkq then, and none now.",
        ),
        (
            "chess",
            "startpos",
            "e4,Nf6,e5,d5,Nf3,Nc6,Ng1,Nb8",
            "Before White's move 3 the capture en passant differed: d6 then, and none now.",
        ),
        (
            "chess",
            "7k/8/8/8/8/8/8/KR6 w",
            "Rb2,Kg8,Rb3,Kh8,Rb1",
            "At move 1 it was White's turn, and now it is Black's.",
        ),
        (
            "mwchess",
            "7k/8/8/8/8/8/4P3/K7 w",
            "e2d2,Kg8,d2e2,Kh8",
            "the state \"moved\" differed: none then, and e2 now.",
        ),
        (
            "unconventional",
            "2p/3/3/1M1/3/P2 w",
            "b3b5,c6c5,b5b3,c5c6",
            "the state \"status\" differed: none then, and green now.",
        ),
    ];
    for (variant, position, moves, fact) in cases {
        let request = json!({"position": position, "moves": moves, "ending": "draw-claim"});
        let answer = server
            .post(&format!("/v1/{variant}/position"), request)
            .has(json!({"warnings": [{"code": "claim-refused"}]}));
        says(&answer["warnings"][0]["message"], fact);
    }
}

#[test]
fn a_dead_position_is_claimed_only_where_the_option_allows() {
    let server = start();
    let claim = |variant: &str, fields: &str| {
        server.post(&format!("/v1/{variant}/position"), format!("ending=draw-claim&{fields}"))
    };
    let kings = "position=7k/8/8/8/8/8/8/K7 w";
    says(&claim("mwchess", kings).has(json!({"outcome": null}))["warnings"][0]["message"], "dead_position=claim");
    claim("mwchess", &format!("{kings}&dead_position=claim")).has(json!({"outcome": {"reason": "dead-position"}}));
    let blocked = "position=4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w";
    claim("chess", blocked).has(json!({"outcome": {"reason": "dead-position"}}));
    claim("chess", &format!("{blocked}&dead_position=off")).has(json!({"outcome": null}));
}

#[test]
fn the_points_at_which_a_draw_could_be_claimed_are_listed_on_request() {
    let server = start();
    let moves = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 e5 Ng1 Nf6 Nf3 Ng8 Nc3 Nc6 Nb1";
    let point = |ply, reason| json!({"ply": ply, "reason": reason});
    let claims = json!([
        point(6, "no-capture-limit"),
        point(8, "repetition"),
        point(9, "repetition"),
        point(16, "no-capture-limit")
    ]);
    server.post("/v1/chess/replay", format!("moves={moves}&claims=true&claim_limit=6")).has(json!({"claims": claims}));
    assert_eq!(server.audit("claims=true&claim_limit=6", moves)["replay"]["claims"], claims);
    assert!(server.audit("", moves)["replay"].get("claims").is_none());
    let report = run(&["audit", "--claims", "-"], moves.as_bytes()).1;
    assert!(
        report.contains("A draw could be claimed before White's move 5 (repetition), before Black's move 5"),
        "{report}"
    );
}

#[test]
fn an_illegal_move_out_of_turn_ends_the_game_if_no_move_is_named() {
    let ended = start().get("/v1/chess/position?moves=e4&ending=illegal-move+white");
    ended.has(json!({"outcome": {"result": "0-1", "reason": "illegal-move"}}));
}

#[test]
fn the_forms_of_appendix_c_are_read_wherever_a_move_is() {
    let server = start();
    for (written, canonical) in
        [("Nf3(=)", "g1f3"), ("Bb5+ (=)", "f1b5"), ("e:d5", "e4d5"), ("e4:d5", "e4d5"), ("ed", "e4d5"), ("exd", "e4d5")]
    {
        server
            .post("/v1/chess/adjudicate", json!({"moves": "e4 d5", "move": written}))
            .has(json!({"move": canonical, "warnings": []}));
        for moves in [json!(["e4", "d5", written]), json!(format!("e4 d5 {written}"))] {
            server.post("/v1/chess/replay", json!({"moves": moves})).has(json!({"valid": true, "plies": 3}));
        }
        assert_eq!(server.audit("variations=true", &format!("1. e4 d5 2. {written} *"))["replay"]["plies"], 3);
    }
    let judge = |variant: &str, position: &str, written: &str| {
        server.post(&format!("/v1/{variant}/adjudicate"), json!({"position": position, "move": written}))
    };
    let two_ways =
        judge("chess", "7k/8/3p4/4P3/3p4/4P3/8/K7 w", "ed").refused(422, "ambiguous-move", "move", "e3d4 or e5d6");
    assert_eq!(two_ways["candidates"], json!(["e3d4", "e5d6"]));
    judge("chess", "7k/8/8/3pP3/8/8/8/K7 w - d6", "ed").has(json!({"move": "e5d6"}));
    judge("chess", "3r3k/4P3/8/8/8/8/8/K7 w", "ed=Q").has(json!({"move": "e7d8q"}));
    judge("chess", "4r2k/8/8/3p4/4P3/8/8/4K3 w", "ed").has(json!({"violation": {"rule": "king-safety"}}));
    judge("chess", "startpos", "ed").has(json!({"violation": {"rule": "no-piece"}}));
    judge("mwchess", "7k/8/8/3n4/4P3/8/8/K7 w", "ed").has(json!({"move": "e4d5"}));
    judge("mwchess", "7k/8/8/8/4P3/8/8/K7 w", "ed").has(json!({"violation": {"rule": "no-piece"}}));
    assert_eq!(server.audit("", "de Open de Paris\n\n[Event \"a\"]\n1. Nf3 *")["replay"]["valid"], true);
}
