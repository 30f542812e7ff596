use crate::board::token::{MAX_MOVE_BYTES, Misread, Unreadable};
use crate::board::{Color, Grid, Label, Square};
use crate::variants::common::*;
use crate::variants::{Finding, Objections, Rules, StepFacts};

/// Why a move is refused, with the board as the earlier steps of the move left it.
#[derive(Clone, Debug)]
pub struct Violation {
    pub finding: Finding,
    pub step: usize,
    pub side: Color,
    pub grid: Grid,
    /// The player's own text, where it could not be read.
    pub quote: String,
}

impl Violation {
    #[cold]
    pub(super) fn new(finding: impl Into<Finding>, step: usize, position: &impl Rules) -> Box<Self> {
        let (side, grid) = (position.side(), position.grid());
        Box::new(Self { finding: finding.into(), step, side, grid, quote: String::new() })
    }

    #[cold]
    pub(super) fn unreadable<R: Rules>(misread: Misread, position: &R) -> Box<Self> {
        let verbs = R::SPEC.dialect.verbs;
        let finding = match misread.why {
            Unreadable::Empty => EMPTY_STEP.into(),
            Unreadable::TooLong => Finding::from(TOO_LONG).count(MAX_MOVE_BYTES as u32),
            Unreadable::Syntax => NOT_A_STEP.into(),
            Unreadable::OffBoard => OFF_BOARD.into(),
            Unreadable::NeedsOrigin => NEEDS_ORIGIN.into(),
            Unreadable::UnknownLetter => UNKNOWN_LETTER.into(),
            Unreadable::SmallLetter => SMALL_LETTER.into(),
            Unreadable::UnknownVerb if verbs.is_empty() => NO_VERBS.into(),
            Unreadable::UnknownVerb => {
                verbs.iter().fold(UNKNOWN_VERB.into(), |finding: Finding, verb| finding.term(verb.name))
            }
            Unreadable::VerbShape(verb) => Finding::from(VERB_SHAPE).term(verb.example),
        };
        let mut violation = Self::new(finding, misread.step, position);
        violation.quote = misread.text;
        violation
    }

    pub fn rule(&self) -> &'static str {
        self.finding.reason.rule()
    }

    pub fn is_unreadable(&self) -> bool {
        self.rule() == NOT_A_STEP.rule()
    }

    pub fn is_ambiguous(&self) -> bool {
        self.finding.reason == AMBIGUOUS
    }

    /// The moves that an ambiguous one could mean.
    pub fn candidates(&self) -> Vec<Label> {
        let Some(to) = self.finding.to.filter(|_| self.is_ambiguous()) else { return Vec::new() };
        self.finding.others.iter().map(|from: Square| StepFacts::plain(from, to).canonical()).collect()
    }
}

/// Why a position is refused. The grid is there if the text got as far as the rules.
#[derive(Debug)]
pub struct Refusal {
    pub objections: Objections,
    pub board: Option<(Grid, Color)>,
}
