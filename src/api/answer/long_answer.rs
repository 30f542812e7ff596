//! An answer that is held to its limit as it grows.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};

use serde::Serialize;

use super::reply::{Media, Reply, Ruling};
use crate::api::context::Context;
use crate::api::error::{Error, Result};
use crate::budget::Limit;

/// Memory that refuses to grow past the limit. One item alone can be far over it, once its text is escaped.
///
/// It is written through a shared reference: while serde writes a list to it, the iterator that makes the items checks it.
pub struct LongAnswer {
    body: RefCell<Vec<u8>>,
    limit: usize,
    is_over_limit: Cell<bool>,
    /// How many of its bytes have been charged to the budget.
    charged: Cell<usize>,
    /// The field of the request that is blamed for an answer that is too large.
    blamed: &'static str,
}

impl LongAnswer {
    pub fn new(blamed: &'static str, context: &Context) -> Self {
        let limit = context.limits.max_answer_bytes;
        Self { body: RefCell::default(), limit, is_over_limit: Cell::new(false), charged: Cell::new(0), blamed }
    }

    /// Adds some text. [`Self::check`] tells whether it fitted.
    pub fn add_text(mut self: &Self, text: &str) {
        if self.write_all(text.as_bytes()).is_err() {
            self.is_over_limit.set(true);
        }
    }

    pub fn add_line(&self, line: &str) {
        self.add_text(line);
        self.add_text("\n");
    }

    /// Adds a line of JSON. [`Self::check`] tells whether it fitted.
    pub fn add_json(&self, answer: &impl Serialize) {
        match serde_json::to_writer(self, answer) {
            Ok(()) => self.add_line(""),
            // An answer is plain data, so only the limit can stop it.
            Err(_) => self.is_over_limit.set(true),
        }
    }

    /// Refuses the request if the answer is too large, and else charges the budget for what has been added.
    pub fn check(&self, context: &mut Context) -> Result<()> {
        if self.is_over_limit.get() {
            return Err(Error::too_large(self.blamed, Limit::AnswerBytes(self.limit), context.lang));
        }
        let length = self.body.borrow().len();
        Ok(context.budget.spend_on_bytes(length - self.charged.replace(length))?)
    }

    pub fn finish(self, rulings: Vec<Ruling>, context: &mut Context) -> Result<Reply> {
        self.check(context)?;
        let media = if context.plain_text { Media::Text } else { Media::Json };
        Ok(Reply::new(media, self.body.into_inner()).with(rulings))
    }
}

impl Write for &LongAnswer {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.write_all(more).map(|()| more.len())
    }

    fn write_all(&mut self, more: &[u8]) -> io::Result<()> {
        let mut body = self.body.borrow_mut();
        if body.len() + more.len() > self.limit {
            self.is_over_limit.set(true);
            return Err(io::ErrorKind::StorageFull.into());
        }
        body.extend_from_slice(more);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
