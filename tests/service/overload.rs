//! Live moves are answered whatever else the service is sent.

use std::net::{Shutdown, TcpStream};

use serde_json::{Value, json};

use crate::harness::*;

fn batch(entries: usize) -> String {
    json!({"requests": vec![json!({"variant": "mwchess", "move": "e4"}); entries]}).to_string()
}

/// Two million moves on the large board: far more work than any few requests.
fn begin_long_audit(server: &Server) -> TcpStream {
    let game = format!("{}*\n", "a1a2 o15o14 a2a1 o14o15 ".repeat(5_000)).repeat(100);
    server.begin_post("/v1/pgn?variant=engagement&repetition=0&no_capture_limit=0", game.len(), &game)
}

#[track_caller]
fn refuses_bulk_and_answers_live_moves(server: &Server, bulk: &str) {
    let refused = server.post("/v1/batch", bulk);
    assert_eq!(refused.header("retry-after"), Some("1"));
    refused.refused(503, "overloaded", Value::Null, "no room");
    let plain = server.post("/v1/batch?format=text", bulk);
    assert_eq!((plain.status, plain.header("retry-after")), (503, Some("1")));
    assert!(plain.text.starts_with("The service has no room"), "{}", plain.text);
    server.post(ADJUDICATE, "move=e4").has(json!({"legal": true}));
    server.get("/healthz").has(json!({"status": "ok"}));
}

