//! A bound on the bytes of bodies that are held at once.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// Bodies up to this size may use an eighth more than the budget, so that large ones cannot starve live moves.
const SMALL_BODY: usize = 64 * 1024;

pub struct Budget {
    limit: usize,
    held: AtomicUsize,
}

impl Budget {
    pub fn new(limit: usize) -> Arc<Self> {
        Arc::new(Self { limit, held: AtomicUsize::new(0) })
    }

    pub fn held(&self) -> usize {
        self.held.load(Relaxed)
    }
}

/// Bytes that count against the budget until this is dropped.
pub struct Charge {
    budget: Arc<Budget>,
    bytes: usize,
}

impl Charge {
    pub fn new(budget: &Arc<Budget>) -> Self {
        Self { budget: Arc::clone(budget), bytes: 0 }
    }

    /// Adds bytes, and tells whether the budget still holds.
    pub fn add(&mut self, bytes: usize) -> bool {
        self.bytes += bytes;
        let held = self.budget.held.fetch_add(bytes, Relaxed) + bytes;
        let reserve = if self.bytes <= SMALL_BODY { self.budget.limit / 8 } else { 0 };
        held <= self.budget.limit + reserve
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.budget.held.fetch_sub(self.bytes, Relaxed);
    }
}
