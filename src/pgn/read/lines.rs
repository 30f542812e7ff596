//! Text to lines, with any line end and in bounded memory.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::Range;
use std::sync::Arc;

use encoding_rs::Encoding;
use memchr::{memchr2, memrchr2};

use super::decoding::Decoding;
use super::events::MAX_KEPT_BYTES;

/// A longer line is handed over in pieces, cut at white space if it has any.
const MAX_PIECE: usize = 1 << 20;
/// So much is read at once, unless more is asked for.
pub const BUFFER_BYTES: usize = 32 * 1024;

/// A line of over a mebibyte, by its length in bytes.
#[cfg(feature = "server")]
pub struct OverlongLine(pub usize);

/// The lines of any text file.
#[cfg(feature = "server")]
pub fn text_lines(input: impl Read) -> impl Iterator<Item = io::Result<Result<String, OverlongLine>>> {
    let mut lines = Lines::new(input, None, BUFFER_BYTES);
    let mut next_line = move || {
        let mut piece = TextLine::default();
        if !lines.read(&mut piece)? {
            return Ok(None);
        }
        if piece.is_end {
            return Ok(Some(Ok(piece.rest().into())));
        }
        let mut bytes = piece.len();
        while !piece.is_end && lines.read(&mut piece)? {
            bytes += piece.len();
        }
        Ok(Some(Err(OverlongLine(bytes))))
    };
    std::iter::from_fn(move || next_line().transpose())
}

/// A line without its end, or a piece of a very long one. It is used up from the front.
#[derive(Clone, Default)]
pub struct TextLine {
    /// The lines that were decoded together. They share their text, so that none is copied.
    block: Arc<str>,
    /// Where the block begins in the file's text.
    block_offset: u64,
    /// For the lines of a tag that were joined: where the first of them began.
    joined_offset: Option<u64>,
    start: usize,
    left: Range<usize>,
    /// From 1.
    pub number: usize,
    /// Whether the piece is the first of its line, and the last.
    is_start: bool,
    pub is_end: bool,
    /// The encoding in which it was read, if that is a guess and matters to it.
    pub guess: Option<&'static Encoding>,
}

impl TextLine {
    pub fn rest(&self) -> &str {
        &self.block[self.left.clone()]
    }

    /// Where the rest begins in the file's text.
    pub fn offset(&self) -> u64 {
        self.joined_offset.filter(|_| self.left.start == 0).unwrap_or(self.block_offset + self.left.start as u64)
    }

    /// How many bytes are left.
    pub fn len(&self) -> usize {
        self.left.len()
    }

    /// The rest, and then the line's end and any lines that are at hand. It lets a reader look at eight bytes at once.
    pub fn rest_and_more(&self) -> &str {
        &self.block[self.left.start..]
    }

    pub fn next_byte(&self) -> Option<u8> {
        self.block.as_bytes()[self.left.clone()].first().copied()
    }

    pub fn skip(&mut self, bytes: usize) {
        self.left.start += bytes;
    }

    pub fn take(&mut self, bytes: usize) -> &str {
        self.skip(bytes);
        &self.block[self.left.start - bytes..self.left.start]
    }

    pub fn skip_rest(&mut self) {
        self.left.start = self.left.end;
    }

    pub fn is_at_its_start(&self) -> bool {
        self.is_start && self.left.start == self.start
    }

    /// Puts in its place some text that began at `offset`, and that ends as this line does.
    pub fn replace_text(&mut self, text: &str, offset: u64) {
        self.block_offset = (self.block_offset + self.left.end as u64).saturating_sub(text.len() as u64);
        self.joined_offset = Some(offset);
        (self.block, self.start, self.left) = (text.into(), 0, 0..text.len());
    }
}

/// The start of a line in the block that is at hand.
#[derive(Clone, Copy)]
#[cfg(feature = "server")]
pub struct Place {
    pub offset: usize,
    pub line: usize,
}

