//! How often each position has stood. Whole positions are compared, so that no hash collision can become a ruling.

use std::hash::Hash;

use foldhash::HashMap;

/// Up to this many positions are kept in a list, which is faster than a map for nearly all games. The list is looked
/// through only for a position whose key, a few bits of its hash, has been seen before.
const MOST_LISTED: usize = 160;
/// A key is this many bits of a fingerprint.
const KEY_BITS: u32 = 10;
const KEY_WORDS: usize = (1 << KEY_BITS) / 64;

/// Positions in the order in which they stood, so the sides to move alternate.
#[derive(Clone)]
pub struct Seen<R> {
    listed: Vec<R>,
    /// A bit for the key of each listed position.
    keys: [u64; KEY_WORDS],
    /// All of them with their counts, once the list has overflowed.
    counted: HashMap<R, u32>,
    /// How many came after the list was full.
    overflow: usize,
}

impl<R: Clone + Eq + Hash> Seen<R> {
    pub fn new() -> Self {
        Self { listed: Vec::new(), keys: [0; KEY_WORDS], counted: HashMap::default(), overflow: 0 }
    }

    pub fn reserve(&mut self, positions: usize) {
        self.listed.reserve(positions.min(MOST_LISTED));
    }

    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    pub fn clear(&mut self) {
        if !self.is_empty() {
            self.listed.clear();
            self.keys = [0; KEY_WORDS];
            self.counted.clear();
            self.overflow = 0;
        }
    }

    /// Gives how often the position has stood, counting now.
    #[inline(always)]
    pub fn add(&mut self, position: &R, fingerprint: u64) -> u32 {
        if self.listed.len() == MOST_LISTED {
            return self.count(position);
        }
        let key = (fingerprint >> (u64::BITS - KEY_BITS)) as usize;
        let (word, bit) = (&mut self.keys[key / 64], 1 << (key % 64));
        let earlier = if *word & bit == 0 { 0 } else { times_before(&self.listed, position) };
        *word |= bit;
        self.listed.push(position.clone());
        earlier + 1
    }

    #[cold]
    fn count(&mut self, position: &R) -> u32 {
        if self.overflow == 0 {
            for listed in &self.listed {
                *self.counted.entry(listed.clone()).or_default() += 1;
            }
        }
        self.overflow += 1;
        *self.counted.entry(position.clone()).and_modify(|count| *count += 1).or_insert(1)
    }

    /// Forgets the last position that was added, which is this one.
    pub fn remove_last(&mut self, position: &R) {
        match self.overflow {
            0 => drop(self.listed.pop()),
            1 => self.counted.clear(),
            _ => drop(self.counted.entry(position.clone()).and_modify(|count| *count -= 1)),
        }
        self.overflow = self.overflow.saturating_sub(1);
    }

    /// Each position with its count. One may come more than once.
    pub fn counts(&self) -> impl Iterator<Item = (&R, u32)> {
        let count = |position| self.listed.iter().filter(|&listed| listed == position).count() as u32;
        let listed =
            self.listed.iter().filter(|_| self.counted.is_empty()).map(move |position| (position, count(position)));
        listed.chain(self.counted.iter().map(|(position, &count)| (position, count)))
    }
}

#[cold]
fn times_before<R: Eq>(listed: &[R], position: &R) -> u32 {
    let same_side = listed.iter().rev().skip(1).step_by(2);
    same_side.filter(|&listed| listed == position).count() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_go_on_past_the_list() {
        let mut seen = Seen::new();
        for ply in 0..400 {
            assert_eq!(seen.add(&(ply % 4), u64::from(ply % 2) << 63), ply / 4 + 1);
            assert_eq!(seen.counts().map(|(_, count)| count).max(), Some(ply / 4 + 1));
        }
        for ply in (100..400).rev() {
            seen.remove_last(&(ply % 4));
            assert_eq!(seen.clone().add(&(ply % 4), u64::from(ply % 2) << 63), ply / 4 + 1);
        }
        seen.clear();
        assert_eq!(seen.add(&0, 0), 1);
    }
}
