//! Bytes to lines of text, in bounded memory: any line end, and UTF-8, UTF-16, Latin-1 or a named encoding.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;
use std::sync::Arc;

use encoding_rs::{Encoding, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::{memchr2, memrchr2};

use crate::text::quote;

/// A longer line is handed over in pieces, cut at white space if it has any.
const MAX_PIECE: usize = 1 << 20;
/// So much is read at once, unless more is asked for.
pub const BUFFER_BYTES: usize = 32 * 1024;

/// The encoding with this label, such as `gbk`.
pub fn encoding_named(label: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        format!("The encoding {} is not known. Name one such as latin1, gbk, big5 or windows-1251.", quote(label))
    })
}

/// A line of over a mebibyte, by its length in bytes.
#[cfg(feature = "server")]
pub struct OverlongLine(pub usize);

/// The lines of any text file.
#[cfg(feature = "server")]
pub fn text_lines(input: impl Read) -> impl Iterator<Item = io::Result<Result<String, OverlongLine>>> {
    let mut lines = Lines::new(input, None, BUFFER_BYTES);
    let mut next_line = move || {
        let mut piece = Line::default();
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
#[derive(Default)]
pub struct Line {
    /// The lines that were decoded together. They share their text, so that none is copied.
    block: Arc<str>,
    start: usize,
    left: Range<usize>,
    /// From 1.
    pub number: usize,
    /// Whether the piece is the first of its line, and the last.
    is_start: bool,
    pub is_end: bool,
    /// Whether its bytes are not UTF-8.
    pub is_latin1: bool,
}

impl Line {
    #[inline(always)]
    pub fn rest(&self) -> &str {
        &self.block[self.left.clone()]
    }

    /// How many bytes are left.
    pub fn len(&self) -> usize {
        self.left.len()
    }

    /// The rest, and then the line's end and any lines that are at hand. It lets a reader look at eight bytes at once.
    #[inline(always)]
    pub fn rest_and_more(&self) -> &str {
        &self.block[self.left.start..]
    }

    #[inline(always)]
    pub fn next_byte(&self) -> Option<u8> {
        self.block.as_bytes()[self.left.clone()].first().copied()
    }

    #[inline(always)]
    pub fn skip(&mut self, bytes: usize) {
        self.left.start += bytes;
    }

    #[inline(always)]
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

    pub fn replace_text(&mut self, text: &str) {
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
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// Whole lines or a piece of one, of which `undecoded` is still to come. After it is the start of the next piece.
    pending: Vec<u8>,
    undecoded: Range<usize>,
    is_input_over: bool,
    block: Arc<str>,
    is_latin1: bool,
    /// How much of the block has been handed over.
    taken: usize,
    after_carriage_return: bool,
    number: usize,
    is_line_end: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R, encoding: Option<&'static Encoding>, buffer_bytes: usize) -> Self {
        // Bytes that are neither marked nor named pass as they are, so that each line can be tried as UTF-8 first.
        // Many clients name UTF-8 whatever they send.
        let encoding = encoding.filter(|&named| named != encoding_rs::UTF_8);
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(encoding).bom_override(true).utf8_passthru(true).strip_bom(true);
        Self {
            input: BufReader::with_capacity(buffer_bytes, decoder.build(input)),
            pending: Vec::new(),
            undecoded: 0..0,
            is_input_over: false,
            block: Arc::default(),
            is_latin1: false,
            taken: 0,
            after_carriage_return: false,
            number: 0,
            is_line_end: true,
        }
    }

    /// The lines that were decoded last.
    #[cfg(feature = "server")]
    pub fn block(&self) -> &str {
        &self.block
    }

    /// Where the line stands, if it is of this block and none of it is used up.
    #[cfg(feature = "server")]
    pub fn place_of(&self, line: &Line) -> Option<Place> {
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
        Lines { block: Arc::clone(&self.block), is_latin1: self.is_latin1, ..Lines::new(io::empty(), None, 0) }
    }

    /// Replaces `line` with the next one. False at the end of the input.
    #[inline]
    pub fn read(&mut self, line: &mut Line) -> io::Result<bool> {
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
            line.block = Arc::clone(&self.block);
        }
        (line.start, line.left) = (self.taken, self.taken..self.taken + end.unwrap_or(rest.len()));
        self.taken = line.left.end + usize::from(end.is_some());
        self.after_carriage_return = end.is_some_and(|end| rest[end] == b'\r');

        (line.is_end, line.is_latin1) = (end.is_some() || self.is_input_over, self.is_latin1);
        line.is_start = std::mem::replace(&mut self.is_line_end, line.is_end);
        self.number += usize::from(line.is_start);
        line.number = self.number;
        Ok(true)
    }

    /// Decodes the next lines for as long as they are UTF-8, or else the one that is not.
    #[cold]
    fn next_block(&mut self) -> io::Result<bool> {
        if self.undecoded.is_empty() {
            self.pending.drain(..std::mem::take(&mut self.undecoded).end);
            self.undecoded.end = self.gather()?;
        }
        let mut bytes = &self.pending[self.undecoded.clone()];
        let text = str::from_utf8(bytes).or_else(|fault| {
            let end = memrchr2(b'\n', b'\r', &bytes[..fault.valid_up_to()]).or_else(|| memchr2(b'\n', b'\r', bytes));
            bytes = end.map_or(bytes, |end| &bytes[..=end]);
            str::from_utf8(bytes)
        });
        // Windows-1252 is Latin-1 with the quotes and dashes that real files have.
        self.block = text.map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0.into(), Arc::from);
        (self.is_latin1, self.taken) = (text.is_err(), 0);
        self.undecoded.start += bytes.len();
        Ok(!bytes.is_empty())
    }

    /// Fills `pending`, and returns how much of it is ready.
    fn gather(&mut self) -> io::Result<usize> {
        while self.pending.len() < MAX_PIECE {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            self.is_input_over = buffer.is_empty();
            let end = memrchr2(b'\n', b'\r', buffer);
            let length = end.map_or(buffer.len(), |end| end + 1);
            self.pending.extend_from_slice(&buffer[..length]);
            self.input.consume(length);
            if end.is_some() || self.is_input_over {
                return Ok(self.pending.len());
            }
        }
        // Just before a bracket is the one place that is never inside a tag's name or brackets.
        let tail = self.pending.len() / 2;
        let bracket = self.pending[tail..].windows(2).rposition(|pair| matches!(pair, [b' ' | b']', b'[']));
        let cut = bracket.or_else(|| self.pending[tail..].iter().rposition(u8::is_ascii_whitespace));
        // Without white space the last character waits, since the rest of its bytes may be still to come.
        let before_a_character = || self.pending[tail..].windows(2).rposition(|pair| pair[1] & 0xC0 != 0x80);
        Ok(cut.or_else(before_a_character).map_or(self.pending.len(), |cut| tail + cut + 1))
    }
}
