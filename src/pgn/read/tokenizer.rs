//! Lines to tokens. It knows nothing of games: the reader looks at what comes next, and then takes it.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::Range;

use encoding_rs::Encoding;

use super::events::{EventKind, EventLog};
use super::fast_ply::FastPly;
#[cfg(feature = "server")]
use super::lines::Place;
use super::lines::{Lines, TextLine};
use super::words::{self, SPACES};
use crate::budget::Budget;
use crate::notation::byte_set;
use crate::pgn::tags;

/// A tag may run over this many further lines.
const MAX_TAG_LINES: usize = 4;
/// A title may stand this many lines above its game's first tag.
const MAX_TITLE_LINES: usize = 8;

/// Splitting this many bytes into tokens is one unit of work.
const BYTES_PER_UNIT: usize = 16;

/// What comes next, told by its first character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Tag,
    Comment,
    LineComment,
    /// `(`, `)` or `}`.
    Sign(u8),
    Word,
    /// A forum's `[pgn]` or `[/pgn]`.
    Fence,
    End,
}

pub struct Tokenizer<R> {
    pub lines: Lines<R>,
    /// What has been found, if that is kept.
    pub log: Option<EventLog>,
    line: TextLine,
    /// Lines that were read to see what comes next.
    ahead: VecDeque<TextLine>,
    /// Whether a blank line has come since the last token.
    pub after_gap: bool,
    /// The guess at the encoding, if a token has depended on it since this was last cleared.
    pub guess: Option<&'static Encoding>,
    /// A comment that runs to the end of the first line. In a file that lost its line ends, it hides the rest.
    first_line_comment: Option<String>,
    /// What ended the input, if it was not its end.
    pub failure: Option<io::Error>,
    pub budget: Budget,
}

impl<R: Read> Tokenizer<R> {
    pub fn new(lines: Lines<R>) -> Self {
        Self {
            lines,
            log: None,
            line: TextLine::default(),
            ahead: VecDeque::new(),
            after_gap: false,
            guess: None,
            first_line_comment: None,
            failure: None,
            budget: Budget::unlimited(),
        }
    }

    /// Pays for work before it is done. If the budget has run out, the input ends here, and this gives false.
    pub fn spend(&mut self, units: usize) -> bool {
        let Err(why) = self.budget.spend(units as u64) else { return true };
        self.failure.get_or_insert_with(|| io::Error::other(why));
        self.ahead.clear();
        self.line.skip_rest();
        false
    }

    /// Where the next token begins in the file's text.
    pub fn offset(&self) -> u64 {
        self.line.offset()
    }

    /// Logs an event that began at this offset and on this line, and has just been taken.
    pub fn note(&mut self, kind: EventKind, (start, line): (u64, usize)) {
        if let Some(log) = &mut self.log {
            log.add(kind, start..self.line.offset(), line);
        }
    }

    /// The offset and the line of the next token, for [`Self::note`].
    pub fn here(&self) -> (u64, usize) {
        (self.offset(), self.line.number)
    }

    /// Where the next token stands, if it opens a line with a bracket and nothing after that line has been read.
    #[cfg(feature = "server")]
    pub fn place_of_a_tag(&self) -> Option<Place> {
        self.lines.place_of(&self.line).filter(|_| self.line.next_byte() == Some(b'[') && self.ahead.is_empty())
    }

    #[cfg(feature = "server")]
    pub fn go_to(&mut self, place: Place) {
        self.line.skip_rest();
        self.lines.go_to(place);
        if let Some(log) = &mut self.log {
            log.offset = self.lines.offset_of(place);
        }
    }

    pub fn line_number(&self) -> usize {
        self.line.number
    }

    /// What is left of the line.
    pub fn rest(&self) -> &str {
        self.line.rest()
    }

    /// The comment that runs to the end of an input of one line.
    pub fn take_comment_to_the_end(&mut self) -> Option<String> {
        let comment = self.first_line_comment.take().filter(|_| self.line.number == 1)?;
        // It is about to be searched for moves.
        self.spend(comment.len()).then_some(comment)
    }

    /// Passes over white space, and the lines that `%` escapes.
    #[inline(always)] // See `judge_move_fast`.
    pub fn peek(&mut self) -> Next {
        loop {
            match self.line.next_byte() {
                Some(b' ') => self.line.skip(1),
                Some(b'[') if words::fence(self.rest()).is_some() => return Next::Fence,
                Some(b'[') => return Next::Tag,
                Some(b'\0') if self.is_at_the_padding() => return Next::End,
                Some(b'{') => return Next::Comment,
                Some(b';') => return Next::LineComment,
                Some(sign @ (b'(' | b')' | b'}')) => return Next::Sign(sign),
                Some(b'!'..=b'~') => return Next::Word,
                Some(_) => match self.rest().len() - SPACES.skip(self.rest()).len() {
                    0 => return Next::Word,
                    spaces => self.line.skip(spaces),
                },
                None if !self.next_line_outside_comments() => return Next::End,
                None => {}
            }
        }
    }

