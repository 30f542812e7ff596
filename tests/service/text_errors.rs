//! Under `format=text` an error is its sentence, with the status and the headers that it has as JSON.

use std::io::Read;

use flate2::Compression;
use flate2::read::GzEncoder;
use serde_json::json;

use crate::harness::*;

#[track_caller]
fn is_the_sentence_of(plain: Answer, problem: Answer) {
    assert!(problem.status >= 400, "{}", problem.text);
    assert_eq!(plain.header("content-type"), Some("text/plain; charset=utf-8"), "{}", plain.text);
    assert_eq!((plain.status, plain.header("allow")), (problem.status, problem.header("allow")));
    assert_eq!(plain.text, format!("{}\n", text(&problem.json["detail"])));
}

#[test]
fn whatever_is_refused_and_wherever_text_is_asked_for() {
    let server = start();
    for (path, name, value) in [
        (ADJUDICATE, "move", "e2e9"),
        (ADJUDICATE, "mvoe", "e4"),
        (ADJUDICATE, "lang", "fr"),
        (ADJUDICATE, "options", "1"),
        ("/v1/mwchess/position", "moves", "e4,Nf6"),
        ("/v1/shogi/adjudicate", "move", "e4"),
        ("/v1/mwchess/adjudcate", "move", "e4"),
        ("/v1/mwchess/rules", "q", "pawn"),
    ] {
        let (form, object) = (format!("{name}={value}"), json!({name: value}));
        let with_query = format!("{path}?format=text");
        for plain in [
            server.post(path, format!("{form}&format=text")),
            server.post(&with_query, &form),
            server.send("POST", path, &[("accept", "text/plain")], form.clone()),
        ] {
            is_the_sentence_of(plain, server.post(path, &form));
        }
        is_the_sentence_of(server.post(path, json!({name: value, "format": "TEXT"})), server.post(path, object));
    }
    for path in ["/v1/mwchess/rules/check-mate?lang=zh", "/v1/chess/board.svg?moves=e5", "/nowhere?"] {
        is_the_sentence_of(server.get(&format!("{path}&format=text")), server.get(path));
    }
    is_the_sentence_of(server.post(&format!("{ADJUDICATE}?format=text"), "{"), server.post(ADJUDICATE, "{"));
}

#[test]
fn a_large_a_packed_and_a_multipart_body_may_ask_for_it() {
    let server = start();
    let large = |format| json!({"moves": vec!["e4"; 20_001], "format": format});
    is_the_sentence_of(server.post(REPLAY, large("text")), server.post(REPLAY, large("json")));

    let mut packed = Vec::new();
    GzEncoder::new(&b"move=zz&format=text"[..], Compression::fast()).read_to_end(&mut packed).unwrap();
    let plain = server.send("POST", ADJUDICATE, &[("content-encoding", "gzip")], packed);
    is_the_sentence_of(plain, server.post(ADJUDICATE, "move=zz"));

    let part = |name, value| format!("--b\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n");
    let upload = |format| {
        let form = part("file", "1. e4 *") + &part("format", format) + "--b--\r\n";
        server.send("POST", "/v1/pgn?variant=shogi", &[("content-type", "multipart/form-data; boundary=b")], form)
    };
    is_the_sentence_of(upload("text"), upload("json"));
}

#[test]
fn a_position_with_several_faults_has_them_all() {
    let (server, path) = (start(), "/v1/chess/position?position=8/8/8/8/8/8/8/8+w");
    let problem = server.get(path).refused(422, "invalid-position", "position", "\"faults\"");
    let faults: String = items(&problem["faults"]).iter().map(|fault| format!("  {}\n", text(fault))).collect();
    assert_eq!(
        server.get(&format!("{path}&format=text")).text,
        format!("{}\nfaults:\n{faults}", text(&problem["detail"]))
    );
}

#[test]
fn a_client_that_takes_json_as_well_gets_json() {
    let server = start();
    let ask = |accept, body| server.send("POST", ADJUDICATE, &[("accept", accept)], body);
    for accept in
        ["application/json, text/plain, */*", "text/plain, application/problem+json", "image/svg+xml, text/plain"]
    {
        ask(accept, "move=zz").refused(422, "unreadable-move", "move", "zz");
    }
    ask("text/plain", "move=zz&format=json").refused(422, "unreadable-move", "move", "zz");
    // A file is no form, whatever it holds.
    server.post("/v1/pgn?variant=shogi", "format=text").refused(404, "unknown-variant", "variant", "shogi");
}

#[test]
fn it_is_counted_under_its_code() {
    let server = start();
    server.post(ADJUDICATE, "move=zz&format=text");
    server.await_metric(r#"arbiter_refusals_total{route="adjudicate",variant="mwchess",code="unreadable-move"} 1"#);
}
