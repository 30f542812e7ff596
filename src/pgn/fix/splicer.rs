//! Writes a file out again: its own bytes, with new text spliced in where it was changed.
//!
//! The reader knows places in the decoded text. To find them among the bytes, this decodes those a second time and counts.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};

use super::splices::Splice;
use crate::pgn::read::codec::{Decoder, encode};
use crate::pgn::read::decoding::Source;

/// One byte decodes to this many at most.
const MAX_GROWTH: u64 = 3;
/// A decoder holds back no more than this much text, while a character is unfinished.
const MAX_HELD_BACK: u64 = 16;

/// What is to be done with the text of one record.
#[derive(Default)]
pub struct Patch {
    /// Where that text stands in the file's.
    pub span: Range<u64>,
    /// Their spans are counted from its start.
    pub splices: Vec<Splice>,
    pub edges: Edges,
}

/// How a record begins and ends. Games that were apart in the input may come to stand side by side.
#[derive(Clone, Copy, Default)]
pub enum Edges {
    #[default]
    Dropped,
    Kept {
        /// Where its moves begin, if it has no tags.
        untagged_at: Option<usize>,
        /// Whether it has no result to end it.
        is_open: bool,
    },
}

/// What a game without tags is given where it would else be read as more of the game before it.
const UNKNOWN_TAGS: &str =
    "\n[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n\n";

pub struct Splicer {
    /// Whether all is written as UTF-8, and not in the file's own bytes.
    writes_utf8: bool,
    source: Source,
    /// How many bytes of the file came before those of `source`, and how many of these have been passed.
    dropped: u64,
    passed: usize,
    /// How much text that is.
    offset: u64,
    decoder: Option<Decoder>,
    /// The text of the bytes that were passed last.
    text: String,
    /// Whether the last game that was written has no result, and whether the next was not its neighbour in the input.
    is_open: bool,
    is_at_a_seam: bool,
}

impl Splicer {
    pub fn new(writes_utf8: bool) -> Self {
        Self {
            writes_utf8,
            source: Source::default(),
            dropped: 0,
            passed: 0,
            offset: 0,
            decoder: None,
            text: String::new(),
            is_open: false,
            is_at_a_seam: false,
        }
    }

    /// One for another file, which is written after this one.
    #[cfg(feature = "server")]
    pub fn for_the_next_file(&self) -> Self {
        Self { is_open: self.is_open, is_at_a_seam: true, ..Self::new(self.writes_utf8) }
    }

    /// The file's encoding. `None` while all of it has been ASCII.
    pub fn encoding(&self) -> Option<&'static Encoding> {
        self.source.decoding.map(|(_, encoding)| encoding)
    }

    /// Takes the next bytes of the file, and writes the records that they complete.
    pub fn write(&mut self, Source { bytes, decoding }: Source, patches: &[Patch], out: &mut Vec<u8>) {
        if !bytes.is_empty() {
            self.source.bytes.drain(..self.passed);
            self.dropped += std::mem::take(&mut self.passed) as u64;
            self.source.bytes.extend(bytes);
        }
        self.source.decoding = self.source.decoding.or(decoding);
        for Patch { span, splices, edges } in patches {
            if let Edges::Kept { untagged_at, is_open } = *edges {
                if let Some(at) = untagged_at.filter(|_| self.is_open && self.is_at_a_seam) {
                    self.copy_to(span.start + splices.first().map_or(at, |first| first.span.start.min(at)) as u64, out);
                    out.extend_from_slice(&self.encode(UNKNOWN_TAGS));
                }
                self.is_open = is_open;
            }
            self.is_at_a_seam = matches!(edges, Edges::Dropped);
            for splice in splices {
                self.copy_to(span.start + splice.span.start as u64, out);
                self.pass_to(span.start + splice.span.end as u64);
                out.extend_from_slice(&self.encode(&splice.text));
            }
        }
        if let Some(last) = patches.last() {
            self.copy_to(last.span.end, out);
        }
    }

    /// Text in the encoding that is written.
    pub fn encode<'t>(&self, text: &'t str) -> Cow<'t, [u8]> {
        encode(text, self.encoding().filter(|_| !self.writes_utf8).unwrap_or(UTF_8))
    }

    fn copy_to(&mut self, offset: u64, out: &mut Vec<u8>) {
        let start = self.passed;
        self.pass_to(offset);
        out.extend_from_slice(if self.writes_utf8 {
            self.text.as_bytes()
        } else {
            &self.source.bytes[start..self.passed]
        });
    }

    /// Passes over the bytes that make the text up to this offset.
    fn pass_to(&mut self, offset: u64) {
        let start = self.passed;
        self.text.clear();
        loop {
            self.start_decoding_if_due();
            let (missing, rest) =
                (offset.saturating_sub(self.offset + self.text.len() as u64), &self.source.bytes[self.passed..]);
            let count = match (&mut self.decoder, self.source.decoding) {
                _ if missing == 0 => break,
                // Good UTF-8 is as long as its text, so it can be passed in one go.
                (Some(decoder), _) if decoder.encoding() == UTF_8 && self.passed == start => {
                    Encoding::utf8_valid_up_to(&rest[..rest.len().min(missing as usize)]).max(1) as u64
                }
                (Some(_), _) => (missing.saturating_sub(MAX_HELD_BACK) / MAX_GROWTH).max(1),
                (None, Some((from, _))) => missing.min(from - self.dropped - self.passed as u64),
                (None, None) => missing,
            };
            let bytes = &rest[..rest.len().min(count as usize)];
            self.passed += bytes.len();
            match &mut self.decoder {
                Some(decoder) => decoder.decode(bytes, &mut self.text),
                None => self.text.push_str(str::from_utf8(bytes).expect("all is ASCII until there is a decoder")),
            }
            // Only an unfinished character at the very end of the file gets here.
            if bytes.is_empty() {
                self.decoder = self.encoding().map(Decoder::midway);
                break;
            }
        }
        self.step_back_to(offset, start);
        self.offset = offset;
    }

    /// A byte-order mark is passed at once, so that it stays in front of any new text.
    fn start_decoding_if_due(&mut self) {
        let Some((from, encoding)) = self.source.decoding.filter(|_| self.decoder.is_none()) else { return };
        if from == self.dropped + self.passed as u64 {
            self.passed += Encoding::for_bom(&self.source.bytes[self.passed..]).map_or(0, |(_, length)| length);
            self.decoder = Some(Decoder::midway(encoding));
        }
    }

    /// A bad byte shows only when the next character comes, so that one may have been passed too.
    fn step_back_to(&mut self, offset: u64, start: usize) {
        let length = offset.saturating_sub(self.offset) as usize;
        if let (Some(surplus), Some(encoding)) =
            (self.text.get(length..).filter(|text| !text.is_empty()), self.encoding())
        {
            self.passed = self.passed.saturating_sub(encode(surplus, encoding).len()).max(start);
            self.decoder = Some(Decoder::midway(encoding));
            self.text.truncate(length);
        }
    }
}
