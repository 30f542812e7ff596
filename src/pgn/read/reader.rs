//! Tokens to records. A game is its tags, its movetext, and whatever stands before the next game.
//! It holds one game at a time, and nothing in it recurses.

use std::io::{self, Read};

use encoding_rs::Encoding;

use super::boundary::{Start, add_tag, names_both_players};
use super::decoding::Source;
use super::events::{EventKind, EventLog, MAX_EVENTS, MAX_KEPT_BYTES, Verbatim, main_line};
#[cfg(feature = "server")]
use super::lines::Place;
use super::lines::{BUFFER_BYTES, Lines};
use super::prose::MoveSpotter;
use super::record::{Record, Tag};
use super::tokenizer::{Next, Tokenizer};
use crate::budget::{Budget, Interrupted};
use crate::game::{GameResult, WrittenResult};
use crate::notation::letters::Letters;
use crate::pgn::tags::RESULT;
use crate::rules::Spec;
use crate::text::{Message, keys, quote};

/// How a file is to be read.
#[derive(Clone, Copy)]
pub struct Reading {
    /// A game with more moves is refused.
    pub max_moves: usize,
    pub encoding: Option<&'static Encoding>,
    pub letters: Option<Letters>,
    pub keeps: Keeps,
    /// Whether the variations will be judged, and so count against `max_moves`. They are kept then.
    pub judges_variations: bool,
    pub buffer_bytes: usize,
    pub spotter: MoveSpotter,
}

/// What is kept of a file. Each has all of the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keeps {
    /// The tags and the main line, which are all that an audit needs.
    Moves,
    /// Each game's text, with its events.
    Text,
    /// The file's own bytes.
    Bytes,
}

impl Reading {
    /// `variants` are those whose moves must not be passed over as prose.
    pub const fn new(variants: &'static [&'static Spec], max_moves: usize) -> Self {
        Self {
            spotter: MoveSpotter(variants),
            max_moves,
            encoding: None,
            letters: None,
            keeps: Keeps::Moves,
            judges_variations: false,
            buffer_bytes: BUFFER_BYTES,
        }
    }
}

/// The games of a file, in order. A game that cannot be read carries its error and spoils no other.
pub struct Reader<R> {
    pub(super) tokens: Tokenizer<R>,
    pub(super) reading: Reading,
    /// Whether the text before the first game has been read.
    is_started: bool,
    next: Option<Start>,
    /// Where the next record's text begins, if the reader has gone past that.
    pub(super) next_offset: Option<u64>,
    /// Room for the text of a long comment.
    pub(super) doubted: String,
    pub(super) last_variation_move: String,
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        if !std::mem::replace(&mut self.is_started, true) {
            self.next = self.find_game(None);
            // The first record has the text before it too.
            self.next_offset = None;
        }
        let mut record = self.next.take().map(|start| self.read_record(start));
        if self.next.is_none()
            && self.tokens.take_comment_to_the_end().is_some_and(|text| self.reading.spotter.ends_a_game(&text))
        {
            record.get_or_insert_with(|| Record::at(1)).set_error(1, Message::new(keys::PGN_LOST_LINE_ENDS));
        }
        if let Some(error) = self.tokens.failure.take() {
            self.next = None;
            return Some(Err(error));
        }
        if let Some(record) = &mut record {
            self.add_verbatim(record);
        }
        record.map(Ok)
    }
}

/// Text in memory can fail to be read in only one way: the budget runs out.
impl Reader<&[u8]> {
    pub fn next_within(&mut self, budget: &mut Budget) -> Result<Option<Record>, Interrupted> {
        std::mem::swap(&mut self.tokens.budget, budget);
        let next = self.next();
        std::mem::swap(&mut self.tokens.budget, budget);
        next.transpose().map_err(interruption)
    }

