//! What happens around every route: common headers, metrics and the log.

use std::time::{Duration, Instant};

use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::http::{ConnectionType, Method, Uri};
use actix_web::{HttpRequest, HttpResponse};

use super::connection::Connection;
use super::connections::Phase;
use super::format::Format;
use super::record::{REQUEST_ID, length, record, request_id};
use super::service::Service;
use super::{body, gzip, refusal};

/// How long the rest of a refused body is read and dropped, so that its sender gets to read the refusal.
pub const LINGER: Duration = Duration::from_secs(5);

pub fn around<S: actix_web::dev::Service<ServiceRequest, Response = ServiceResponse, Error = actix_web::Error>>(
    service: &'static Service,
    mut request: ServiceRequest,
    routes: &S,
) -> impl Future<Output = actix_web::Result<ServiceResponse>> + use<S> {
    let started = Instant::now();
    ignore_final_slash(&mut request);
    if let Some(connection) = Connection::of(request.request()) {
        connection.begin_request(body::declared_length(request.request()).unwrap_or(0));
    }
    let answered = routes.call(request);
    async move {
        let (request, mut response) = answered.await?.into_parts();
        if response.error().is_some() && Format::of_refusal(&request) == Format::Text {
            response = refusal::as_text(response);
        }
        record(service, &request, &response, started.elapsed());
        add_headers(service, &request, &mut response);
        if let Some(connection) = Connection::of(&request) {
            finish(connection, &request, &mut response);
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

/// Frees the connection for its next request, or tells the client that there will be none.
fn finish(connection: &Connection, request: &HttpRequest, response: &mut HttpResponse) {
    // The rest of a chunked body may never end.
    let may_have_unread_chunks =
        body::is_chunked(request) && (response.error().is_some() || request.method() != Method::POST);
    if may_have_unread_chunks {
        connection.close_after(LINGER);
    }
    // actix closes a connection that offered an upgrade. Java's client offers h2c, and would use it again unless told.
    let offers_upgrade = request.head().connection_type() == ConnectionType::Upgrade;
    if may_have_unread_chunks || offers_upgrade || connection.all.is_stopping() {
        response.head_mut().set_connection_type(ConnectionType::Close);
    }
    connection.enter(Phase::Idle);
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
