//! The one error type. A refusal is written as RFC 9457 problem details.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;
use utoipa::ToSchema;

use super::context::Limit;
use super::violation::Violation;
use crate::budget::Interrupted;
use crate::game::EndingError;
use crate::pgn::{PgnError, PgnErrorKind};
use crate::rules::{self, PositionError, Spec};
use crate::text::{Lang, Localizer, Message, echo};

const MAX_CANDIDATES: usize = 20;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", .0.detail)]
    Refused(Box<Problem>),
    /// The request is not at fault: it is to be run elsewhere, or nobody waits for it.
    #[error("the work was interrupted")]
    Interrupted(Interrupted),
}

impl From<Interrupted> for Error {
    fn from(why: Interrupted) -> Self {
        Self::Interrupted(why)
    }
}

impl From<Box<Problem>> for Error {
    fn from(problem: Box<Problem>) -> Self {
        Self::Refused(problem)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    InvalidRequest,
    OriginNotAllowed,
    UnknownVariant,
    UnknownRule,
    NotFound,
    MethodNotAllowed,
    Timeout,
    TooLarge,
    UnsupportedEncoding,
    InvalidPosition,
    InvalidOption,
    UnreadableMove,
    AmbiguousMove,
    IllegalHistory,
    IllegalPartial,
    InvalidEnding,
    InvalidPgn,
    Internal,
    Overloaded,
}

impl Code {
    fn status_and_title(self) -> (u16, &'static str) {
        match self {
            Self::InvalidRequest => (400, "Invalid request"),
            Self::OriginNotAllowed => (403, "Origin not allowed"),
            Self::UnknownVariant => (404, "Unknown variant"),
            Self::UnknownRule => (404, "Unknown rule"),
            Self::NotFound => (404, "Not found"),
            Self::MethodNotAllowed => (405, "Method not allowed"),
            Self::Timeout => (408, "Request timeout"),
            Self::TooLarge => (413, "Too large"),
            Self::UnsupportedEncoding => (415, "Unsupported encoding"),
            Self::InvalidPosition => (422, "Invalid position"),
            Self::InvalidOption => (422, "Invalid option"),
            Self::UnreadableMove => (422, "Unreadable move"),
            Self::AmbiguousMove => (422, "Ambiguous move"),
            Self::IllegalHistory => (422, "Illegal history"),
            Self::IllegalPartial => (422, "Illegal partial move"),
            Self::InvalidEnding => (422, "Invalid ending"),
            Self::InvalidPgn => (422, "Invalid PGN"),
            Self::Internal => (500, "Internal error"),
            Self::Overloaded => (503, "Overloaded"),
        }
    }

    #[cold]
    pub fn problem(self, field: Option<&str>, detail: impl Into<String>) -> Box<Problem> {
        let ((status, title), code) = (self.status_and_title(), self.into());
        Box::new(Problem {
            kind: self,
            type_uri: format!("urn:warchess-arbiter:problem:{code}"),
            title,
            status,
            detail: detail.into(),
            code,
            field: field.map(echo),
            faults: None,
            candidates: None,
            violation: None,
        })
    }

    /// A refusal of the request as a whole.
    pub fn because(self, detail: impl Into<String>) -> Error {
        self.problem(None, detail).into()
    }

    /// A refusal of one field of the request.
    pub fn at(self, field: &str, detail: impl Into<String>) -> Error {
        self.problem(Some(field), detail).into()
    }

