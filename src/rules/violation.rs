//! An illegal or unreadable move.

use super::finding::Finding;
use super::reasons::*;
use super::rule_set::Rules;
use super::step::Step;
use crate::board::Square;
use crate::notation::move_text::{MAX_MOVE_BYTES, MoveParseError, Unreadable};
use crate::notation::shorthand;
use crate::text::{Message, Value, quote};

/// Why a move is refused.
///
/// ```
/// # use warchess_arbiter::{Game, Lang, Variant};
/// let violation = Game::start(Variant::find("chess").unwrap()).play("Bf1c4").unwrap_err();
/// assert_eq!(violation.rule, "path-blocked");
/// assert_eq!(violation.squares, ["c4", "e2", "f1"]);
/// assert_eq!(violation.to_string(), "The Bishop on f1 cannot reach c4: the Pawn on e2 is in the way.");
/// assert!(violation.message.text(Lang::Zh).contains("e2"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Violation {
    /// The id of the variant's rule that is broken, or `unreadable-move` or `ambiguous-move`.
    pub rule: &'static str,
    /// The step at fault, counted from zero.
    pub step: usize,
    /// The squares that the message is about, in square order.
    pub squares: Vec<Square>,
    /// A sentence about this very position.
    pub message: Message,
    /// The steps that an ambiguous one could mean.
    pub candidates: Box<[Step]>,
}

impl Violation {
    /// `position` is as the earlier steps of the move left it.
    #[cold]
    pub(crate) fn new<R: Rules>(finding: impl Into<Finding>, step: usize, position: &R) -> Self {
        let finding = finding.into();
        let violation = Self {
            rule: finding.reason.rule(),
            step,
            squares: finding.squares().iter().collect(),
            message: finding.message(R::SPEC, &position.grid(), position.side()),
            candidates: Box::default(),
        };
        match finding.destination() {
            Some(to) if finding.reason == AMBIGUOUS => {
                violation.among(finding.listed_squares().iter().map(|from| Step::plain(from, to)).collect())
            }
            _ => violation,
        }
    }

    /// Names the steps that an ambiguous one could mean.
    pub(super) fn among(self, candidates: Box<[Step]>) -> Self {
        let listed = Value::Any(candidates.iter().map(|step| step.to_string().into()).collect());
        Self { message: self.message.with("candidates", listed), candidates, ..self }
    }

    pub(super) fn unreadable<R: Rules>(error: MoveParseError, position: &R) -> Self {
        let patterns = shorthand::read(&error.text, &R::SPEC.dialect);
        let finding = match error.why {
            Unreadable::Syntax | Unreadable::OffBoard
                if patterns.iter().any(|it| it.is_descriptive && it.names_a_place()) =>
            {
                DESCRIPTIVE.into()
            }
            Unreadable::Syntax if patterns.iter().any(|it| it.marks.capture) => SHORTHAND.into(),
            Unreadable::Empty => EMPTY_STEP.into(),
            Unreadable::Null => NULL_MOVE.into(),
            Unreadable::TooLong => Finding::from(TOO_LONG).count(MAX_MOVE_BYTES as u32),
            Unreadable::Syntax => NOT_A_STEP.into(),
            Unreadable::OffBoard => OFF_BOARD.into(),
            Unreadable::NeedsOrigin => NEEDS_ORIGIN.into(),
            Unreadable::UnknownLetter => UNKNOWN_LETTER.into(),
            Unreadable::OtherLetters => OTHER_LETTERS.into(),
            Unreadable::SmallLetter => SMALL_LETTER.into(),
            Unreadable::UnknownVerb if R::SPEC.dialect.verbs.is_empty() => NO_VERBS.into(),
            Unreadable::UnknownVerb => UNKNOWN_VERB.into(),
            Unreadable::VerbShape(verb) => Finding::from(VERB_SHAPE).literal("example", verb.example),
        };
        let verbs: Vec<_> = R::SPEC.dialect.verbs.iter().map(|verb| verb.name).collect();
        let violation = Self::new(finding, error.step, position);
        let message =
            violation.message.with("quote", quote(&error.text)).with("corner", position.grid().size().corner());
        Self { message: message.with("samples", R::SPEC.sample_moves).with("verbs", verbs.join(", ")), ..violation }
    }

    /// Whether the text is no move at all.
    pub fn is_unreadable(&self) -> bool {
        self.rule == NOT_A_STEP.rule()
    }

    /// Whether the text fits more than one legal move.
    pub fn is_ambiguous(&self) -> bool {
        self.rule == AMBIGUOUS.rule()
    }

    /// The same, with a further sentence.
    pub(crate) fn then(self, next: Message) -> Self {
        Self { message: self.message.then(next), ..self }
    }
}