    /// Passes over the NULs with which a file may be filled up, if they run to its end. Anywhere else they are damage.
    #[cold]
    fn is_at_the_padding(&mut self) -> bool {
        let is_padding = |line: &TextLine| words::padding(line.rest()) == line.len();
        if !is_padding(&self.line) {
            return false;
        }
        let first = self.line.clone();
        while self.next_piece() {
            if !is_padding(&self.line) {
                self.ahead.push_front(std::mem::replace(&mut self.line, first));
                return false;
            }
        }
        true
    }

    /// Whether this line and those after it are titles up to one that begins with a tag.
    #[cold]
    pub fn is_above_a_tag(&mut self, is_title: impl Fn(&str) -> bool) -> bool {
        if !is_title(self.rest()) {
            return false;
        }
        for index in 0..MAX_TITLE_LINES {
            match self.line_ahead(index) {
                Some(line) if tags::read(line).is_some() => return true,
                Some(line) if is_title(line) => {}
                _ => break,
            }
        }
        false
    }

    /// A line after the present one, without its indent. They are asked for in order, from 0.
    fn line_ahead(&mut self, index: usize) -> Option<&str> {
        if index == self.ahead.len() {
            let mut line = TextLine::default();
            read_line(&mut self.lines, &mut line, &mut self.failure).then(|| self.ahead.push_back(line))?;
        }
        Some(SPACES.skip(self.ahead[index].rest()))
    }

    /// Takes a forum's mark, and tells whether it is the one that closes a game.
    pub fn take_fence(&mut self) -> bool {
        self.take(words::fence(self.rest()).unwrap_or(1)).starts_with("[/")
    }

    /// Takes this many bytes.
    pub fn take(&mut self, length: usize) -> &str {
        self.after_gap = false;
        self.guess = self.guess.or(self.line.guess);
        self.line.take(length)
    }

    /// The same, with the log beside it, for a word that may be several events.
    pub fn take_with_log(&mut self, length: usize) -> (&str, Option<&mut EventLog>) {
        self.take(0);
        (self.line.take(length), self.log.as_mut())
    }

    /// Hands over the plies that stand next on the line, as far as the fast way reads them, and takes their plain comments.
    /// False if there is none.
    pub fn take_fast_plies(&mut self, mut see: impl FnMut(&FastPly)) -> bool {
        let Some(mut log) = self.log.take() else { return self.take_plies(see, |_, _| {}) };
        let (offset, line) = self.here();
        let note = |kind, span: Range<usize>| log.add(kind, offset + span.start as u64..offset + span.end as u64, line);
        let has_plies = self.take_plies(&mut see, note);
        self.log = Some(log);
        has_plies
    }

    /// `note` is given each event, with its place in the rest of the line.
    fn take_plies(&mut self, mut see: impl FnMut(&FastPly), mut note: impl FnMut(EventKind, Range<usize>)) -> bool {
        let (text, line_length) = (self.line.rest_and_more(), self.line.len());
        let (mut taken, mut next) = (0, 0);
        while let Some((ply, end)) = FastPly::read(text, next) {
            see(&ply);
            let start = end - ply.text.len();
            if start > next {
                note(EventKind::Number, next..start - usize::from(text.as_bytes()[start - 1] == b' '));
            }
            note(EventKind::Move, start..end);
            taken = end;
            while let Some([b' ', comment @ ..]) = text.as_bytes().get(taken..line_length)
                && let Some(length) = plain_comment_length(comment)
            {
                note(EventKind::Comment, taken + 1..taken + 1 + length);
                taken += 1 + length;
            }
            if text.as_bytes().get(taken) != Some(&b' ') {
                break;
            }
            next = taken + 1;
        }
        taken > 0 && !self.take(taken).is_empty()
    }

    /// Takes the words that stand next on the line, without telling them apart.
    pub fn skip_words(&mut self) {
        static IS_SIGN: [bool; 256] = byte_set(b"[{};()");
        let end = self.rest().bytes().position(|byte| IS_SIGN[usize::from(byte)]);
        self.take(end.unwrap_or(self.rest().len()));
    }

    /// Passes over the rest of the line, however long it is.
    pub fn skip_line(&mut self) {
        while !self.line.is_end && self.next_piece() {}
        self.line.skip_rest();
    }

