//! Positions, moves and files as people paste and send them.

use serde_json::{Value, json};

use crate::harness::*;

const KINGS: &str = "4k3/p7/8/8/8/8/P7/4K3";

#[test]
fn a_position_is_read_however_it_is_wrapped() {
    let server = start();
    let position = |text: &str| server.post("/v1/mwchess/position", json!({"position": text.replace('@', KINGS)}));
    for text in [
        "@ w - - 0 0",
        "@ w - - 0 1;",
        "@/ w",
        "@ w - - 0 1/",
        "@ w - - bm e4; id \"x: hmvc 9; y\";",
        "@ w - - bm e4",
        "[FEN \"@ w - - 0 1\"]",
        "fen @ w",
        "position fen @ w - - 0 1",
        "FEN: @ w",
        "\"@ w\"",
        "@ w - - 0 1 ;D1 7 ;D2 49",
    ] {
        position(text).has(json!({"position": format!("{KINGS} w - - 0 1")}));
    }
    position("@ w - - hmvc 7; fmvn 30;").has(json!({"position": format!("{KINGS} w - - 7 30")}));
    for text in [
        "@ w - - 0 1 moves a2a3",
        "@ w - - 0 1; moves a2a3",
        "@ w - - O 1;",
        "@ w - - bm e4; moved:a2",
        "@ w - - hmvc x;",
    ] {
        position(text).refused(422, "invalid-position", "position", "");
    }
}

#[test]
fn a_move_is_read_however_it_is_given() {
    let server = start();
    let squares = json!({"from": "e2", "to": "E4", "promotion": "q"});
    for variant in ["mwchess", "chess"] {
        let path = format!("/v1/{variant}/adjudicate");
        for sent in [json!("1. e4"), json!("1.e2e4"), json!("e2 e4"), json!("e2 - e4"), json!("兵e4"), squares.clone()]
        {
            server.post(&path, json!({"move": sent})).has(json!({"move": "e2e4"}));
            server.post(&path, json!({"moves": [sent], "move": "1... e5"})).has(json!({"move": "e7e5"}));
        }
        server.post(&path, &squares).has(json!({"move": "e2e4"}));
        server.post(&path, json!({"move": "e2\u{7f}e4"})).refused(422, "unreadable-move", "move", "cannot be read");
        for pass in ["--", "Z0", "0000"] {
            server.post(&path, json!({"move": pass})).refused(422, "unreadable-move", "move", "is a null move");
        }
    }
    server.post(ADJUDICATE, json!({"moves": "b4 a6", "move": "車c3"})).has(json!({"move": "a1c3"}));
    let promotes = json!({"position": "7k/4P3/8/8/8/8/8/K7 w", "move": {"from": "e7", "to": "e8", "promotion": "q"}});
    server.post("/v1/chess/adjudicate", promotes).has(json!({"move": "e7e8q"}));
    server.post(ADJUDICATE, json!({"move": "e4", "from": "d2"})).refused(400, "invalid-request", "move", "either");
    assert_eq!(server.get("/v1/mwchess/legal-moves?from=").ok(), server.get("/v1/mwchess/legal-moves").ok());
}

#[test]
fn moves_may_be_pasted_movetext() {
    let server = start();
    let replay = |moves: &str| server.post("/v1/chess/replay", json!({"moves": moves}));
    let pasted = "1. e4 {best, by test} a6 (1... e5 2. Nf3) 2.e5 d5\n3. exd6 e.p. $1 1-0";
    replay(pasted).has(json!({"valid": true, "plies": 5, "claim": "unverified", "warnings": []}));
    replay("1. e4 e5 4. d4").has(json!({"valid": true, "warnings": [{"code": "move-number"}]}));
    for (moves, words) in
        [("e4 {e5", "never closed"), ("e4;e5", "a comment"), ("e4 1-0 e5", "after"), ("[White \"Li\"] e4", "/v1/pgn")]
    {
        replay(moves).refused(422, "unreadable-move", "moves", words);
    }
}

const GBK: &[u8] = b"[White \"\xd5\xc5\xce\xb0\"]\n[Variant \"mwchess\"]\n1. e4 *\n";

fn has_the_name(answer: Answer) {
    answer.has(json!({"games": [{"tags": {"White": "张伟"}, "replay": {"warnings": []}}], "summary": {"warned": 0}}));
}

#[test]
fn a_file_is_read_in_the_encoding_that_is_named() {
    let server = start();
    let post = |query: &str, media| server.send("POST", &format!("/v1/pgn{query}"), &[("content-type", media)], GBK);
    post("", "text/plain")
        .has(json!({"games": [{"replay": {"warnings": [{"code": "not-utf8"}]}}], "summary": {"warned": 1}}));
    has_the_name(post("?encoding=gbk", "text/plain; charset=utf-8"));
    has_the_name(post("", "text/plain; charset=GBK"));
    post("?encoding=klingon", "text/plain").refused(400, "invalid-request", "encoding", "not known");
    let (_, output, _) = run(&["audit", "-", "--json", "--encoding=gbk"], GBK);
    assert_eq!(serde_json::from_str::<Value>(&output).unwrap()["games"][0]["tags"]["White"], "张伟");
}

#[test]
fn a_file_may_come_in_a_form() {
    let server = start();
    let part = |name: &str, body: &[u8]| {
        [format!("--b\r\nContent-Disposition: form-data; name={name}\r\n\r\n").as_bytes(), body, b"\r\n"].concat()
    };
    let post = |parts: &[&[u8]]| {
        server.send(
            "POST",
            "/v1/pgn",
            &[("content-type", "multipart/form-data; boundary=b")],
            [&parts.concat(), &b"--b--\r\n"[..]].concat(),
        )
    };
    let (file, field) = (part("\"f\"; filename=\"round.pgn\"", GBK), part("\"encoding\"", b"gbk"));
    has_the_name(post(&[&file, &field]));
    post(&[&file, &file]).refused(400, "invalid-request", "body", "more than one file");
    post(&[&field]).refused(400, "invalid-request", "body", "no file");
}

#[test]
fn the_command_prints_each_kind_of_warning_once_or_all_of_them() {
    let file = GBK.repeat(3);
    let (code, output, _) = run(&["audit", "-"], &file);
    assert!(code == 0 && output.starts_with("-:1: ") && output.contains("[3 games in this file]"), "{output}");
    assert_eq!(output.matches("(not-utf8)").count(), 1);
    assert_eq!(run(&["audit", "-", "--warnings"], &file).1.matches("(not-utf8)").count(), 3);
}

#[test]
fn tags_that_were_read_can_be_written() {
    let server = start();
    let tags = server.post("/v1/pgn", "[board-no \"1\t2\"]\n*").ok()["games"][0]["tags"].take();
    assert!(text(&server.post(REPLAY, json!({"tags": tags})).ok()["pgn"]).contains("[board_no \"1 2\"]"));
}
