//! Why a position is refused.

use super::finding::Finding;
use super::spec::Spec;
use crate::board::{MAX_COUNTER, Setup, SquareSet, SyntaxError};
use crate::text::{Message, quote, unknown};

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
        SyntaxError::Empty => Message::new("position-empty"),
        SyntaxError::TooLong { bytes, limit } => {
            Message::new("position-too-long").with("bytes", *bytes).with("limit", *limit)
        }
        SyntaxError::TooManyRanks(ranks) => Message::new("position-too-many-ranks").with("ranks", *ranks),
        SyntaxError::Width(files) => Message::new("position-width").with("files", *files),
        SyntaxError::RaggedRank { rank, width, files } => {
            Message::new("position-ragged-rank").with("rank", *rank).with("width", *width).with("files", *files)
        }
        SyntaxError::ZeroRun { rank } => Message::new("position-zero-run").with("rank", *rank),
        SyntaxError::UnknownPiece { symbol, rank } => Message::new("position-unknown-piece")
            .with("rank", *rank)
            .with("symbol", quote(&symbol.to_string()))
            .with("letters", spec.pieces.iter().map(|piece| piece.kind.letter()).collect::<String>()),
        SyntaxError::WrongSize { found, wanted } => Message::new("position-wrong-size")
            .with("files", u32::from(found.files))
            .with("ranks", u32::from(found.ranks))
            .with("wanted", format!("{}×{}", wanted.files, wanted.ranks)),
        SyntaxError::MissingSquare(square) => Message::new("position-missing-square").with("square", *square),
        SyntaxError::NoSide => Message::new("position-no-side"),
        SyntaxError::Side(text) => quoting("position-side", text),
        SyntaxError::Castling(text) => quoting("position-castling", text),
        SyntaxError::EnPassant(text) => quoting("position-en-passant", text),
        SyntaxError::Clock(text) => quoting("position-clock", text).with("limit", MAX_COUNTER),
        SyntaxError::MoveNumber(text) => quoting("position-move-number", text).with("limit", MAX_COUNTER),
        SyntaxError::ExtraField(text) => quoting("position-extra-field", text),
        SyntaxError::UnknownTag(name) => unknown(Message::new("what-tag").with("game", spec.id), name, spec.tags),
        SyntaxError::RepeatedTag(tag) => Message::new("position-repeated-tag").with("tag", *tag),
        SyntaxError::TagSquare { tag, value } => quoting("position-tag-square", value).with("tag", *tag),
        SyntaxError::TagValue { tag, value, known } => {
            unknown(Message::new("what-tag-value").with("tag", *tag), value, known)
        }
    }
}
