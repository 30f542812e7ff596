//! The words for a limit that a request is over.

use super::message::Message;
use crate::budget::Limit;

impl Limit {
    pub fn message(self) -> Message {
        let (what, flag, limit) = match self {
            Self::BodyBytes(limit) => (Message::new("max-body-bytes"), "max-body-bytes", limit),
            Self::AnswerBytes(limit) => (Message::new("max-answer-bytes"), "max-answer-bytes", limit),
            Self::Entries(limit) => (Message::new("max-entries"), "max-entries", limit),
            Self::Games(limit) => (Message::new("max-entries.games"), "max-entries", limit),
            Self::Moves(limit) => (Message::new("max-moves"), "max-moves", limit),
            Self::Boards(limit) => (Message::new("max-boards"), "max-moves", limit),
            Self::DetailMoves(limit) => (Message::new("max-detail-moves"), "max-detail-moves", limit),
            Self::RequestMoves(limit) => (Message::new("max-request-moves"), "max-request-moves", limit),
            Self::SearchNodes(limit) => (Message::new("max-nodes"), "max-nodes", limit),
            Self::RequestNodes(limit) => (Message::new("max-request-nodes"), "max-request-nodes", limit),
        };
        Message::new("over-limit").with("limit", limit).with("what", what).naming_flag(flag)
    }
}

impl Message {
    /// Names the flag that raises a limit. A build without the command line has no flags, so it names none.
    pub fn naming_flag(self, name: &'static str) -> Self {
        if cfg!(feature = "server") {
            self.with("flag", Self::new("flag").with("name", name))
        } else {
            self.with("flag", "")
        }
    }
}
