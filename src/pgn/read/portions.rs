//! A file in portions that different threads can read, with the very records that one reader would give.
//!
//! Where a game ends cannot be seen without reading it. But a line that begins with a well-formed tag sets every reader to
//! reading tags, whatever came before. So a reader that starts at such a line finds the same next game as any other.

use std::io::{self, Read};

use memchr::{memchr_iter, memmem};

use super::decoding::Source;
use super::lines::Place;
use super::reader::Reader;
use super::record::Record;
use crate::pgn::tags::{self, MAX_TAG_BYTES};

/// So much of a block's end is searched for the start of a game. No tag in it can be refused for its size.
const TAIL_BYTES: usize = MAX_TAG_BYTES / 2;
/// About how much memory the games of a portion may take that are read beforehand.
const MAX_READ_BYTES: usize = 128 * 1024;

/// Some games that have been read, and then some that have only been found.
pub struct Portion {
    read: std::vec::IntoIter<io::Result<Record>>,
    /// A reader, and the offset at which it is done.
    unread: Option<(Reader<io::Empty>, usize)>,
    /// The bytes that were read for it, if they are kept. They reach at least to its end.
    pub source: Source,
}

impl Iterator for Portion {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read.next().or_else(|| self.unread.as_mut().filter(|(reader, end)| !is_at(reader, *end))?.0.next())
    }
}

/// A portion is at most what the reader's buffer holds, and the games around its edges.
pub fn portions(mut reader: Reader<impl Read>) -> impl Iterator<Item = Portion> {
    // The last few games of a block are not worth the search.
    let least_unread = reader.reading.buffer_bytes / 8;
    std::iter::from_fn(move || {
        let (mut read, mut bytes, mut unread, mut has_tried) = (Vec::new(), 0, None, false);
        while unread.is_none()
            && bytes < MAX_READ_BYTES
            && let Some(record) = reader.next()
        {
            bytes += record.as_ref().map_or(0, Record::weight);
            read.push(record);
            // A search that fails would mostly fail again, and may cost as much as reading the portion.
            if !has_tried
                && let Some(start) = reader.place_between_games()
                && reader.block().len() - start.offset >= least_unread
            {
                (unread, has_tried) = (split_off(&mut reader, start), true);
            }
        }
        (!read.is_empty()).then(|| Portion { read: read.into_iter(), unread, source: reader.take_source() })
    })
}

fn is_at(reader: &Reader<impl Read>, offset: usize) -> bool {
    reader.place_between_games().is_some_and(|place| place.offset == offset)
}

/// Leaves the whole games of the block to another reader.
fn split_off(reader: &mut Reader<impl Read>, start: Place) -> Option<(Reader<io::Empty>, usize)> {
    let (last_tag, end) = tags_around_the_last_moves(reader.block(), start.offset)?;
    let mut scout = reader.fork(Place { offset: last_tag, ..start });
    let _game_without_its_first_tags = scout.next();
    is_at(&scout, end).then(|| {
        let line = start.line + count_line_ends(&reader.block().as_bytes()[start.offset..end]);
        reader.go_to(Place { offset: end, line });
        (reader.fork(start), end)
    })
}

/// The last two lines that begin with a tag and have other lines between them.
fn tags_around_the_last_moves(block: &str, from: usize) -> Option<(usize, usize)> {
    let from = from.max(block.len().saturating_sub(TAIL_BYTES));
    let line_starts = memmem::rfind_iter(&block.as_bytes()[from..], b"\n[").map(|at| from + at + 1);
    let mut tags = line_starts.filter(|&at| block[at..].split(['\n', '\r']).next().and_then(tags::read).is_some());
    let mut later = tags.next()?;
    tags.map(|earlier| (earlier, std::mem::replace(&mut later, earlier)))
        .find(|&(earlier, later)| count_line_ends(&block.as_bytes()[earlier..later]) > 1)
}

fn count_line_ends(text: &[u8]) -> usize {
    let lone_returns = memchr_iter(b'\r', text).filter(|at| text.get(at + 1) != Some(&b'\n'));
    memchr_iter(b'\n', text).count() + lone_returns.count()
}
