//! Sockets under actix: a deadline for an answer to be taken, a limit on their number, and word of a client that left.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::io::{self, IoSlice};
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::rt::net::TcpStream;
use actix_web::rt::time::{Sleep, sleep};
use foldhash::HashMap;
use futures_util::future::{AbortHandle, AbortRegistration};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::metrics::METRICS;

/// actix decodes every request that it has read, so after an answer it is given only this much before it must look.
const FIRST_READ: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Between requests.
    Idle,
    /// A head is coming in, or an answer going out.
    Busy,
    Uploading,
    /// The request is on the pool.
    Waiting,
}

/// What the other workers see of a connection.
struct Seat {
    phase: AtomicU8,
    /// How many connections had been accepted when this one last moved a byte.
    last_active: AtomicU64,
    close: AbortHandle,
}

/// All open connections. At the limit a new one closes an old one, so that stalled clients cannot shut others out.
pub struct Connections {
    limit: usize,
    patience: Duration,
    accepted: AtomicU64,
    seats: Mutex<HashMap<u64, Arc<Seat>>>,
}

impl Connections {
    pub fn new(limit: usize, patience: Duration) -> Self {
        Self { limit, patience, accepted: AtomicU64::new(0), seats: Mutex::default() }
    }

    /// The registration aborts the connection's task when it has to give way.
    pub fn admit(&'static self, stream: TcpStream) -> (Socket, AbortRegistration) {
        let (id, (close, registration)) = (self.accepted.fetch_add(1, Relaxed), AbortHandle::new_pair());
        let seat = Arc::new(Seat { phase: (Phase::Busy as u8).into(), last_active: id.into(), close });
        self.change_seats(|seats| {
            if seats.len() >= self.limit
                && let Some(stalest) = stalest(seats).and_then(|id| seats.remove(&id))
            {
                stalest.close.abort();
                METRICS.connections_dropped.inc();
            }
            seats.insert(id, Arc::clone(&seat));
        });
        let stream = RefCell::new(stream);
        let (probed, is_writing, is_yielding) = Default::default();
        let connection = Rc::new(Connection { id, all: self, seat, stream, probed, is_writing, is_yielding });
        (Socket { connection, deadline: None, unanswered: 0, next_look: FIRST_READ, is_paused: false }, registration)
    }

    fn change_seats(&self, change: impl FnOnce(&mut HashMap<u64, Arc<Seat>>)) {
        let mut seats = self.seats.lock().expect("nothing panics under the lock");
        change(&mut seats);
        METRICS.connections.set(seats.len() as i64);
    }
}

/// The largest crowd gives way, so a flood of one kind of connection closes only its own kind.
fn stalest(seats: &HashMap<u64, Arc<Seat>>) -> Option<u64> {
    let crowd = |phase: Phase| seats.iter().filter(move |(_, seat)| seat.phase.load(Relaxed) == phase as u8);
    let largest = [Phase::Uploading, Phase::Busy, Phase::Idle].into_iter().max_by_key(|&phase| crowd(phase).count())?;
    crowd(largest).min_by_key(|(id, seat)| (seat.last_active.load(Relaxed), **id)).map(|(id, _)| *id)
}

/// What a handler sees of its connection.
pub struct Connection {
    id: u64,
    all: &'static Connections,
    seat: Arc<Seat>,
    stream: RefCell<TcpStream>,
    /// Whether the first byte of the next answer has been sent ahead of it.
    probed: Cell<bool>,
    /// Whether bytes of an answer are waiting to be written.
    is_writing: Cell<bool>,
    /// Whether a handler has given way to actix, and waits to be polled again.
    is_yielding: Cell<bool>,
}

impl Connection {
    /// `None` for a request that came over no socket.
    pub fn of(request: &HttpRequest) -> Option<&Self> {
        request.conn_data::<Rc<Self>>().map(|connection| &**connection)
    }

    /// actix starts a handler as soon as it has decoded the head. This lets it go on to what it has read of the body.
    pub fn let_actix_decode(&self) -> impl Future<Output = ()> {
        let mut has_yielded = false;
        poll_fn(move |_| {
            self.is_yielding.set(!has_yielded);
            if std::mem::replace(&mut has_yielded, true) { Poll::Ready(()) } else { Poll::Pending }
        })
    }

