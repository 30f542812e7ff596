//! Stands in for codec.rs where every file is UTF-8 already. That takes a seventh off the JavaScript package.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

pub struct Decoder {
    /// The last bytes, which may be the start of a character.
    held_back: Vec<u8>,
    is_at_the_start: bool,
}

impl Decoder {
    pub fn at_the_start(_: &'static Encoding) -> Self {
        Self { held_back: Vec::new(), is_at_the_start: true }
    }

    pub fn midway(_: &'static Encoding) -> Self {
        Self { held_back: Vec::new(), is_at_the_start: false }
    }

    pub fn encoding(&self) -> &'static Encoding {
        UTF_8
    }

    /// No bytes are the end of the input.
    pub fn decode(&mut self, bytes: &[u8], text: &mut String) {
        self.held_back.extend(bytes);
        let unfinished = self.held_back.utf8_chunks().last().filter(|_| !bytes.is_empty());
        let whole = self.held_back.len() - unfinished.map_or(0, |chunk| chunk.invalid().len());
        let decoded = String::from_utf8_lossy(&self.held_back[..whole]);
        text.push_str(decoded.strip_prefix('\u{feff}').filter(|_| self.is_at_the_start).unwrap_or(&decoded));
        self.is_at_the_start &= whole == 0;
        self.held_back.drain(..whole);
    }
}

pub fn guess(_: &[u8]) -> &'static Encoding {
    UTF_8
}

pub fn encode<'t>(text: &'t str, _: &'static Encoding) -> Cow<'t, [u8]> {
    text.as_bytes().into()
}
