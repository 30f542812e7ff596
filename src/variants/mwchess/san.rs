//! Short notation, read against a position and written from it.

use cozy_chess::{get_bishop_rays, get_rook_rays};

use super::position::{CompactStep, MwChess};
use super::reasons::{BARE_SQUARE_CAPTURE, NO_PAWN_BEHIND};
use crate::board::bits::{BitBoard, cell, forward, square};
use crate::board::{Kind, Label, Square};
use crate::rules::chess_set::{KINDS, KNIGHT, PAWN, ROOK, role_in_set};
use crate::rules::san::{self, ShortMove};
use crate::rules::{Finding, long_algebraic};

/// The violations of one piece's move, in the order in which they are looked for.
const ORDER: [&str; 9] = [
    "movement",
    "path-blocked",
    "own-piece",
    "cannot-capture",
    "double-step-used",
    "bishop-deployment",
    "bishop-immune",
    "pawn-not-suppressed",
    "king-safety",
];

impl MwChess {
    /// Finds the move that a form without a full origin means.
    pub(super) fn resolve(
        &self,
        named: Option<Kind>,
        (file, rank): (Option<u8>, Option<u8>),
        to: Square,
        capture_mark: bool,
    ) -> Result<CompactStep, Finding> {
        let role = named.map_or(PAWN, role_in_set);
        let has_hint = file.or(rank).is_some();
        if role == PAWN && !has_hint && !capture_mark {
            return self.resolve_bare_square(to);
        }
        let short = ShortMove { kind: KINDS[role], file, rank, to };
        let pieces = self.bits.of(self.side, role);
        let judge = |from| self.judge_move(CompactStep::new(role, from, cell(to)));
        // Fast path: just one piece is in reach, and its move is legal. The other pieces matter only for a violation.
        let in_reach = match role {
            KNIGHT => get_rook_rays(cell(to)),
            ROOK => get_bishop_rays(cell(to)),
            _ => BitBoard::FULL,
        };
        match short.only_one_of(pieces & in_reach).map(judge) {
            Some(Ok(step)) => Ok(step),
            _ => short.resolve(pieces, &ORDER, judge),
        }
    }

    /// A bare square always means the Pawn that goes straight up its file without capturing.
    fn resolve_bare_square(&self, to: Square) -> Result<CompactStep, Finding> {
        let pawns = self.bits.of(self.side, PAWN);
        let one_behind = forward(!self.side, cell(to).bitboard());
        let mut behind = [one_behind, forward(!self.side, one_behind)].into_iter();
        let from = behind.find_map(|cells| (cells & pawns).next_square()).ok_or_else(|| NO_PAWN_BEHIND.target(to))?;
        if one_behind.has(from) && self.bits.side(!self.side).has(cell(to)) {
            return Err(BARE_SQUARE_CAPTURE.step(square(from), to));
        }
        self.judge_move(CompactStep::new(PAWN, from, cell(to)))
    }

    pub(super) fn san(&self, step: CompactStep) -> Label {
        let (from, to, capture) = (square(step.from()), square(step.to()), self.bits.occupied().has(step.to()));
        let mut text = match step.role() {
            PAWN if capture || from.file() != to.file() => long_algebraic(None, from, to, capture),
            PAWN => to.label(),
            role => {
                let twins = self.bits.of(self.side, role) ^ step.from().bitboard();
                let rivals =
                    twins.into_iter().filter(|&from| self.judge_move(CompactStep::new(role, from, step.to())).is_ok());
                san::piece_move(KINDS[role], step.from(), step.to(), capture, rivals.collect())
            }
        };
        let mut after = self.clone();
        after.make(step);
        after.side = !self.side;
        if !after.checkers(after.side).is_empty() {
            text.push(if after.has_legal_move() { '+' } else { '#' });
        }
        text
    }
}
