//! A refusal as it is written: RFC 9457 problem details.

use serde::Serialize;

use super::violation::Violation;
use crate::board::SquareSet;
use crate::text::echo;

/// What all problems of one kind share.
#[derive(Clone, Copy)]
pub struct ProblemType {
    pub code: &'static str,
    pub title: &'static str,
    /// RFC 9457 makes the status a member of the problem, so one inside a batch or a file has it too.
    pub status: u16,
}

/// Why a request, a batch entry or a PGN game could not be judged (RFC 9457).
#[derive(Clone, Debug, Serialize, utoipa::ToSchema)]
pub struct Problem {
    /// A URI that stands for the code.
    #[serde(rename = "type")]
    pub type_uri: String,
    /// The code in words.
    pub title: &'static str,
    /// The HTTP status.
    pub status: u16,
    /// The cause and the place.
    pub detail: String,
    /// An open set: `invalid-request`, `origin-not-allowed`, `unknown-variant`, `unknown-rule`, `not-found`,
    /// `method-not-allowed`, `timeout`, `too-large`, `unsupported-encoding`, `invalid-position`, `invalid-option`,
    /// `unreadable-move`, `ambiguous-move`, `illegal-history`, `illegal-partial`, `invalid-ending`, `invalid-incident`,
    /// `invalid-clock`, `invalid-pgn`,
    /// `internal`, `overloaded`.
    pub code: &'static str,
    /// The field, parameter or PGN tag at fault, if one is.
    #[schema(required)]
    pub field: Option<String>,
    /// With `invalid-position`: a sentence for each fault, 20 at most.
    #[schema(required)]
    pub faults: Option<Vec<String>>,
    /// With `faults`: the squares that each is about, which may be none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub fault_squares: Option<Vec<SquareSet>>,
    /// With `ambiguous-move`: the canonical moves that fit, 20 at most.
    #[schema(required)]
    pub candidates: Option<Vec<String>>,
    /// With `illegal-history` and `illegal-partial`: what is wrong with the move.
    #[schema(required)]
    pub violation: Option<Violation>,
}

impl ProblemType {
    pub const fn new(code: &'static str, title: &'static str, status: u16) -> Self {
        Self { code, title, status }
    }

    #[cold]
    pub fn problem(self, field: Option<&str>, detail: impl Into<String>) -> Box<Problem> {
        let Self { code, title, status } = self;
        Box::new(Problem {
            type_uri: format!("urn:warchess-arbiter:problem:{code}"),
            title,
            status,
            detail: detail.into(),
            code,
            field: field.map(echo),
            faults: None,
            fault_squares: None,
            candidates: None,
            violation: None,
        })
    }
}

/// Why an operation refuses a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    InvalidRequest,
    UnknownVariant,
    UnknownRule,
    NotFound,
    TooLarge,
    InvalidPosition,
    InvalidOption,
    UnreadableMove,
    AmbiguousMove,
    /// Only a package's game has it. A route rules on an illegal move, and does not refuse it.
    IllegalMove,
    IllegalHistory,
    IllegalPartial,
    InvalidEnding,
    InvalidIncident,
    /// The `live` of a `resume` cannot be read, or does not fit its game.
    InvalidClock,
    InvalidPgn,
    Internal,
}

impl Code {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn problem(self, field: Option<&str>, detail: impl Into<String>) -> Box<Problem> {
        let (title, status) = match self {
            Self::InvalidRequest => ("Invalid request", 400),
            Self::UnknownVariant => ("Unknown variant", 404),
            Self::UnknownRule => ("Unknown rule", 404),
            Self::NotFound => ("Not found", 404),
            Self::TooLarge => ("Too large", 413),
            Self::InvalidPosition => ("Invalid position", 422),
            Self::InvalidOption => ("Invalid option", 422),
            Self::UnreadableMove => ("Unreadable move", 422),
            Self::AmbiguousMove => ("Ambiguous move", 422),
            Self::IllegalMove => ("Illegal move", 422),
            Self::IllegalHistory => ("Illegal history", 422),
            Self::IllegalPartial => ("Illegal partial move", 422),
            Self::InvalidEnding => ("Invalid ending", 422),
            Self::InvalidIncident => ("Invalid incident", 422),
            Self::InvalidClock => ("Invalid clock", 422),
            Self::InvalidPgn => ("Invalid PGN", 422),
            Self::Internal => ("Internal error", 500),
        };
        ProblemType::new(self.id(), title, status).problem(field, detail)
    }
}
