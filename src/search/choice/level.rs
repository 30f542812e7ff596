//! How strongly the player plays. A lower level looks less far, and is less sure of what it sees.

use crate::search::{Key, Score};

/// The strongest level. The weakest is 1.
pub const MAX_LEVEL: u8 = 8;
/// The doubt at the top level, once a seed asks for variety.
const VARIETY: Score = 3;
/// A weak level still gets this many of the nodes, so that it can look at each move once.
const MIN_NODES: u64 = 3000;

#[derive(Clone, Copy)]
pub struct Level {
    /// In plies, after which only captures are followed. At 0 not even those are.
    pub depth: i32,
    /// It takes one of so many of the nodes.
    thrift: u64,
    /// A move that is this much worse than another is chosen about half as often.
    doubt: Score,
    seed: u64,
}

impl Level {
    pub fn new(level: u8, seed: u64) -> Self {
        let (depth, thrift, doubt) = match level {
            ..=1 => (0, 32, 24),
            2 => (1, 32, 24),
            3 => (2, 32, 16),
            4 => (3, 24, 12),
            5 => (4, 16, 8),
            6 => (6, 10, 5),
            7 => (40, 4, VARIETY),
            _ => (40, 1, if seed == 0 { 0 } else { VARIETY }),
        };
        Self { depth, thrift, doubt, seed }
    }

    pub fn share_of(self, max_nodes: u64) -> u64 {
        (max_nodes / self.thrift).max(MIN_NODES).min(max_nodes)
    }

    /// How much the level misjudges the move that leads to this key. Each further `doubt` is half as likely, so taking the
    /// best of the misjudged scores is a softmax over the true ones. It uses whole numbers, to be the same on every machine.
    pub fn misjudgement(self, key: u64) -> Score {
        let dice = Key::of(&(self.seed, key)).short();
        let (halvings, fraction) = (dice.leading_zeros().min(12) as Score, Score::from(dice as u8));
        self.doubt * (halvings - 1) + self.doubt * fraction / 256
    }
}
