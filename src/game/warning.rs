use crate::text::{Message, Value};

/// Something that changes no ruling, but that an arbiter would want to look at.
#[derive(Clone, Debug)]
pub struct Warning {
    pub code: &'static str,
    pub message: Message,
}

impl Warning {
    /// `key` is the code, and may go on with `.case`.
    pub fn new(key: &'static str) -> Self {
        Self {
            code: key.split_once('.').map_or(key, |(code, _)| code),
            message: Message::new(["warning-", key].concat()),
        }
    }

    pub fn with(self, name: &'static str, value: impl Into<Value>) -> Self {
        Self { message: self.message.with(name, value), ..self }
    }
}