    /// Reads the moves of one game, as people paste them.
    #[cfg(feature = "api")]
    pub fn movetext_alone(text: &str, reading: Reading, budget: &mut Budget) -> Result<Record, Interrupted> {
        let mut reader = Reader::new(text.as_bytes(), Reading { encoding: Some(encoding_rs::UTF_8), ..reading });
        let mut record = Record::at(1);
        std::mem::swap(&mut reader.tokens.budget, budget);
        if reader.read_movetext(&mut record).is_some() {
            record.set_error(reader.tokens.line_number(), Message::new(keys::PGN_MORE_THAN_MOVES));
        } else if reader.tokens.take_comment_to_the_end().is_some_and(|text| reading.spotter.has_move(&text)) {
            record.set_error(1, Message::new(keys::PGN_COMMENT_HIDES_MOVES));
        }
        std::mem::swap(&mut reader.tokens.budget, budget);
        reader.next_offset = None;
        reader.add_verbatim(&mut record);
        reader.tokens.failure.map_or(Ok(record), |error| Err(interruption(error)))
    }
}

fn interruption(error: io::Error) -> Interrupted {
    error.downcast().expect("bytes in memory can always be read, and a decoder replaces those that it does not know")
}

impl<R: Read> Reader<R> {
    pub fn new(input: R, reading: Reading) -> Self {
        Self::over(Lines::new(input, reading.encoding, reading.buffer_bytes), reading)
    }

    fn over(lines: Lines<R>, reading: Reading) -> Self {
        let mut tokens = Tokenizer::new(lines);
        if reading.keeps >= Keeps::Text || reading.judges_variations {
            tokens.log = Some(EventLog::default());
            tokens.lines.keep_text();
        }
        if reading.keeps == Keeps::Bytes {
            tokens.lines.input.keep_source();
        }
        let (doubted, last_variation_move) = Default::default();
        Self { tokens, reading, is_started: false, next: None, next_offset: None, doubted, last_variation_move }
    }

    /// The file's bytes that have been read since this was last called. They reach at least to the end of the last record.
    pub fn take_source(&mut self) -> Source {
        self.tokens.lines.input.take_source()
    }

    /// Gives the record its text, which runs up to the next one's.
    fn add_verbatim(&mut self, record: &mut Record) {
        let (tokens, next_offset) = (&mut self.tokens, self.next_offset.take());
        let end = if self.next.is_some() { next_offset.unwrap_or(tokens.offset()) } else { tokens.lines.end_offset() };
        let Some(log) = &mut tokens.log else { return };
        let (offset, has_all_events) = (log.offset, log.events.len() <= MAX_EVENTS);
        let events = log.take_before(end);
        match tokens.lines.take_text(offset..end).filter(|_| has_all_events) {
            Some(text) => record.verbatim = Verbatim { offset, text, events },
            None => {
                record.verbatim.offset = offset;
                let cause =
                    || Message::new(keys::PGN_TOO_MUCH_TO_KEEP).with("bytes", MAX_KEPT_BYTES).with("words", MAX_EVENTS);
                record.refuse_as_too_large(record.line, cause);
            }
        }
        record.end_offset = end;
    }

    #[cfg(feature = "server")]
    pub(super) fn block(&self) -> &str {
        self.tokens.lines.block()
    }

    /// Where the next game begins, if it does with a tag and owes nothing to the text before it.
    #[cfg(feature = "server")]
    pub(super) fn place_between_games(&self) -> Option<Place> {
        let is_blank = |game: &Record| game.tags().len() == 0 && game.error.is_none();
        self.tokens.place_of_a_tag().filter(|_| matches!(&self.next, Some(Start::Game(game)) if is_blank(game)))
    }

    /// Goes on with a game that begins at this place.
    #[cfg(feature = "server")]
    pub(super) fn go_to(&mut self, place: Place) {
        self.tokens.go_to(place);
        self.is_started = true;
        self.next = Some(Start::Game(Record::at(place.line)));
    }