    /// Runs actix's task. It nearly always comes back to a handler that has yielded, and is woken only if it has not.
    pub async fn drive<T>(self: Rc<Self>, task: impl Future<Output = T>) -> T {
        let mut task = pin!(task);
        poll_fn(|context| {
            let polled = task.as_mut().poll(context);
            if self.is_yielding.take() {
                context.waker().wake_by_ref();
            }
            polled
        })
        .await
    }

    /// The phase lasts until the guard is dropped.
    pub fn enter(&self, phase: Phase) -> impl Drop {
        struct Guard<'a>(&'a Connection);
        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                self.0.touch(Phase::Busy);
            }
        }
        self.touch(phase);
        Guard(self)
    }

    /// Resolves when the client has gone.
    ///
    /// A client that has only closed its sending half still wants its answer, and looks the same until something is
    /// written to it. So the `H` that every answer begins with is sent ahead: a client that has gone resets on it.
    pub async fn closed(&self) {
        let peeked = poll_fn(|context| self.stream.borrow().poll_peek(context, &mut ReadBuf::new(&mut [0]))).await;
        if peeked.is_err() {
            return;
        }
        while self.stream.borrow().take_error().is_ok_and(|error| error.is_none()) {
            sleep(Duration::from_millis(10)).await;
            if matches!(peeked, Ok(0)) && !self.probed.get() && !self.is_writing.get() {
                self.probed.set(self.stream.borrow().try_write(b"H").is_ok());
            }
        }
    }

    fn is(&self, phase: Phase) -> bool {
        self.seat.phase.load(Relaxed) == phase as u8
    }

    fn touch(&self, phase: Phase) {
        self.seat.phase.store(phase as u8, Relaxed);
        self.seat.last_active.store(self.all.accepted.load(Relaxed), Relaxed);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.all.change_seats(|seats| drop(seats.remove(&self.id)));
    }
}

/// What actix reads and writes.
pub struct Socket {
    pub connection: Rc<Connection>,
    /// Set from the first write that has to wait until all that was to be written is.
    deadline: Option<Pin<Box<Sleep>>>,
    /// The bytes read since the last answer, and at how many reading next yields to actix.
    unanswered: usize,
    next_look: usize,
    is_paused: bool,
}

impl AsyncRead for Socket {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        // More requests would only pile up behind the one that is not done.
        if self.deadline.is_some() || self.connection.is(Phase::Waiting) {
            self.is_paused = true;
            return Poll::Pending;
        }
        if self.unanswered >= self.next_look {
            self.next_look = self.unanswered * 8;
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut *self.connection.stream.borrow_mut()).poll_read(context, buffer))?;
        self.unanswered += buffer.filled().len() - before;
        self.connection.touch(if self.connection.is(Phase::Uploading) { Phase::Uploading } else { Phase::Busy });
        Poll::Ready(Ok(()))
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

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        if self.connection.is_writing.take() {
            (self.deadline, self.unanswered, self.next_look) = (None, 0, FIRST_READ);
            if self.connection.is(Phase::Busy) {
                self.connection.touch(Phase::Idle);
            }
            if std::mem::take(&mut self.is_paused) {
                context.waker().wake_by_ref();
            }
        }
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.connection.stream.borrow_mut()).poll_shutdown(context)
    }
}

impl Socket {
    fn write(
        self: Pin<&mut Self>,
        context: &mut Context,
        write: impl FnOnce(Pin<&mut TcpStream>, &mut Context) -> Poll<io::Result<usize>>,
    ) -> Poll<io::Result<usize>> {
        let Self { connection, deadline, .. } = self.get_mut();
        connection.is_writing.set(true);
        if connection.probed.take() {
            return Poll::Ready(Ok(1));
        }
        let written = write(Pin::new(&mut *connection.stream.borrow_mut()), context);
        if written.is_ready() {
            connection.seat.last_active.store(connection.all.accepted.load(Relaxed), Relaxed);
            return written;
        }
        if connection.is(Phase::Idle) {
            connection.touch(Phase::Busy);
        }
        ready!(deadline.get_or_insert_with(|| Box::pin(sleep(connection.all.patience))).as_mut().poll(context));
        // A reset frees what the kernel holds of the answer too.
        connection.stream.borrow().set_zero_linger()?;
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }
}
