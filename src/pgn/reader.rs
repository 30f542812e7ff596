//! Reads a file as a stream of games.

use std::io::{self, Read};

use super::lines::Lines;
use super::record::Record;
use super::splitter::Splitter;

/// The games of a file, in order. A game that cannot be read carries its error and spoils no other.
pub struct Reader<R> {
    lines: Lines<R>,
    piece: String,
    /// How much of `piece` has been read.
    offset: usize,
    splitter: Splitter,
}

impl<R: Read> Reader<R> {
    /// A game with more than `max_moves` moves is refused.
    pub fn new(input: R, max_moves: usize) -> Self {
        Self { lines: Lines::new(input), piece: String::new(), offset: 0, splitter: Splitter::new(max_moves) }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.splitter.finished.is_none() {
            if self.offset < self.piece.len() {
                self.offset = self.piece.len() - self.splitter.step(&self.piece[self.offset..]).len();
                continue;
            }
            match self.lines.read(&mut self.piece) {
                Err(error) => return Some(Err(error)),
                Ok(false) => return self.splitter.finish().map(Ok),
                Ok(true) => self.offset = 0,
            }
            if self.lines.is_line_start {
                self.splitter.begin_line(self.lines.number, &self.piece);
            }
        }
        self.splitter.finished.take().map(Ok)
    }
}
