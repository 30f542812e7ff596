//! A position's name in the table: 128 bits, the same on every run.

use std::hash::{Hash, Hasher};

/// The multiplier of the PCG generators, which is odd and mixes well.
const MULTIPLIER: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;

/// Two words rather than a `u128`, whose alignment would pad every entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key([u64; 2]);

impl Key {
    pub fn of(value: &impl Hash) -> Self {
        let mut mixer = Mixer(MULTIPLIER);
        value.hash(&mut mixer);
        Self([mixer.finish(), (mixer.0 >> 64) as u64])
    }

    pub fn slot(self) -> usize {
        (self.0[0] >> 32) as usize
    }

    /// Bits that have no part in the slot.
    pub fn tag(self) -> u32 {
        self.0[0] as u32
    }
}

/// Each round is a permutation of the state, so no word is ever forgotten.
struct Mixer(u128);

impl Hasher for Mixer {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ u128::from(word)).wrapping_mul(MULTIPLIER).rotate_left(64);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
        rest.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn finish(&self) -> u64 {
        self.0 as u64
    }
}
