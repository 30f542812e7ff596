//! All that needs the tables of `encoding_rs` and `chardetng`. utf8_only.rs stands in for it under that feature.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

pub struct Decoder(encoding_rs::Decoder);

impl Decoder {
    /// For the start of a file, where a byte-order mark outranks the encoding and is no text.
    pub fn at_the_start(encoding: &'static Encoding) -> Self {
        Self(encoding.new_decoder())
    }

    pub fn midway(encoding: &'static Encoding) -> Self {
        Self(encoding.new_decoder_without_bom_handling())
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.0.encoding()
    }

    /// No bytes are the end of the input.
    pub fn decode(&mut self, bytes: &[u8], text: &mut String) {
        text.reserve(self.0.max_utf8_buffer_length(bytes.len()).expect("a buffer is far smaller than memory"));
        // With that much room, all the bytes are taken.
        let _ = self.0.decode_to_string(bytes, text, bytes.is_empty());
    }
}

pub fn guess(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(None, Utf8Detection::Allow)
}

/// `encoding_rs` does not write UTF-16, since the web never does.
pub fn encode<'t>(text: &'t str, encoding: &'static Encoding) -> Cow<'t, [u8]> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0
    }
}
