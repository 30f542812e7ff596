//! What is said of each change.

use serde::Serialize;

use super::splices::Splice;
use crate::pgn::read::events::{Event, EventKind};
use crate::pgn::read::record::Record;
use crate::pgn::tags::{self, PLY_COUNT};
use crate::text::Message;

/// What a change is about. More may be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ChangeKind {
    /// A result was missing or false.
    Result,
    /// A move had a false `x`, `+` or `#`.
    Mark,
    /// Moves after the end became a comment.
    AfterEnd,
    /// A move was replaced, put in or taken out. It is a proposal, and not proved.
    Repair,
    /// A repair has made a variation illegal. It is kept as it was.
    IllegalVariation,
    /// In the export format, the moves have other numbers than they were written with.
    Numbers,
    /// In the export format, bytes that were no text have become `�`.
    LostBytes,
    /// The game is written in UTF-8, from an encoding that is only a guess.
    Encoding,
    /// An invalid game was left out.
    Dropped,
}

/// One change to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The line of the file that was read, counted from 1.
    pub line: usize,
    /// What it is about.
    pub kind: ChangeKind,
    /// What was written, if anything was.
    pub before: Option<String>,
    /// What stands there now, if anything does.
    pub after: Option<String>,
    /// A sentence about it, with the reason.
    pub message: Message,
}

impl Change {
    pub(super) fn new(line: usize, kind: ChangeKind, message: Message) -> Self {
        Self { line, kind, before: None, after: None, message }
    }
}

/// Some changes to a record, and the splices of its text that make them.
#[derive(Default)]
pub struct Correction {
    pub changes: Vec<Change>,
    /// In any order, but those that begin at the same place in the order in which they are to stand.
    pub splices: Vec<Splice>,
}

impl Correction {
    /// Gives a tag a new value, wherever the record has it.
    pub fn set_tag(&mut self, record: &Record, name: &str, value: &str) {
        let mut tag = String::new();
        tags::write(name, value, &mut tag);
        self.splices.extend(tag_events(record, name).map(|event| Splice::new(event.span(), tag.trim_end())));
    }

    /// Keeps the tag `PlyCount` true, if it was.
    pub fn set_move_count(&mut self, record: &Record, count: usize) {
        let was_true = record.tag(PLY_COUNT).is_some_and(|tag| tag.value.trim().parse() == Ok(record.move_count));
        if was_true && count != record.move_count {
            self.set_tag(record, PLY_COUNT, &count.to_string());
        }
    }
}

pub fn tag_events(record: &Record, name: &str) -> impl Iterator<Item = Event> {
    let is_named = move |event: &Event| {
        let text = record.verbatim.text_of(*event).replace(['\r', '\n'], " ");
        tags::opening(&text).is_some_and(|(written, ..)| written.eq_ignore_ascii_case(name))
    };
    record.events().iter().copied().filter(|event| event.kind == EventKind::Tag).filter(is_named)
}

/// Our own comment beside a correction. PGN is the same in every language, so it is in English.
pub fn remark(words: &str, written: &str) -> String {
    format!("{{{}}}", tags::as_comment(&[words, written].join(" ")).trim_end())
}
