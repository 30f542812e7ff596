//! Compresses an answer whole, so that its length is known and a slow reader holds no encoder.

use actix_http::ResponseHead;
use actix_http::encoding::Encoder;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, AcceptEncoding, ContentEncoding, Encoding, Header, HeaderValue};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use tokio::sync::Semaphore;

/// A ruling is smaller than this, and fits into one packet or two as it is.
pub const LEAST_BYTES: usize = 2048;
/// How many answers are compressed at once. Any more are sent as they are, and wait for nothing.
pub const THREADS: usize = 2;

pub fn is_wanted(request: &HttpRequest, body: &[u8]) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    body.len() >= LEAST_BYTES
        && request.headers().contains_key(header::ACCEPT_ENCODING)
        && AcceptEncoding::parse(request).is_ok_and(|accept| accept.negotiate(offered.iter()) == Some(Encoding::gzip()))
}

pub async fn compress(body: Bytes) -> Option<Bytes> {
    static PLACES: Semaphore = Semaphore::const_new(THREADS);
    let _place = PLACES.try_acquire().ok()?;
    let encoder = Encoder::response(ContentEncoding::Gzip, &mut ResponseHead::new(StatusCode::OK), body);
    let compressed = actix_web::body::to_bytes(encoder).await.ok()?;
    // actix copies a body that has spare capacity for each client that it is sent to.
    Some(Bytes::copy_from_slice(&compressed))
}

pub fn mark(response: &mut HttpResponse) {
    response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
}
