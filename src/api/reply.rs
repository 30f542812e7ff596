//! An answer, written out as JSON or as text.

use std::io::Write;

use serde::{Serialize, Serializer};

use super::context::{Context, Limit};
use super::error::{Error, Result};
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
        let reply = match context.plain_text {
            true => Reply::new(Media::Text, self.text(context.lang)),
            false => Reply::json(&self, self.json_size_hint()),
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
/// and the whole is held to `--max-answer-bytes` as it grows.
pub struct ListWriter {
    reply: Reply,
    /// The field of the request that is blamed for an answer that is too large.
    blamed: &'static str,
}

impl ListWriter {
    pub fn new(name: &str, blamed: &'static str, context: &Context) -> Self {
        let reply = match context.plain_text {
            true => Reply::new(Media::Text, ""),
            false => Reply::new(Media::Json, format!("{{\"{name}\":[")),
        };
        Self { reply, blamed }
    }

    pub fn count(&mut self, ruling: Option<Ruling>) {
        self.reply.rulings.extend(ruling);
    }

    pub fn add(&mut self, item: &impl Serialize, context: &mut Context) -> Result<()> {
        self.write(context, |body| {
            body.extend((body.last() != Some(&b'[')).then_some(b','));
            Ok(serde_json::to_writer(body, item)?)
        })
    }

    pub fn add_line(&mut self, line: Option<String>, context: &mut Context) -> Result<()> {
        self.write(context, |body| line.iter().try_for_each(|line| writeln!(body, "{line}")))
    }

    /// `last` is a field that follows the list in JSON.
    pub fn finish(mut self, last: Option<(&str, &impl Serialize)>, context: &mut Context) -> Result<Reply> {
        if self.reply.media == Media::Json {
            self.write(context, |body| {
                body.push(b']');
                if let Some((name, value)) = last {
                    write!(body, ",\"{name}\":")?;
                    serde_json::to_writer(&mut *body, value)?;
                }
                writeln!(body, "}}")
            })?;
        }
        Ok(self.reply)
    }

    fn write(&mut self, context: &mut Context, write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Result<()> {
        let (body, limit) = (&mut self.reply.body, context.limits.max_answer_bytes);
        let before = body.len();
        write(body).expect(WRITES_TO_MEMORY);
        if body.len() > limit {
            return Err(Error::too_large(self.blamed, Limit("max-answer-bytes", limit), context.lang));
        }
        Ok(context.budget.spend_on_bytes(body.len() - before)?)
    }
}
