//! Ordinary clients that use a connection in less usual ways.

use std::io::Read;
use std::net::Shutdown;

use flate2::Compression;
use flate2::read::GzEncoder;

use crate::harness::*;

fn post(path: &str, headers: &str, body: &[u8]) -> Vec<u8> {
    let head = format!("POST {path} HTTP/1.1\r\nHost: test\r\n{headers}Content-Length: {}\r\n\r\n", body.len());
    [head.as_bytes(), body].concat()
}

/// Sends everything, closes the sending half, and only then reads.
fn answers_after_a_half_close(server: &Server, requests: &[u8]) -> usize {
    let client = server.open(requests);
    client.shutdown(Shutdown::Write).unwrap();
    read_to_end(client).matches("HTTP/1.1 200 OK").count()
}

#[test]
fn a_client_that_half_closes_gets_the_answers_that_need_no_waiting() {
    let (server, one_move) = (start(), post(ADJUDICATE, "", b"move=e4"));
    for requests in [1, 200] {
        assert_eq!(answers_after_a_half_close(&server, &one_move.repeat(requests)), requests);
    }
}

#[test]
fn pipelined_requests_of_any_size_are_answered_in_order() {
    let mut packed = Vec::new();
    let file = "[Event \"a\"]\n\n1. Nf3 Nf6 *\n\n".repeat(2000);
    GzEncoder::new(file.as_bytes(), Compression::none()).read_to_end(&mut packed).unwrap();
    let audit = post("/v1/pgn?format=text", "Content-Encoding: gzip\r\n", &packed);
    let long_head = post("/nowhere", &format!("X-Padding: {}\r\n", "x".repeat(5000)), b"");
    let moves = post(ADJUDICATE, "", b"move=e4").repeat(100);
    let last = post(ADJUDICATE, "Connection: close\r\n", b"move=zz");
    let server = start();
    let answers = read_to_end(server.open([&audit[..], &moves, &long_head, &audit, &last].concat()));
    let statuses: Vec<_> = answers.split("HTTP/1.1 ").skip(1).map(|answer| &answer[..3]).collect();
    assert_eq!(statuses, [vec!["200"; 101], vec!["404", "200", "422"]].concat());
}

#[test]
fn a_client_that_offers_an_upgrade_is_told_that_the_connection_closes() {
    let offer = "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABkAAQAAP__\r\n";
    let answer = read_to_end(start().open(post(ADJUDICATE, offer, b"move=e4")));
    assert!(answer.starts_with("HTTP/1.1 200") && answer.contains("\r\nconnection: close\r\n"), "{answer}");
    assert!(!answer.contains("upgrade"), "{answer}");
}

#[test]
fn a_body_that_is_cut_off_is_refused_in_plain_words() {
    let server = start();
    let client = server.begin_post(ADJUDICATE, 100, "move=e4");
    client.shutdown(Shutdown::Write).unwrap();
    assert!(read_to_end(client).contains("The body is broken: the connection ended before it did."));
}

/// A program that starts itself again has a variable that it was not given.
#[cfg(target_os = "linux")]
#[test]
fn the_service_runs_as_it_was_started() {
    let server = start();
    assert_eq!(std::fs::read(format!("/proc/{}/environ", server.process.id())).unwrap(), b"");
}
