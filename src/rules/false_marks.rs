//! Capture, check and mate marks that are not true. They never make a move illegal,
//! but they often show that it was miswritten.

use super::reasons::CHECKMATE;
use super::rule_set::Rules;
use crate::notation::token::Marks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FalseMark {
    Capture,
    Check,
    Mate,
}

impl FalseMark {
    /// `position` is the one before the step.
    pub fn of_step<R: Rules>(marks: Marks, position: &R, step: R::Step) -> Option<Self> {
        (marks.capture && !position.captures(step)).then_some(Self::Capture)
    }

    /// `position` is the one after the whole move.
    #[inline(always)] // See `judge_move_fast`.
    pub fn of_move<R: Rules>(marks: Marks, position: &R) -> Option<Self> {
        if marks.mate && position.board_outcome().is_none_or(|outcome| outcome.finding.reason != CHECKMATE) {
            Some(Self::Mate)
        } else if marks.check && position.check().is_none() {
            Some(Self::Check)
        } else {
            None
        }
    }
}
