//! The words: every message, piece name, rule and ruling, in English and Simplified Chinese.
//! The Chinese is model-written.

mod common;
mod complaints;
pub mod engagement;
mod entry;
pub mod mwchess;
mod speaker;
#[cfg(test)]
mod tests;
pub mod unconventional;
pub mod world_war;

pub use complaints::{MAX_FAULTS, echo, printable, quote, unknown};
pub use entry::{Entry, Example, Origin, Rule, Topic};
pub use speaker::Speaker;

use crate::board::Kind;
use crate::variants::Reason;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

impl Lang {
    /// Reads a language tag such as `zh-CN` by its first part.
    pub fn parse(tag: &str) -> Option<Self> {
        let primary = tag.trim().split(['-', '_']).next()?;
        [("en", Self::En), ("zh", Self::Zh)]
            .into_iter()
            .find(|(id, _)| primary.eq_ignore_ascii_case(id))
            .map(|(_, lang)| lang)
    }
}

/// The same words in each language.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    pub en: &'static str,
    pub zh: &'static str,
}

pub const fn t(en: &'static str, zh: &'static str) -> Text {
    Text { en, zh }
}

impl Text {
    pub fn get(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Zh => self.zh,
        }
    }
}

pub struct PieceWords {
    pub kind: Kind,
    pub id: &'static str,
    pub name: Text,
    /// Completes the sentence "The piece ...".
    pub gait: Text,
    /// A move of this piece.
    pub example: Example,
}

const fn piece(letter: u8, id: &'static str, name: Text, gait: Text, example: Example) -> PieceWords {
    PieceWords { kind: Kind(letter), id, name, gait, example }
}

/// A message with slots in braces, which [`Speaker`] fills from a finding.
pub type Message = (Reason, Text);

/// All that is said about one game. Its messages and terms outrank the common ones.
pub struct Words {
    pub name: Text,
    pub summary: Text,
    pub credit: Text,
    pub source_url: &'static str,
    /// Moves to show to someone whose move could not be read.
    pub sample_moves: &'static str,
    pub pieces: &'static [PieceWords],
    pub messages: &'static [Message],
    pub terms: &'static [(&'static str, Text)],
    pub rules: &'static [&'static [Rule]],
}
