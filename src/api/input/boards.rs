//! Boards as clients send them: an array of placements, or one string of them.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::forgiving::Text;
use crate::board::Breaks;

/// What stands between the boards of a list, or between the fields of position text.
static SEPARATORS: Breaks = Breaks::new(b",;|_+", &['，', '；', '\u{feff}']);

/// The words of the text, each with whether it is meant as a placement.
fn words(text: &str) -> impl Iterator<Item = (&str, bool)> {
    text.split('"').enumerate().flat_map(|(index, part)| {
        // Between quotes, EPD has results and dates, such as "1/2-1/2".
        let other_slashes = if index % 2 == 0 { 0 } else { 2 };
        let is_placement =
            move |word: &str| word.matches('/').nth(other_slashes).is_some() || word.eq_ignore_ascii_case("startpos");
        SEPARATORS.words(part).map(move |word| (word, is_placement(word)))
    })
}

pub fn has_several_boards(text: &str) -> bool {
    words(text).filter(|&(_, is_placement)| is_placement).nth(1).is_some()
}

/// The text of each board on a line of its own, since a body of millions of short ones must not take many times its size.
#[derive(Default)]
pub struct Boards(String);

impl Boards {
    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.split_terminator('\n')
    }

    fn push(&mut self, text: &str) {
        if text.contains('\n') {
            self.0.push_str(&text.replace('\n', " "));
        } else {
            self.0.push_str(text);
        }
        self.0.push('\n');
    }

    /// Adds a line that may hold several boards.
    fn push_line(&mut self, line: &str) {
        if !has_several_boards(line) {
            return self.push(SEPARATORS.skip(line).trim_end_matches([',', '|', ' ']));
        }
        // A placement may be followed by the side to move, and then by the other fields of position text.
        let mut is_in_fields = false;
        for (word, is_placement) in words(line) {
            is_in_fields = !is_placement && (is_in_fields || ["w", "b", "W", "B"].contains(&word));
            if !is_in_fields {
                self.push(word);
            }
        }
    }
}

impl<'de> Deserialize<'de> for Boards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(BoardsVisitor)
    }
}

struct BoardsVisitor;

impl<'de> Visitor<'de> for BoardsVisitor {
    type Value = Boards;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array of strings")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Boards, E> {
        let mut boards = Boards::default();
        for line in text.split(['\n', '\r']).filter(|line| words(line).next().is_some()) {
            boards.push_line(line);
        }
        Ok(boards)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Boards, A::Error> {
        let mut boards = Boards::default();
        while let Some(Text(text)) = array.next_element()? {
            boards.push(&text);
        }
        Ok(boards)
    }
}
