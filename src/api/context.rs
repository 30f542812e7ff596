//! What an operation runs under.

use crate::budget::Budget;
use crate::text::{Lang, Message};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub max_body_bytes: usize,
    pub max_entries: usize,
    pub max_moves: usize,
    pub max_detail_moves: usize,
    pub max_request_moves: usize,
    pub max_answer_bytes: usize,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        max_body_bytes: 16 << 20,
        max_entries: 10_000,
        max_moves: 20_000,
        max_detail_moves: 2_000,
        max_request_moves: 2_000_000,
        max_answer_bytes: 64 << 20,
    };
}

/// One limit: the key of its words, which begins with its flag, and its value.
#[derive(Clone, Copy)]
pub struct Limit(pub &'static str, pub usize);

impl Limit {
    pub fn message(self) -> Message {
        let Self(key, limit) = self;
        let flag = key.split_once('.').map_or(key, |(flag, _)| flag);
        Message::new("over-limit").with("limit", limit).with("what", Message::new(key)).with("flag", flag)
    }
}

pub struct Context {
    pub lang: Lang,
    /// Whether the answer is wanted as text for a terminal.
    pub plain_text: bool,
    pub limits: Limits,
    pub budget: Budget,
}

impl Context {
    pub fn new(limits: Limits, budget: Budget) -> Self {
        Self { lang: Lang::En, plain_text: false, limits, budget }
    }
}
