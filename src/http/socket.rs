//! A client's socket, as actix reads and writes it. It adds the two bounds that actix has no setting for:
//! on how far it reads ahead of its answers, and on how long an answer may wait to be taken.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use actix_web::rt::net::TcpStream;
use actix_web::rt::time::{Sleep, sleep};
use futures_util::FutureExt;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::connection::{BYTES_PER_TURN, Connection};
use super::connections::Phase;

/// A turn may be longer than [`BYTES_PER_TURN`], up to this size, if it has so few lines that it holds few requests.
const LONG_TURN_BYTES: usize = 128 * 1024;
const LONG_TURN_LINES: usize = 32;

pub struct Socket {
    pub connection: Rc<Connection>,
    stream: TcpStream,
    is_admitted: bool,
    write_timeout: Duration,
    /// When it passes, the connection is reset. It runs while a write has to wait.
    write_deadline: Option<Pin<Box<Sleep>>>,
}

impl Socket {
    pub fn new(stream: TcpStream, connection: Rc<Connection>, write_timeout: Duration) -> Self {
        Self { connection, stream, is_admitted: false, write_timeout, write_deadline: None }
    }

    /// Reports the end of the client's input, and leaves any further requests to wait in the kernel.
    fn watch_for_the_end(&self, context: &mut Context) -> Poll<io::Result<()>> {
        if ready!(self.stream.poll_peek(context, &mut ReadBuf::new(&mut [0])))? == 0 {
            return Poll::Ready(Ok(()));
        }
        self.connection.pause_reading(context.waker());
        Poll::Pending
    }

    /// actix parses an unfinished head from its start after each turn, so a long head must not take many.
    fn size_of_next_turn(&self, context: &mut Context) -> Poll<io::Result<usize>> {
        let mut ahead = vec![0; 2 * BYTES_PER_TURN];
        loop {
            let length = ready!(self.stream.poll_peek(context, &mut ReadBuf::new(&mut ahead)))?;
            let size = turn_size(&ahead[..length]);
            if size < ahead.len() || size >= LONG_TURN_BYTES {
                return Poll::Ready(Ok(size));
            }
            // A longer look is paid for only where a short one saw few lines.
            ahead = vec![0; 8 * ahead.len()];
        }
    }

    fn read(&mut self, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let Connection { all, slot, may_read, .. } = &*self.connection;
        if may_read.get() == 0 {
            may_read.set(ready!(self.size_of_next_turn(context))?);
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        let mut part = ReadBuf::new(buffer.initialize_unfilled_to(may_read.get().min(buffer.remaining())));
        ready!(Pin::new(&mut self.stream).poll_read(context, &mut part))?;
        let length = part.filled().len();
        buffer.advance(length);
        may_read.set(may_read.get() - length);
        all.note_activity(slot);
        if slot.is(Phase::Idle) || slot.is(Phase::Connected) {
            slot.enter(Phase::Opening);
        }
        Poll::Ready(Ok(()))
    }

    fn write(
        &mut self,
        context: &mut Context,
        write: impl FnOnce(Pin<&mut TcpStream>, &mut Context) -> Poll<io::Result<usize>>,
    ) -> Poll<io::Result<usize>> {
        let Connection { all, slot, .. } = &*self.connection;
        let written = write(Pin::new(&mut self.stream), context);
        if written.is_ready() {
            all.note_activity(slot);
            return written;
        }
        if slot.is(Phase::Idle) {
            slot.enter(Phase::Sending);
        }
        ready!(self.write_deadline.get_or_insert_with(|| Box::pin(sleep(self.write_timeout))).poll_unpin(context));
        // A reset frees what the kernel holds of the answer too.
        self.stream.set_zero_linger()?;
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }
}

fn turn_size(ahead: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', ahead).nth(LONG_TURN_LINES).unwrap_or(ahead.len()).max(BYTES_PER_TURN)
}

impl AsyncRead for Socket {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        if !self.is_admitted {
            // Were it admitted before it can be read, the rest of a burst could close it with its request unread.
            ready!(self.stream.poll_write_ready(context))?;
            self.connection.all.admit(&self.connection.slot);
            self.is_admitted = true;
        }
        let connection = &self.connection;
        if self.write_deadline.is_some() {
            connection.pause_reading(context.waker());
            Poll::Pending
        } else if connection.slot.is(Phase::Answering) {
            self.watch_for_the_end(context)
        } else if connection.all.is_stopping() && connection.slot.is(Phase::Idle) {
            Poll::Ready(Ok(()))
        } else {
            self.read(context, buffer)
        }
    }
}

impl AsyncWrite for Socket {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.write(context, |stream, context| stream.poll_write(context, bytes))
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        self.write(context, |stream, context| stream.poll_write_vectored(context, slices))
    }

    /// This lets actix send a large body without copying it.
    fn is_write_vectored(&self) -> bool {
        true
    }

    /// A flush says that all that was to be written has been, so the wait is over.
    fn poll_flush(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        if self.write_deadline.take().is_some() {
            if self.connection.slot.is(Phase::Sending) {
                self.connection.slot.enter(Phase::Idle);
            }
            self.connection.resume_reading();
        }
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_head_gets_a_long_turn_and_the_requests_behind_it_do_not() {
        let (header, requests) = ("x".repeat(10_000), "GET / HTTP/1.1\r\nHost: a\r\n\r\n".repeat(200));
        assert_eq!(turn_size(header.as_bytes()), 10_000);
        assert_eq!(turn_size(requests.as_bytes()), BYTES_PER_TURN);
        assert!((10_000..10_400).contains(&turn_size((header + &requests).as_bytes())));
    }
}
