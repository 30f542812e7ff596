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
fn a_client_that_half_closes_loses_no_request() {
    let server = start();
    let mut packed = Vec::new();
    let file = "[Event \"a\"]\n\n1. Nf3 Nf6 *\n\n".repeat(2000);
    GzEncoder::new(file.as_bytes(), Compression::none()).read_to_end(&mut packed).unwrap();
    let (one_move, audit) =
        (post(ADJUDICATE, "", b"move=e4"), post("/v1/pgn?format=text", "Content-Encoding: gzip\r\n", &packed));
    for _ in 0..10 {
        assert_eq!(answers_after_a_half_close(&server, &one_move.repeat(200)), 200);
        assert_eq!(answers_after_a_half_close(&server, &audit), 1);
    }
    assert_eq!(answers_after_a_half_close(&server, &[&audit[..], &one_move.repeat(100), &audit].concat()), 102);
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

#[test]
fn a_304_varies_as_its_200_does() {
    let server = start();
    let whole = server.get("/openapi.json");
    let fresh = server.send("GET", "/openapi.json", &[("if-none-match", whole.header("etag").unwrap())], "");
    assert_eq!((fresh.status, fresh.header("vary")), (304, whole.header("vary")));
}

/// A program that starts itself again has a variable that it was not given.
#[cfg(target_os = "linux")]
#[test]
fn the_service_runs_as_it_was_started() {
    let server = start();
    assert_eq!(std::fs::read(format!("/proc/{}/environ", server.process.id())).unwrap(), b"");
}
