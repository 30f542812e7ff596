//! The ways in which position text can be malformed.

use crate::board::Size;
use crate::board::Square;

/// Why text is not a position, whatever the variant's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    Empty,
    TooLong { bytes: usize, limit: usize },
    TooManyRanks(usize),
    Width(usize),
    RaggedRank { rank: usize, width: usize, files: usize },
    ZeroRun { rank: usize },
    UnknownPiece { symbol: char, rank: usize },
    WrongSize { found: Size, wanted: Size },
    MissingSquare(Square),
    NoSide,
    Side(String),
    Castling(String),
    EnPassant(String),
    Clock(String),
    MoveNumber(String),
    ExtraField(String),
    UnknownTag(String),
    RepeatedTag(&'static str),
    TagSquare { tag: &'static str, value: String },
    TagValue { tag: &'static str, value: String, known: &'static [&'static str] },
}
