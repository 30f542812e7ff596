//! What happens around every handler: routing, the body, the pool, headers, metrics and the log.

use std::io;
use std::sync::Arc;
use std::time::Instant;

use actix_web::body::BoxBody;
use actix_web::dev::Payload;
use actix_web::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use actix_web::http::{Method, StatusCode};
use actix_web::{HttpRequest, HttpResponse};

use super::body::{self, Outgoing};
use super::budget::Budget;
use super::call::Call;
use super::config::Config;
use super::cors::{self, Origins};
use super::metrics::{METRICS, Place};
use super::pool::Pool;
use super::problem::{Code, Problem, Result};
use super::reply::{Reply, TEXT};
use super::routes::{self, Found, Route};
use super::voice::Voice;
use crate::Variant;
use crate::rulebook::echo;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const MAX_REQUEST_ID: usize = 200;

pub struct Service {
    config: Config,
    origins: Origins,
    pool: Pool,
    budget: Arc<Budget>,
}

impl Service {
    pub fn start(config: Config) -> io::Result<Self> {
        Ok(Self {
            origins: Origins::new(&config.cors_origin),
            pool: Pool::start(config.pool_threads(), config.pool_queue)?,
            budget: Budget::new(config.max_in_flight_bytes()),
            config,
        })
    }

    pub async fn respond(&self, request: &HttpRequest, mut payload: Payload) -> HttpResponse {
        let started = Instant::now();
        let found = routes::find(request.match_info().as_str());
        let route = found.as_ref().map(|found| found.route);
        let variant = found.as_ref().and_then(|found| Variant::find(found.variant?));
        let answered = match found {
            Some(found) => self.answer(request, &mut payload, found, variant).await,
            None => Err(routes::not_found(request.path())),
        };
        let (reply, refusal) = match answered {
            Ok(reply) => (reply, None),
            Err(problem) => (Reply::problem(&problem), Some(problem.kind)),
        };
        let took = started.elapsed();
        let place =
            Place { route: route.map_or("none", |route| route.name), variant: variant.map_or("none", Variant::id) };
        METRICS.record(place, &reply, refusal, took);

        let request_id = request.headers().get(REQUEST_ID).filter(|id| id.len() <= MAX_REQUEST_ID);
        if self.config.access_log || refusal == Some(Code::Internal) {
            let level = if refusal == Some(Code::Internal) { log::Level::Error } else { log::Level::Info };
            let id = request_id.and_then(|id| id.to_str().ok()).unwrap_or("-");
            let (method, path, status) = (echo(request.method().as_str()), echo(request.path()), reply.status.as_u16());
            let peer = request.peer_addr().map_or("-".into(), |peer| peer.ip().to_string());
            let (bytes, micros) = (reply.body.len(), took.as_micros());
            log::log!(target: "access", level, "{peer} {method} {path:?} {status} {bytes}B {micros}us id={id:?}");
        }
        let mut response = self.response(request, route, reply);
        if let Some(id) = request_id {
            response.headers_mut().insert(REQUEST_ID, id.clone());
        }
        response
    }

