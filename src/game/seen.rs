//! How often each position has stood. Whole positions are compared, so that no hash collision can become a ruling.

use std::hash::Hash;

use foldhash::HashMap;

/// Up to this many positions are looked through, which is quicker than to hash one.
const MOST_LISTED: usize = 32;

/// Positions in the order in which they stood, so the sides to move alternate.
#[derive(Clone)]
pub struct Seen<R> {
    listed: Vec<R>,
    /// All of them with their counts, once the list has overflowed.
    counted: HashMap<R, u32>,
}

impl<R: Clone + Eq + Hash> Seen<R> {
    pub fn new() -> Self {
        Self { listed: Vec::new(), counted: HashMap::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    pub fn clear(&mut self) {
        self.listed.clear();
        self.counted.clear();
    }

    /// Gives how often the position has stood, counting now.
    #[inline]
    pub fn add(&mut self, position: &R) -> u32 {
        if self.listed.len() < MOST_LISTED {
            let earlier = self.listed.iter().rev().skip(1).step_by(2).filter(|&listed| listed == position).count();
            self.listed.reserve(MOST_LISTED - self.listed.len());
            self.listed.push(position.clone());
            return earlier as u32 + 1;
        }
        if self.counted.is_empty() {
            self.counted.reserve(4 * MOST_LISTED);
            self.listed.iter().for_each(|listed| *self.counted.entry(listed.clone()).or_default() += 1);
        }
        *self.counted.entry(position.clone()).and_modify(|count| *count += 1).or_insert(1)
    }

    /// Each position with its count. One may come more than once.
    pub fn counts(&self) -> impl Iterator<Item = (&R, u32)> {
        let count = |position| self.listed.iter().filter(|&listed| listed == position).count() as u32;
        let listed =
            self.listed.iter().filter(|_| self.counted.is_empty()).map(move |position| (position, count(position)));
        listed.chain(self.counted.iter().map(|(position, &count)| (position, count)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_go_on_past_the_list() {
        let mut seen = Seen::new();
        for ply in 0..100 {
            assert_eq!(seen.add(&(ply % 4)), ply / 4 + 1);
            assert_eq!(seen.counts().map(|(_, count)| count).max(), Some(ply / 4 + 1));
        }
        seen.clear();
        assert_eq!(seen.add(&0), 1);
    }
}
