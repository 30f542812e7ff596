//! One game of a file, as text, and why one cannot be read.

use std::fmt;
use std::ops::Range;

use encoding_rs::Encoding;

use super::events::{Event, Verbatim};
use super::fast_ply::FastPly;
use super::numbering::Numbering;
use super::words::Number;
use crate::arbiter::NoRuling;
use crate::board::SquareSet;
use crate::budget::Interrupted;
use crate::game::{Game, WrittenResult};
use crate::notation::move_text::MAX_MOVE_BYTES;
use crate::pgn::tags::{self, MAX_TAG_BYTES, MAX_TAGS};
use crate::rules::{PositionError, Spec};
use crate::text::{Lang, Localizer, Message, keys, quote};

#[derive(Clone)]
pub enum PgnErrorKind {
    Syntax,
    /// The bytes are compressed, or in another encoding than those before them.
    NoText,
    UnknownVariant,
    Position(&'static Spec, PositionError),
    Option,
    Ending,
    TooLarge,
}

/// Why a game cannot be read. It is never a bad move: that is a violation.
#[derive(Clone)]
pub struct PgnError {
    pub(crate) kind: PgnErrorKind,
    /// The line at fault, counted from 1.
    pub line: usize,
    /// The tag at fault, if one is.
    pub tag: Option<&'static str>,
    pub(crate) cause: Message,
}

impl PgnError {
    pub(crate) fn syntax(line: usize, cause: Message) -> Self {
        Self { kind: PgnErrorKind::Syntax, line, tag: None, cause }
    }

    pub(crate) fn too_large(line: usize, cause: Message) -> Self {
        Self { kind: PgnErrorKind::TooLarge, ..Self::syntax(line, cause) }
    }

    pub(crate) fn of_ending(record: &Record, error: NoRuling) -> Result<Self, Interrupted> {
        let (kind, cause) = match error {
            NoRuling::Impossible(cause) | NoRuling::BadIncident(cause) | NoRuling::BadResume(cause) => {
                (PgnErrorKind::Ending, cause)
            }
            NoRuling::OverLimit(limit) => (PgnErrorKind::TooLarge, limit.message()),
            NoRuling::Interrupted(why) => return Err(why),
        };
        let tag = [tags::ENDING, tags::TERMINATION].into_iter().find_map(|name| Some((name, record.tag(name)?.line)));
        Ok(Self { kind, line: tag.map_or(record.line, |(_, line)| line), tag: tag.map(|(name, _)| name), cause })
    }

    /// If the game's first position is invalid: each fault, with the squares that it is about. Else there are none.
    pub fn position_faults(&self) -> Vec<(Message, SquareSet)> {
        let PgnErrorKind::Position(spec, error) = &self.kind else { return Vec::new() };
        error.0.iter().map(|(fault, squares)| (spec.in_its_words(fault.clone()), *squares)).collect()
    }

    /// A sentence with the line and the cause.
    pub fn text(&self, lang: Lang) -> String {
        let localizer = match self.kind {
            PgnErrorKind::Position(spec, _) => spec.localizer(lang),
            _ => Localizer::common(lang),
        };
        localizer.format(&Message::new(keys::PGN_ERROR).with("line", self.line).with("cause", self.cause.clone()))
    }
}

impl fmt::Display for PgnError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text(Lang::En))
    }
}

impl fmt::Debug for PgnError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for PgnError {}

/// One tag of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    /// Such as `White`.
    pub name: &'a str,
    /// Without its quotes and escapes.
    pub value: &'a str,
    /// Where it stands, counted from 1.
    pub line: usize,
}

/// Where a tag stands in the record's text.
#[derive(Clone)]
struct TagPlace {
    name: Range<usize>,
    end: usize,
    line: usize,
}

