//! Bodies in and out, bounded in size, time and total bytes.

use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{Decompress, Payload};
use actix_web::error::PayloadError;
use actix_web::http::header::{self, ContentEncoding};
use actix_web::rt::time::timeout;
use actix_web::web::Bytes;
use futures_util::{FutureExt, Stream, StreamExt, stream};

use super::connection::{Connection, Phase};
use super::memory::Charge;
use super::service::Service;
use crate::api::{Code, Error, Limit, Result};
use crate::text::{Lang, quote};

/// A body up to this size is never refused for want of room. The limit on connections bounds them all.
pub const SMALL_BODY: usize = 64 * 1024;

pub fn declared_length(request: &HttpRequest) -> Option<usize> {
    request.headers().get(header::CONTENT_LENGTH)?.to_str().ok()?.parse().ok()
}

/// Reads a request's body. Bytes are charged as they are decoded, so a sender who is slow holds little.
pub async fn read(request: &HttpRequest, mut payload: Payload, service: &Service) -> Result<(Bytes, Option<Charge>)> {
    let (declared, limit) = (declared_length(request), service.config.limits.max_body_bytes);
    let coding = coding(request)?;
    if declared.is_some_and(|bytes| bytes > limit) {
        return Err(too_large(limit));
    }
    // A small body nearly always comes with its head. It then needs no timer, no copy and no charge.
    if let Some(connection) = Connection::of(request) {
        connection.let_actix_decode().await;
    }
    match payload.next().now_or_never() {
        Some(Some(Ok(whole))) if Some(whole.len()) == declared && coding == ContentEncoding::Identity => {
            Ok((whole, None))
        }
        Some(None) => Ok((Bytes::new(), None)),
        // Boxed, so that the future of every request stays small enough for the allocator's quickest way.
        first => Box::pin(gather(request, stream::iter(first.flatten()).chain(payload), coding, service)).await,
    }
}

async fn gather(
    request: &HttpRequest,
    chunks: impl Stream<Item = std::result::Result<Bytes, PayloadError>> + Unpin,
    coding: ContentEncoding,
    service: &Service,
) -> Result<(Bytes, Option<Charge>)> {
    let (limit, patience) = (service.config.limits.max_body_bytes, service.config.read_timeout);
    let _uploading = Connection::of(request).map(|connection| connection.enter(Phase::Uploading));
    let whole = async move {
        let mut chunks = Decompress::new(chunks, coding).limit(limit);
        let (mut body, mut charge) = (Vec::new(), service.memory.charge(0));
        while let Some(chunk) = chunks.next().await {
            let chunk = match chunk {
                Ok(chunk) if body.len() + chunk.len() <= limit => chunk,
                Ok(_) | Err(PayloadError::Overflow) => return Err(too_large(limit)),
                Err(error) => return Err(Code::InvalidRequest.at("body", format!("The body is broken: {error}."))),
            };
            charge.add(chunk.len());
            if body.len() + chunk.len() > SMALL_BODY && service.memory.is_overdrawn() {
                return Err(Error::overloaded());
            }
            body.extend_from_slice(&chunk);
        }
        Ok((body.into_boxed_slice().into(), Some(charge)))
    };
    timeout(patience, whole).await.unwrap_or_else(|_| Err(too_slow(patience)))
}

fn coding(request: &HttpRequest) -> Result<ContentEncoding> {
    if !request.headers().contains_key(header::CONTENT_ENCODING) {
        return Ok(ContentEncoding::Identity);
    }
    let named =
        request.headers().get_all(header::CONTENT_ENCODING).map(|value| String::from_utf8_lossy(value.as_bytes()));
    match named.collect::<Vec<_>>().join(", ").to_ascii_lowercase().as_str() {
        "" | "identity" => Ok(ContentEncoding::Identity),
        "gzip" | "x-gzip" => Ok(ContentEncoding::Gzip),
        other => Err(unknown_coding(other)),
    }
}

pub fn unknown_coding(name: &str) -> Error {
    let detail = format!("A body may be compressed with gzip, but not with {}.", quote(name));
    Code::UnsupportedEncoding.at("Content-Encoding", detail)
}

pub fn too_large(limit: usize) -> Error {
    Error::too_large("body", Limit("max-body-bytes", limit), Lang::En)
}

pub fn too_slow(patience: Duration) -> Error {
    Code::Timeout.at("body", format!("The body did not arrive within {} s (--read-timeout).", patience.as_secs()))
}

/// A response body that keeps something alive until its last byte is sent, or its connection is closed.
pub struct Keeping<T>(pub BoxBody, pub T);

impl<T: Unpin> MessageBody for Keeping<T> {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.0.size()
    }

    fn poll_next(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<std::result::Result<Bytes, Self::Error>>> {
        Pin::new(&mut self.0).poll_next(context)
    }
}
