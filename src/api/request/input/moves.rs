//! Moves as clients send them: text, a board library's squares, or movetext as it is pasted.

use std::cell::OnceCell;
use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::forgiving::{Text, split_list};
use crate::api::schema::{schemas, string};
use crate::board::Square;
use crate::budget::{Budget, Interrupted};
use crate::game::SentMove;
use crate::pgn::{Reader, Reading, Record, is_bare_move};
use crate::text::quote;

const FEW_MOVES: usize = 16;
const MOVES_OF_A_GAME: usize = 128;

/// A move as board libraries give it. A Queen that they name with every move counts only where there is a choice.
#[derive(Deserialize)]
pub struct MoveSquares {
    pub from: String,
    pub to: String,
    /// The letter of the piece to become.
    pub promotion: Option<String>,
}

/// One move, as text or as [`MoveSquares`].
pub struct OneMove<'a> {
    text: Text<'a>,
    promotion: Option<char>,
}

impl OneMove<'_> {
    pub fn sent(&self) -> SentMove<'_> {
        SentMove { text: &self.text.0, promotion: self.promotion }
    }
}

impl TryFrom<MoveSquares> for OneMove<'_> {
    type Error = String;

    fn try_from(MoveSquares { from, to, promotion }: MoveSquares) -> Result<Self, String> {
        let square = |text: &str| {
            Square::parse(&text.trim().to_ascii_lowercase())
                .ok_or_else(|| format!("must be a move between two squares, and {} is none", quote(text)))
        };
        let promotion = match promotion.as_deref().map(str::trim).unwrap_or_default() {
            "" => None,
            letter => Some(
                letter
                    .parse()
                    .map_err(|_| format!("must be a move with one letter as its promotion, not {}", quote(letter)))?,
            ),
        };
        Ok(Self { text: Text(format!("{}{}", square(&from)?, square(&to)?).into()), promotion })
    }
}

impl<'de> Deserialize<'de> for OneMove<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(OneMoveVisitor)
    }
}

struct OneMoveVisitor;

impl<'de> Visitor<'de> for OneMoveVisitor {
    type Value = OneMove<'de>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(OneMove { text: Text(text.into()), promotion: None })
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(OneMove { text: Text(text.to_owned().into()), promotion: None })
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        MoveSquares::deserialize(MapAccessDeserializer::new(map))?.try_into().map_err(Error::custom)
    }
}

/// The same, free of the body that it came in.
pub struct OwnedMove(pub OneMove<'static>);

schemas! { OwnedMove => string(); }

impl<'de> Deserialize<'de> for OwnedMove {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let OneMove { text, promotion } = OneMove::deserialize(deserializer)?;
        Ok(Self(OneMove { text: Text(text.0.into_owned().into()), promotion }))
    }
}

/// An array of moves, or one string of them.
pub enum Moves {
    /// The texts end to end, since a body of millions of short ones must not take many times its size.
    Array {
        text: String,
        /// Where each move ends in `text`, and the promotion that came with it.
        ends: Vec<(u32, Option<char>)>,
    },
    Joined {
        text: String,
        /// It keeps the record that the moves are borrowed from, once `text` has been read as PGN.
        movetext: OnceCell<Box<Record>>,
    },
}

schemas! { Moves => Vec::<String>::schema(); }

impl Moves {
    /// The moves, of which there is one more than `reading` allows at most, and the record if they had to be read as movetext.
    pub fn read(
        &self,
        reading: Reading,
        budget: &mut Budget,
    ) -> Result<(Vec<SentMove<'_>>, Option<&Record>), Interrupted> {
        let most = reading.max_moves.saturating_add(1);
        Ok(match self {
            Self::Array { text, ends } => {
                let mut start = 0;
                let sent = |&(end, promotion): &(u32, _)| SentMove {
                    text: &text[std::mem::replace(&mut start, end) as usize..end as usize],
                    promotion,
                };
                (ends.iter().take(most).map(sent).collect(), None)
            }
            Self::Joined { text, .. } if split_list(text).take(most).all(is_bare_move) => {
                (split_list(text).take(most).map(SentMove::from).collect(), None)
            }
            Self::Joined { text, movetext } => {
                let record =
                    Reader::movetext_alone(&commas_as_spaces(text), Reading { max_moves: most, ..reading }, budget)?;
                let record = movetext.get_or_init(|| Box::new(record));
                (record.moves().map(SentMove::from).collect(), Some(record))
            }
        })
    }
}

/// Commas separate moves too, but a comment keeps its own.
fn commas_as_spaces(movetext: &str) -> String {
    let mut end_of_comment = None;
    let replace = |c| {
        match (c, end_of_comment) {
            (',' | '，', None) => return ' ',
            ('{', None) => end_of_comment = Some('}'),
            (';', None) => end_of_comment = Some('\n'),
            _ if end_of_comment == Some(c) => end_of_comment = None,
            _ => {}
        }
        c
    };
    movetext.chars().map(replace).collect()
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(MovesVisitor)
    }
}

struct MovesVisitor;

impl<'de> Visitor<'de> for MovesVisitor {
    type Value = Moves;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array of strings")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Moves, E> {
        Ok(Moves::Joined { text: text.into(), movetext: OnceCell::new() })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Moves, A::Error> {
        let (mut text, mut ends) = (String::with_capacity(4 * FEW_MOVES), Vec::with_capacity(FEW_MOVES));
        while let Some(OneMove { text: item, promotion }) = array.next_element()? {
            // Most lists are short. One that is not grows at once to the length of a game.
            if ends.len() == FEW_MOVES {
                text.reserve(4 * MOVES_OF_A_GAME);
                ends.reserve(MOVES_OF_A_GAME - FEW_MOVES);
            }
            text.push_str(&item.0);
            ends.push((u32::try_from(text.len()).map_err(Error::custom)?, promotion));
        }
        Ok(Moves::Array { text, ends })
    }
}
