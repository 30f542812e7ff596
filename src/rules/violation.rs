//! An illegal or unreadable move, with all that is needed to explain it.

use super::finding::Finding;
use super::reasons::*;
use super::rule_set::Rules;
use super::spec::Spec;
use super::step::StepFacts;
use crate::board::move_text::{MAX_MOVE_BYTES, MoveParseError, Unreadable};
use crate::board::{Color, Grid, Label};
use crate::text::{Message, Value, quote};

/// Why a move is refused, with the board as the earlier steps of the move left it.
#[derive(Clone, Debug)]
pub struct Violation {
    pub finding: Finding,
    pub step: usize,
    /// The moves that an ambiguous one could mean.
    pub candidates: Vec<Label>,
    /// Whether the game began from a start that is our reconstruction, which may be why the move does not fit.
    pub assumed_start: bool,
    side: Color,
    grid: Grid,
    /// The player's own text, where it could not be read.
    unread: Option<String>,
}

impl Violation {
    #[cold]
    pub fn new(finding: impl Into<Finding>, step: usize, position: &impl Rules) -> Box<Self> {
        let finding = finding.into();
        let candidates = match finding.destination() {
            Some(to) if finding.reason == AMBIGUOUS => {
                finding.listed_squares().iter().map(|from| StepFacts::plain(from, to).canonical()).collect()
            }
            _ => Vec::new(),
        };
        let (side, grid) = (position.side(), position.grid());
        Box::new(Self { finding, step, candidates, assumed_start: false, side, grid, unread: None })
    }

    #[cold]
    pub(super) fn unreadable<R: Rules>(error: MoveParseError, position: &R) -> Box<Self> {
        let finding = match error.why {
            Unreadable::Empty => EMPTY_STEP.into(),
            Unreadable::Null => NULL_MOVE.into(),
            Unreadable::TooLong => Finding::from(TOO_LONG).count(MAX_MOVE_BYTES as u32),
            Unreadable::Syntax => NOT_A_STEP.into(),
            Unreadable::OffBoard => OFF_BOARD.into(),
            Unreadable::NeedsOrigin => NEEDS_ORIGIN.into(),
            Unreadable::UnknownLetter => UNKNOWN_LETTER.into(),
            Unreadable::SmallLetter => SMALL_LETTER.into(),
            Unreadable::UnknownVerb if R::SPEC.dialect.verbs.is_empty() => NO_VERBS.into(),
            Unreadable::UnknownVerb => UNKNOWN_VERB.into(),
            Unreadable::VerbShape(verb) => Finding::from(VERB_SHAPE).literal("example", verb.example),
        };
        let mut violation = Self::new(finding, error.step, position);
        violation.unread = Some(error.text);
        violation
    }

    /// For a move with a capital that is none of the piece letters in use.
    #[cold]
    pub fn in_other_letters(text: &str, position: &impl Rules) -> Box<Self> {
        let mut violation = Self::new(OTHER_LETTERS, 0, position);
        violation.unread = Some(text.trim().into());
        violation
    }

    /// Makes the message quote the move as it was sent, where it was read in a translation.
    pub fn quoting(mut self: Box<Self>, sent: &str) -> Box<Self> {
        if let Some(text) = &mut self.unread {
            *text = sent.split('/').nth(self.step).unwrap_or(sent).trim().into();
        }
        self
    }

    pub fn rule(&self) -> &'static str {
        self.finding.reason.rule()
    }

    pub fn is_unreadable(&self) -> bool {
        self.rule() == NOT_A_STEP.rule()
    }

    pub fn is_ambiguous(&self) -> bool {
        self.rule() == AMBIGUOUS.rule()
    }

    pub fn message(&self, spec: &Spec) -> Message {
        let reason = self.reason(spec);
        if self.assumed_start && !self.is_unreadable() { reason.then(Message::new("assumed-start")) } else { reason }
    }

    fn reason(&self, spec: &Spec) -> Message {
        let message = self.finding.message(spec, &self.grid, self.side);
        if self.is_ambiguous() {
            let candidates = self.candidates.iter().map(|text| text.to_string().into());
            return message.with("candidates", Value::Any(candidates.collect()));
        }
        let Some(text) = &self.unread else { return message };
        let verbs: Vec<_> = spec.dialect.verbs.iter().map(|verb| verb.name).collect();
        message
            .with("quote", quote(text))
            .with("corner", self.grid.size().corner())
            .with("samples", spec.sample_moves)
            .with("verbs", verbs.join(", "))
    }
}
