//! Answers a request with an operation: on the worker while its work is small, and else in a lane.

use std::sync::{Arc, OnceLock};

use actix_web::body::BoxBody;
use actix_web::http::header::{self, HeaderValue};
use actix_web::http::{Method, StatusCode};
use actix_web::web::{Bytes, Payload};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, mime};

use super::body::{self, Body};
use super::job::Job;
use super::lanes::{Lane, WORKER_BUDGET};
use super::memory::Charge;
use super::metrics::METRICS;
use super::record::{self, variant_segment};
use super::refusal::{PLAIN_TEXT, overloaded, variant_named};
use super::service::Service;
use super::{accept, format, gzip};
use crate::api::operation::Operation;
use crate::api::request::input::Takes;
use crate::api::{Code, Error, Media, Reply, Result};
use crate::budget::{Budget, Interrupted};

/// An answer up to this size is never refused for want of room. The limit on connections bounds them all.
const SMALL_ANSWER: usize = 128 * 1024;

/// An answer, and its share of the memory if it is large.
type Charged = (Reply, Option<Charge>);

pub async fn handle(operation: &'static Operation, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    let service = Service::of(&request);
    let job = Arc::new(receive(operation, &request, payload, service).await?);
    let answer = run(&job, &request, service).await;
    let (reply, charge) = answer.inspect_err(|_| format::remember(&request, job.format_in_body()))?;
    METRICS.count_rulings(operation.name, &reply.rulings);
    Ok(respond(&request, reply, charge).await)
}

async fn run(job: &Arc<Job>, request: &HttpRequest, service: &'static Service) -> Result<Charged> {
    // A long list or file would only waste the worker's time before it outgrew the budget.
    let is_long =
        matches!(job.operation.takes, Takes::Document | Takes::File) && job.body.as_ref().is_some_and(Body::is_large);
    match job.run(Budget::of(if is_long { 0 } else { WORKER_BUDGET })) {
        // Boxed, so that the future of every small request stays small.
        Err(Error::Interrupted(why)) => {
            Box::pin(record::even_if_abandoned(request, run_in_lanes(job, why, service))).await
        }
        Ok(reply) if reply.body.len() > SMALL_ANSWER && service.memory.is_overdrawn() => Err(overloaded()),
        reply => Ok(charged(reply?, service)),
    }
}

async fn receive(
    operation: &'static Operation,
    request: &HttpRequest,
    payload: Payload,
    service: &Service,
) -> Result<Job> {
    let catalogue = service.config.catalogue;
    let named = operation.path_in_a_game().and(variant_segment(request));
    let variant = match named.map(|id| variant_named(id, catalogue)).transpose() {
        Ok(variant) => variant,
        Err(unknown) => {
            Box::pin(format::look_in_unread_body(request, payload)).await;
            return Err(unknown);
        }
    };
    let is_file = operation.takes == Takes::File;
    let body = if request.method() == Method::POST {
        let media = request.headers().get(header::CONTENT_TYPE);
        if !is_file && media.is_some_and(|media| media.as_bytes().starts_with(b"multipart/")) {
            let detail = "Only /v1/pgn and /v1/pgn/fix read a multipart body. With curl, use -d for fields.";
            return Err(Code::InvalidRequest.at("Content-Type", detail));
        }
        Some(body::read(request, payload, service).await?)
    } else if body::is_announced(request) {
        return Err(Code::InvalidRequest.at("body", "A GET takes its fields in the query. Send a body with POST."));
    } else {
        None
    };
    let names = request.match_info().iter().filter(|(part, _)| *part != "variant");
    let own_media = if operation.media == Media::Svg { &mime::IMAGE_SVG } else { &mime::APPLICATION_JSON };
    Ok(Job {
        operation,
        variant,
        names: names.map(|(_, name)| name.to_owned()).collect(),
        uri: request.uri().clone(),
        body,
        media: if is_file { request.mime_type().ok().flatten().map(Box::new) } else { None },
        lang: accept::language(request),
        plain_text: accept::wants_text(request, own_media),
        catalogue,
        limits: service.config.limits,
        format_when_refused: OnceLock::new(),
    })
}

/// Starts the job again in each of its lanes, until one has the budget for it.
async fn run_in_lanes(job: &Arc<Job>, why: Interrupted, service: &'static Service) -> Result<Charged> {
    for &lane in Lane::route(job.operation.work, why) {
        match run_in(lane, Arc::clone(job), service).await {
            Err(Error::Interrupted(_)) => continue,
            done => return done,
        }
    }
    Err(Error::internal())
}

/// Bulk work starts only while there is room for its answer, which is charged before the next job starts.
async fn run_in(lane: Lane, job: Arc<Job>, service: &'static Service) -> Result<Charged> {
    let check_room =
        move || if lane == Lane::Bulk && service.memory.is_overdrawn() { Err(overloaded()) } else { Ok(()) };
    check_room()?;
    let work = move |budget| {
        check_room()?;
        Ok(charged(job.run(budget)?, service))
    };
    service.lanes.pool(lane).run(lane.budget(), work).await
}

fn charged(mut reply: Reply, service: &Service) -> Charged {
    if reply.body.len() <= SMALL_ANSWER {
        return (reply, None);
    }
    reply.body.shrink_to_fit();
    let charge = service.memory.charge(reply.body.len());
    (reply, Some(charge))
}

async fn respond(request: &HttpRequest, reply: Reply, charge: Option<Charge>) -> HttpResponse {
    let body = match charge {
        Some(charge) => charge.until_dropped(reply.body.into()),
        None => Bytes::from(reply.body),
    };
    let compressed = if gzip::is_wanted(request, &body) { Box::pin(gzip::compress(body.clone())).await } else { None };
    let is_compressed = compressed.is_some();
    let body = match compressed {
        Some(packed) if packed.len() > SMALL_ANSWER => {
            Service::of(request).memory.charge(packed.len()).until_dropped(packed)
        }
        Some(packed) => packed,
        None => body,
    };
    let mut response = HttpResponse::with_body(StatusCode::OK, BoxBody::new(body));
    if is_compressed {
        gzip::mark(&mut response);
    }
    let mut set = |name, value| response.headers_mut().insert(name, HeaderValue::from_static(value));
    match reply.media {
        Media::Json => set(header::CONTENT_TYPE, "application/json"),
        Media::Text => set(header::CONTENT_TYPE, PLAIN_TEXT),
        Media::Svg => {
            set(header::CONTENT_SECURITY_POLICY, "default-src 'none'");
            set(header::CONTENT_TYPE, "image/svg+xml")
        }
    };
    if request.method() != Method::POST {
        set(header::CACHE_CONTROL, "public, max-age=3600");
    }
    response
}
