//! The flag `--games`, and the file that it names.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::UTF_8;

use super::output::cannot_read;
use crate::game::{Catalogue, MAX_GAMES_BYTES};
use crate::text::{Message, keys, printable};

pub fn load(path: Option<&Path>) -> Result<&'static Catalogue, String> {
    let Some(path) = path else { return Ok(Catalogue::built_in()) };
    let mut bytes = Vec::new();
    // Twice the limit is over it in any encoding, which is all that needs to be known of a larger file.
    let read = File::open(path).and_then(|file| file.take(2 * MAX_GAMES_BYTES as u64 + 8).read_to_end(&mut bytes));
    read.map_err(|error| cannot_read(path, &error))?;
    let refuse = |line, message: &Message| format!("{}:{line}: {message}", printable(&path.to_string_lossy()));
    let (text, _, has_faults) = UTF_8.decode(&bytes);
    match text.lines().position(|line| has_faults && line.contains(char::REPLACEMENT_CHARACTER)) {
        Some(index) => Err(refuse(index + 1, &Message::new(keys::GAMES_NOT_UTF8))),
        None => Catalogue::load(&text).map_err(|error| refuse(error.line, &error.message)),
    }
}
