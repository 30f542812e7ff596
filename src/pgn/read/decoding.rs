//! Bytes to text. This is the only place that chooses an encoding.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8};

use super::codec::{self, Decoder};
#[cfg(any(feature = "api", test))]
use crate::text::quote;

/// The detector is shown the lines beyond ASCII in this much of the input, counted from the first of them.
const SAMPLE_BYTES: u64 = 1 << 20;
/// It is slow, so it gets no more of them than this.
const MAX_SHOWN_BYTES: usize = 16 * 1024;

/// The encoding with this label, such as `gbk`.
#[cfg(any(feature = "api", test))]
pub fn encoding_named(label: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        format!("The encoding {} is not known. Name one such as latin1, gbk, big5 or windows-1251.", quote(label))
    })
}

/// So much of a file's own bytes may be waiting to be written out again.
pub const MAX_SOURCE_BYTES: usize = 64 << 20;

/// Some of a file's own bytes, for a caller that will write them out again.
#[derive(Default)]
pub struct Source {
    pub bytes: Vec<u8>,
    /// Once it is known: the offset in the file from which on it is decoded, and in which encoding. All before is ASCII.
    pub decoding: Option<(u64, &'static Encoding)>,
}

/// A byte-order mark outranks the encoding that is named or detected.
pub struct Decoding<R> {
    input: BufReader<R>,
    /// `None` while no encoding is named and all has been ASCII, which tells nothing.
    decoder: Option<Decoder>,
    is_detected: bool,
    is_over: bool,
    /// The bytes that have been read since they were last taken, if they are kept.
    source: Option<Vec<u8>>,
    /// How many bytes were ASCII before there was a decoder.
    ascii_bytes: u64,
}

impl<R: Read> Decoding<R> {
    pub fn new(input: R, encoding: Option<&'static Encoding>, buffer_bytes: usize) -> Self {
        let input = BufReader::with_capacity(buffer_bytes, input);
        let decoder = encoding.map(Decoder::at_the_start);
        Self { input, decoder, is_detected: false, is_over: false, source: None, ascii_bytes: 0 }
    }

    /// From now on, what is read can be had from [`Self::take_source`].
    pub fn keep_source(&mut self) {
        self.source = Some(Vec::new());
    }

    pub fn take_source(&mut self) -> Source {
        let bytes = self.source.as_mut().map(std::mem::take).unwrap_or_default();
        Source { bytes, decoding: self.decoder.as_ref().map(|decoder| (self.ascii_bytes, decoder.encoding())) }
    }

    /// The encoding in use, if it is only a guess. Text in another is almost never valid UTF-8, so that is no guess.
    pub fn guess(&self) -> Option<&'static Encoding> {
        let encoding = self.decoder.as_ref().filter(|_| self.is_detected)?.encoding();
        (encoding != UTF_8 && encoding.is_ascii_compatible()).then_some(encoding)
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Adds some more to `text`, which holds the part of the present line that has been read.
    pub fn read(&mut self, text: &mut String) -> io::Result<()> {
        let bytes = match self.input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            other => other?,
        };
        let (ascii, mut taken) = (Encoding::ascii_valid_up_to(bytes), bytes.len());
        self.is_over = bytes.is_empty();
        match &mut self.decoder {
            Some(decoder) => decoder.decode(bytes, text),
            None if ascii > 0 || bytes.is_empty() => {
                text.push_str(str::from_utf8(&bytes[..ascii]).expect("ASCII is UTF-8"));
                taken = ascii;
                self.ascii_bytes += ascii as u64;
            }
            None => return self.read_a_sample(text),
        }
        keep(&mut self.source, &bytes[..taken])?;
        self.input.consume(taken);
        Ok(())
    }

    fn read_a_sample(&mut self, text: &mut String) -> io::Result<()> {
        let mut sample = Vec::new();
        self.input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample)?;
        let start_of_the_word = text.rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let lines = sample.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')).filter(|line| !line.is_ascii());
        let shown: Vec<u8> = start_of_the_word.bytes().chain(lines.flatten().copied().take(MAX_SHOWN_BYTES)).collect();

        self.is_detected = true;
        self.decoder.insert(Decoder::at_the_start(codec::guess(&shown))).decode(&sample, text);
        keep(&mut self.source, &sample)
    }
}

fn keep(source: &mut Option<Vec<u8>>, bytes: &[u8]) -> io::Result<()> {
    let Some(source) = source else { return Ok(()) };
    if source.len() > MAX_SOURCE_BYTES {
        return Err(io::Error::other(format!("over {MAX_SOURCE_BYTES} bytes have gone by without the end of a game")));
    }
    source.extend_from_slice(bytes);
    Ok(())
}
