//! An answer, written out as JSON or as text.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::api::context::Context;
use crate::api::error::{Error, Result};
use crate::budget::Limit;
use crate::text::Lang;

const WRITES_TO_MEMORY: &str = "an answer is plain data, and is written to memory";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Media {
    Json,
    Text,
    Svg,
}

/// What was decided in one game. These are counted for `/metrics`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ruling {
    pub variant: &'static str,
    pub verdict: &'static str,
}

pub struct Reply {
    pub media: Media,
    pub body: Vec<u8>,
    pub rulings: Vec<Ruling>,
}

impl Reply {
    pub fn new(media: Media, body: impl Into<Vec<u8>>) -> Self {
        Self { media, body: body.into(), rulings: Vec::new() }
    }

    pub fn into_text(self) -> String {
        String::from_utf8(self.body).expect("every answer is text")
    }

    pub fn json(answer: &impl Serialize, size_hint: usize) -> Self {
        let mut body = Vec::with_capacity(size_hint);
        serde_json::to_writer(&mut body, answer).expect(WRITES_TO_MEMORY);
        body.push(b'\n');
        Self::new(Media::Json, body)
    }
}

/// An answer that has both a JSON and a text form.
pub trait Answer: Serialize {
    fn text(&self, lang: Lang) -> String;

    fn ruling(&self) -> Option<Ruling> {
        None
    }

    fn json_size_hint(&self) -> usize {
        1024
    }
}

pub trait IntoReply {
    fn into_reply(self, context: &Context) -> Reply;
}

impl IntoReply for Reply {
    fn into_reply(self, _: &Context) -> Reply {
        self
    }
}

impl<A: Answer> IntoReply for A {
    fn into_reply(self, context: &Context) -> Reply {
        let reply = if context.plain_text {
            Reply::new(Media::Text, self.text(context.lang))
        } else {
            Reply::json(&self, self.json_size_hint())
        };
        Reply { rulings: self.ruling().into_iter().collect(), ..reply }
    }
}

pub fn as_map<K: Serialize, V: Serialize, S: Serializer>(
    pairs: &[(K, V)],
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

/// An answer that is a long list. Each item is written and dropped before the next is made,
/// and the whole is held to its limit as it grows.
pub struct ListWriter {
    reply: Reply,
    /// The field of the request that is blamed for an answer that is too large.
    blamed: &'static str,
}

impl ListWriter {
    pub fn new(name: &str, blamed: &'static str, context: &Context) -> Self {
        let reply = if context.plain_text {
            Reply::new(Media::Text, "")
        } else {
            Reply::new(Media::Json, format!("{{\"{name}\":["))
        };
        Self { reply, blamed }
    }

    pub fn count(&mut self, rulings: impl IntoIterator<Item = Ruling>) {
        self.reply.rulings.extend(rulings);
    }

    pub fn add(&mut self, item: &impl Serialize, context: &mut Context) -> Result<()> {
        self.add_with(|out| Ok(serde_json::to_writer(out, item)?), context)
    }

    /// Adds the item that `write` writes as JSON.
    pub fn add_with(
        &mut self,
        write: impl FnOnce(&mut Bounded) -> io::Result<()>,
        context: &mut Context,
    ) -> Result<()> {
        if self.reply.body.last() != Some(&b'[') {
            self.reply.body.push(b',');
        }
        self.write(context, write)
    }

    pub fn add_line(&mut self, line: &str, context: &mut Context) -> Result<()> {
        self.write(context, |out| writeln!(out, "{line}"))
    }

    /// `last` is a field that follows the list in JSON.
    pub fn finish(mut self, last: Option<(&str, &impl Serialize)>, context: &mut Context) -> Result<Reply> {
        if self.reply.media == Media::Json {
            self.write(context, |out| {
                write!(out, "]")?;
                if let Some((name, value)) = last {
                    write!(out, ",\"{name}\":")?;
                    serde_json::to_writer(&mut *out, value)?;
                }
                writeln!(out, "}}")
            })?;
        }
        Ok(self.reply)
    }

    fn write(&mut self, context: &mut Context, write: impl FnOnce(&mut Bounded) -> io::Result<()>) -> Result<()> {
        let (before, limit) = (self.reply.body.len(), context.limits.max_answer_bytes);
        if write(&mut Bounded { bytes: &mut self.reply.body, limit }).is_err() {
            return Err(Error::too_large(self.blamed, Limit::AnswerBytes(limit), context.lang));
        }
        Ok(context.budget.spend_on_bytes(self.reply.body.len() - before)?)
    }
}

/// Memory that refuses to grow past a limit. One item alone can be far over it, once its text is escaped.
pub struct Bounded<'a> {
    bytes: &'a mut Vec<u8>,
    limit: usize,
}

impl Write for Bounded<'_> {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.write_all(more).map(|()| more.len())
    }

    #[inline]
    fn write_all(&mut self, more: &[u8]) -> io::Result<()> {
        if self.bytes.len() + more.len() > self.limit {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.bytes.extend_from_slice(more);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
