//! What an operation runs under.

use crate::budget::{Budget, Nodes};
use crate::text::Lang;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub max_body_bytes: usize,
    pub max_entries: usize,
    pub max_moves: usize,
    pub max_detail_moves: usize,
    pub max_request_moves: usize,
    pub max_answer_bytes: usize,
    pub max_nodes: usize,
    pub max_request_nodes: usize,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        max_body_bytes: 16 << 20,
        max_entries: 10_000,
        max_moves: 20_000,
        max_detail_moves: 2_000,
        max_request_moves: 2_000_000,
        max_answer_bytes: 64 << 20,
        max_nodes: 10_000_000,
        max_request_nodes: 100_000_000,
    };
}

pub struct Context {
    pub lang: Lang,
    /// Whether the answer is wanted as text for a terminal.
    pub plain_text: bool,
    pub limits: Limits,
    pub budget: Budget,
}

impl Context {
    pub fn new(limits: Limits, mut budget: Budget) -> Self {
        budget.nodes = Nodes::new(limits.max_nodes as u64, limits.max_request_nodes as u64);
        Self { lang: Lang::En, plain_text: false, limits, budget }
    }
}
