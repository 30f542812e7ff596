//! Live moves are answered whatever else the service is sent.

use std::io::Write;

use serde_json::{Value, json};

use crate::harness::*;

fn batch(entries: usize) -> String {
    json!({"requests": vec![json!({"variant": "mwchess", "move": "e4"}); entries]}).to_string()
}

#[track_caller]
fn refuses_bulk_and_answers_live_moves(server: &Server, bulk: &str) {
    let refused = server.post("/v1/batch", bulk);
    assert_eq!(refused.header("retry-after"), Some("1"));
    refused.refused(503, "overloaded", Value::Null, "no room");
    server.post(ADJUDICATE, "move=e4").has(json!({"legal": true}));
    server.get("/healthz").has(json!({"status": "ok"}));
}

#[test]
fn a_full_pool_refuses_large_requests_only() {
    let server = start_with(&["--pool-threads", "1", "--pool-queue", "0"]);
    // Two million moves on the large board: far more work than the few requests below.
    let game = format!("{}*\n", "a1a2 o15o14 a2a1 o14o15 ".repeat(5_000)).repeat(100);
    let _audit = server.begin_post("/v1/pgn?variant=engagement&repetition=0&no_capture_limit=0", game.len(), &game);
    server.await_metric("arbiter_pool_jobs 1");
    refuses_bulk_and_answers_live_moves(&server, &batch(1000));
}

#[test]
fn bodies_in_flight_are_bounded_and_their_room_comes_back() {
    let (bulk, held) = (batch(3000), 900_000);
    let server = start_with(&["--max-in-flight-bytes", &(held + bulk.len() - 1).to_string()]);
    let slow_sender = server.begin_post("/v1/batch", 1_000_000, &" ".repeat(held));
    server.await_metric("arbiter_bytes_in_flight 900000");
    refuses_bulk_and_answers_live_moves(&server, &bulk);
    server.post("/v1/batch", bulk.replacen("e4", "e", 1)).ok();
    drop(slow_sender);
    server.await_metric("arbiter_bytes_in_flight 0");
    server.post("/v1/batch", bulk).ok();
}

#[test]
fn a_request_that_does_not_arrive_in_time_gets_408() {
    let server = start_with(&["--read-timeout", "1"]);
    let slow_body = server.begin_post(ADJUDICATE, 7, "move");
    let slow_heads = ["", "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n"].map(|earlier_request| {
        let mut stream = std::net::TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        write!(stream, "{earlier_request}POST /v1/mwch").unwrap();
        stream
    });
    server.post(ADJUDICATE, "move=e4").has(json!({"legal": true}));
    let answer = read_to_end(slow_body);
    assert!(answer.starts_with("HTTP/1.1 408") && answer.contains(r#""code":"timeout""#), "{answer}");
    assert_eq!(slow_heads.map(|stream| read_to_end(stream).contains("HTTP/1.1 408")), [true, true]);
}
