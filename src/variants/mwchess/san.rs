//! Short notation, read against a position and written from it.

use std::cmp::Reverse;

use super::position::{KINDS, Move, MwChess, PAWN};
use super::reasons::*;
use crate::board::bits::{BitBoard, cell, forward, square, squares};
use crate::board::{Kind, Label, Square};
use crate::variants::common::AMBIGUOUS;
use crate::variants::step::long_algebraic;
use crate::variants::{Finding, Rules};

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
    ) -> Result<Move, Finding> {
        let role = KINDS.iter().position(|&kind| Some(kind) == named).unwrap_or(PAWN);
        let has_hint = file.or(rank).is_some();
        if role == PAWN && !has_hint && !capture_mark {
            return self.resolve_bare_square(to);
        }
        let fits = |from: Square| file.is_none_or(|f| f == from.file()) && rank.is_none_or(|r| r == from.rank());
        let candidates = self.bits.of(self.side, role).into_iter().filter(|&from| fits(square(from)));
        let candidates: BitBoard = candidates.collect();
        let judged = |from| self.judge_move(Move::new(role, from, cell(to)));

        let legal: BitBoard = candidates.into_iter().filter(|&from| judged(from).is_ok()).collect();
        match legal.next_square() {
            Some(from) if legal == from.bitboard() => return Ok(Move::new(role, from, cell(to))),
            Some(_) => return Err(AMBIGUOUS.at(to).named(KINDS[role]).others(squares(legal))),
            None => {}
        }
        // The piece that came closest to making the move is the one that the player meant.
        let closeness = |finding: &Finding| {
            let distance = finding.from.map(|from| from.distance(to));
            (ORDER.iter().position(|rule| *rule == finding.reason.rule()), Reverse(distance))
        };
        let closest = candidates.into_iter().filter_map(|from| judged(from).err()).max_by_key(closeness);
        Err(closest.unwrap_or_else(|| {
            let elsewhere = self.bits.of(self.side, role);
            let reason = if elsewhere.is_empty() { NO_SUCH_PIECE } else { NO_SUCH_PIECE_THERE };
            reason.at(to).named(KINDS[role]).others(squares(elsewhere))
        }))
    }

    /// A bare square always means the Pawn that goes straight up its file without capturing.
    fn resolve_bare_square(&self, to: Square) -> Result<Move, Finding> {
        let pawns = self.bits.of(self.side, PAWN);
        let one_behind = forward(!self.side, cell(to).bitboard());
        let mut behind = [one_behind, forward(!self.side, one_behind)].into_iter();
        let from = behind.find_map(|cells| (cells & pawns).next_square()).ok_or_else(|| NO_PAWN_BEHIND.at(to))?;
        if one_behind.has(from) && self.bits.side(!self.side).has(cell(to)) {
            return Err(BARE_SQUARE_CAPTURE.step(square(from), to));
        }
        self.judge_move(Move::new(PAWN, from, cell(to)))
    }

    pub(super) fn san(&self, step: Move) -> Label {
        let (from, to, capture) = (square(step.from), square(step.to), self.captures(step));
        let mut text = match step.role() {
            PAWN if capture || from.file() != to.file() => long_algebraic(None, from, to, capture),
            PAWN => to.label(),
            role => {
                let mut text = Label::new();
                text.push(KINDS[role].letter());
                self.disambiguate(step, &mut text);
                if capture {
                    text.push('x');
                }
                to.write(&mut text);
                text
            }
        };
        let mut after = self.clone();
        after.make(step);
        after.end_move();
        if !after.checkers(after.side).is_empty() {
            text.push(if after.has_legal_move() { '+' } else { '#' });
        }
        text
    }

    fn disambiguate(&self, step: Move, text: &mut Label) {
        let twins = self.bits.of(self.side, step.role()) ^ step.from.bitboard();
        let can_go = |&from: &_| self.judge_move(Move::new(step.role(), from, step.to)).is_ok();
        let rivals: BitBoard = twins.into_iter().filter(can_go).collect();
        let from = square(step.from);
        if rivals.is_empty() {
        } else if rivals.is_disjoint(step.from.file().bitboard()) {
            text.push(from.file_letter());
        } else if rivals.is_disjoint(step.from.rank().bitboard()) {
            from.write_rank(text);
        } else {
            from.write(text);
        }
    }
}
