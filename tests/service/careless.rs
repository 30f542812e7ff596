//! Clients that never read, never finish or never leave.

use std::io::{Read, Write};

use serde_json::json;

use crate::harness::*;

/// A small entry with a large answer: 253 pieces die.
fn purges(entries: usize) -> String {
    let position = format!("p{}/{}PI{} w", "t".repeat(15), "tttttttttttttttt/".repeat(14), "t".repeat(14));
    json!({"requests": vec![json!({"variant": "unconventional", "move": "purge:b1", "position": position}); entries]})
        .to_string()
}

#[track_caller]
fn answers_live_moves(server: &Server) {
    server.post(ADJUDICATE, "move=e4").has(json!({"legal": true}));
    server.get("/v1/mwchess/legal-moves").ok();
    let mut in_two_parts = server.begin_post(ADJUDICATE, 7, "move");
    server.get("/healthz").ok();
    in_two_parts.write_all(b"=e4").unwrap();
    assert!(read_to_end(in_two_parts).contains(r#"{"legal":true"#));
}

#[test]
fn unread_answers_stop_waiting_jobs_and_no_live_move() {
    let server = start_with(&["--max-in-flight-bytes", "10000000", "--pool-threads", "1"]);
    let bulk = purges(900);
    let mut clients = [0; 6].map(|_| server.begin_post("/v1/batch", bulk.len(), &bulk));
    let mut statuses = clients.each_mut().map(|client| {
        let mut head = [0; 12];
        client.read_exact(&mut head).unwrap();
        String::from_utf8_lossy(&head[9..]).into_owned()
    });
    statuses.sort();
    assert_eq!(statuses, ["200", "503", "503", "503", "503", "503"]);
    assert!(server.metric("arbiter_bytes_in_flight") > 10_000_000);
    answers_live_moves(&server);
}

#[test]
fn an_unread_answer_loses_its_memory_and_its_socket_at_the_deadline() {
    let server = start_with(&["--read-timeout", "1"]);
    let bulk = purges(900);
    let client = server.begin_post("/v1/batch", bulk.len(), &bulk);
    client.peek(&mut [0]).unwrap();
    server.await_metric("arbiter_bytes_in_flight 0");
    server.await_metric("arbiter_connections 1");
    assert!(!read_to_end(client).ends_with("]}\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn static_files_are_never_copied() {
    let server = start();
    let ask =
        |coding| format!("GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: test\r\nAccept-Encoding: {coding}\r\n\r\n");
    let clients: Vec<_> =
        ["identity", "gzip"].repeat(50).iter().map(|coding| server.open(ask(coding).repeat(16))).collect();
    clients.iter().for_each(|client| assert!(client.peek(&mut [0]).is_ok()));
    answers_live_moves(&server);
    assert!(server.peak_mib() < 50, "{} MiB", server.peak_mib());
}

#[cfg(target_os = "linux")]
#[test]
fn pipelined_requests_are_not_decoded_far_ahead_of_their_turn() {
    let server = start();
    let scripts = "GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: test\r\n\r\n".repeat(1000);
    let with_a_body =
        format!("POST {ADJUDICATE} HTTP/1.1\r\nHost: test\r\nContent-Length: 3000\r\n\r\n{:3000}", "move=e4");
    let clients: Vec<_> =
        ["", &with_a_body].repeat(25).iter().map(|first| server.open(format!("{first}{scripts}"))).collect();
    clients.iter().for_each(|client| assert!(client.peek(&mut [0]).is_ok()));
    answers_live_moves(&server);
    // Decoded, they would take 200 MiB.
    assert!(server.peak_mib() < 50, "{} MiB", server.peak_mib());
}

#[test]
fn a_refused_chunked_body_closes_its_connection() {
    let server = start_with(&["--read-timeout", "1", "--max-body-bytes", "10"]);
    let cases =
        [(ADJUDICATE, "4\r\nmove", "408"), (ADJUDICATE, "b\r\nmove=e2-e4+", "413"), ("/nowhere", "1\r\nm", "404")];
    let send = |(path, chunk, status)| {
        (
            server.open(format!("POST {path} HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n{chunk}\r\n")),
            status,
        )
    };
    for (mut client, status) in cases.map(send) {
        let mut answer = String::new();
        client.read_to_string(&mut answer).unwrap();
        assert!(answer[9..].starts_with(status) && answer.contains("connection: close"), "{answer}");
    }
}

#[test]
fn pipelined_bodies_are_read_and_one_that_stalls_gets_408() {
    let server = start_with(&["--read-timeout", "1"]);
    let post = |body| format!("POST {ADJUDICATE} HTTP/1.1\r\nHost: test\r\nContent-Length: 7\r\n\r\n{body}");
    let answers = read_to_end(server.open(["move=e4", "move=d4", "move=c4", "move"].map(post).concat()));
    let statuses: Vec<_> = answers.split("HTTP/1.1 ").skip(1).map(|answer| &answer[..3]).collect();
    assert_eq!(statuses, ["200", "200", "200", "408"]);
}

#[test]
fn at_the_limit_of_connections_the_stalest_give_way() {
    let server = start_with(&["--max-connections", "20"]);
    let mut live = server.open("GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n");
    assert!(live.read(&mut [0; 1024]).unwrap() > 0);
    let mut heads: Vec<_> = (0..100).map(|_| server.open("GET /healthz HTTP/1.1\r\nX-Padding: ")).collect();
    answers_live_moves(&server);
    assert!(server.metric("arbiter_connections") <= 20 && server.metric("arbiter_connections_dropped_total") >= 80);
    assert_eq!(read_to_end(heads.remove(0)), "");
    live.write_all(b"GET /healthz HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n").unwrap();
    assert!(read_to_end(live).starts_with("HTTP/1.1 200"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_of_many_short_tags_takes_little_more_memory_than_its_answer() {
    let server = start();
    let tags: String = (0..190).map(|name| format!("[{name:x}\"\"]")).collect();
    server.post("/v1/pgn?variant=mwchess&format=text", format!("{tags}\n*\n").repeat(5000));
    assert!(server.get("/metrics").text.contains("verdict=\"valid\"} 5000"));
    assert!(server.peak_mib() < 60, "{} MiB", server.peak_mib());
}

#[test]
fn a_log_that_nobody_reads_loses_lines_and_stops_nothing() {
    let server = start_with(&["--access-log"]);
    let requests = "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n".repeat(499);
    for _ in 0..12 {
        let client = server.open(format!("{requests}GET /healthz HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n"));
        assert_eq!(read_to_end(client).matches("HTTP/1.1 200").count(), 500);
    }
    assert!(server.metric("arbiter_log_lines_dropped_total") > 0);
}

#[cfg(target_os = "linux")]
#[test]
fn input_that_grows_as_it_is_decoded_is_refused_first() {
    let server = start();
    let part = |name: &str| format!("--b\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n").into_bytes();
    let form =
        [part("file"), b"1. e4 *\r\n".into(), part("notes"), vec![0xff; 16_000_000], b"\r\n--b--\r\n".into()].concat();
    let refused = server.send("POST", "/v1/pgn", &[("content-type", "multipart/form-data; boundary=b")], form);
    refused.refused(413, "too-large", "notes", "4096 bytes");
    server.post(ADJUDICATE, format!("move={}", "\u{1}".repeat(16_000_000))).refused(
        400,
        "invalid-request",
        "move",
        "binary",
    );
    assert!(server.peak_mib() < 100, "{} MiB", server.peak_mib());

    let server = start_with(&["--max-answer-bytes", "1000000"]);
    let unreadable_moves = format!("[Event \"a\"]\n1. e4 {}", format!("a{}1 ", "\u{1}".repeat(2000)).repeat(7000));
    server.post("/v1/pgn?with_moves=true", unreadable_moves).refused(413, "too-large", "body", "--max-answer-bytes");
    assert!(server.peak_mib() < 100, "{} MiB", server.peak_mib());
}
