//! The one error type, written as RFC 9457 problem details.

use std::panic::{AssertUnwindSafe, catch_unwind};

use actix_web::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use super::wire::Violation;
use crate::game;
use crate::pgn::{Flaw, FlawKind};
use crate::rulebook::{MAX_FAULTS, Speaker, echo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    InvalidRequest,
    UnknownVariant,
    UnknownRule,
    NotFound,
    MethodNotAllowed,
    OriginNotAllowed,
    Timeout,
    TooLarge,
    InvalidPosition,
    InvalidOption,
    UnreadableMove,
    AmbiguousMove,
    IllegalHistory,
    IllegalPartial,
    InvalidPgn,
    Internal,
    Overloaded,
}

impl Code {
    /// The id, the status and the title.
    pub fn parts(self) -> (&'static str, StatusCode, &'static str) {
        const UNPROCESSABLE: StatusCode = StatusCode::UNPROCESSABLE_ENTITY;
        match self {
            Self::InvalidRequest => ("invalid-request", StatusCode::BAD_REQUEST, "Invalid request"),
            Self::OriginNotAllowed => ("origin-not-allowed", StatusCode::FORBIDDEN, "Origin not allowed"),
            Self::UnknownVariant => ("unknown-variant", StatusCode::NOT_FOUND, "Unknown variant"),
            Self::UnknownRule => ("unknown-rule", StatusCode::NOT_FOUND, "Unknown rule"),
            Self::NotFound => ("not-found", StatusCode::NOT_FOUND, "Not found"),
            Self::MethodNotAllowed => ("method-not-allowed", StatusCode::METHOD_NOT_ALLOWED, "Method not allowed"),
            Self::Timeout => ("timeout", StatusCode::REQUEST_TIMEOUT, "Request timeout"),
            Self::TooLarge => ("too-large", StatusCode::PAYLOAD_TOO_LARGE, "Too large"),
            Self::InvalidPosition => ("invalid-position", UNPROCESSABLE, "Invalid position"),
            Self::InvalidOption => ("invalid-option", UNPROCESSABLE, "Invalid option"),
            Self::UnreadableMove => ("unreadable-move", UNPROCESSABLE, "Unreadable move"),
            Self::AmbiguousMove => ("ambiguous-move", UNPROCESSABLE, "Ambiguous move"),
            Self::IllegalHistory => ("illegal-history", UNPROCESSABLE, "Illegal history"),
            Self::IllegalPartial => ("illegal-partial", UNPROCESSABLE, "Illegal partial move"),
            Self::InvalidPgn => ("invalid-pgn", UNPROCESSABLE, "Invalid PGN"),
            Self::Internal => ("internal", StatusCode::INTERNAL_SERVER_ERROR, "Internal error"),
            Self::Overloaded => ("overloaded", StatusCode::SERVICE_UNAVAILABLE, "Overloaded"),
        }
    }

    pub fn id(self) -> &'static str {
        self.parts().0
    }

    pub fn status(self) -> StatusCode {
        self.parts().1
    }

    #[cold]
    pub fn because(self, detail: impl Into<String>) -> Box<Problem> {
        let (code, status, title) = self.parts();
        Box::new(Problem {
            kind: self,
            type_uri: format!("urn:warchess-arbiter:problem:{code}"),
            title,
            status: status.as_u16(),
            detail: detail.into(),
            code,
            field: None,
            faults: None,
            candidates: None,
            violation: None,
        })
    }

    /// A problem with one field of the request.
    #[cold]
    pub fn at(self, field: &str, detail: impl Into<String>) -> Box<Problem> {
        let mut problem = self.because(detail);
        problem.field = Some(echo(field));
        problem
    }
}

pub type Result<T> = std::result::Result<T, Box<Problem>>;

