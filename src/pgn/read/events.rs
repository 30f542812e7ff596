//! What the reader finds in a game, each thing with its place in the text.

use std::ops::Range;

/// A game's text may have this many bytes, and this many events, where they are kept.
pub const MAX_KEPT_BYTES: usize = 16 << 20;
pub const MAX_EVENTS: usize = 1 << 20;

/// What a stretch of a game's text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// `[White "Ann"]`
    Tag,
    /// `12.` or `12...`
    Number,
    /// `Nf3+!?`, whether or not it is legal.
    Move,
    /// A NAG or an annotator's mark, such as `$14`, `±` or `N`.
    Sign,
    /// `(=)`
    DrawOffer,
    /// `{Better is Nf3}`
    Comment,
    /// From `;` to the end of the line.
    LineComment,
    /// The `(` of a variation.
    Open,
    /// Its `)`.
    Close,
    /// `1-0`
    Result,
}

/// One thing in a game's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// What it is.
    pub kind: EventKind,
    pub(super) start: u32,
    pub(super) end: u32,
    pub(super) line: u32,
}

impl Event {
    /// Its bytes in [`Record::text`](super::record::Record::text).
    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The line on which it begins, counted from 1.
    pub fn line(self) -> usize {
        self.line as usize
    }

    pub(crate) fn is_comment(self) -> bool {
        matches!(self.kind, EventKind::Comment | EventKind::LineComment)
    }
}

/// A game as it is written. The texts of a file's games, end to end, are the whole file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verbatim {
    /// Where `text` begins in the file's text.
    pub offset: u64,
    /// The game, and whatever follows it before the next.
    pub text: String,
    pub events: Vec<Event>,
}

impl Verbatim {
    pub fn text_of(&self, event: Event) -> &str {
        &self.text[event.span()]
    }

    /// The game without the text around it.
    pub fn span(&self) -> Range<usize> {
        let ends = self.events.first().zip(self.events.last());
        ends.map_or(0..0, |(first, last)| first.span().start..last.span().end)
    }

    /// The text between an event and the one before it.
    pub fn gap_before(&self, place: usize) -> &str {
        let start = place.checked_sub(1).map_or(0, |before| self.events[before].span().end);
        &self.text[start..self.events.get(place).map_or(self.text.len(), |event| event.span().start)]
    }

    /// The same events in a longer text, in which they begin at this offset and on this line.
    pub fn within(mut self, text: String, start: usize, line: usize) -> Self {
        for event in &mut self.events {
            (event.start, event.end) = (event.start + start as u32, event.end + start as u32);
            event.line += line as u32 - 1;
        }
        Self { text, ..self }
    }
}

/// The events outside any variation, each with its place among all.
pub fn main_line(events: &[Event]) -> impl Iterator<Item = (usize, Event)> + Clone {
    let with_depth = events.iter().enumerate().scan(0usize, |depth, (place, &event)| {
        *depth += usize::from(event.kind == EventKind::Open);
        let is_outside = *depth == 0;
        *depth = depth.saturating_sub(usize::from(event.kind == EventKind::Close));
        Some(is_outside.then_some((place, event)))
    });
    with_depth.flatten()
}

/// The events since the present game began.
#[derive(Default)]
pub struct EventLog {
    /// Where that game's text begins.
    pub offset: u64,
    pub events: Vec<Event>,
}

impl EventLog {
    /// One event over the limit is kept, to show that there were too many.
    pub fn add(&mut self, kind: EventKind, span: Range<u64>, line: usize) {
        if self.events.len() <= MAX_EVENTS {
            let [start, end] = [span.start, span.end].map(|offset| (offset - self.offset) as u32);
            self.events.push(Event { kind, start, end, line: line as u32 });
        }
    }

    pub fn start_of(&self, event: &Event) -> u64 {
        self.offset + u64::from(event.start)
    }

    /// Lets the last event run on to here if it is a move, and tells whether it is.
    pub fn extend_move(&mut self, end: u64) -> bool {
        let last = self.events.last_mut().filter(|last| last.kind == EventKind::Move);
        last.map(|last| last.end = (end - self.offset) as u32).is_some()
    }

    /// Gives the events before the next game's start, and keeps those after it.
    pub fn take_before(&mut self, offset: u64) -> Vec<Event> {
        let length = (offset - self.offset) as u32;
        let count = self.events.iter().rposition(|event| event.start < length).map_or(0, |last| last + 1);
        let mut later = Vec::with_capacity(self.events.len().min(1024));
        later.extend(self.events.drain(count..).map(|event| Event {
            start: event.start.wrapping_sub(length),
            end: event.end.wrapping_sub(length),
            ..event
        }));
        self.offset = offset;
        std::mem::replace(&mut self.events, later)
    }
}
