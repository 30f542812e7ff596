//! gzip, in both directions.

use std::io::Read;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use serde_json::json;

use crate::harness::*;

fn all_of(mut stream: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    bytes
}

pub fn gzip(text: &str) -> Vec<u8> {
    all_of(GzEncoder::new(text.as_bytes(), Compression::default()))
}

#[test]
fn large_answers_are_compressed_for_those_who_ask() {
    let server = start();
    for path in ["/v1/mwchess/rules", "/openapi.json", "/playground/style.css"] {
        let (plain, packed) =
            (server.get(path), server.send("GET", path, &[("accept-encoding", "br, gzip;q=0.5")], ""));
        assert_eq!([plain.header("content-encoding"), packed.header("content-encoding")], [None, Some("gzip")]);
        assert_eq!(all_of(GzDecoder::new(&*packed.bytes)), plain.bytes);
        assert!([plain, packed].iter().all(|answer| answer.header("vary").unwrap().contains("Accept-Encoding")));
        assert_eq!(server.send("GET", path, &[("accept-encoding", "gzip;q=0")], "").header("content-encoding"), None);
    }
    server.send("POST", ADJUDICATE, &[("accept-encoding", "gzip")], "move=e4").has(json!({"legal": true}));
}

#[test]
fn a_compressed_body_is_limited_by_its_decoded_size() {
    let server = start_with(&["--max-body-bytes", "100000"]);
    let send = |body| server.send("POST", ADJUDICATE, &[("content-encoding", "GZIP")], body);
    let padded = |bytes: usize| gzip(&format!("move=e4{}", " ".repeat(bytes - 7)));
    send(padded(100_000)).has(json!({"legal": true}));
    send(padded(100_001)).refused(413, "too-large", "body", "--max-body-bytes");
    send(b"move=e4, not compressed".to_vec()).refused(400, "invalid-request", "body", "broken");
    let whole = gzip("moves=e4,e5&move=d4");
    send(whole[..whole.len() - 10].to_vec()).refused(400, "invalid-request", "body", "broken");
}

#[test]
fn an_unknown_coding_gets_415() {
    for coding in ["br", "gzip, gzip"] {
        let answer = start().send("POST", ADJUDICATE, &[("content-encoding", coding)], "move=e4");
        assert_eq!(answer.header("accept-encoding"), Some("gzip"));
        answer.refused(415, "unsupported-encoding", "Content-Encoding", coding);
    }
}

#[test]
fn every_member_of_a_gzip_body_is_read() {
    let server = start();
    let send = |body: Vec<u8>| server.send("POST", "/v1/pgn", &[("content-encoding", "gzip")], body);
    let members = [gzip("1. e4 *\n\n"), gzip("1. d4 *\n")].concat();
    send(members.clone()).has(json!({"summary": {"games": 2}}));
    send([&members[..], b"and something else"].concat()).refused(
        400,
        "invalid-request",
        "body",
        "gzip data is not valid.",
    );
}
