//! Bytes to lines of text, in bounded memory: any line end, and UTF-8, UTF-16, Latin-1 or a named encoding.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::text::quote;

/// A longer line is handed over in pieces, cut at white space.
const MAX_PIECE: usize = 1 << 20;

/// The encoding with this label, such as `gbk`.
pub fn encoding_named(label: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        format!("The encoding {} is not known. Name one such as gbk, big5 or windows-1251.", quote(label))
    })
}

/// The lines of any text file.
pub fn text_lines(input: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let mut lines = Lines::new(input, None);
    std::iter::from_fn(move || {
        let mut line = Line::default();
        lines.read(&mut line).map(|has_line| has_line.then_some(line.text)).transpose()
    })
}

/// A line without its end, or a piece of a very long one.
#[derive(Default)]
pub struct Line {
    pub text: String,
    /// From 1.
    pub number: usize,
    /// Whether the piece is the first of its line, and the last.
    pub is_start: bool,
    pub is_end: bool,
    /// Whether its bytes are not UTF-8.
    pub is_latin1: bool,
}

pub struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    pending: Vec<u8>,
    after_carriage_return: bool,
    number: usize,
    is_line_end: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R, encoding: Option<&'static Encoding>) -> Self {
        // Bytes that are neither marked nor named pass as they are, so that each line can be tried as UTF-8 first.
        // Many clients name UTF-8 whatever they send.
        let encoding = encoding.filter(|&named| named != encoding_rs::UTF_8);
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(encoding).bom_override(true).utf8_passthru(true).strip_bom(true);
        Self {
            input: BufReader::with_capacity(1 << 16, decoder.build(input)),
            pending: Vec::new(),
            after_carriage_return: false,
            number: 0,
            is_line_end: true,
        }
    }

    /// Replaces `line` with the next one. False at the end of the input.
    pub fn read(&mut self, line: &mut Line) -> io::Result<bool> {
        let Some((length, ends_line)) = self.gather()? else { return Ok(false) };
        line.is_start = std::mem::replace(&mut self.is_line_end, ends_line);
        self.number += usize::from(line.is_start);
        (line.number, line.is_end) = (self.number, ends_line);
        let bytes = &self.pending[..length];
        let text = str::from_utf8(bytes);
        line.is_latin1 = text.is_err();
        line.text.clear();
        match text {
            Ok(text) => line.text.push_str(text),
            // Windows-1252 is Latin-1 with the quotes and dashes that real files have.
            Err(_) => line.text.push_str(&WINDOWS_1252.decode_without_bom_handling(bytes).0),
        }
        self.pending.drain(..length);
        Ok(true)
    }

    /// Fills `pending`, and returns how much of it is the next piece and whether that ends its line.
    fn gather(&mut self) -> io::Result<Option<(usize, bool)>> {
        while self.pending.len() < MAX_PIECE {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            if buffer.is_empty() {
                return Ok((!self.pending.is_empty()).then_some((self.pending.len(), true)));
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            self.pending.extend_from_slice(&buffer[..length]);
            self.after_carriage_return = buffer.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some((self.pending.len(), true)));
            }
        }
        // Just before a bracket is the one place that is never inside a tag's name or brackets.
        let tail = self.pending.len() / 2;
        let bracket = self.pending[tail..].windows(2).rposition(|pair| matches!(pair, [b' ' | b']', b'[']));
        let cut = bracket.or_else(|| self.pending[tail..].iter().rposition(u8::is_ascii_whitespace));
        Ok(Some((cut.map_or(self.pending.len(), |cut| tail + cut + 1), false)))
    }
}
