//! Something to say, in no language yet.

use std::borrow::Cow;

use super::wording::Wording;
use crate::board::{Color, Square};

/// The name of a message in the Fluent files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub &'static str);

/// A sentence for a player. It prints in English, and [`text`](Self::text) gives it in any language that we have.
// It is a key and its arguments, and becomes words only when it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// That of the variant that it speaks of, if it has been given one.
    pub(super) wording: Option<&'static Wording>,
    /// A message's id, or `id.attribute`.
    pub(super) key: Cow<'static, str>,
    pub(super) arguments: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(Cow<'static, str>),
    /// A number that chooses a plural form.
    Count(u64),
    /// It may use the arguments that were given before it, too.
    Message(Box<Message>),
    /// `a, b and c`
    All(Vec<Value>),
    /// `a, b or c`
    Any(Vec<Value>),
}

impl Message {
    pub(crate) fn new(key: Key) -> Self {
        Self { wording: None, key: key.0.into(), arguments: Vec::new() }
    }

    /// For a key that is put together from an id, such as `piece-` and `pawn`. The tests see to it that each has words.
    pub(crate) fn composed(key: String) -> Self {
        Self { wording: None, key: key.into(), arguments: Vec::new() }
    }

    pub(crate) fn in_words_of(self, wording: &'static Wording) -> Self {
        Self { wording: Some(wording), ..self }
    }

    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// The words for an id of a game's vocabulary, such as `white` or `infected`.
    pub(crate) fn term(id: &str) -> Self {
        Self::composed(["term-", id].concat())
    }

    /// Text that is the same in every language.
    pub(crate) fn verbatim(text: String) -> Self {
        Self::new(Key("verbatim")).with("text", text)
    }

    /// This sentence, followed by another.
    pub(crate) fn then(self, next: Self) -> Self {
        let wording = self.wording.or(next.wording);
        Self { wording, ..Self::new(Key("two-sentences")) }.with("first", self).with("second", next)
    }

    /// This sentence, followed by another if there is one.
    pub(crate) fn then_some(self, next: Option<Self>) -> Self {
        match next {
            Some(next) => self.then(next),
            None => self,
        }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    pub(crate) fn with_some(self, name: &'static str, value: Option<impl Into<Value>>) -> Self {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }
}

impl From<&'static str> for Value {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<Square> for Value {
    fn from(square: Square) -> Self {
        square.to_string().into()
    }
}

impl From<Color> for Value {
    fn from(color: Color) -> Self {
        Message::term(color.id()).into()
    }
}

impl From<u32> for Value {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(Box::new(message))
    }
}