pub struct Lines<R> {
    pub input: Decoding<R>,
    /// The text that has been read beyond the block.
    pending: String,
    block: Arc<str>,
    /// Where the block begins in the file's text.
    block_offset: u64,
    /// The blocks of the present game, each with its offset, if its text is kept.
    kept: Option<VecDeque<(u64, Arc<str>)>>,
    /// The encoding of the block, if that is a guess.
    guess: Option<&'static Encoding>,
    /// How much of the block has been handed over.
    taken: usize,
    after_carriage_return: bool,
    number: usize,
    is_line_end: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R, encoding: Option<&'static Encoding>, buffer_bytes: usize) -> Self {
        Self {
            input: Decoding::new(input, encoding, buffer_bytes),
            pending: String::new(),
            block: Arc::default(),
            block_offset: 0,
            kept: None,
            guess: None,
            taken: 0,
            after_carriage_return: false,
            number: 0,
            is_line_end: true,
        }
    }

    /// From now on, what is read can be had from [`Self::take_text`].
    pub fn keep_text(&mut self) {
        self.kept = Some(VecDeque::from([(self.block_offset, Arc::clone(&self.block))]));
    }

    /// The text between two offsets, unless it is too long to have been kept. Nothing before its end can be taken afterwards.
    pub fn take_text(&mut self, span: Range<u64>) -> Option<String> {
        let kept = self.kept.as_mut()?;
        let is_whole = span.end - span.start <= MAX_KEPT_BYTES as u64 && kept.front()?.0 <= span.start;
        let parts = kept.iter().map(|(offset, block)| {
            let [start, end] = [span.start, span.end].map(|at| at.saturating_sub(*offset).min(block.len() as u64));
            &block[start as usize..end as usize]
        });
        let text = is_whole.then(|| parts.collect());
        while kept.get(1).is_some_and(|(offset, _)| *offset <= span.end) {
            kept.pop_front();
        }
        text
    }

    /// Where the text ends that has been read so far.
    pub fn end_offset(&self) -> u64 {
        self.block_offset + self.block.len() as u64
    }

    /// Where a place stands in the file's text.
    #[cfg(feature = "server")]
    pub fn offset_of(&self, place: Place) -> u64 {
        self.block_offset + place.offset as u64
    }

    /// The lines that were decoded last.
    #[cfg(feature = "server")]
    pub fn block(&self) -> &str {
        &self.block
    }

    /// Where the line stands, if it is of this block and none of it is used up.
    #[cfg(feature = "server")]
    pub fn place_of(&self, line: &TextLine) -> Option<Place> {
        let place = Place { offset: line.start, line: line.number };
        (line.is_at_its_start() && Arc::ptr_eq(&line.block, &self.block)).then_some(place)
    }

    #[cfg(feature = "server")]
    pub fn go_to(&mut self, Place { offset, line }: Place) {
        (self.taken, self.number, self.is_line_end, self.after_carriage_return) = (offset, line - 1, true, false);
    }

    /// The lines of this block alone.
    #[cfg(feature = "server")]
    pub fn fork(&self) -> Lines<io::Empty> {
        let (block, block_offset, guess) = (Arc::clone(&self.block), self.block_offset, self.guess);
        Lines { block, block_offset, guess, ..Lines::new(io::empty(), None, 0) }
    }

    /// Replaces `line` with the next one. False at the end of the input.
    pub fn read(&mut self, line: &mut TextLine) -> io::Result<bool> {
        loop {
            if self.taken == self.block.len() && !self.next_block()? {
                return Ok(false);
            }
            if !std::mem::take(&mut self.after_carriage_return) || self.block.as_bytes()[self.taken] != b'\n' {
                break;
            }
            self.taken += 1;
        }
        let rest = &self.block.as_bytes()[self.taken..];
        let end = memchr2(b'\n', b'\r', rest);
        if !Arc::ptr_eq(&line.block, &self.block) {
            (line.block, line.block_offset, line.joined_offset) = (Arc::clone(&self.block), self.block_offset, None);
        }
        (line.start, line.left) = (self.taken, self.taken..self.taken + end.unwrap_or(rest.len()));
        self.taken = line.left.end + usize::from(end.is_some());
        self.after_carriage_return = end.is_some_and(|end| rest[end] == b'\r');

        line.is_end = end.is_some() || self.input.is_over();
        line.guess = self.guess.filter(|_| !line.rest().is_ascii());
        line.is_start = std::mem::replace(&mut self.is_line_end, line.is_end);
        self.number += usize::from(line.is_start);
        line.number = self.number;
        Ok(true)
    }

    /// Takes the next whole lines, or a piece of a very long one. False at the end of the input.
    #[cold]
    fn next_block(&mut self) -> io::Result<bool> {
        let end = self.gather()?;
        self.block_offset = self.end_offset();
        (self.block, self.guess, self.taken) = (self.pending[..end].into(), self.input.guess(), 0);
        self.pending.drain(..end);
        if let Some(kept) = self.kept.as_mut().filter(|_| end > 0) {
            kept.push_back((self.block_offset, Arc::clone(&self.block)));
            // Lines are read a little ahead, so twice the limit is kept to have all of a game that is within it.
            while kept.get(1).is_some_and(|(offset, _)| self.block_offset - offset > 2 * MAX_KEPT_BYTES as u64) {
                kept.pop_front();
            }
        }
        Ok(end > 0)
    }

    /// Fills `pending`, and returns how much of it is ready.
    fn gather(&mut self) -> io::Result<usize> {
        while self.pending.len() < MAX_PIECE && !self.input.is_over() {
            let searched = self.pending.len();
            self.input.read(&mut self.pending)?;
            if let Some(end) = memrchr2(b'\n', b'\r', &self.pending.as_bytes()[searched..]) {
                return Ok(searched + end + 1);
            }
        }
        if self.input.is_over() {
            return Ok(self.pending.len());
        }
        // Just before a bracket is the one place that is never inside a tag's name or brackets.
        let (bytes, tail) = (self.pending.as_bytes(), self.pending.len() / 2);
        let bracket = bytes[tail..].windows(2).rposition(|pair| matches!(pair, [b' ' | b']', b'[']));
        let cut = bracket.or_else(|| bytes[tail..].iter().rposition(u8::is_ascii_whitespace));
        Ok(cut.map_or(bytes.len(), |cut| tail + cut + 1))
    }
}
