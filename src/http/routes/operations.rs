//! The routes for orchestrators, Prometheus and client generators.

use std::sync::LazyLock;

use super::{Answer, Doc, Route};
use crate::http::call::Call;
use crate::http::problem::{Problem, Result};
use crate::http::reply::{JSON, Reply};
use crate::http::wire::Health;
use crate::http::{metrics, openapi};

pub const HEALTH: Route = Route {
    is_pure: false,
    doc: Some(Doc {
        tag: "operations",
        summary: "Tell that the service is up",
        description: "For liveness and readiness probes. It answers under any load, and never with 503.",
        answer: Answer::Json("Health"),
        example: "{}",
    }),
    ..Route::get("healthz", "/healthz", |_| Reply::json(&Health { status: "ok", version: env!("CARGO_PKG_VERSION") }))
};

pub const METRICS: Route = Route {
    is_pure: false,
    doc: Some(Doc {
        tag: "operations",
        summary: "Give the metrics",
        description: "Requests, latency, verdicts and refusals by route and game, in Prometheus's text format.",
        answer: Answer::Media("text/plain"),
        example: "",
    }),
    ..Route::get("metrics", "/metrics", |_| {
        let text = metrics::METRICS.encode().map_err(|_| Problem::internal())?;
        Ok(Reply::new("text/plain; version=0.0.4; charset=utf-8", text))
    })
};

pub const OPENAPI: Route = Route {
    doc: Some(Doc {
        tag: "operations",
        summary: "Give this document",
        description: "The OpenAPI document, generated from the code. Its examples are real answers.",
        answer: Answer::Media(JSON),
        example: "",
    }),
    ..Route::get("openapi", "/openapi.json", document)
};

fn document(_: &Call) -> Result<Reply> {
    static DOCUMENT: LazyLock<String> = LazyLock::new(openapi::document);
    Ok(Reply::new(JSON, DOCUMENT.as_bytes()))
}