/// Why a request, a batch entry or a PGN game could not be judged (RFC 9457).
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    #[serde(skip)]
    pub kind: Code,
    /// A URI that stands for the code.
    #[serde(rename = "type")]
    type_uri: String,
    /// The code in words.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    /// The cause and the place.
    pub detail: String,
    /// An open set: `invalid-request`, `origin-not-allowed`, `unknown-variant`, `unknown-rule`, `not-found`,
    /// `method-not-allowed`, `timeout`, `too-large`, `invalid-position`, `invalid-option`, `unreadable-move`,
    /// `ambiguous-move`, `illegal-history`, `illegal-partial`, `invalid-pgn`, `internal`, `overloaded`.
    code: &'static str,
    /// The field, parameter or PGN tag at fault, if one is.
    #[schema(required)]
    field: Option<String>,
    /// With `invalid-position`: a sentence for each fault, 20 at most.
    #[schema(required)]
    faults: Option<Vec<String>>,
    /// With `ambiguous-move`: the canonical moves that fit, 20 at most.
    #[schema(required)]
    candidates: Option<Vec<String>>,
    /// With `illegal-history` and `illegal-partial`: what is wrong with the move.
    #[schema(required)]
    violation: Option<Violation>,
}

impl Problem {
    pub fn too_large(field: &str, what: &str, limit: usize, flag: &str) -> Box<Self> {
        Code::TooLarge.at(field, format!("The request is over the limit of {limit} {what} (--{flag})."))
    }

    pub fn invalid_position(faults: Vec<String>) -> Box<Self> {
        let more = if faults.len() > 1 { " See \"faults\" for more." } else { "" };
        let first = faults.first().map_or("", String::as_str);
        let mut problem = Code::InvalidPosition.at("position", format!("The position is refused. {first}{more}"));
        problem.faults = Some(faults);
        problem
    }

    /// The problem with move text that cannot be judged; `None` if it can be, and is merely illegal.
    pub fn unjudged(field: &str, violation: &game::Violation, speaker: Speaker) -> Option<Box<Self>> {
        if violation.is_unreadable() {
            return Some(Code::UnreadableMove.at(field, speaker.violation(violation)));
        }
        violation.is_ambiguous().then(|| {
            let mut problem = Code::AmbiguousMove.at(field, speaker.violation(violation));
            let candidates = violation.candidates().into_iter().take(MAX_FAULTS);
            problem.candidates = Some(candidates.map(|label| label.to_string()).collect());
            problem
        })
    }

    pub fn illegal_history(ply: usize, text: &str, violation: &game::Violation, speaker: Speaker) -> Box<Self> {
        let violation = Violation::new(violation, speaker).at_ply(ply, echo(text));
        let detail = format!("moves[{ply}] cannot be played. {}", violation.message);
        let mut problem = Code::IllegalHistory.at("moves", detail);
        problem.violation = Some(violation);
        problem
    }

    pub fn bad_partial(violation: &game::Violation, speaker: Speaker) -> Box<Self> {
        Self::unjudged("partial", violation, speaker).unwrap_or_else(|| {
            let violation = Violation::new(violation, speaker);
            let detail = format!("Step {} of partial cannot be taken. {}", violation.step, violation.message);
            let mut problem = Code::IllegalPartial.at("partial", detail);
            problem.violation = Some(violation);
            problem
        })
    }

    pub fn flawed_game(flaw: Flaw) -> Box<Self> {
        let detail = flaw.message();
        let (code, faults) = match flaw.kind {
            FlawKind::Syntax => (Code::InvalidPgn, None),
            FlawKind::UnknownVariant => (Code::UnknownVariant, None),
            FlawKind::Position(faults) => (Code::InvalidPosition, Some(faults)),
            FlawKind::Option => (Code::InvalidOption, None),
            FlawKind::TooLarge => (Code::TooLarge, None),
        };
        let mut problem = code.because(detail);
        (problem.field, problem.faults) = (flaw.tag.map(String::from), faults);
        problem
    }

    pub fn overloaded() -> Box<Self> {
        Code::Overloaded.because("The service has no room for this request now. Send it again in a second.")
    }

    pub fn internal() -> Box<Self> {
        Code::Internal.because("The service failed on this input. That is a bug; other requests are not affected.")
    }
}

/// Runs `work` so that a panic in it costs a 500 and nothing else. No state outlives a request, so none can be left broken.
pub fn isolate<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Problem::internal()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_costs_one_piece_of_work_a_500() {
        let statuses = [1, 0, 2].map(|n| isolate(|| Ok(6 / n)).map_err(|problem| (problem.status, problem.code)));
        assert_eq!(statuses, [Ok(6), Err((500, "internal")), Ok(3)]);
    }
}
