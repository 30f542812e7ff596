//! What people send gives the same answer as the clean form.

use serde_json::{Value, json};

use crate::harness::*;

#[track_caller]
fn all_read_as(path: &str, clean: Value, bodies: impl IntoIterator<Item = impl ToString>) {
    let server = start();
    let expected = server.post(path, clean).has(json!({"legal": true}));
    for body in bodies.into_iter().map(|body| body.to_string()) {
        assert_eq!(server.post(path, &body).json, expected, "{body}");
    }
}

#[test]
fn json_a_form_and_a_query_agree_under_any_content_type() {
    let server = start();
    let body = r#"{"moves": ["e2e4", "d7d5"], "move": "c2c4", "options": {"repetition": 2}}"#;
    let form = "moves=e2e4%2Cd7d5&move=c2c4&repetition=2";
    let expected = server.post(ADJUDICATE, body).has(json!({"legal": true}));
    for media in ["application/json", "application/x-www-form-urlencoded", "text/plain; charset=utf-8"] {
        for body in [body, form, &format!("\u{feff}{body}\r\n")] {
            assert_eq!(server.send("POST", ADJUDICATE, &[("content-type", media)], body).json, expected);
        }
    }
    assert_eq!(server.get(&format!("{ADJUDICATE}?{form}")).json, expected);
    assert_eq!(server.get("/v1/MWChess/adjudicate?moves=e2e4+d7d5&move=c2c4&repetition=2").json, expected);
}

#[test]
fn nulls_and_empty_moves_are_fields_left_out() {
    let bodies = [
        json!({"move": "e4", "position": null, "moves": null, "options": null}),
        json!({"move": "e4", "fen": "startpos", "moves": "", "options": {"repetition": null, "goal": null}}),
        json!({"move": "e4", "moves": [], "options": {}}),
    ];
    all_read_as(ADJUDICATE, json!({"move": "e4"}), bodies);
}

#[test]
fn a_number_may_be_a_string_and_moves_one_string() {
    let clean = json!({"moves": ["e2e4", "d7d5"], "move": "a3", "options": {"no_capture_limit": 3}});
    let body = |moves| json!({"moves": moves, "move": "a3", "options": {"no_capture_limit": "3"}});
    all_read_as(ADJUDICATE, clean, ["e2e4 d7d5", "e2e4,d7d5", " e4,\n d5 "].map(body));
}

#[test]
fn json_may_have_white_space_and_escapes() {
    let bodies = [
        "{ \"moves\" : [\n\t\"b4a6/e5f6\" ,\r\n \"k11j10\"\n ] , \"move\" : \"f6g7\" }",
        r#"{"moves": ["b4a6\/e5f6", "\u006b11j10"], "\u006dove": "f6\u00677"}"#,
    ];
    all_read_as("/v1/engagement/adjudicate", json!({"moves": ["b4a6/e5f6", "k11j10"], "move": "f6g7"}), bodies);
}

#[test]
fn a_position_as_people_paste_it() {
    let ask = |position: &str| json!({"position": format!("7k/8/8/8/8/8/4P3/K7{position}"), "move": "e4"});
    let forms = [" w", "_w_-_-_0_1", "+w+-+-+0+1", "  W \t- - 0 1\n", " w KQkq e6 0 1", " w - -"];
    all_read_as(ADJUDICATE, ask(" w - - 0 1"), forms.map(ask));

    let ask = |tags| json!({"position": format!("2p/3/3/PCC w - - 0 1 {tags}"), "move": "a1a2"});
    let forms = ["used:w-bomb,b-bomb infected:c1,b1", "status:blue infected:b1,c1 used:b-bomb,w-bomb"];
    all_read_as("/v1/unconventional/adjudicate", ask("infected:b1,c1 used:b-bomb,w-bomb"), forms.map(ask));
}

#[test]
fn a_move_as_people_write_it() {
    let ask = |text| json!({"position": "7k/8/8/4p3/8/8/8/K3N3 w", "move": text});
    let forms = [
        "e1-e5",
        "E1E5",
        "Ne1-e5",
        "e1xe5",
        "Nxe5",
        "Ne5",
        "Nxe5#",
        "Ne5+!?",
        "e1–e5",
        "N×e5",
        "♘xe5",
        "ｅ１ｅ５",
        " e1e5 ",
    ];
    all_read_as(ADJUDICATE, ask("e1e5"), forms.map(ask));
}

#[test]
fn an_exchange_and_a_blitz_in_each_of_their_forms() {
    let ask = |text| json!({"position": "h7/I7/C7/7f/8/8/8/4F3 w", "move": text});
    let path = "/v1/world-war/adjudicate";
    all_read_as(path, ask("a7a8=B"), ["a7a8b", "a7-a8xH=B", "A7A8=B"].map(ask));
    all_read_as(path, ask("blitz:a6a8=B"), ["a6>a8xH=B", "a6>a7=B", "blitz:a6a7=B"].map(ask));
}

#[test]
fn a_wrong_piece_letter_is_not_forgiven() {
    start().post(ADJUDICATE, "move=Ne2-e4").has(json!({"violation": {"rule": "no-piece"}}));
}

#[test]
fn a_step_in_capitals_is_never_taken_for_a_bishop() {
    let server = start();
    let ask = |text| server.post(ADJUDICATE, json!({"position": "7k/8/8/8/8/2n5/1P1B4/K7 w", "move": text}));
    ask("B2xc3").has(json!({"move": "d2c3"}));
    ask("b2xc3").has(json!({"move": "b2c3"}));
    ask("B2XC3").has(json!({"move": "b2c3"}));
    ask("BXC3").refused(422, "unreadable-move", "move", "BXC3");
}
