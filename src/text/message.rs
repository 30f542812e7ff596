use std::borrow::Cow;

use crate::board::{Color, Square};

/// Something to say, in no language yet: a key of the Fluent files, and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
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
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    /// The words for an id of a game's vocabulary, such as `white` or `infected`.
    pub fn term(id: &str) -> Self {
        Self::new(["term-", id].concat())
    }

    /// Text that is the same in every language.
    pub fn verbatim(text: String) -> Self {
        Self::new("verbatim").with("text", text)
    }

    /// This sentence, followed by another.
    pub fn then(self, next: Self) -> Self {
        Self::new("two-sentences").with("first", self).with("second", next)
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    pub fn with_some(self, name: &'static str, value: Option<impl Into<Value>>) -> Self {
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
