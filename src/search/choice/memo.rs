//! The transposition table. Unlike a prover's, it forgets: a new entry takes the place of an old one.

use super::score::is_decisive;
use crate::search::Score;

/// So many entries take 32 MiB.
const MAX_ENTRIES: u64 = 1 << 21;
/// Most nodes are leaves, which are not stored.
const NODES_PER_ENTRY: u64 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    Exact,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: i16,
    pub bound: Bound,
    pub depth: i8,
    /// The best step, by its place in the position's list.
    pub best: Option<u16>,
}

impl Entry {
    /// The score, if it tells all that a search of this depth and window would.
    pub fn settles(self, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        let score = Score::from(self.score);
        let is_enough = match self.bound {
            Bound::AtLeast => score >= beta,
            Bound::Exact => true,
            Bound::AtMost => score <= alpha,
        };
        (is_enough && i32::from(self.depth) >= depth).then_some(score)
    }

    /// A win is stored by its distance from the position, and searched by its distance from the root.
    fn nearer_by(self, plies: i16) -> Self {
        let shift = if is_decisive(self.score.into()) { self.score.signum() * plies } else { 0 };
        Self { score: self.score + shift, ..self }
    }
}

pub struct Memo(Vec<Option<(u64, Entry)>>);

impl Memo {
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![None; (nodes / NODES_PER_ENTRY).min(MAX_ENTRIES).next_power_of_two() as usize])
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let (_, entry) = self.0[self.slot(key)].filter(|&(stored, _)| stored == key)?;
        Some(entry.nearer_by(-(ply as i16)))
    }

    pub fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let slot = self.slot(key);
        self.0[slot] = Some((key, entry.nearer_by(ply as i16)));
    }
}
