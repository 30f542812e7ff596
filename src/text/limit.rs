//! The words for a limit that a request is over.

use super::keys;
use super::message::Message;
use crate::budget::Limit;

impl Limit {
    pub fn message(self) -> Message {
        let (what, flag, limit) = match self {
            #[cfg(feature = "api")]
            Self::BodyBytes(limit) => (Message::new(keys::MAX_BODY_BYTES), "max-body-bytes", limit),
            #[cfg(feature = "api")]
            Self::AnswerBytes(limit) => (Message::new(keys::MAX_ANSWER_BYTES), "max-answer-bytes", limit),
            #[cfg(feature = "api")]
            Self::Entries(limit) => (Message::new(keys::MAX_ENTRIES), "max-entries", limit),
            #[cfg(feature = "api")]
            Self::Games(limit) => (Message::new(keys::MAX_ENTRIES_GAMES), "max-entries", limit),
            #[cfg(feature = "api")]
            Self::Moves(limit) => (Message::new(keys::MAX_MOVES), "max-moves", limit),
            #[cfg(feature = "api")]
            Self::Boards(limit) => (Message::new(keys::MAX_BOARDS), "max-moves", limit),
            #[cfg(feature = "api")]
            Self::DetailMoves(limit) => (Message::new(keys::MAX_DETAIL_MOVES), "max-detail-moves", limit),
            #[cfg(feature = "api")]
            Self::RequestMoves(limit) => (Message::new(keys::MAX_REQUEST_MOVES), "max-request-moves", limit),
            Self::SearchNodes(limit) => (Message::new(keys::MAX_NODES), "max-nodes", limit),
            Self::RequestNodes(limit) => (Message::new(keys::MAX_REQUEST_NODES), "max-request-nodes", limit),
        };
        Message::new(keys::OVER_LIMIT).with("limit", limit).with("what", what).naming_flag(flag)
    }
}

impl Message {
    /// Names the flag that raises a limit. A build without the command line has no flags, so it names none.
    pub(crate) fn naming_flag(self, name: &'static str) -> Self {
        if cfg!(feature = "server") {
            self.with("flag", Self::new(keys::FLAG).with("name", name))
        } else {
            self.with("flag", "")
        }
    }
}
