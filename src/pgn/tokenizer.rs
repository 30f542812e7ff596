//! Lines to tokens. It knows nothing of games: the reader looks at what comes next, and then takes it.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::lines::{Line, Lines};
use super::tags;
use super::words::{self, SPACES};

/// A tag may run over this many further lines.
const MAX_TAG_LINES: usize = 4;

/// What comes next, told by its first character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Tag,
    Comment,
    LineComment,
    /// `(`, `)` or `}`.
    Sign(u8),
    Word,
    End,
}

pub struct Tokenizer<R> {
    lines: Lines<R>,
    line: Line,
    /// How much of the line has been taken.
    taken: usize,
    /// Lines that were read in search of a tag's end.
    ahead: VecDeque<Line>,
    /// Whether a blank line has come since the last token.
    pub after_gap: bool,
    /// Whether a token has come from a line that is not UTF-8, since this was last cleared.
    pub saw_latin1: bool,
    /// A comment that runs to the end of the first line. In a file that lost its line ends, it hides the rest.
    first_line_comment: Option<String>,
    /// What ended the input, if it was not its end.
    pub failure: Option<io::Error>,
}

impl<R: Read> Tokenizer<R> {
    pub fn new(lines: Lines<R>) -> Self {
        Self {
            lines,
            line: Line::default(),
            taken: 0,
            ahead: VecDeque::new(),
            after_gap: false,
            saw_latin1: false,
            first_line_comment: None,
            failure: None,
        }
    }

    pub fn line_number(&self) -> usize {
        self.line.number
    }

    /// What is left of the line.
    #[inline]
    pub fn rest(&self) -> &str {
        &self.line.text[self.taken..]
    }

    /// The comment that runs to the end of an input of one line.
    pub fn take_comment_to_the_end(&mut self) -> Option<String> {
        self.first_line_comment.take().filter(|_| self.line.number == 1)
    }

    /// Passes over white space, and the lines that `%` escapes.
    #[inline(always)]
    pub fn peek(&mut self) -> Next {
        loop {
            match self.line.text.as_bytes().get(self.taken).copied() {
                Some(b' ') => self.taken += 1,
                Some(b'[') => return Next::Tag,
                Some(b'{') => return Next::Comment,
                Some(b';') => return Next::LineComment,
                Some(sign @ (b'(' | b')' | b'}')) => return Next::Sign(sign),
                Some(b'!'..=b'~') => return Next::Word,
                Some(_) => match self.rest().len() - SPACES.skip(self.rest()).len() {
                    0 => return Next::Word,
                    spaces => self.taken += spaces,
                },
                None if !self.next_line_outside_comments() => return Next::End,
                None => {}
            }
        }
    }

    /// Takes this many bytes.
    #[inline(always)]
    pub fn take(&mut self, length: usize) -> &str {
        self.after_gap = false;
        self.saw_latin1 |= self.line.is_latin1;
        self.taken += length;
        &self.line.text[self.taken - length..self.taken]
    }

    /// Hands over word after word for as long as `goes_on` says so, and the line has only single spaces between them.
    #[inline(always)]
    pub fn take_words(&mut self, skips_comments: bool, mut goes_on: impl FnMut(&str) -> bool) {
        let mut rest = self.rest();
        loop {
            let word;
            (word, rest) = rest.split_at(words::length(rest));
            if !goes_on(word) {
                break;
            }
            if skips_comments
                && rest.starts_with(" {")
                && let Some(length) = plain_comment_length(&rest[1..])
            {
                rest = &rest[1 + length..];
            }
            match rest.as_bytes() {
                [b' ', b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z', ..] => rest = &rest[1..],
                _ => break,
            }
        }
        self.take(self.rest().len() - rest.len());
    }

    /// Passes over the rest of the line, however long it is.
    pub fn skip_line(&mut self) {
        while !self.line.is_end && self.next_piece() {}
        self.taken = self.line.text.len();
    }

    /// Hands over the text after `;`.
    pub fn take_line_comment(&mut self, see: impl FnOnce(&str)) {
        if self.line.number == 1 {
            self.first_line_comment = Some(self.rest().into());
        }
        see(&self.rest()[1..]);
        self.skip_line();
    }

    /// Takes a plain comment, and gives its text.
    #[inline]
    pub fn take_plain_comment(&mut self) -> Option<&str> {
        let length = plain_comment_length(self.rest())?;
        Some(&self.take(length)[1..length - 1])
    }

    /// Hands over a comment's text up to its first `}`, line by line, with each line's number.
    /// False if the input ends first, or a line begins with a tag: the damage then stays within one game.
    pub fn take_comment(&mut self, mut see: impl FnMut(&str, usize)) -> bool {
        self.take(1);
        loop {
            let (end, line) = (memchr::memchr(b'}', self.rest().as_bytes()), self.line.number);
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
    #[inline]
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
        let mut joined = tags::may_go_on(self.rest()).then(|| self.rest().to_owned())?;
        for index in 0..MAX_TAG_LINES {
            if index == self.ahead.len() {
                let mut line = Line::default();
                self.read_line(&mut line).then(|| self.ahead.push_back(line))?;
            }
            let next = Some(SPACES.skip(&self.ahead[index].text)).filter(|next| !next.starts_with('['))?;
            joined.truncate(joined.trim_end().len());
            joined.extend([" ", next]);
            if tags::read(&joined).is_some() {
                for line in self.ahead.drain(..=index) {
                    self.line = Line { is_latin1: line.is_latin1 || self.line.is_latin1, ..line };
                }
                (self.line.text, self.taken) = (joined, 0);
                return Some(());
            }
        }
        None
    }

    fn is_at_a_line_with_a_tag(&self) -> bool {
        self.taken == 0 && self.line.is_start && tags::read(SPACES.skip(self.rest())).is_some()
    }

    fn next_line_outside_comments(&mut self) -> bool {
        let has_line = self.next_piece();
        if has_line && self.line.is_start {
            self.after_gap |= SPACES.skip(self.rest()).is_empty();
            // The byte-order mark of an appended file takes no column.
            if self.rest().trim_start_matches('\u{feff}').starts_with('%') {
                self.taken = self.rest().find('%').unwrap_or_default();
                self.take_line_comment(|_| {});
            }
        }
        has_line
    }

    fn next_piece(&mut self) -> bool {
        let mut line = std::mem::take(&mut self.line);
        let has_line = self.ahead.pop_front().map(|next| line = next).is_some() || self.read_line(&mut line);
        self.taken = if has_line { 0 } else { line.text.len() };
        self.line = line;
        has_line
    }

    fn read_line(&mut self, line: &mut Line) -> bool {
        self.failure.is_none() && self.lines.read(line).map_err(|error| self.failure = Some(error)) == Ok(true)
    }
}

/// The length, with its braces, of a comment that ends on its line and holds no `{`, as nearly all do.
#[inline(always)]
fn plain_comment_length(text: &str) -> Option<usize> {
    let inside = &text.as_bytes()[1..];
    memchr::memchr2(b'{', b'}', inside).filter(|&brace| inside[brace] == b'}').map(|brace| brace + 2)
}