    /// The same, with a message that concerns no one game.
    pub fn saying(self, field: &str, message: &Message, lang: Lang) -> Error {
        self.at(field, Localizer::common(lang).format(message))
    }
}

/// Why a request, a batch entry or a PGN game could not be judged (RFC 9457).
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Problem {
    #[serde(skip)]
    pub kind: Code,
    /// A URI that stands for the code.
    #[serde(rename = "type")]
    type_uri: String,
    /// The code in words.
    pub title: &'static str,
    /// The HTTP status.
    pub status: u16,
    /// The cause and the place.
    pub detail: String,
    /// An open set: `invalid-request`, `origin-not-allowed`, `unknown-variant`, `unknown-rule`, `not-found`,
    /// `method-not-allowed`, `timeout`, `too-large`, `unsupported-encoding`, `invalid-position`, `invalid-option`,
    /// `unreadable-move`, `ambiguous-move`, `illegal-history`, `illegal-partial`, `invalid-ending`, `invalid-pgn`,
    /// `internal`, `overloaded`.
    pub code: &'static str,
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

fn faults(error: &PositionError, localizer: Localizer) -> Option<Vec<String>> {
    Some(error.0.iter().map(|fault| localizer.format(fault)).collect())
}

impl Problem {
    pub(super) fn of_record(error: &PgnError, lang: Lang) -> Box<Self> {
        let (code, faults) = match &error.kind {
            PgnErrorKind::Syntax => (Code::InvalidPgn, None),
            PgnErrorKind::UnknownVariant => (Code::UnknownVariant, None),
            PgnErrorKind::Position(spec, error) => (Code::InvalidPosition, faults(error, spec.localizer(lang))),
            PgnErrorKind::Option => (Code::InvalidOption, None),
            PgnErrorKind::Ending => (Code::InvalidEnding, None),
            PgnErrorKind::TooLarge => (Code::TooLarge, None),
        };
        Box::new(Self { faults, ..*code.problem(error.tag, error.message(lang)) })
    }
}

impl Error {
    pub fn too_large(field: &str, limit: Limit, lang: Lang) -> Self {
        Code::TooLarge.saying(field, &limit.message(), lang)
    }

    pub fn of_ending(error: EndingError, field: &str, lang: Lang) -> Self {
        match error {
            EndingError::Impossible(message) => Code::InvalidEnding.saying(field, &message, lang),
            EndingError::OverLimit(limit) => Self::too_large(field, limit, lang),
            EndingError::Interrupted(why) => why.into(),
        }
    }

    pub fn overloaded() -> Self {
        Code::Overloaded.because("The service has no room for this request now. Send it again in a second.")
    }

    pub fn internal() -> Self {
        Code::Internal.because("The service failed on this input. That is a bug; other requests are not affected.")
    }

    pub fn invalid_position(error: &PositionError, localizer: Localizer) -> Self {
        let key = if error.0.len() > 1 { "refused-position.more" } else { "refused-position" };
        let detail = localizer.format(&Message::new(key).with("first", error.0[0].clone()));
        Box::new(Problem {
            faults: faults(error, localizer),
            ..*Code::InvalidPosition.problem(Some("position"), detail)
        })
        .into()
    }

    /// The error for move text that cannot be judged; `None` if it can be, and is merely illegal.
    pub(super) fn unjudged(field: &str, violation: &rules::Violation, spec: &Spec, lang: Lang) -> Option<Self> {
        let detail = || spec.localizer(lang).format(&violation.message(spec));
        if violation.is_unreadable() {
            return Some(Code::UnreadableMove.at(field, detail()));
        }
        violation.is_ambiguous().then(|| {
            let mut problem = Code::AmbiguousMove.problem(Some(field), detail());
            let candidates = violation.candidates.iter().take(MAX_CANDIDATES);
            problem.candidates = Some(candidates.map(|label| label.to_string()).collect());
            problem.into()
        })
    }

    pub(super) fn illegal_history(
        ply: usize,
        text: &str,
        violation: &rules::Violation,
        spec: &Spec,
        lang: Lang,
    ) -> Self {
        let violation = Violation::new(violation, spec, lang).at_ply(ply, echo(text));
        Self::with_violation(
            Code::IllegalHistory,
            "moves",
            Message::new("illegal-history").with("ply", ply),
            violation,
            lang,
        )
    }

    pub(super) fn bad_partial(violation: &rules::Violation, spec: &Spec, lang: Lang) -> Self {
        Self::unjudged("partial", violation, spec, lang).unwrap_or_else(|| {
            let message = Message::new("illegal-partial").with("step", violation.step);
            Self::with_violation(Code::IllegalPartial, "partial", message, Violation::new(violation, spec, lang), lang)
        })
    }

    fn with_violation(code: Code, field: &str, message: Message, violation: Violation, lang: Lang) -> Self {
        let detail = Localizer::common(lang).format(&message.with("message", violation.message.clone()));
        Box::new(Problem { violation: Some(violation), ..*code.problem(Some(field), detail) }).into()
    }
}

/// Runs `work` so that a panic in it costs a 500 and nothing else.
/// No state outlives a request, so none can be left broken.
pub fn isolate<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Error::internal()))
}

/// Runs one entry of many. Its refusal is its own result; an interruption stops them all.
pub(super) fn run_entry<T>(work: impl FnOnce() -> Result<T>) -> Result<std::result::Result<T, Box<Problem>>> {
    match isolate(work) {
        Ok(answer) => Ok(Ok(answer)),
        Err(Error::Refused(problem)) => Ok(Err(problem)),
        Err(interrupted) => Err(interrupted),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_costs_one_entry_a_500() {
        let statuses = [1, 0, 2].map(|n| run_entry(|| Ok(6 / n)).unwrap().map_err(|problem| problem.status));
        assert_eq!(statuses, [Ok(6), Err(500), Ok(3)]);
    }
}
