//! Boards as clients send them: an array of placements, or one string of them.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::forgiving::Text;
use crate::api::schema::schemas;
use crate::notation::board_list::{SEPARATORS, has_several_boards, words};

/// The text of each board on a line of its own, since a body of millions of short ones must not take many times its size.
#[derive(Default)]
pub struct Boards(String);

schemas! { Boards => Vec::<String>::schema(); }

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
