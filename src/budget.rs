//! Metered work. An operation spends as it goes, so it can be stopped when it outgrows its thread or loses its client.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// Reading or writing this many bytes is one unit of work.
#[cfg(feature = "api")]
const BYTES_PER_UNIT: usize = 64;

/// The work that an operation may still do. A unit is one move on an 8×8 board, about a quarter of a microsecond.
#[derive(Clone)]
pub struct Budget {
    units: u64,
    abandoned: Option<Arc<AtomicBool>>,
    pub nodes: Nodes,
}

/// A stated limit on a request, with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    #[cfg(feature = "api")]
    BodyBytes(usize),
    #[cfg(feature = "api")]
    AnswerBytes(usize),
    #[cfg(feature = "api")]
    Entries(usize),
    #[cfg(feature = "api")]
    Games(usize),
    #[cfg(feature = "api")]
    Moves(usize),
    #[cfg(feature = "api")]
    Boards(usize),
    #[cfg(feature = "api")]
    DetailMoves(usize),
    #[cfg(feature = "api")]
    RequestMoves(usize),
    SearchNodes(usize),
    RequestNodes(usize),
}

/// The nodes that a request's searches may still take. Unlike units, they can change an answer.
#[derive(Clone, Copy)]
pub struct Nodes {
    per_search: u64,
    per_request: u64,
    spent: u64,
}

impl Nodes {
    pub const fn new(per_search: u64, per_request: u64) -> Self {
        Self { per_search, per_request, spent: 0 }
    }

    /// The most that the next search may take, and the limit that says so.
    pub fn allowed(self) -> (u64, Limit) {
        let left = self.per_request.saturating_sub(self.spent);
        if left < self.per_search {
            (left, Limit::RequestNodes(self.per_request as usize))
        } else {
            (self.per_search, Limit::SearchNodes(self.per_search as usize))
        }
    }

    pub fn spend(&mut self, nodes: u64) {
        self.spent += nodes;
    }
}

/// Why work stopped before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was interrupted")]
pub enum Interrupted {
    OutOfBudget,
    /// The same, when all that was left to do was the proof that an ending needs.
    OutOfBudgetInAnEnding,
    /// Nobody waits for the answer any more.
    Abandoned,
}

/// Runs work that nothing can interrupt.
pub fn unmetered<T>(work: impl FnOnce(&mut Budget) -> Result<T, Interrupted>) -> T {
    work(&mut Budget::unlimited()).expect("a budget without an end interrupts nothing")
}

impl Budget {
    pub const fn of(units: u64) -> Self {
        Self { units, abandoned: None, nodes: Nodes::new(u64::MAX, u64::MAX) }
    }

    pub const fn unlimited() -> Self {
        Self::of(u64::MAX)
    }

    /// The same budget, which also ends when the flag is set.
    #[cfg(feature = "server")]
    pub fn until(self, abandoned: Arc<AtomicBool>) -> Self {
        Self { abandoned: Some(abandoned), ..self }
    }

    pub fn spend(&mut self, units: u64) -> Result<(), Interrupted> {
        self.units = self.units.checked_sub(units).ok_or(Interrupted::OutOfBudget)?;
        match &self.abandoned {
            Some(flag) if flag.load(Relaxed) => Err(Interrupted::Abandoned),
            _ => Ok(()),
        }
    }

    /// Refuses work before it is begun, where it would only be done in part and then again.
    #[cfg(feature = "api")]
    pub fn foresee(&self, units: u64) -> Result<(), Interrupted> {
        if units > self.units { Err(Interrupted::OutOfBudget) } else { Ok(()) }
    }

    #[cfg(feature = "api")]
    pub fn spend_on_bytes(&mut self, bytes: usize) -> Result<(), Interrupted> {
        self.spend((bytes / BYTES_PER_UNIT) as u64)
    }
}