    /// Passes over the rest of a line that `;` or `%` makes a comment.
    pub fn skip_line_comment(&mut self) {
        if self.line.number == 1 {
            self.first_line_comment = Some(self.rest().into());
        }
        self.skip_line();
    }

    /// Takes a comment if it is a plain one.
    pub fn take_plain_comment(&mut self) -> bool {
        plain_comment_length(self.rest().as_bytes()).map(|length| self.take(length)).is_some()
    }

    /// Hands over a comment's text up to its first `}`, line by line, with each line's number.
    /// A line with a `{` costs more, since the text before it is then searched for moves.
    /// False if the input ends first, or a line begins with a tag: the damage then stays within one game.
    pub fn take_comment(&mut self, mut see: impl FnMut(&str, usize)) -> bool {
        self.take(1);
        let mut unsearched_bytes = 0;
        loop {
            let (end, line) = (memchr::memchr(b'}', self.rest().as_bytes()), self.line.number);
            let text = &self.rest()[..end.unwrap_or(self.rest().len())];
            unsearched_bytes += text.len();
            if text.contains('{') && !self.spend(std::mem::take(&mut unsearched_bytes)) {
                return false;
            }
            see(self.take(end.unwrap_or(self.rest().len())), line);
            if end.is_some() {
                self.take(1);
                return true;
            }
            if !self.next_piece() || self.is_at_a_line_with_a_tag() {
                return false;
            }
        }
    }

    /// Passes over everything up to the next line that begins with a tag.
    pub fn skip_to_a_tag(&mut self) {
        while !self.is_at_a_line_with_a_tag() && self.next_piece() {}
    }

    pub fn is_at_a_tag(&mut self) -> bool {
        tags::read(self.rest()).is_some() || self.join_the_lines_of_a_tag().is_some()
    }

    /// Hands over the tag's name and value. If it is not well formed, nothing is taken.
    pub fn take_tag<T>(&mut self, see: impl FnOnce(&str, &str) -> T) -> Option<T> {
        let (name, value, length) = match tags::read(self.rest()) {
            Some(tag) => tag,
            None => {
                self.join_the_lines_of_a_tag()?;
                tags::read(self.rest())?
            }
        };
        let seen = see(name, &value);
        self.take(length);
        Some(seen)
    }

    #[cold]
    fn join_the_lines_of_a_tag(&mut self) -> Option<()> {
        let (mut joined, offset) = (tags::may_go_on(self.rest()).then(|| self.rest().to_owned())?, self.offset());
        for index in 0..MAX_TAG_LINES {
            let next = self.line_ahead(index).filter(|next| !next.starts_with('['))?;
            joined.truncate(joined.trim_end().len());
            joined.extend([" ", next]);
            if tags::read(&joined).is_some() {
                for line in self.ahead.drain(..=index) {
                    let guess = self.line.guess.or(line.guess);
                    self.line = line;
                    self.line.guess = guess;
                }
                self.line.replace_text(&joined, offset);
                return Some(());
            }
        }
        None
    }

    fn is_at_a_line_with_a_tag(&self) -> bool {
        self.line.is_at_its_start() && tags::read(SPACES.skip(self.rest())).is_some()
    }

    fn next_line_outside_comments(&mut self) -> bool {
        let has_line = self.next_piece();
        if has_line && self.line.is_at_its_start() && !matches!(self.line.next_byte(), Some(b'('..=b'~')) {
            self.after_gap |= SPACES.skip(self.rest()).is_empty();
            // The byte-order mark of an appended file takes no column.
            if self.rest().trim_start_matches('\u{feff}').starts_with('%') {
                self.line.skip(self.rest().find('%').unwrap_or_default());
                self.skip_line_comment();
            }
        }
        has_line
    }

    fn next_piece(&mut self) -> bool {
        self.line.skip_rest();
        if let Some(next) = self.ahead.pop_front() {
            self.line = next;
        } else if !read_line(&mut self.lines, &mut self.line, &mut self.failure) {
            return false;
        }
        self.spend(1 + self.line.len() / BYTES_PER_UNIT)
    }
}

/// False at the end of the input. An error ends it too, and is kept in `failure`.
fn read_line(lines: &mut Lines<impl Read>, line: &mut TextLine, failure: &mut Option<io::Error>) -> bool {
    if failure.is_some() {
        return false;
    }
    match lines.read(line) {
        Ok(has_line) => has_line,
        Err(error) => {
            *failure = Some(error);
            false
        }
    }
}

/// The length, with its braces, of a comment that ends on its line and holds no `{`, as nearly all do.
fn plain_comment_length(text: &[u8]) -> Option<usize> {
    let inside = text.strip_prefix(b"{")?;
    memchr::memchr2(b'{', b'}', inside).filter(|&brace| inside[brace] == b'}').map(|brace| brace + 2)
}
