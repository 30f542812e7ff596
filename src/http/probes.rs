//! The routes for orchestrators and Prometheus. Their comments are the text of the OpenAPI document.

use actix_web::{HttpRequest, HttpResponse, mime};
use serde::Serialize;
use utoipa::ToSchema;

use super::metrics::{MEDIA_TYPE, METRICS};
use super::service::Service;
use crate::api::Reply;

/// The service is up.
#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
    version: &'static str,
}

/// Tell that the service is up
///
/// For liveness and readiness probes. It answers under any load, and never with 503.
#[utoipa::path(get, path = "/healthz", tag = "operations", responses((status = OK, body = Health)))]
pub async fn healthz() -> HttpResponse {
    let health = Health { status: "ok", version: env!("CARGO_PKG_VERSION") };
    HttpResponse::Ok().content_type(mime::APPLICATION_JSON).body(Reply::json(&health, 64).body)
}

/// Give the metrics
///
/// Requests, latency, verdicts and refusals by route and game, in the OpenMetrics text format that Prometheus reads.
/// `text/plain` is listed only for client generators that do not know that type.
#[utoipa::path(get, path = "/metrics", tag = "operations",
    responses((status = OK, content((String = "application/openmetrics-text"), (String = "text/plain")))))]
pub async fn metrics(request: HttpRequest) -> HttpResponse {
    let service = Service::of(&request);
    METRICS.pool_jobs.set(service.lanes.occupied() as i64);
    METRICS.bytes_in_flight.set(service.memory.held() as i64);
    HttpResponse::Ok().content_type(MEDIA_TYPE).body(METRICS.encode())
}