    /// Another reader, of the block from this place on.
    #[cfg(feature = "server")]
    pub(super) fn fork(&self, place: Place) -> Reader<io::Empty> {
        let mut fork = Reader::over(self.tokens.lines.fork(), self.reading);
        fork.go_to(place);
        fork
    }

    fn read_record(&mut self, start: Start) -> Record {
        self.tokens.guess = None;
        let (mut record, slip) = match start {
            Start::Game(record) => (record, None),
            Start::Pairing(record, slip) => (record, Some(slip)),
            Start::Damage(record) => {
                self.tokens.skip_to_a_tag();
                self.next = self.begin_at_a_tag(None);
                return record;
            }
        };
        self.next = self.read_tags(&mut record).or_else(|| self.read_movetext(&mut record));
        if let Some(slip) = slip.filter(|_| !names_both_players(&record)) {
            record.set_error(record.line, slip);
        }
        if record.result.is_none() {
            record.guessed_encoding = self.tokens.guess;
            self.read_a_score_of_zeros(&mut record);
        }
        record
    }

    /// `broken` is a game that has begun with a broken tag.
    pub(super) fn begin_at_a_tag(&mut self, broken: Option<Record>) -> Option<Start> {
        let has_more = self.tokens.peek() != Next::End;
        has_more.then(|| Start::Game(broken.unwrap_or_else(|| Record::at(self.tokens.line_number()))))
    }

    /// Gives the next record's start if this game has tags alone.
    fn read_tags(&mut self, record: &mut Record) -> Option<Start> {
        // The first of the tags that stand together, with no blank line or comment among them.
        let mut block = 0;
        loop {
            let (next, here @ (_, line)) = (self.tokens.peek(), self.tokens.here());
            if self.tokens.after_gap || next == Next::Comment {
                block = record.tags().len();
            }
            match next {
                Next::Tag => {
                    let taken = self.tokens.take_tag(|name, value| add_tag(record, Tag { name, value, line }, block));
                    let Some(start) = taken else {
                        record.set_error(line, self.skip_broken_tag());
                        continue;
                    };
                    self.tokens.note(EventKind::Tag, here);
                    if let Some(Start::Game(next) | Start::Pairing(next, _)) = &start {
                        self.next_offset = self.offset_of_last_tags(next.tags().len()).or(Some(here.0));
                        return start;
                    }
                }
                Next::Comment | Next::LineComment if !self.read_comment(record) => return self.begin_at_a_tag(None),
                Next::Comment | Next::LineComment => {}
                _ => return None,
            }
        }
    }

    fn offset_of_last_tags(&self, count: usize) -> Option<u64> {
        let log = self.tokens.log.as_ref().filter(|log| log.events.len() <= MAX_EVENTS)?;
        let mut tags = log.events.iter().rev().filter(|event| event.kind == EventKind::Tag);
        tags.nth(count.checked_sub(1)?).map(|first| log.start_of(first))
    }

    /// Movetext ends in its result, so where the tag is `0-0`, a last `0-0` is no castling.
    fn read_a_score_of_zeros(&mut self, record: &mut Record) {
        let is_zeros =
            |text| WrittenResult::parse(text).and_then(WrittenResult::result) == Some(GameResult::DoubleForfeit);
        if record.tag(RESULT).is_some_and(|tag| is_zeros(tag.value))
            && record.last_move().is_some_and(is_zeros)
            && record.take_last_move().is_some()
            && let Some(log) = &mut self.tokens.log
            && let Some((place, _)) = main_line(&log.events).filter(|(_, event)| event.kind == EventKind::Move).last()
        {
            log.events[place].kind = EventKind::Result;
        }
    }

    pub(super) fn skip_broken_tag(&mut self) -> Message {
        let cause = Message::new(keys::PGN_BROKEN_TAG).with("text", quote(self.tokens.rest()));
        self.tokens.take(0);
        self.tokens.skip_line();
        cause
    }
}
