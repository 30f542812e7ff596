//! gzip, in both directions. An answer is compressed whole, so that its length is known and a slow reader holds no encoder.

use std::io::{ErrorKind, Read};

use actix_web::http::header::{self, AcceptEncoding, Encoding, Header, HeaderValue};
use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};
use flate2::Compression;
use flate2::bufread::{GzEncoder, MultiGzDecoder};
use tokio::sync::Semaphore;

use super::refusal::too_large;
use crate::api::{Code, Context, Result};

/// So much is unpacked before the budget is looked at again.
const PIECE_BYTES: u64 = 64 * 1024;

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
    let place = PLACES.try_acquire().ok()?;
    let compress = move || {
        let _place = place;
        let mut compressed = Vec::new();
        GzEncoder::new(&*body, Compression::fast()).read_to_end(&mut compressed).ok()?;
        Some(Bytes::from(compressed.into_boxed_slice()))
    };
    web::block(compress).await.ok()?
}

/// Unpacks every member of a body, as `gzip -d` does.
pub fn unpack(packed: &[u8], context: &mut Context) -> Result<Bytes> {
    // Members and blocks that hold nothing take time too, and give no output to pay for.
    context.budget.spend(packed.len() as u64)?;
    let (mut decoder, mut unpacked, limit) = (MultiGzDecoder::new(packed), Vec::new(), context.limits.max_body_bytes);
    loop {
        match decoder.by_ref().take(PIECE_BYTES).read_to_end(&mut unpacked) {
            Ok(0) => return Ok(unpacked.into()),
            Ok(_) if unpacked.len() > limit => return Err(too_large(limit)),
            Ok(bytes) => context.budget.spend_on_bytes(bytes)?,
            Err(error) => {
                let cause = if error.kind() == ErrorKind::UnexpectedEof { "ends too soon" } else { "is not valid" };
                return Err(Code::InvalidRequest.at("body", format!("The body is broken: its gzip data {cause}.")));
            }
        }
    }
}

pub fn mark(response: &mut HttpResponse) {
    response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
}
