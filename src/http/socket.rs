//! A client's socket, as actix reads and writes it. It adds what actix has no setting for:
//!
//! - A deadline for an answer to be taken.
//! - No reading while a request is being answered. Later requests then wait in the kernel, and so does the end of a
//!   half-closed client's input, which would cut off the requests before it.
//! - A bound on the pipelined requests that are decoded ahead of their turn.
//! - Word of a client that has left.

use std::cell::{Cell, RefCell};
use std::io::{self, IoSlice};
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::http::Version;
use actix_web::rt::net::TcpStream;
use actix_web::rt::time::{Sleep, sleep};
use actix_web::web::Bytes;
use futures_util::FutureExt;
use futures_util::future::AbortRegistration;
use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};

use super::connections::{ConnectionSlot, Connections, Phase};

/// actix is given this many requests, and then has to answer before it reads on. A decoded request takes about 4 KiB,
/// so without this bound the overload benchmark's pipelining clients take 490 MiB.
const REQUESTS_PER_TURN: usize = 8;
/// Every request line has this. In a body it only ends a turn early.
const REQUEST_MARK: &[u8] = b"HTTP/1.";
/// How often a waiting request looks whether its client is still there.
const CHECK_INTERVAL: Duration = Duration::from_millis(250);

/// What a handler sees of its connection.
pub struct Connection {
    all: &'static Connections,
    slot: Arc<ConnectionSlot>,
    stream: RefCell<TcpStream>,
    /// The task that wanted to read while reading was paused.
    paused_reader: Cell<Option<Waker>>,
    /// When it passes, the connection is reset. It runs while a write has to wait.
    write_deadline: RefCell<Option<Pin<Box<Sleep>>>>,
}

impl Connection {
    /// `None` for a request that came over no socket.
    pub fn of(request: &HttpRequest) -> Option<&Rc<Self>> {
        request.conn_data()
    }

    /// Admits the connection once its socket is ready, so that a request that is waiting there is read straight away.
    /// Were it admitted when accepted, the rest of a burst could close it unread.
    pub async fn admit_when_ready(&self) {
        // An error shows again at the first read.
        let _ = std::future::poll_fn(|context| self.stream.borrow().poll_write_ready(context)).await;
        self.all.admit(&self.slot);
    }

    pub fn enter(&self, phase: Phase) {
        self.slot.enter(phase);
        if phase != Phase::Answering
            && let Some(reader) = self.paused_reader.take()
        {
            reader.wake();
        }
    }

    pub fn is_stopping(&self) -> bool {
        self.all.is_stopping()
    }

    pub fn close_after(&self, delay: Duration) {
        let slot = Arc::clone(&self.slot);
        actix_web::rt::spawn(sleep(delay).map(move |()| slot.close()));
    }

    /// Resolves when the client has gone.
    ///
    /// A client that has closed only its sending half still wants its answer, and looks the same as one that has gone
    /// until something is written to it. So it is sent an interim response, on which a client that has gone resets.
    pub async fn closed(&self, version: Version) {
        // HTTP/1.0 has no interim responses.
        let mut may_ask = version == Version::HTTP_11;
        loop {
            sleep(CHECK_INTERVAL).await;
            let stream = self.stream.borrow();
            if !matches!(stream.take_error(), Ok(None)) {
                return;
            }
            let readiness = stream.ready(Interest::READABLE).now_or_never();
            let is_half_closed = matches!(readiness, Some(Ok(ready)) if ready.is_read_closed());
            if may_ask && is_half_closed && !self.is_waiting_to_write() {
                may_ask = stream.try_write(b"HTTP/1.1 100 Continue\r\n\r\n").is_err();
            }
        }
    }

    fn is_waiting_to_write(&self) -> bool {
        self.write_deadline.borrow().is_some()
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.all.release(&self.slot);
    }
}

pub struct Socket {
    pub connection: Rc<Connection>,
    write_timeout: Duration,
    requests_this_turn: usize,
    /// What has been read from the stream, and belongs to later turns.
    held_back: Bytes,
}

