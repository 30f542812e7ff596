//! What happens around every route: common headers, metrics and the log.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{Payload, ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::http::{Method, Uri};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use futures_util::StreamExt;

use super::body::Keeping;
use super::call::variant_segment;
use super::gzip;
use super::metrics::{METRICS, NONE};
use super::service::Service;
use crate::api::{Code, Error};
use crate::game::Variant;
use crate::text::echo;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const MAX_REQUEST_ID: usize = 200;

pub fn around<S: actix_web::dev::Service<ServiceRequest, Response = ServiceResponse, Error = actix_web::Error>>(
    service: &'static Service,
    mut request: ServiceRequest,
    routes: &S,
) -> impl Future<Output = actix_web::Result<ServiceResponse>> + use<S> {
    let started = Instant::now();
    ignore_final_slash(&mut request);
    let chunked_body = share_chunked_body(&mut request);
    let answered = routes.call(request);
    async move {
        let (request, mut response) = answered.await?.into_parts();
        record(service, &request, &response, started.elapsed());
        add_headers(service, &request, &mut response);
        if let Some(body) = chunked_body {
            response = response.map_body(|_, answer| BoxBody::new(Keeping(answer, body)));
        }
        Ok(ServiceResponse::new(request, response))
    }
}

fn ignore_final_slash(request: &mut ServiceRequest) {
    let trimmed = request.path().strip_suffix('/').and_then(|path| Uri::try_from(path).ok());
    if let Some(path) = trimmed {
        request.match_info_mut().get_mut().update(&path);
    }
}

/// If a chunked body is dropped unread, actix drains it for ever. While it is kept, actix closes the connection.
fn share_chunked_body(request: &mut ServiceRequest) -> Option<Rc<RefCell<Payload>>> {
    request.headers().get(header::TRANSFER_ENCODING)?;
    let body = Rc::new(RefCell::new(request.take_payload()));
    let shared = Rc::clone(&body);
    let chunks = futures_util::stream::poll_fn(move |context| shared.borrow_mut().poll_next_unpin(context));
    request.set_payload(Payload::Stream { payload: Box::pin(chunks) });
    Some(body)
}

fn request_id(request: &HttpRequest) -> Option<&HeaderValue> {
    request.headers().get(REQUEST_ID).filter(|id| id.len() <= MAX_REQUEST_ID)
}

fn length(response: &HttpResponse) -> usize {
    if let BodySize::Sized(bytes) = response.body().size() { bytes as usize } else { 0 }
}

fn record(service: &Service, request: &HttpRequest, response: &HttpResponse, took: Duration) {
    let refusal = match response.error().and_then(|error| error.as_error()) {
        Some(Error::Refused(problem)) => Some(problem.kind),
        _ => None,
    };
    let (route, status) = (request.match_name(), response.status().as_u16());
    let variant = route.and(variant_segment(request)).and_then(Variant::find).map_or(NONE, Variant::id);
    METRICS.count_answer(route.unwrap_or(NONE), variant, status, refusal, took);

    if service.config.access_log || refusal == Some(Code::Internal) {
        let level = if refusal == Some(Code::Internal) { log::Level::Error } else { log::Level::Info };
        let id = request_id(request).and_then(|id| id.to_str().ok()).unwrap_or("-");
        let (method, path) = (echo(request.method().as_str()), echo(request.path()));
        let peer = request.peer_addr().map_or("-".into(), |peer| peer.ip().to_string());
        let (bytes, micros) = (length(response), took.as_micros());
        log::log!(target: "access", level, "{peer} {method} {path:?} {status} {bytes}B {micros}us id={id:?}");
    }
}

fn add_headers(service: &Service, request: &HttpRequest, response: &mut HttpResponse) {
    let is_get = matches!(*request.method(), Method::GET | Method::HEAD);
    let by_coding = length(response) >= gzip::LEAST_BYTES || response.headers().contains_key(header::CONTENT_ENCODING);
    let headers = response.headers_mut();
    if is_get {
        if !headers.contains_key(header::CACHE_CONTROL) {
            headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
        }
        headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    }
    let varies =
        [(is_get, "Accept, Accept-Language"), (by_coding, "Accept-Encoding"), (service.origins.are_named(), "Origin")];
    let names: Vec<_> = varies.into_iter().filter(|(varies, _)| *varies).map(|(_, name)| name).collect();
    if !names.is_empty() {
        headers.insert(header::VARY, names.join(", ").try_into().expect("header names are ASCII"));
    }
    service.origins.add_headers(request.headers(), is_get, headers);
    if let Some(id) = request_id(request) {
        headers.insert(REQUEST_ID, id.clone());
    }
}
