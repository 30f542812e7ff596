//! A Pawn's capture that is written as two files, such as `ed`.

use super::finding::Finding;
use super::reasons::{AMBIGUOUS_FILES, MOVEMENT, NO_CAPTURE_BETWEEN_FILES};
use super::rule_set::Rules;
use super::step::Step;
use super::violation::Violation;
use crate::board::Square;
use crate::notation::token::{Form, Token};

/// Why two files name no one capture.
pub enum Unresolved {
    Refused(Finding),
    Ambiguous(Box<[Step]>),
}

impl Unresolved {
    /// `index` is the step's place in its move.
    pub fn violation(self, index: usize, position: &impl Rules) -> Violation {
        match self {
            Self::Refused(finding) => Violation::new(finding, index, position),
            Self::Ambiguous(candidates) => Violation::new(AMBIGUOUS_FILES, index, position).among(candidates),
        }
    }
}

/// Finds the one capture from `from_file` to `to_file`.
#[cold]
pub fn resolve<R: Rules>(position: &R, token: &Token, (from_file, to_file): (u8, u8)) -> Result<R::Step, Unresolved> {
    let grid = position.grid();
    let mut captures = Vec::new();
    let mut refusal = None;
    for rank in 0..grid.size().ranks {
        let from = Square::new(from_file, rank);
        for to in grid.size().neighbours(from).filter(|to| to.file() == to_file) {
            let form = Form::Short { file: Some(from_file), rank: Some(rank), to };
            match position.judge(&R::MoveState::default(), &Token { form, ..*token }) {
                Ok(step) if position.captures(step) => captures.push(step),
                // A Pawn that faces an enemy is most likely the one that was meant, so report its violation.
                Err(finding)
                    if finding.origin() == Some(from)
                        && finding.reason != MOVEMENT
                        && grid.color(to) == Some(!position.side()) =>
                {
                    refusal = Some(finding);
                }
                _ => {}
            }
        }
    }
    match captures[..] {
        [step] => Ok(step),
        [] => Err(Unresolved::Refused(refusal.unwrap_or_else(|| NO_CAPTURE_BETWEEN_FILES.into()))),
        _ => Err(Unresolved::Ambiguous(captures.into_iter().map(R::expand).collect())),
    }
}
