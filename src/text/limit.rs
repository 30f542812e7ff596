use super::message::Message;

/// One limit: the key of its words, which begins with its flag, and its value.
#[derive(Clone, Copy, Debug)]
pub struct Limit(pub &'static str, pub usize);

impl Limit {
    pub fn message(self) -> Message {
        let Self(key, limit) = self;
        let flag = key.split_once('.').map_or(key, |(flag, _)| flag);
        Message::new("over-limit").with("limit", limit).with("what", Message::new(key)).with("flag", flag)
    }
}
