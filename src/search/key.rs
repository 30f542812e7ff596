//! A position's name in a table: 128 bits, the same on every run and every machine.
//! Proofs rest on two positions never sharing one, so it is a hash that has been studied, XXH3.

use std::hash::{Hash, Hasher};

use arrayvec::ArrayVec;
use xxhash_rust::xxh3::xxh3_128;

/// Room for the largest position of any variant, with the state of a move under way.
const MAX_BYTES: usize = 1024;

/// Two words rather than a `u128`, whose alignment would pad every entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key([u64; 2]);

impl Key {
    pub fn of(value: &impl Hash) -> Self {
        let mut bytes = Bytes(ArrayVec::new());
        value.hash(&mut bytes);
        let hash = xxh3_128(&bytes.0);
        Self([hash as u64, (hash >> 64) as u64])
    }

    /// The half that finds its place in a table.
    pub fn short(self) -> u64 {
        self.0[0]
    }
}

/// Collects what a value feeds to a hasher. Hashing that at once is several times as fast as streaming it.
struct Bytes(ArrayVec<u8, MAX_BYTES>);

impl Hasher for Bytes {
    fn write(&mut self, bytes: &[u8]) {
        self.0.try_extend_from_slice(bytes).expect("a position has a fixed size, and the tests search every variant");
    }

    /// Lengths and discriminants come this way, and must not depend on the machine's word.
    fn write_usize(&mut self, number: usize) {
        self.write_u32(number as u32);
    }

    fn finish(&self) -> u64 {
        xxh3_128(&self.0) as u64
    }
}
