//! Metered work. An operation spends as it goes, so it can be stopped when it outgrows its thread or loses its client.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// Reading or writing this many bytes is one unit of work.
const BYTES_A_UNIT: usize = 64;

/// The work that an operation may still do. A unit is one move on an 8×8 board, about a quarter of a microsecond.
pub struct Budget {
    units: u64,
    abandoned: Option<Arc<AtomicBool>>,
    pub nodes: Nodes,
}

/// The nodes that a request's searches may still take. Unlike units, they can change an answer.
#[derive(Clone, Copy)]
pub struct Nodes {
    a_search: u64,
    a_request: u64,
    spent: u64,
}

/// A limit on nodes: its flag and its value.
#[derive(Clone, Copy, Debug)]
pub struct NodeLimit(pub &'static str, pub u64);

impl Nodes {
    pub const fn new(a_search: u64, a_request: u64) -> Self {
        Self { a_search, a_request, spent: 0 }
    }

    /// The most that the next search may take, and the limit that says so.
    pub fn allowed(self) -> (u64, NodeLimit) {
        match self.a_request.saturating_sub(self.spent) {
            left if left < self.a_search => (left, NodeLimit("max-request-nodes", self.a_request)),
            _ => (self.a_search, NodeLimit("max-nodes", self.a_search)),
        }
    }

    pub fn spend(&mut self, nodes: u64) {
        self.spent += nodes;
    }
}

/// Why work stopped before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupted {
    OutOfBudget,
    Abandoned,
}

impl Budget {
    pub const fn of(units: u64) -> Self {
        Self { units, abandoned: None, nodes: Nodes::new(u64::MAX, u64::MAX) }
    }

    pub const fn unlimited() -> Self {
        Self::of(u64::MAX)
    }

    /// Any amount of work, until the flag is set.
    pub fn until(abandoned: Arc<AtomicBool>) -> Self {
        Self { abandoned: Some(abandoned), ..Self::unlimited() }
    }

    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<(), Interrupted> {
        self.units = self.units.checked_sub(units).ok_or(Interrupted::OutOfBudget)?;
        match &self.abandoned {
            Some(flag) if flag.load(Relaxed) => Err(Interrupted::Abandoned),
            _ => Ok(()),
        }
    }

    /// Refuses work before it is begun, where it would only be done in part and then again.
    pub fn foresee(&self, units: u64) -> Result<(), Interrupted> {
        if units > self.units { Err(Interrupted::OutOfBudget) } else { Ok(()) }
    }

    pub fn spend_on_bytes(&mut self, bytes: usize) -> Result<(), Interrupted> {
        self.spend((bytes / BYTES_A_UNIT) as u64)
    }
}