/// One game of a file, as text.
#[derive(Clone, Default)]
pub struct Record {
    /// Where the game starts, counted from 1.
    pub line: usize,
    /// The tags' names and values, and then the moves of the main line, end to end.
    text: String,
    tags: Vec<TagPlace>,
    /// The length of each move in the text.
    moves: Vec<u16>,
    /// How many moves the game has, including any beyond the limit.
    pub(crate) move_count: usize,
    /// The game as it is written, if that was asked for. Else it is empty.
    pub(crate) verbatim: Verbatim,
    /// Where that ends in the file's text. It is known even of a game that is too long to be kept.
    pub(crate) end_offset: u64,
    pub(crate) numbering: Numbering,
    /// The result that ends the movetext, with its line.
    pub(crate) result: Option<(WrittenResult, usize)>,
    /// How many moves and brackets its variations have, if they are to be judged.
    pub(crate) variation_count: usize,
    /// The encoding in which it was read, if that is a guess and it has more than ASCII.
    pub(crate) guessed_encoding: Option<&'static Encoding>,
    /// The first error found.
    pub(crate) error: Option<Box<PgnError>>,
}

impl Record {
    pub(super) fn at(line: usize) -> Self {
        // Room for most games, in blocks that are small enough for the allocator to keep at hand.
        Self {
            line,
            text: String::with_capacity(1000),
            tags: Vec::with_capacity(24),
            moves: Vec::with_capacity(160),
            numbering: Numbering::with_room_for(80),
            ..Self::default()
        }
    }

    pub(super) fn with_error(line: usize, cause: Message) -> Self {
        Self { line, error: Some(Box::new(PgnError::syntax(line, cause))), ..Self::default() }
    }

    pub(super) fn of_no_text(line: usize, cause: Message) -> Self {
        let error = PgnError { kind: PgnErrorKind::NoText, ..PgnError::syntax(line, cause) };
        Self { line, error: Some(Box::new(error)), ..Self::default() }
    }

