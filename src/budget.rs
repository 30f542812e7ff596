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
}

/// Why work stopped before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupted {
    OutOfBudget,
    Abandoned,
}

impl Budget {
    pub const fn of(units: u64) -> Self {
        Self { units, abandoned: None }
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

    pub fn spend_on_bytes(&mut self, bytes: usize) -> Result<(), Interrupted> {
        self.spend((bytes / BYTES_A_UNIT) as u64)
    }
}
