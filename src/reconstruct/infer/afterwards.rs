//! The boards that are seen once the players have left the game. They analyse, or set up the next one.

use super::observation::{BoardStatus, BoardVerdict, Remark};
use super::signal::Signal;
use crate::board::Sighting;
use crate::game::GameResult;
use crate::rules::Spec;

#[derive(Clone, Copy, PartialEq)]
pub enum Afterwards<'a> {
    /// Nothing outside the centre has changed since this signal. A King may still be on its way to another square.
    Signalling(&'a Sighting, Option<GameResult>),
    Over,
}

impl<'a> Afterwards<'a> {
    pub fn follow(&mut self, board: &'a Sighting, spec: &Spec) -> BoardVerdict {
        let (before, mut remark) = (*self, Remark::AfterTheGame);
        if let Self::Signalling(first, result) = self {
            if !board.differences_from(first).iter().all(|square| spec.centre.contains(&square)) {
                *self = Self::Over;
            } else if let Some(signal) = Signal::seen(board, spec) {
                *result = signal.result(board, spec);
                remark = Remark::Kings { result: *result, is_alone: true };
            }
        }
        BoardVerdict {
            remark: Some(remark),
            leaves_no_trace: *self == before,
            ..BoardVerdict::of(BoardStatus::Unknown)
        }
    }
}
