//! What an operation runs under.

use super::error::{Error, Result};
use crate::budget::{Budget, Limit, Nodes};
use crate::game::Catalogue;
use crate::notation::letters::Letters;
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
    /// The variants that a request may name.
    pub catalogue: &'static Catalogue,
    pub lang: Lang,
    /// Whether a field or a header chose `lang`.
    pub is_lang_asked: bool,
    /// Whether the answer is wanted as text for a terminal.
    pub plain_text: bool,
    /// Whether the answer will be a part of a batch's.
    pub is_in_a_batch: bool,
    /// The piece letters of the request's moves and of the answer's notation.
    pub letters: Option<Letters>,
    pub limits: Limits,
    pub budget: Budget,
}

impl Context {
    pub fn new(catalogue: &'static Catalogue, limits: Limits, mut budget: Budget) -> Self {
        budget.nodes = Nodes::new(limits.max_nodes as u64, limits.max_request_nodes as u64);
        Self {
            catalogue,
            lang: Lang::En,
            is_lang_asked: false,
            plain_text: false,
            is_in_a_batch: false,
            letters: None,
            limits,
            budget,
        }
    }

    /// The nodes that each of a request's `searches` may take. It is refused at once if that is over a limit.
    pub fn max_nodes(&self, asked: Option<usize>, default: u64, searches: u64) -> Result<u64> {
        let nodes = asked.map_or(default.min(self.limits.max_nodes as u64), |asked| asked as u64);
        let (allowed, limit) = self.budget.nodes.allowed();
        let refuse = |limit| Err(Error::too_large("max_nodes", limit, self.lang));
        match asked {
            Some(_) if nodes > self.limits.max_nodes as u64 => refuse(Limit::SearchNodes(self.limits.max_nodes)),
            Some(_) if nodes.saturating_mul(searches) > self.limits.max_request_nodes as u64 => {
                refuse(Limit::RequestNodes(self.limits.max_request_nodes))
            }
            // Earlier entries of a batch have used the nodes up.
            _ if allowed == 0 => refuse(limit),
            _ => Ok(nodes),
        }
    }
}
