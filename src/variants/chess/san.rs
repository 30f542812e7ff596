//! SAN, read against a position and written from it.

use cozy_chess::File;

use super::judge::ORDER;
use super::position::{CompactStep, Position, Special, shape};
use super::reasons::NO_PAWN_ON_FILE;
use crate::board::bits::{BitBoard, cell, square, unblocked};
use crate::board::{Kind, Label};
use crate::rules::chess_set::{KINDS, PAWN, role_in_set};
use crate::rules::san::{self, ShortMove};
use crate::rules::{Finding, NoEffects, write_becomes};

impl Position {
    /// Finds the move that a form without a full origin means.
    #[inline(always)] // See `judge_move_fast`.
    pub fn resolve(
        &self,
        short: &ShortMove,
        capture_mark: bool,
        becomes: Option<Kind>,
    ) -> Result<CompactStep, Finding> {
        let role = role_in_set(short.kind);
        let to = cell(short.to);
        let mut pieces = self.bits.of(self.side, role);
        // A bare square is a Pawn's move straight ahead, and never a capture.
        if role == PAWN && short.file.or(short.rank).is_none() && !capture_mark {
            pieces &= to.file().bitboard();
            if pieces.is_empty() {
                return Err(NO_PAWN_ON_FILE.target(short.to));
            }
        }
        // Fast path: just one piece is in reach, and its move is legal. The other pieces matter only for a violation.
        let in_reach = unblocked(pieces & shape(!self.side, role, to), to, self.bits.occupied());
        if let Some(from) = short.only_one_of(in_reach)
            && let Ok(step) = self.judge_arrival(role, from, to, becomes)
        {
            return Ok(step);
        }
        short.resolve(pieces, &ORDER, |from| self.judge_move(role, from, to, becomes))
    }

    pub fn san(&self, step: CompactStep) -> Label {
        let (role, capture) = (step.role(), self.captures(step));
        let mut text = Label::new();
        if step.special == Special::Castle {
            text.push_str(if step.castled()[0].file() == File::G { "O-O" } else { "O-O-O" });
        } else if role == PAWN {
            if capture {
                text.push(square(step.from).file_letter());
                text.push('x');
            }
            square(step.to).write(&mut text);
            write_becomes(promoted_to(step), &mut text);
        } else {
            let others = self.bits.of(self.side, role) ^ step.from.bitboard();
            let twins = unblocked(others & shape(self.side, role, step.to), step.to, self.bits.occupied());
            let is_safe = |&from: &_| {
                self.checkers_after(self.side, CompactStep::new(role, from, step.to, Special::None)).is_empty()
            };
            let rivals: BitBoard = twins.into_iter().filter(is_safe).collect();
            text = san::piece_move(KINDS[role], step.from, step.to, capture, rivals);
        }
        let mut after = self.clone();
        after.make(step, &mut NoEffects);
        after.side = !after.side;
        if !after.checkers(after.side).is_empty() {
            text.push(if after.has_legal_move() { '+' } else { '#' });
        }
        text
    }
}

pub fn promoted_to(step: CompactStep) -> Option<Kind> {
    if let Special::Promotion(new) = step.special { Some(new.kind()) } else { None }
}
