//! The one error type.

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use super::answer::problem::{Code, Problem};
use super::answer::violation::Violation;
use crate::arbiter::NoRuling;
use crate::budget::{Interrupted, Limit};
use crate::game::{BadMove, Variant};
use crate::pgn::{PgnError, PgnErrorKind};
use crate::rules::{self, PositionError};
use crate::text::{Lang, Localizer, Message, echo, keys};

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

impl Code {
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

impl Problem {
    fn with_faults(self: Box<Self>, error: &PositionError, localizer: Localizer) -> Box<Self> {
        let faults = Some(error.messages().map(|fault| localizer.format(fault)).collect());
        let fault_squares = Some(error.0.iter().map(|(_, squares)| *squares).collect());
        Box::new(Self { faults, fault_squares, ..*self })
    }

    pub fn of_record(error: &PgnError, lang: Lang) -> Box<Self> {
        let code = match &error.kind {
            PgnErrorKind::Syntax | PgnErrorKind::NoText => Code::InvalidPgn,
            PgnErrorKind::UnknownVariant => Code::UnknownVariant,
            PgnErrorKind::Position(..) => Code::InvalidPosition,
            PgnErrorKind::Option => Code::InvalidOption,
            PgnErrorKind::Ending => Code::InvalidEnding,
            PgnErrorKind::TooLarge => Code::TooLarge,
        };
        let problem = code.problem(error.tag, error.text(lang));
        match &error.kind {
            PgnErrorKind::Position(spec, error) => problem.with_faults(error, spec.localizer(lang)),
            _ => problem,
        }
    }
}

impl Error {
    pub fn too_large(field: &str, limit: Limit, lang: Lang) -> Self {
        Code::TooLarge.saying(field, &limit.message(), lang)
    }

    pub fn of_ending(error: NoRuling, field: &str, lang: Lang) -> Self {
        match error {
            NoRuling::Impossible(message) => Code::InvalidEnding.saying(field, &message, lang),
            // Beside an ending, an incident can only be one of a replay's.
            NoRuling::BadIncident(message) => {
                Code::InvalidIncident.at(if field == "ending" { "incidents" } else { field }, message.text(lang))
            }
            NoRuling::BadResume(message) => Code::InvalidClock.saying("live", &message, lang),
            NoRuling::OverLimit(limit) => Self::too_large(field, limit, lang),
            NoRuling::Interrupted(why) => why.into(),
        }
    }

    /// For a caller whose budget has no end, so that only a bug could interrupt its work.
    pub fn into_problem(self) -> Box<Problem> {
        match self {
            Self::Refused(problem) => problem,
            Self::Interrupted(_) => Self::internal().into_problem(),
        }
    }

    pub fn internal() -> Self {
        Code::Internal.because("The service failed on this input. That is a bug; other requests are not affected.")
    }

    pub fn invalid_position(error: &PositionError, localizer: Localizer) -> Self {
        let key = if error.0.len() > 1 { keys::REFUSED_POSITION_MORE } else { keys::REFUSED_POSITION };
        let detail = localizer.format(&Message::new(key).with("first", error.first().clone()));
        Code::InvalidPosition.problem(Some("position"), detail).with_faults(error, localizer).into()
    }

    pub fn unreadable_board(field: &str, index: usize, error: &PositionError, localizer: Localizer) -> Self {
        let message = Message::new(keys::UNREADABLE_BOARD).with("index", index).with("first", error.first().clone());
        Code::InvalidPosition.problem(Some(field), localizer.format(&message)).with_faults(error, localizer).into()
    }

    /// The error for move text that cannot be judged; `None` if it can be, and is merely illegal.
    pub fn unjudged(field: &str, violation: &rules::Violation, lang: Lang) -> Option<Self> {
        let detail = || violation.message.text(lang);
        if violation.is_unreadable() {
            return Some(Code::UnreadableMove.at(field, detail()));
        }
        if !violation.is_ambiguous() {
            return None;
        }
        let mut problem = Code::AmbiguousMove.problem(Some(field), detail());
        let candidates = violation.candidates.iter().take(MAX_CANDIDATES);
        problem.candidates = Some(candidates.map(ToString::to_string).collect());
        Some(problem.into())
    }

    /// For a package's game and for `suggest`, where a move that is not played is an error and no ruling.
    pub fn refused_move(violation: &rules::Violation, variant: &Variant, lang: Lang) -> Self {
        let written = Violation::new(violation, variant, lang);
        let error = Self::unjudged("move", violation, lang);
        let problem = error.unwrap_or_else(|| Code::IllegalMove.at("move", &written.message)).into_problem();
        Box::new(Problem { violation: Some(written), ..*problem }).into()
    }

    pub fn illegal_history(ply: usize, bad: &BadMove, hint: Option<Message>, variant: &Variant, lang: Lang) -> Self {
        let message = bad.violation.message.clone().then_some(hint).text(lang);
        let violation =
            Violation { message, text: Some(echo(&bad.text)), ..Violation::of_bad_move(bad, ply, variant, lang) };
        let message = Message::new(keys::ILLEGAL_HISTORY).with("ply", ply);
        Self::with_violation(Code::IllegalHistory, "moves", message, violation, lang)
    }

    pub fn bad_partial(violation: &rules::Violation, variant: &Variant, lang: Lang) -> Self {
        Self::unjudged("partial", violation, lang).unwrap_or_else(|| {
            let message = Message::new(keys::ILLEGAL_PARTIAL).with("step", violation.step);
            Self::with_violation(
                Code::IllegalPartial,
                "partial",
                message,
                Violation::new(violation, variant, lang),
                lang,
            )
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
pub fn run_entry<T>(work: impl FnOnce() -> Result<T>) -> Result<std::result::Result<T, Box<Problem>>> {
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
