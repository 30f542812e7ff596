//! An answer, written out as JSON or as text.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::api::context::Context;
pub(crate) use crate::pgn::as_map;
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
    /// In place of the body, for a batch. Reading each body again to embed it took a sixth of a batch's time.
    raw_json: Option<Box<RawValue>>,
    pub rulings: Vec<Ruling>,
}

impl Reply {
    pub fn new(media: Media, body: impl Into<Vec<u8>>) -> Self {
        Self { media, body: body.into(), raw_json: None, rulings: Vec::new() }
    }

    pub fn with(self, rulings: Vec<Ruling>) -> Self {
        Self { rulings, ..self }
    }

    pub fn into_text(self) -> String {
        String::from_utf8(self.body).expect("every answer is text")
    }

    /// An answer in JSON, to go as it is into a larger one.
    pub fn into_raw_json(self) -> Box<RawValue> {
        self.raw_json.unwrap_or_else(|| serde_json::from_slice(&self.body).expect("the operation answered in JSON"))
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
        } else if context.is_in_a_batch {
            Reply { raw_json: Some(to_raw_value(&self).expect(WRITES_TO_MEMORY)), ..Reply::new(Media::Json, []) }
        } else {
            Reply::json(&self, self.json_size_hint())
        };
        reply.with(self.ruling().into_iter().collect())
    }
}
