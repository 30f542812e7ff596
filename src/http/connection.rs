//! One client's connection: what its socket and the handlers of its requests tell each other.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Waker;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::rt::time::sleep;
use futures_util::FutureExt;
use futures_util::future::AbortRegistration;

use super::connections::{ConnectionSlot, Connections, Phase};

/// actix decodes all the pipelined requests that it can read, and a short one then takes 4 KiB. So it is given this many
/// bytes, or the body that it is waiting for, and has to answer what they hold before it gets more.
pub const BYTES_PER_TURN: usize = 1024;

pub struct Connection {
    pub all: &'static Connections,
    pub slot: Arc<ConnectionSlot>,
    /// The bytes that actix may still read in this turn.
    pub may_read: Cell<usize>,
    /// The task that wanted to read while reading was paused.
    paused_reader: Cell<Option<Waker>>,
}

impl Connection {
    /// The registration aborts the connection's task when it has to give way.
    pub fn new(all: &'static Connections) -> (Rc<Self>, AbortRegistration) {
        let (slot, registration) = all.new_slot();
        let connection = Self { all, slot, may_read: Cell::new(BYTES_PER_TURN), paused_reader: Cell::default() };
        (Rc::new(connection), registration)
    }

    /// `None` for a request that came over no socket.
    pub fn of(request: &HttpRequest) -> Option<&Rc<Self>> {
        request.conn_data()
    }

    pub fn begin_request(&self, body_bytes: usize) {
        self.may_read.set(body_bytes.max(BYTES_PER_TURN));
        self.enter(Phase::Answering);
    }

    pub fn enter(&self, phase: Phase) {
        self.slot.enter(phase);
        if phase != Phase::Answering {
            self.resume_reading();
        }
    }

    pub fn pause_reading(&self, reader: &Waker) {
        self.paused_reader.set(Some(reader.clone()));
    }

    pub fn resume_reading(&self) {
        if let Some(reader) = self.paused_reader.take() {
            reader.wake();
        }
    }

    pub fn close_after(&self, delay: Duration) {
        let slot = Arc::clone(&self.slot);
        actix_web::rt::spawn(sleep(delay).map(move |()| slot.close()));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.all.release(&self.slot);
    }
}
