//! Bodies in and out, bounded in size, time and total bytes.

use std::cell::RefCell;
use std::io;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use actix_web::body::{BodySize, MessageBody};
use actix_web::dev::Payload;
use actix_web::rt::time::{sleep, timeout};
use actix_web::web::Bytes;
use futures_util::{FutureExt, StreamExt};

use super::budget::{Budget, Charge};
use super::problem::{Code, Problem, Result};

/// An answer larger than this is sent in slices of this size.
pub const SLICE: usize = 64 * 1024;

/// Reads a request's body. Bytes are charged as they arrive, so a sender who is slow holds little.
pub async fn read(
    payload: &mut Payload,
    declared: Option<usize>,
    max_bytes: usize,
    patience: Duration,
    budget: &Arc<Budget>,
) -> Result<(Bytes, Option<Charge>)> {
    if declared.is_some_and(|bytes| bytes > max_bytes) {
        return Err(too_large(max_bytes));
    }
    // A small body nearly always comes with its head. It then needs no timer, no copy and no charge.
    let first = match payload.next().now_or_never() {
        Some(Some(Ok(chunk))) if Some(chunk.len()) == declared && chunk.len() <= SLICE => return Ok((chunk, None)),
        Some(None) => return Ok((Bytes::new(), None)),
        first => first.flatten(),
    };
    let gather = async {
        let mut chunks = futures_util::stream::iter(first).chain(payload);
        let (mut body, mut charge) = (Vec::new(), Charge::new(budget));
        while let Some(chunk) = chunks.next().await {
            let chunk =
                chunk.map_err(|error| Code::InvalidRequest.at("body", format!("The body is broken: {error}.")))?;
            if body.len() + chunk.len() > max_bytes {
                return Err(too_large(max_bytes));
            }
            if !charge.add(chunk.len()) {
                return Err(Problem::overloaded());
            }
            body.extend_from_slice(&chunk);
        }
        body.shrink_to_fit();
        Ok((body.into(), Some(charge)))
    };
    timeout(patience, gather).await.unwrap_or_else(|_| Err(too_slow(patience)))
}

pub fn too_large(max_bytes: usize) -> Box<Problem> {
    Problem::too_large("body", "bytes in a body", max_bytes, "max-body-bytes")
}

pub fn too_slow(patience: Duration) -> Box<Problem> {
    Code::Timeout.at("body", format!("The body did not arrive within {} s (--read-timeout).", patience.as_secs()))
}

/// A large answer. It stays charged to the budget while it is sent, and is dropped if the client
/// has not taken it in time.
pub struct Outgoing {
    size: u64,
    unsent: Rc<RefCell<Option<(Bytes, Charge)>>>,
}

impl Outgoing {
    pub fn new(body: Bytes, patience: Duration, budget: &Arc<Budget>) -> Self {
        let mut charge = Charge::new(budget);
        charge.add(body.len());
        let outgoing = Self { size: body.len() as u64, unsent: Rc::new(RefCell::new(Some((body, charge)))) };
        let unsent = Rc::downgrade(&outgoing.unsent);
        actix_web::rt::spawn(async move {
            sleep(patience).await;
            unsent.upgrade().map(|unsent| unsent.take())
        });
        outgoing
    }
}

impl MessageBody for Outgoing {
    type Error = io::Error;

    fn size(&self) -> BodySize {
        BodySize::Sized(self.size)
    }

    fn poll_next(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<Option<io::Result<Bytes>>> {
        Poll::Ready(match self.unsent.borrow_mut().as_mut() {
            None => Some(Err(io::ErrorKind::TimedOut.into())),
            Some((body, _)) if body.is_empty() => None,
            Some((body, _)) => Some(Ok(body.split_to(body.len().min(SLICE)))),
        })
    }
}
