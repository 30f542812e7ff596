//! JSON that is safe to print on a terminal.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

use crate::text::is_unprintable;

/// Each item of a list gets a line of its own. A `RawValue` must be compact, and stays on one line.
pub fn write(out: impl Write, value: &impl Serialize) -> serde_json::Result<()> {
    value.serialize(&mut Serializer::with_formatter(out, ForTerminal))
}

struct ForTerminal;

impl Formatter for ForTerminal {
    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        out.write_all(if is_first { b"\n" } else { b",\n" })
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b"\n]")
    }

    /// JSON lets characters stand raw that would drive a terminal. Each of them fits in one escape.
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        let mut written = 0;
        for (place, character) in text.char_indices().filter(|&(_, character)| is_unprintable(character)) {
            write!(out, "{}\\u{:04x}", &text[written..place], u32::from(character))?;
            written = place + character.len_utf8();
        }
        out.write_all(&text.as_bytes()[written..])
    }

    /// Compact JSON has such characters only within its strings.
    fn write_raw_fragment<W: ?Sized + Write>(&mut self, out: &mut W, json: &str) -> io::Result<()> {
        self.write_string_fragment(out, json)
    }
}