#[test]
fn a_full_pool_refuses_large_requests_only() {
    let server = start_with(&["--pool-threads", "1", "--pool-queue", "0"]);
    let _audit = begin_long_audit(&server);
    server.await_metric("arbiter_pool_jobs 1");
    refuses_bulk_and_answers_live_moves(&server, &batch(1500));
    let search = server.post("/v1/chess/winnable", "position=8/8/3bk3/8/8/4K3/3N4/8 b&format=text");
    assert!(search.status == 503 && search.text.starts_with("The service has no room"), "{}", search.text);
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
    let earlier_requests = ["", "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n"];
    let slow_heads = earlier_requests.map(|earlier| server.open(format!("{earlier}POST /v1/mwch")));
    server.post(ADJUDICATE, "move=e4").has(json!({"legal": true}));
    let answer = read_to_end(slow_body);
    assert!(answer.starts_with("HTTP/1.1 408") && answer.contains(r#""code":"timeout""#), "{answer}");
    assert_eq!(slow_heads.map(|stream| read_to_end(stream).contains("HTTP/1.1 408")), [true, true]);
}

#[test]
fn a_small_request_with_much_work_leaves_the_worker() {
    let server = start_with(&["--pool-threads", "1", "--pool-queue", "0"]);
    let rows = |weapon: &str| vec![weapon.repeat(16); 7].join("/");
    let position = format!("p1{}/{}/{}/P1{} w", "n".repeat(14), rows("n"), rows("N"), "N".repeat(14));
    let moves = ["a1b1", "a16b16", "b1a1", "b16a16"].repeat(250);
    let crowded = json!({"position": position, "moves": moves});
    server.post("/v1/unconventional/replay", &crowded).has(json!({"plies": 1000}));
    let _audit = begin_long_audit(&server);
    server.await_metric("arbiter_pool_jobs 1");
    for route in ["replay", "position", "legal-moves"] {
        assert_eq!(server.post(&format!("/v1/unconventional/{route}"), &crowded).status, 503, "{route}");
    }
    let live = json!({"position": position, "moves": moves[..8], "move": "a1b1"});
    server.post("/v1/unconventional/adjudicate", live).has(json!({"legal": true}));
}

#[test]
fn a_history_too_long_for_the_worker_is_not_begun_there() {
    let server = start_with(&["--pool-threads", "1", "--pool-queue", "0"]);
    // The first move is illegal, so a worker that began would have the answer at once.
    let history = |plies| json!({"moves": vec!["a1a1"; plies], "move": "e4"});
    assert_eq!(server.post(ADJUDICATE, history(15_000)).status, 422);
    let _audit = begin_long_audit(&server);
    server.await_metric("arbiter_pool_jobs 1");
    assert_eq!([1_000, 15_000].map(|plies| server.post(ADJUDICATE, history(plies)).status), [422, 503]);
}

#[test]
fn the_jobs_of_clients_that_have_left_are_dropped_or_stopped() {
    let server = start_with(&["--pool-threads", "1"]);
    let clients = [0, 1, 2].map(|_| begin_long_audit(&server));
    server.await_metric("arbiter_pool_jobs 3");
    drop(clients);
    server.await_metric("arbiter_pool_jobs 0");
    server.await_metric(r#"arbiter_requests_total{route="pgn",variant="none",status="499"} 3"#);
    server.await_metric("arbiter_bytes_in_flight 0");
}

#[test]
fn a_client_that_closes_its_sending_half_while_it_waits_has_left() {
    let server = start_with(&["--pool-threads", "1"]);
    let client = begin_long_audit(&server);
    server.await_metric("arbiter_pool_jobs 1");
    client.shutdown(Shutdown::Write).unwrap();
    assert_eq!(read_to_end(client), "");
    server.await_metric(r#"arbiter_requests_total{route="pgn",variant="none",status="499"} 1"#);
    server.await_metric("arbiter_pool_jobs 0");
}

#[test]
fn an_ending_that_needs_a_search_has_a_lane_that_bulk_work_cannot_fill() {
    let server = start_with(&["--pool-threads", "1", "--pool-queue", "0", "--max-in-flight-bytes", "13000000"]);
    let _audit = begin_long_audit(&server);
    server.await_metric("arbiter_pool_jobs 1");
    let flag_fall = json!({"position": "8/8/3bk3/8/8/4K3/3N4/8 b", "ending": "timeout black"});
    for route in ["position", "replay", "legal-moves"] {
        server.post(&format!("/v1/chess/{route}"), &flag_fall).has(json!({"outcome": {"result": "1-0"}}));
    }
    let hard = json!({"position": "8/8/7p/5p1P/5p1K/4bPp1/5bPb/4bkb1 b", "ending": "timeout black"});
    server.post("/v1/chess/position", hard).has(json!({"warnings": [{"code": "timeout-unproved"}]}));
    for variant in VARIANTS {
        let ask = |fields: &str| server.post(&format!("/v1/{variant}/position"), fields);
        ask("ending=draw-claim&dead_position=claim").has(json!({"warnings": [{"code": "claim-refused"}]}));
        ask("ending=resignation white&resignation=proof").has(json!({"outcome": {"result": "0-1"}}));
    }

    let entry = json!({"variant": "chess", "operation": "position", "position": flag_fall["position"], "ending": "timeout black"});
    assert_eq!(server.post("/v1/batch", json!({"requests": [entry]})).status, 503);
    assert_eq!(server.post("/v1/chess/winnable", &flag_fall).status, 503);
}

#[test]
fn text_that_is_no_game_is_metered_too() {
    let server = start_with(&["--pool-threads", "1", "--pool-queue", "0"]);
    let _audit = begin_long_audit(&server);
    server.await_metric("arbiter_pool_jobs 1");
    let doubted_comment = format!("1. e4 {{{} {{ }}", "word1 ".repeat(5000));
    for prose in
        [b"\xe9\n".repeat(32_000), b"\n".repeat(60_000), b"title9 ".repeat(5000), doubted_comment.clone().into()]
    {
        assert_eq!(server.send("POST", "/v1/pgn", &[], prose).status, 503);
    }
    for moves in [doubted_comment, format!("1. e4 * {}", "title9 ".repeat(5000))] {
        assert_eq!(server.post("/v1/chess/position", json!({"moves": moves})).status, 503);
    }
}

#[test]
fn reading_prose_stops_when_its_client_leaves() {
    let server = start_with(&["--pool-threads", "1"]);
    let prose = "é1 é2 é3 é4\n".repeat(1_000_000);
    let client = server.begin_post("/v1/pgn", prose.len(), &prose);
    server.await_metric("arbiter_pool_jobs 1");
    drop(client);
    server.await_metric(r#"arbiter_requests_total{route="pgn",variant="none",status="499"} 1"#);
    server.await_metric("arbiter_pool_jobs 0");
}

#[test]
fn a_step_on_a_crowded_board_counts_as_many_nodes() {
    let server = start();
    let nodes_spent = |variant: &str, position: &str| {
        let request = json!({"position": position, "color": "white", "max_nodes": 29});
        server.post(&format!("/v1/{variant}/winnable"), request).ok()["white"]["nodes"].take()
    };
    let crowd = |top: &str, bottom: &str| format!("{}{} w", top.repeat(7), bottom.repeat(7).trim_end_matches('/'));
    assert_eq!(nodes_spent("unconventional", "startpos"), 29);
    assert_eq!(
        nodes_spent("unconventional", &crowd("pppppppppppppppp/", "PPPPPPPPPPPPPPPP/").replace("p/P", "p/16/16/P")),
        0
    );
    assert_eq!(nodes_spent("engagement", "startpos"), 29);
    assert_eq!(nodes_spent("engagement", &crowd("qqqqqqqqqqqqqqq/", "QQQQQQQQQQQQQQQ/").replace("q/Q", "k/15/K")), 0);
}