    /// In the order of the file.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = Tag<'_>> {
        self.tags.iter().map(|place| self.tag_at(place))
    }

    /// The tag with this name, in any case.
    pub fn tag(&self, name: &str) -> Option<Tag<'_>> {
        let is_named =
            |place: &&TagPlace| self.text.as_bytes()[place.name.clone()].eq_ignore_ascii_case(name.as_bytes());
        self.tags.iter().filter(|place| place.name.len() == name.len()).find(is_named).map(|place| self.tag_at(place))
    }

    /// The tag, unless it holds only what programs write for a value that they do not know.
    pub(crate) fn filled_tag(&self, name: &str) -> Option<Tag<'_>> {
        self.tag(name).filter(|tag| !matches!(tag.value.trim(), "" | "?" | "-"))
    }

    /// Whether its tags or moves had bytes that are no text in the encoding in use.
    pub(crate) fn has_lost_characters(&self) -> bool {
        self.text.contains(char::REPLACEMENT_CHARACTER)
    }

    fn tag_at(&self, TagPlace { name, end, line }: &TagPlace) -> Tag<'_> {
        Tag { name: &self.text[name.clone()], value: &self.text[name.end..*end], line: *line }
    }

    fn tag_bytes(&self) -> usize {
        self.tags.last().map_or(0, |last| last.end)
    }

    /// The moves of the main line, as they are written. They have not been judged.
    pub fn moves(&self) -> impl Iterator<Item = &str> + Clone {
        let mut rest = &self.text[self.tag_bytes()..];
        self.moves.iter().map(move |&length| {
            let text;
            (text, rest) = rest.split_at(length.into());
            text
        })
    }

    pub(super) fn last_move(&self) -> Option<&str> {
        self.moves.last().map(|&length| &self.text[self.text.len() - usize::from(length)..])
    }

    /// The game as it is written, with whatever follows it before the next. The texts of a file's records, end to end, are the file's.
    pub fn text(&self) -> &str {
        &self.verbatim.text
    }

    /// All that the reader found in [`text`](Self::text), in order. [`tree`](Self::tree) is the same put together.
    pub fn events(&self) -> &[Event] {
        &self.verbatim.events
    }

    /// Holds the move numbers against the game before its first move, which gets any warning.
    pub(crate) fn warn_of_numbers(&self, start: &mut Game, is_set_up: bool) -> Result<(), PgnError> {
        let warning = self.numbering.check(start, is_set_up).map_err(|comment| {
            PgnError::syntax(
                comment.line,
                Message::new(keys::PGN_COMMENT_HOLDS_MOVES).with("line", comment.inner_brace_line),
            )
        })?;
        if let Some(warning) = warning {
            start.warn(warning);
        }
        Ok(())
    }

    /// About how much memory the record holds.
    #[cfg(feature = "server")]
    pub(crate) fn weight(&self) -> usize {
        size_of::<Self>()
            + self.text.capacity()
            + self.tags.capacity() * size_of::<TagPlace>()
            + self.moves.capacity() * size_of::<u16>()
            + self.verbatim.text.capacity()
            + self.verbatim.events.capacity() * size_of::<Event>()
    }

    pub(super) fn set_error(&mut self, line: usize, cause: Message) {
        self.error.get_or_insert_with(|| Box::new(PgnError::syntax(line, cause)));
    }

    #[cold]
    pub(super) fn refuse_as_too_large(&mut self, line: usize, cause: impl FnOnce() -> Message) {
        self.error.get_or_insert_with(|| Box::new(PgnError::too_large(line, cause())));
    }

    /// Tags come before any move.
    pub(super) fn add_tag(&mut self, Tag { name, value, line }: Tag) {
        if self.tags.len() >= MAX_TAGS || self.text.len() + name.len() + value.len() > 2 * MAX_TAG_BYTES {
            let cause =
                || Message::new(keys::PGN_TOO_MANY_TAGS).with("tags", MAX_TAGS).with("bytes", 2 * MAX_TAG_BYTES);
            return self.refuse_as_too_large(line, cause);
        }
        match self.tag(name) {
            Some(earlier) if earlier.value == value => {}
            Some(earlier) => self.set_error(line, repeated(earlier)),
            None => {
                let start = self.text.len();
                self.text.push_str(tags::standard_case(name));
                self.text.push_str(value);
                self.tags.push(TagPlace { name: start..start + name.len(), end: self.text.len(), line });
            }
        }
    }

    /// Moves the tags from this one on into a record of their own.
    pub(super) fn split_off_tags(&mut self, first: usize, line: usize) -> Self {
        let mut next = Self::at(self.tags.get(first).map_or(line, |tag| tag.line));
        self.tags().skip(first).for_each(|tag| next.add_tag(tag));
        self.tags.truncate(first);
        self.text.truncate(self.tag_bytes());
        next
    }

    pub(super) fn add_number(&mut self, number: Option<Number>) {
        if let Some(number) = number.filter(|_| self.error.is_none()) {
            self.numbering.add(self.move_count, number);
        }
    }

    #[inline(always)] // See `judge_move_fast`.
    pub(super) fn add_ply(&mut self, &FastPly { number, text }: &FastPly, line: usize, max_moves: usize) {
        self.add_number(number);
        if self.count_move(line, max_moves) {
            self.text.push_str(text);
            self.moves.push(text.len() as u16);
        }
    }

    /// False if the move is one too many.
    fn count_move(&mut self, line: usize, max_moves: usize) -> bool {
        self.move_count += 1;
        if self.move_count > max_moves {
            self.refuse_as_too_large(line, || {
                Message::new(keys::PGN_TOO_MANY_MOVES).with("limit", max_moves).naming_flag("max-moves")
            });
        }
        self.move_count <= max_moves
    }

    pub(super) fn add_move(&mut self, text: &str, line: usize, max_moves: usize) {
        if !self.count_move(line, max_moves) {
            return;
        }
        let text = cut_short(text);
        self.text.push_str(text);
        self.moves.push(text.len() as u16);
    }

    /// The variations may hold as many moves and brackets as the main line may hold moves.
    pub(super) fn count_in_variations(&mut self, line: usize, max_moves: usize) {
        if self.variation_count < max_moves {
            self.variation_count += 1;
        } else {
            self.refuse_as_too_large(line, || {
                Message::new(keys::PGN_TOO_MANY_MOVES).with("limit", max_moves).naming_flag("max-moves")
            });
        }
    }

    /// Takes the last move off, to be mended or understood as something else.
    pub(super) fn take_last_move(&mut self) -> Option<String> {
        let last = self.last_move().filter(|_| self.error.is_none())?.to_owned();
        self.text.truncate(self.text.len() - last.len());
        self.moves.pop();
        self.move_count -= 1;
        Some(last)
    }
}

/// A move that is cut here is still too long, and is reported as that.
pub(super) fn cut_short(text: &str) -> &str {
    &text[..text.ceil_char_boundary(MAX_MOVE_BYTES + 1)]
}

pub(super) fn repeated(earlier: Tag) -> Message {
    Message::new(keys::PGN_REPEATED_TAG).with("name", quote(earlier.name)).with("line", earlier.line)
}