    async fn answer(
        &self,
        request: &HttpRequest,
        payload: &mut Payload,
        Found { route, variant: variant_id, tail }: Found<'_>,
        variant: Option<&'static Variant>,
    ) -> Result<Reply> {
        let headers = request.headers();
        if request.method() == Method::OPTIONS {
            return self.preflight(headers);
        }
        if let (Some(id), None) = (variant_id, variant) {
            return Err(routes::unknown_variant(id));
        }
        let is_post = match *request.method() {
            Method::POST if route.methods.post() => true,
            Method::GET | Method::HEAD if route.methods.get() => false,
            ref other => return Err(route.refuse_method(other.as_str())),
        };
        let declared = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
        let limits = self.config.limits;
        let (body, charge) = if is_post {
            refuse_encoded(headers)?;
            let (body, charge) =
                body::read(payload, declared, limits.max_body_bytes, self.config.read_timeout(), &self.budget).await?;
            (Some(body), charge)
        } else if declared.is_some_and(|bytes| bytes > 0) || headers.contains_key(header::TRANSFER_ENCODING) {
            return Err(Code::InvalidRequest.at("body", "A GET takes its fields in the query. Send a body with POST."));
        } else {
            (None, None)
        };
        if route.shows_metrics() {
            self.sample_load();
        }
        let on_worker = body.as_ref().is_none_or(|body| body.len() <= route.worker_bytes);
        let (uri, voice) = (request.uri().clone(), Voice::negotiate(headers));
        let mut call = Call { route, variant, tail: tail.into(), uri, body, voice, limits, on_worker };
        if on_worker {
            match call.run() {
                Err(problem) if problem.kind == Code::Overloaded => call.on_worker = false,
                answered => return answered,
            }
        }
        // Answers that clients are slow to take can fill the budget too.
        if self.budget.held() > self.config.max_in_flight_bytes() {
            return Err(Problem::overloaded());
        }
        let job = move || {
            let _held_until_done = charge;
            call.run()
        };
        self.pool.submit(job)?.await
    }

    fn sample_load(&self) {
        METRICS.pool_jobs.set(self.pool.occupied() as i64);
        METRICS.bytes_in_flight.set(self.budget.held() as i64);
    }

    fn preflight(&self, headers: &HeaderMap) -> Result<Reply> {
        if headers.get(header::ORIGIN).is_some_and(|origin| !self.origins.allow(origin)) {
            return Err(Code::OriginNotAllowed.at("Origin", "This origin is not among those named by --cors-origin."));
        }
        Ok(Reply { status: StatusCode::NO_CONTENT, ..Reply::new(TEXT, "") })
    }

    fn response(&self, request: &HttpRequest, route: Option<&Route>, reply: Reply) -> HttpResponse {
        let body = if reply.body.len() > body::SLICE {
            BoxBody::new(Outgoing::new(reply.body, self.config.read_timeout(), &self.budget))
        } else {
            BoxBody::new(reply.body)
        };
        let mut response = HttpResponse::with_body(reply.status, body);
        let headers = response.headers_mut();
        let mut set = |name, value| {
            headers.insert(name, HeaderValue::from_static(value));
        };
        set(header::CONTENT_TYPE, reply.content_type);
        for (name, value) in reply.headers {
            set(HeaderName::from_static(name), value);
        }
        let is_get = matches!(*request.method(), Method::GET | Method::HEAD);
        if is_get {
            let is_pure = reply.status.is_success() && route.is_some_and(|route| route.is_pure);
            set(header::CACHE_CONTROL, if is_pure { "public, max-age=3600" } else { "no-store" });
            let by_origin = self.origins.are_named();
            set(header::VARY, if by_origin { "Accept, Accept-Language, Origin" } else { "Accept, Accept-Language" });
            set(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
        } else if self.origins.are_named() {
            set(header::VARY, "Origin");
        }
        match (reply.status, route) {
            (StatusCode::METHOD_NOT_ALLOWED | StatusCode::NO_CONTENT, Some(route)) => {
                set(header::ALLOW, route.methods.allow())
            }
            (StatusCode::SERVICE_UNAVAILABLE, _) => set(header::RETRY_AFTER, "1"),
            _ => {}
        }
        if reply.status == StatusCode::NO_CONTENT {
            cors::add_preflight_headers(request.headers(), headers);
        }
        self.origins.add_headers(request.headers(), is_get, headers);
        response
    }
}

fn refuse_encoded(headers: &HeaderMap) -> Result<()> {
    if headers.get(header::CONTENT_ENCODING).is_some_and(|encoding| encoding != "identity") {
        return Err(
            Code::InvalidRequest.at("Content-Encoding", "Compressed bodies are not read. Send the body as it is.")
        );
    }
    if headers.get(header::CONTENT_TYPE).is_some_and(|media| media.as_bytes().starts_with(b"multipart/")) {
        let detail = "Multipart bodies are not read. With curl, use -d for fields and --data-binary for a file.";
        return Err(Code::InvalidRequest.at("Content-Type", detail));
    }
    Ok(())
}
