//! A bound on the bytes of bodies and answers that are held at once.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use actix_web::web::Bytes;

pub struct Memory {
    limit: usize,
    held: AtomicUsize,
}

impl Memory {
    pub fn new(limit: usize) -> Arc<Self> {
        Arc::new(Self { limit, held: AtomicUsize::new(0) })
    }

    pub fn held(&self) -> usize {
        self.held.load(Relaxed)
    }

    pub fn is_overdrawn(&self) -> bool {
        self.held() > self.limit
    }

    pub fn charge(self: &Arc<Self>, bytes: usize) -> Charge {
        let mut charge = Charge { memory: Arc::clone(self), bytes: 0 };
        charge.add(bytes);
        charge
    }
}

/// Bytes that count as held until this is dropped.
pub struct Charge {
    memory: Arc<Memory>,
    bytes: usize,
}

impl Charge {
    /// The same bytes, which keep the charge until the last of them has been sent or given up.
    pub fn until_dropped(self, bytes: Bytes) -> Bytes {
        struct ChargedBytes {
            bytes: Bytes,
            _charge: Charge,
        }
        impl AsRef<[u8]> for ChargedBytes {
            fn as_ref(&self) -> &[u8] {
                &self.bytes
            }
        }
        Bytes::from_owner(ChargedBytes { bytes, _charge: self })
    }

    pub fn add(&mut self, bytes: usize) {
        self.bytes += bytes;
        self.memory.held.fetch_add(bytes, Relaxed);
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.memory.held.fetch_sub(self.bytes, Relaxed);
    }
}
