//! Why a position is refused.

use super::finding::Finding;
use super::spec::Spec;
use crate::board::SquareSet;
use crate::notation::{MAX_COUNTER, Setup, SyntaxError};
use crate::text::{Message, keys, quote, unknown};

const MAX_FAULTS: usize = 20;

/// All that a variant finds wrong with a setup: tags that cannot be read, and what its rules refuse.
#[derive(Debug, Default)]
pub struct Faults {
    pub syntax: Vec<SyntaxError>,
    pub findings: Vec<Finding>,
}

impl Faults {
    /// The position if nothing was found wrong with it, and otherwise the faults.
    pub fn or_accept<T>(self, position: T) -> Result<T, Self> {
        if self.syntax.is_empty() && self.findings.is_empty() { Ok(position) } else { Err(self) }
    }
}

/// A message for each fault of a position, with the squares that it is about: one at least, and 20 at most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionError(pub Vec<(Message, SquareSet)>);

impl PositionError {
    pub(super) fn unreadable(spec: &Spec, errors: &[SyntaxError]) -> Self {
        let mut distinct = Vec::new();
        for error in errors {
            if distinct.len() < MAX_FAULTS && !distinct.contains(&error) {
                distinct.push(error);
            }
        }
        Self(distinct.into_iter().map(|error| with_squares(spec, error)).collect())
    }

    pub fn refused(spec: &Spec, setup: &Setup, faults: &Faults) -> Self {
        let describe = |finding: &Finding| (finding.message(spec, &setup.grid, setup.turn), finding.squares());
        let of_syntax = faults.syntax.iter().map(|error| with_squares(spec, error));
        Self(of_syntax.chain(faults.findings.iter().map(describe)).take(MAX_FAULTS).collect())
    }

    pub fn first(&self) -> &Message {
        &self.0[0].0
    }

    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.0.iter().map(|(message, _)| message)
    }
}

fn with_squares(spec: &Spec, error: &SyntaxError) -> (Message, SquareSet) {
    let square = if let SyntaxError::MissingSquare(square) = error { Some(*square) } else { None };
    (describe(spec, error), square.into_iter().collect())
}

fn describe(spec: &Spec, error: &SyntaxError) -> Message {
    let quoting = |key, text: &str| Message::new(key).with("text", quote(text));
    match error {
        SyntaxError::Empty => Message::new(keys::POSITION_EMPTY),
        SyntaxError::TooLong { bytes, limit } => {
            Message::new(keys::POSITION_TOO_LONG).with("bytes", *bytes).with("limit", *limit)
        }
        SyntaxError::TooManyRanks(ranks) => Message::new(keys::POSITION_TOO_MANY_RANKS).with("ranks", *ranks),
        SyntaxError::Width(files) => Message::new(keys::POSITION_WIDTH).with("files", *files),
        SyntaxError::RaggedRank { rank, width, files } => {
            Message::new(keys::POSITION_RAGGED_RANK).with("rank", *rank).with("width", *width).with("files", *files)
        }
        SyntaxError::ZeroRun { rank } => Message::new(keys::POSITION_ZERO_RUN).with("rank", *rank),
        SyntaxError::UnknownPiece { symbol, rank } => Message::new(keys::POSITION_UNKNOWN_PIECE)
            .with("rank", *rank)
            .with("symbol", quote(&symbol.to_string()))
            .with("letters", spec.pieces.iter().map(|piece| piece.kind.letter()).collect::<String>()),
        SyntaxError::WrongSize { found, wanted } => Message::new(keys::POSITION_WRONG_SIZE)
            .with("files", u32::from(found.files))
            .with("ranks", u32::from(found.ranks))
            .with("wanted", format!("{}×{}", wanted.files, wanted.ranks)),
        SyntaxError::MissingSquare(square) => Message::new(keys::POSITION_MISSING_SQUARE).with("square", *square),
        SyntaxError::NoSide => Message::new(keys::POSITION_NO_SIDE),
        SyntaxError::Side(text) => quoting(keys::POSITION_SIDE, text),
        SyntaxError::Castling(text) => quoting(keys::POSITION_CASTLING, text),
        SyntaxError::EnPassant(text) => quoting(keys::POSITION_EN_PASSANT, text),
        SyntaxError::Clock(text) => quoting(keys::POSITION_CLOCK, text).with("limit", MAX_COUNTER),
        SyntaxError::MoveNumber(text) => quoting(keys::POSITION_MOVE_NUMBER, text).with("limit", MAX_COUNTER),
        SyntaxError::ExtraField(text) => quoting(keys::POSITION_EXTRA_FIELD, text),
        SyntaxError::UnknownTag(name) => unknown(Message::new(keys::WHAT_TAG).with("game", spec.id), name, spec.tags),
        SyntaxError::RepeatedTag(tag) => Message::new(keys::POSITION_REPEATED_TAG).with("tag", *tag),
        SyntaxError::TagSquare { tag, value } => quoting(keys::POSITION_TAG_SQUARE, value).with("tag", *tag),
        SyntaxError::TagValue { tag, value, known } => {
            unknown(Message::new(keys::WHAT_TAG_VALUE).with("tag", *tag), value, known)
        }
    }
}
