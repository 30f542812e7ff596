//! A request's body, bounded in size, in time and in the bytes that all bodies hold together.

use std::borrow::Cow;

use actix_web::HttpRequest;
use actix_web::error::PayloadError;
use actix_web::http::header;
use actix_web::rt::time::timeout;
use actix_web::web::{Bytes, Payload};
use encoding_rs::Encoding;
use futures_util::StreamExt;

use super::connection::Connection;
use super::connections::Phase;
use super::gzip;
use super::refusal::{overloaded, too_large, too_slow, unknown_coding};
use super::service::Service;
use crate::api::{Code, Context, Error, Result};

/// A body up to this size is never refused for want of room. The limit on connections bounds them all.
const SMALL_BODY: usize = 64 * 1024;

/// A body as it was sent.
pub struct Body {
    bytes: Bytes,
    is_gzip: bool,
}

impl Body {
    pub fn is_large(&self) -> bool {
        self.bytes.len() > SMALL_BODY
    }

    /// The bytes, if a worker can look through them in no time.
    pub fn if_small_and_plain(&self) -> Option<&Bytes> {
        (!self.is_large() && !self.is_gzip).then_some(&self.bytes)
    }

    /// Unpacking is part of the job, so it is metered, and only a job that runs holds the larger form.
    pub fn unpacked(&self, context: &mut Context) -> Result<Bytes> {
        if self.is_gzip { gzip::unpack(&self.bytes, context) } else { Ok(self.bytes.clone()) }
    }
}

pub fn declared_length(request: &HttpRequest) -> Option<usize> {
    request.headers().get(header::CONTENT_LENGTH)?.to_str().ok()?.parse().ok()
}

pub fn is_declared_small(request: &HttpRequest) -> bool {
    declared_length(request).is_some_and(|bytes| bytes <= SMALL_BODY)
}

pub fn is_chunked(request: &HttpRequest) -> bool {
    request.headers().contains_key(header::TRANSFER_ENCODING)
}

/// Whether the request's head says that a body follows.
pub fn is_announced(request: &HttpRequest) -> bool {
    declared_length(request) > Some(0) || is_chunked(request)
}

pub async fn read(request: &HttpRequest, payload: Payload, service: &Service) -> Result<Body> {
    let (limit, patience) = (service.config.limits.max_body_bytes, service.config.read_timeout);
    let is_gzip = is_gzip(request)?;
    if declared_length(request).is_some_and(|bytes| bytes > limit) {
        return Err(too_large(limit));
    }
    let enter = |phase| {
        if let Some(connection) = Connection::of(request) {
            connection.enter(phase);
        }
    };
    enter(Phase::Uploading);
    let gathered = timeout(patience, gather(payload, service)).await;
    enter(Phase::Answering);
    Ok(Body { bytes: gathered.map_err(|_| too_slow(patience))??, is_gzip })
}

/// Bytes are charged as they arrive, so a sender who is slow holds little.
async fn gather(mut chunks: Payload, service: &Service) -> Result<Bytes> {
    let limit = service.config.limits.max_body_bytes;
    let (mut body, mut charge) = (Vec::new(), service.memory.charge(0));
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(broken)?;
        let length = body.len() + chunk.len();
        if length > limit {
            return Err(too_large(limit));
        }
        charge.add(chunk.len());
        if length > SMALL_BODY && service.memory.is_overdrawn() {
            return Err(overloaded());
        }
        body.extend_from_slice(&chunk);
    }
    Ok(charge.until_dropped(body.into_boxed_slice().into()))
}

fn broken(error: PayloadError) -> Error {
    let cause = match error {
        PayloadError::Incomplete(_) => "the connection ended before it did",
        _ => "its chunks are malformed",
    };
    Code::InvalidRequest.at("body", format!("The body is broken: {cause}."))
}

fn is_gzip(request: &HttpRequest) -> Result<bool> {
    let codings = request.headers().get_all(header::CONTENT_ENCODING);
    let codings: Vec<_> = codings.map(|value| String::from_utf8_lossy(value.as_bytes())).collect();
    match codings.join(", ").to_ascii_lowercase().as_str() {
        "" | "identity" => Ok(false),
        "gzip" | "x-gzip" => Ok(true),
        other => Err(unknown_coding(other)),
    }
}

pub fn text_of(body: &[u8]) -> Result<Cow<'_, str>> {
    let (encoding, mark) = Encoding::for_bom(body).unwrap_or((encoding_rs::UTF_8, 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&body[mark..]);
    text.ok_or_else(|| Code::InvalidRequest.at("body", format!("The body is not valid {}.", encoding.name())))
}
