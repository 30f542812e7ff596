//! What the metrics and the log are told of each request.

use std::time::{Duration, Instant};

use actix_web::body::{BodySize, MessageBody};
use actix_web::http::header::{HeaderName, HeaderValue};
use actix_web::{HttpRequest, HttpResponse};

use super::metrics::{METRICS, NONE, route_label};
use super::refusal;
use super::service::Service;
use crate::api::{Code, Error};
use crate::budget::Interrupted;
use crate::game::Variant;
use crate::text::echo;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const MAX_REQUEST_ID: usize = 200;

/// What stands for `{variant}` in a path under `/v1/`.
pub fn variant_segment(request: &HttpRequest) -> Option<&str> {
    request.match_info().as_str().strip_prefix("/v1/")?.split('/').next()
}

pub fn request_id(request: &HttpRequest) -> Option<&HeaderValue> {
    request.headers().get(REQUEST_ID).filter(|id| id.len() <= MAX_REQUEST_ID)
}

pub fn length(response: &HttpResponse) -> usize {
    if let BodySize::Sized(bytes) = response.body().size() { bytes as usize } else { 0 }
}

pub fn record(service: &Service, request: &HttpRequest, response: &HttpResponse, took: Duration) {
    let refusal = refusal::problem_of(response).map(|problem| problem.code);
    let (route, status) = (request.match_name(), response.status().as_u16());
    let named = route.and(variant_segment(request));
    let variant = named.and_then(|id| service.config.catalogue.find(id)).map_or(NONE, Variant::id);
    METRICS.count_answer(route_label(route), variant, status, refusal, took);

    let is_a_bug = refusal == Some(Code::Internal.id());
    if service.config.access_log || is_a_bug {
        let level = if is_a_bug { log::Level::Error } else { log::Level::Info };
        let id = request_id(request).and_then(|id| id.to_str().ok()).unwrap_or("-");
        let (method, path) = (echo(request.method().as_str()), echo(request.path()));
        let peer = request.peer_addr().map_or("-".into(), |peer| peer.ip().to_string());
        let (bytes, micros) = (length(response), took.as_micros());
        log::log!(target: "access", level, "{peer} {method} {path:?} {status} {bytes}B {micros}us id={id:?}");
    }
}

/// Waits for `work`, and records the request if its client leaves first. actix then drops the handler, and no response
/// passes the middleware.
pub async fn even_if_abandoned<T>(request: &HttpRequest, work: impl Future<Output = T>) -> T {
    let mut waiting = Waiting { request, since: Instant::now(), is_done: false };
    let done = work.await;
    waiting.is_done = true;
    done
}

struct Waiting<'a> {
    request: &'a HttpRequest,
    since: Instant,
    is_done: bool,
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        if !self.is_done {
            let response = HttpResponse::from_error(Error::from(Interrupted::Abandoned));
            record(Service::of(self.request), self.request, &response, self.since.elapsed());
        }
    }
}
