//! Bytes to lines of text, in bounded memory: any line end, and UTF-8, UTF-16 or Latin-1.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// A longer line is handed over in pieces, cut at white space.
const MAX_PIECE: usize = 1 << 20;

pub struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    pending: Vec<u8>,
    after_carriage_return: bool,
    /// The number of the line that the latest piece is part of.
    pub number: usize,
    /// Whether the latest piece is the first of its line.
    pub is_line_start: bool,
    is_line_end: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        // Only UTF-16 is transcoded here. Other bytes pass, so that each line can be tried as UTF-8 first.
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self {
            input: BufReader::with_capacity(1 << 16, decoded),
            pending: Vec::new(),
            after_carriage_return: false,
            number: 0,
            is_line_start: true,
            is_line_end: true,
        }
    }

    /// Replaces `piece` with the next one, without its line end. False at the end of the input.
    pub fn read(&mut self, piece: &mut String) -> io::Result<bool> {
        let Some((length, ends_line)) = self.gather()? else { return Ok(false) };
        self.is_line_start = std::mem::replace(&mut self.is_line_end, ends_line);
        self.number += usize::from(self.is_line_start);
        let bytes = &self.pending[..length];
        piece.clear();
        match str::from_utf8(bytes) {
            Ok(text) => piece.push_str(text),
            // Windows-1252 is Latin-1 with the quotes and dashes that real files have.
            Err(_) => piece.push_str(&WINDOWS_1252.decode_without_bom_handling(bytes).0),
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