impl Socket {
    pub fn new(stream: TcpStream, all: &'static Connections, write_timeout: Duration) -> (Self, AbortRegistration) {
        let (slot, registration) = all.new_slot();
        let connection = Rc::new(Connection {
            all,
            slot,
            stream: RefCell::new(stream),
            paused_reader: Cell::default(),
            write_deadline: RefCell::default(),
        });
        (Self { connection, write_timeout, requests_this_turn: 0, held_back: Bytes::new() }, registration)
    }

    /// How many of these bytes belong to this turn.
    fn take_turn(&mut self, bytes: &[u8]) -> usize {
        for mark in memchr::memmem::find_iter(bytes, REQUEST_MARK) {
            self.requests_this_turn += 1;
            if self.requests_this_turn == REQUESTS_PER_TURN {
                return mark + REQUEST_MARK.len();
            }
        }
        bytes.len()
    }

    fn read(&mut self, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        if self.held_back.is_empty() {
            let start = buffer.filled().len();
            ready!(Pin::new(&mut *self.connection.stream.borrow_mut()).poll_read(context, buffer))?;
            let end = start + self.take_turn(&buffer.filled()[start..]);
            self.held_back = Bytes::copy_from_slice(&buffer.filled()[end..]);
            buffer.set_filled(end);
        } else {
            let fitting = self.held_back.slice(..self.held_back.len().min(buffer.remaining()));
            let length = self.take_turn(&fitting);
            buffer.put_slice(&self.held_back.split_to(length));
        }
        Poll::Ready(Ok(()))
    }

    fn write(
        &self,
        context: &mut Context,
        write: impl FnOnce(Pin<&mut TcpStream>, &mut Context) -> Poll<io::Result<usize>>,
    ) -> Poll<io::Result<usize>> {
        let Connection { all, slot, stream, write_deadline, .. } = &*self.connection;
        let written = write(Pin::new(&mut *stream.borrow_mut()), context);
        if written.is_ready() {
            all.note_activity(slot);
            return written;
        }
        if slot.is(Phase::Idle) {
            slot.enter(Phase::Sending);
        }
        let mut deadline = write_deadline.borrow_mut();
        ready!(deadline.get_or_insert_with(|| Box::pin(sleep(self.write_timeout))).poll_unpin(context));
        // A reset frees what the kernel holds of the answer too.
        stream.borrow().set_zero_linger()?;
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }
}

impl AsyncRead for Socket {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let socket = self.get_mut();
        let connection = &socket.connection;
        if connection.slot.is(Phase::Answering) || connection.is_waiting_to_write() {
            connection.paused_reader.set(Some(context.waker().clone()));
            return Poll::Pending;
        }
        if connection.is_stopping() && connection.slot.is(Phase::Idle) {
            return Poll::Ready(Ok(()));
        }
        if socket.requests_this_turn == REQUESTS_PER_TURN {
            socket.requests_this_turn = 0;
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        let polled = socket.read(context, buffer);
        let Connection { all, slot, .. } = &*socket.connection;
        if polled.is_pending() {
            socket.requests_this_turn = 0;
        } else {
            all.note_activity(slot);
            if slot.is(Phase::Idle) || slot.is(Phase::Connected) {
                slot.enter(Phase::Opening);
            }
        }
        polled
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.write(context, |stream, context| stream.poll_write(context, bytes))
    }

    fn poll_write_vectored(self: Pin<&mut Self>, context: &mut Context, slices: &[IoSlice]) -> Poll<io::Result<usize>> {
        self.write(context, |stream, context| stream.poll_write_vectored(context, slices))
    }

    /// This lets actix send a large body without copying it.
    fn is_write_vectored(&self) -> bool {
        true
    }

    /// A flush says that all that was to be written has been, so the wait is over.
    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        let connection = &self.connection;
        if connection.write_deadline.take().is_some() {
            if connection.slot.is(Phase::Sending) {
                connection.slot.enter(Phase::Idle);
            }
            if let Some(reader) = connection.paused_reader.take() {
                reader.wake();
            }
        }
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.connection.stream.borrow_mut()).poll_shutdown(context)
    }
}
