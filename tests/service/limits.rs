//! Each limit, just under it and just over it.

use std::io::Write;

use serde_json::{Value, json};

use crate::harness::*;

/// `request` makes a body of the size that it is given.
#[track_caller]
fn holds<T: ToString>(
    server: &Server,
    path: &str,
    limit: usize,
    (field, flag): (&str, &str),
    request: impl Fn(usize) -> T,
) {
    server.post(path, request(limit)).ok();
    let answer = server.post(path, request(limit + 1));
    let problem = answer.refused(413, "too-large", field, flag);
    assert!(text(&problem["detail"]).contains(&limit.to_string()));
}

fn endless(plies: usize) -> Value {
    json!({"moves": shuffle(plies), "options": {"repetition": 0, "no_capture_limit": 0}})
}

fn with(mut object: Value, name: &str, value: impl Into<Value>) -> Value {
    object[name] = value.into();
    object
}

fn entry(plies: usize) -> Value {
    with(with(endless(plies), "variant", "mwchess"), "move", "e4")
}

const PGN: &str = "/v1/pgn?variant=mwchess&repetition=0&no_capture_limit=0";

fn record(plies: usize) -> String {
    format!("{} *\n", shuffle(plies).join(" "))
}

#[test]
fn a_body_has_16_mib_and_a_larger_one_is_refused_before_it_is_sent() {
    let server = start();
    server.post(ADJUDICATE, format!("move=e4{}", " ".repeat((16 << 20) - 7))).has(json!({"legal": true}));
    let answer = read_to_end(server.begin_post(ADJUDICATE, (16 << 20) + 1, ""));
    assert!(answer.starts_with("HTTP/1.1 413") && answer.contains("16777216 bytes in a body"), "{answer}");
}

#[test]
fn a_client_that_sends_an_oversized_body_whole_still_reads_the_refusal() {
    let server = start_with(&["--max-body-bytes", "1000"]);
    let mut stream = server.begin_post(ADJUDICATE, 20 << 20, "");
    stream.write_all(&vec![b' '; 20 << 20]).unwrap();
    assert!(read_to_end(stream).contains("--max-body-bytes"));
}

#[test]
fn a_chunked_body_has_the_same_limit() {
    let server = start_with(&["--max-body-bytes", "1000"]);
    for (bytes, status) in [(1000, "200"), (1001, "413")] {
        let mut stream = std::net::TcpStream::connect(&server.address).unwrap();
        let head = "HTTP/1.1\r\nHost: test\r\nConnection: close\r\nTransfer-Encoding: chunked";
        write!(stream, "POST {ADJUDICATE} {head}\r\n\r\n{bytes:x}\r\n{:bytes$}\r\n0\r\n\r\n", "move=e4").unwrap();
        assert_eq!(&read_to_end(stream)[9..12], status);
    }
}

#[test]
fn a_batch_has_10_000_entries_and_a_file_as_many_games() {
    let server = start();
    holds(&server, "/v1/batch", 10_000, ("requests", "--max-entries"), |n| json!({"requests": vec![entry(0); n]}));
    holds(&server, PGN, 10_000, ("body", "--max-entries"), |n| record(1).repeat(n));
}

#[test]
fn a_game_has_20_000_moves() {
    let server = start();
    holds(&server, REPLAY, 20_000, ("moves", "--max-moves"), endless);
    holds(&server, "/v1/mwchess/position", 20_000, ("moves", "--max-moves"), endless);
    let games = json!([{"replay": {"plies": 20_000}}, {"error": {"code": "too-large"}}]);
    server.post(PGN, record(20_000) + &record(20_001)).has(json!({"games": games}));
}

#[test]
fn a_game_with_detail_has_2_000_moves() {
    holds(&start(), REPLAY, 2_000, ("moves", "--max-detail-moves"), |n| with(endless(n), "detail", true));
}

#[test]
fn a_request_has_a_limit_on_all_its_moves() {
    let server = start_with(&["--max-request-moves", "50"]);
    holds(
        &server,
        "/v1/batch",
        50,
        ("requests", "--max-request-moves"),
        |n| json!({"requests": [entry(20), entry(n - 22)]}),
    );
    holds(&server, PGN, 50, ("body", "--max-request-moves"), |n| record(20) + &record(n - 20));
    holds(&server, REPLAY, 50, ("moves", "--max-request-moves"), endless);
}

#[test]
fn by_default_a_request_has_2_000_000_moves() {
    // Each game stops at its first move, so the count is tested without the work.
    let file = |n: usize| format!("{}*\n", "a1 ".repeat(20_000)).repeat(100) + &"a1 *\n".repeat(n - 2_000_000);
    holds(&start(), PGN, 2_000_000, ("body", "--max-request-moves"), file);
}

#[test]
fn the_answer_to_a_batch_or_a_file_has_a_limit() {
    let batch = json!({"requests": [entry(0), entry(2)]}).to_string();
    for (path, body, field) in [("/v1/batch", batch, "requests"), (PGN, record(2).repeat(2), "body")] {
        let bytes = start().post(path, &body).text.len();
        let within = |limit: usize| start_with(&["--max-answer-bytes", &limit.to_string()]).post(path, &body);
        within(bytes).ok();
        within(bytes - 1).refused(413, "too-large", field, "--max-answer-bytes");
    }
}

#[test]
fn each_limit_has_an_environment_variable() {
    let help = run(&["--help"], b"").1;
    for flag in help.split_whitespace().filter(|word| word.starts_with("--max-")) {
        assert!(help.contains(&format!("ARBITER_{}=", flag[2..].replace('-', "_").to_uppercase())), "{flag}");
    }
    holds(&launch(binary().env("ARBITER_MAX_MOVES", "5")), REPLAY, 5, ("moves", "--max-moves"), endless);
}

#[test]
fn position_text_has_8_kib_a_move_2_kib_and_a_counter_1_000_000() {
    let server = start();
    let ask = |position: &str, text: &str| server.post(ADJUDICATE, json!({"position": position, "move": text}));
    let kings = "7k/8/8/8/8/8/8/K7 w";
    ask(&format!("{kings:8192}"), &format!("{:2048}", "a1a2")).has(json!({"legal": true}));
    ask(&format!("{kings:8193}"), "a1a2").refused(422, "invalid-position", "position", "8192");
    ask(kings, &format!("{:2049}", "a1a2")).refused(422, "unreadable-move", "move", "2048");
    ask(&format!("{kings} - - 1000000 1000000"), "a1a2").ok();
    for counters in ["1000001 1", "0 1000001"] {
        ask(&format!("{kings} - - {counters}"), "a1a2").refused(422, "invalid-position", "position", "1000000");
    }
}

#[test]
fn a_position_that_grows_past_8_kib_can_be_sent_back() {
    let server = start();
    let position = format!("p1/F1/2/P1 w - - 0 1 burrowed:{}", vec!["w-dark"; 1166].join(","));
    let answer = server.post("/v1/unconventional/adjudicate", json!({"position": position, "move": "burrow:a3"})).ok();
    assert!(position.len() <= 8192 && text(&answer["position"]).len() > 8192);
    server.post("/v1/unconventional/position", &answer["resume"]).has(json!({"position": answer["position"]}));
}
