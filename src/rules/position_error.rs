//! Why a position is refused.

use super::finding::Finding;
use super::spec::Spec;
use crate::board::{MAX_COUNTER, Setup, SyntaxError};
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

/// A message for each fault of a position: one at least, and 20 at most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionError(pub Vec<Message>);

impl PositionError {
    pub(super) fn unreadable(spec: &Spec, errors: &[SyntaxError]) -> Self {
        Self(errors.iter().take(MAX_FAULTS).map(|error| describe(spec, error)).collect())
    }

    pub fn refused(spec: &Spec, setup: &Setup, faults: &Faults) -> Self {
        let findings = faults.findings.iter().map(|finding| finding.message(spec, &setup.grid, setup.turn));
        Self(faults.syntax.iter().map(|error| describe(spec, error)).chain(findings).take(MAX_FAULTS).collect())
    }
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
