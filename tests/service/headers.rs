//! CORS, caching, request ids, the access log and metrics.

use serde_json::json;

use crate::harness::*;

const ALLOWED: &str = "access-control-allow-origin";

fn preflight(server: &Server, origin: &str) -> Answer {
    let asks = [("access-control-request-method", "POST"), ("access-control-request-headers", "content-type")];
    server.send("OPTIONS", ADJUDICATE, &[("origin", origin), asks[0], asks[1]], "")
}

#[test]
fn every_origin_may_call_without_credentials_and_read_errors_too() {
    let server = start();
    let answer = preflight(&server, "https://a.example");
    assert_eq!((answer.status, answer.header("access-control-allow-headers")), (204, Some("content-type")));
    let post = |body| server.send("POST", ADJUDICATE, &[("origin", "https://a.example")], body);
    for answer in [answer, post("move=e4"), post("{")] {
        assert_eq!([answer.header(ALLOWED), answer.header("access-control-allow-credentials")], [Some("*"), None]);
    }
}

#[test]
fn named_origins_shut_out_the_rest() {
    let server = start_with(&["--cors-origin", "https://a.example,https://b.example"]);
    assert_eq!(preflight(&server, "https://b.example").header(ALLOWED), Some("https://b.example"));
    preflight(&server, "https://c.example").refused(403, "origin-not-allowed", "Origin", "--cors-origin");
    let answer = server.send("GET", "/v1/mwchess/adjudicate?move=e4", &[("origin", "https://c.example")], "");
    assert_eq!([answer.header(ALLOWED), answer.header("vary")], [None, Some("Accept, Accept-Language, Origin")]);
}

#[test]
fn only_pure_answers_to_get_may_be_cached() {
    let server = start();
    let answer = server.get("/v1/mwchess/adjudicate?move=e4");
    assert_eq!(answer.header("cache-control"), Some("public, max-age=3600"));
    assert_eq!(answer.header("vary"), Some("Accept, Accept-Language"));
    for path in ["/healthz", "/metrics", "/v1/shogi"] {
        assert_eq!(server.get(path).header("cache-control"), Some("no-store"));
    }
}

#[test]
fn the_request_id_is_echoed_and_logged_as_text() {
    let mut server = start_with(&["--access-log"]);
    for path in ["/healthz", "/nowhere"] {
        let answer = server.send("GET", path, &[("x-request-id", "r1 \"x\"")], "");
        assert_eq!(answer.header("x-request-id"), Some("r1 \"x\""));
        let line = server.log_line();
        assert!(line.contains(&format!("GET \"{path}\" {}", answer.status)) && line.ends_with("id=\"r1 \\\"x\\\"\"\n"));
    }
}

#[test]
fn metrics_count_by_route_and_game_with_bounded_labels() {
    let server = start();
    for body in ["move=e4", "move=d4", "move=Nf3", "move=zz"] {
        server.post(ADJUDICATE, body);
    }
    server.post("/v1/batch", json!({"requests": [{"variant": "world-war", "move": "a1>c3"}]}));
    server.get("/v1/invented/position");
    server.get("/invented");
    let metrics = server.get("/metrics").text;
    for line in [
        r#"arbiter_requests_total{route="adjudicate",variant="mwchess",status="200"} 3"#,
        r#"arbiter_request_duration_seconds_count{route="adjudicate",variant="mwchess"} 4"#,
        r#"arbiter_verdicts_total{route="adjudicate",variant="mwchess",verdict="legal"} 2"#,
        r#"arbiter_verdicts_total{route="adjudicate",variant="mwchess",verdict="illegal"} 1"#,
        r#"arbiter_verdicts_total{route="batch",variant="world-war",verdict="legal"} 1"#,
        r#"arbiter_refusals_total{route="adjudicate",variant="mwchess",code="unreadable-move"} 1"#,
        r#"arbiter_refusals_total{route="position",variant="none",code="unknown-variant"} 1"#,
    ] {
        assert!(metrics.lines().any(|shown| shown == line), "{line} is not in\n{metrics}");
    }
    assert!(!metrics.contains("invented"));
}

#[test]
fn metrics_are_openmetrics_and_the_series_for_alerts_start_at_0() {
    let metrics = start().get("/metrics");
    assert!(metrics.header("content-type").unwrap().starts_with("application/openmetrics-text; version=1.0.0"));
    for place in [r#"route="adjudicate",variant="mwchess""#, r#"route="batch",variant="none""#] {
        for code in ["internal", "overloaded"] {
            assert!(metrics.text.contains(&format!("arbiter_refusals_total{{{place},code=\"{code}\"}} 0\n")));
        }
    }
}

#[test]
fn an_origin_may_be_named_with_its_schemes_own_port() {
    let server = start_with(&["--cors-origin", "https://a.example:443,http://b.example:80,http://c.example:443"]);
    let allowed =
        ["https://a.example", "http://b.example", "http://c.example"].map(|origin| preflight(&server, origin).status);
    assert_eq!(allowed, [204, 204, 403]);
}

#[test]
fn the_pages_files_are_asked_for_anew_each_time() {
    let server = start();
    for path in ["/", "/playground/main.js", "/docs/swagger-ui.css", "/openapi.json"] {
        let answer = server.send("GET", path, &[("if-none-match", "W/\"older\"")], "");
        assert_eq!(
            (answer.status, answer.header("cache-control"), answer.header("etag")),
            (200, Some("no-cache"), None)
        );
    }
}

#[test]
fn the_access_log_outranks_rust_log() {
    let mut server = launch(binary().arg("--access-log").env("RUST_LOG", "off,server=info"));
    server.get("/healthz");
    assert!(server.log_line().contains("GET \"/healthz\" 200"));
}
