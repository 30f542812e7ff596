//! The ruling on one move. The checks run in the order in which violations are reported.

use cozy_chess::{File, get_between_rays};

use super::fen::Array;
use super::position::{CompactStep, Position, Promoted, Special, shape};
use super::reasons::*;
use crate::board::bits::{BitBoard, Cell, Role, cell, far_rank, forward, rank_of, square, squares};
use crate::board::{Kind, Square};
use crate::notation::token::Wing;
use crate::rules::chess_set::{KING, PAWN, ROOK};
use crate::rules::reasons::{OWN_PIECE, ROYAL_VICTIM};
use crate::rules::{Finding, Reason, checks};

/// The violations of one piece's move, from the first that is looked for.
pub const ORDER: [&str; 10] = [
    "movement",
    "path-blocked",
    "own-piece",
    "cannot-capture",
    "double-step-used",
    "en-passant",
    "capture-only",
    "king-safety",
    "promotion-required",
    "promotion",
];

impl Position {
    /// A move given by its two squares, which may be castling.
    pub fn judge_squares(
        &self,
        role: Role,
        from: Square,
        to: Square,
        becomes: Option<Kind>,
        array: Array,
    ) -> Result<CompactStep, Finding> {
        if let Some((wing, rook)) = self.castling_meant(role, cell(from), cell(to), array) {
            let castle = self.judge_castling(wing, rook, array)?;
            return if becomes.is_some() { Err(NOT_A_PAWN.step(from, to)) } else { Ok(castle) };
        }
        let leaps_at_home =
            || [from, to].iter().all(|&end| rank_of(self.side, 0).has(cell(end))) && from.distance(to) > 1;
        if role == KING && array == Array::Shuffled && leaps_at_home() {
            return Err(SHUFFLED_KING_LEAP.step(from, to));
        }
        self.judge_move(role, cell(from), cell(to), becomes)
    }

    /// The wing, and the Rook if it is named, where the two squares of a move stand for a castling.
    pub fn castling_meant(&self, role: Role, from: Cell, to: Cell, array: Array) -> Option<(Wing, Option<Cell>)> {
        if role != KING || !rank_of(self.side, 0).has(from) || from.rank() != to.rank() {
            return None;
        }
        let wing = if to > from { Wing::King } else { Wing::Queen };
        if (self.wing(self.side, wing, array) & self.bits.of(self.side, ROOK)).has(to) {
            return Some((wing, Some(to)));
        }
        let two_steps = from.file() == File::E && square(from).distance(square(to)) == 2;
        (array == Array::Orthodox && two_steps).then_some((wing, None))
    }

    /// `named_rook` is the one that the move names, if it names one.
    pub fn judge_castling(&self, wing: Wing, named_rook: Option<Cell>, array: Array) -> Result<CompactStep, Finding> {
        let (us, king) = (self.side, self.king(self.side));
        let refuse = |reason: Reason| {
            reason.piece_on(square(king)).term("wing", if wing == Wing::King { "kingside" } else { "queenside" })
        };
        let places = self.wing(us, wing, array);
        let entitled =
            (places & self.castling).next_square().filter(|&rook| named_rook.is_none_or(|named| named == rook));
        let Some(rook) = entitled else {
            return Err(match named_rook.or(self.outermost_rook(us, wing, array)) {
                Some(rook) => refuse(RIGHT_LOST).focus(square(rook)),
                None if places.is_empty() => refuse(KING_OUT_OF_PLACE),
                None => refuse(NO_ROOK),
            });
        };
        let castle = CompactStep::new(KING, king, rook, Special::Castle);
        let blockers = self.castling_blockers(castle).into_iter().map(square);
        if let Some(blocker) = blockers.min_by_key(|&blocker| square(king).distance(blocker)) {
            return Err(refuse(CASTLING_BLOCKED).blocker(blocker));
        }
        let attacked_by =
            |finding: Finding, attackers: BitBoard| Err(finding.others(squares(attackers)).count(attackers.len()));
        if !self.checkers(us).is_empty() {
            return attacked_by(refuse(OUT_OF_CHECK), self.checkers(us));
        }
        if let Some((crossed, attackers)) = self.attacked_crossing(castle) {
            return attacked_by(refuse(ACROSS_CHECK).focus(square(crossed)), attackers);
        }
        match self.checkers_after(us, castle) {
            BitBoard::EMPTY => Ok(castle),
            attackers => attacked_by(refuse(CASTLES_INTO_CHECK).focus(square(castle.castled()[0])), attackers),
        }
    }

    /// Any move but castling.
    pub fn judge_move(&self, role: Role, from: Cell, to: Cell, becomes: Option<Kind>) -> Result<CompactStep, Finding> {
        let us = self.side;
        let (origin, target) = (square(from), square(to));
        if !shape(us, role, from).has(to) {
            return Err(checks::movement(origin, target));
        }
        checks::clear_path(
            origin,
            target,
            (get_between_rays(from, to) & self.bits.occupied()).into_iter().map(square),
        )?;
        self.judge_arrival(role, from, to, becomes)
    }

    /// What is left to judge of a move that has the piece's shape and a clear path.
    #[inline(always)] // See `judge_move_fast`.
    pub fn judge_arrival(
        &self,
        role: Role,
        from: Cell,
        to: Cell,
        becomes: Option<Kind>,
    ) -> Result<CompactStep, Finding> {
        let us = self.side;
        let (origin, target) = (square(from), square(to));
        if self.bits.side(us).has(to) {
            return Err(OWN_PIECE.step(origin, target));
        }
        let step =
            CompactStep::new(role, from, to, if role == PAWN { self.judge_pawn(from, to)? } else { Special::None });
        if self.bits.role(KING).has(to) {
            return Err(ROYAL_VICTIM.step(origin, target));
        }
        let attackers = self.checkers_after(us, step);
        if !attackers.is_empty() {
            let king = square(self.king(us));
            let kings = (king, if role == KING { target } else { king });
            return Err(checks::king_safety((origin, target), kings, squares(attackers), squares(self.checkers(us))));
        }
        let refuse = |reason: Reason| reason.step(origin, target);
        match (becomes, role == PAWN && far_rank(us).has(to)) {
            (None, false) => Ok(step),
            (None, true) => Err(refuse(PROMOTION_REQUIRED)),
            (Some(_), false) => Err(refuse(if role == PAWN { NOT_THE_LAST_RANK } else { NOT_A_PAWN })),
            (Some(kind), true) => match Promoted::ALL.into_iter().find(|new| new.kind() == kind) {
                Some(new) => Ok(CompactStep::new(PAWN, from, to, Special::Promotion(new))),
                None => Err(refuse(NO_SUCH_PROMOTION).named(kind)),
            },
        }
    }

    #[inline(always)] // See `judge_move_fast`.
    fn judge_pawn(&self, from: Cell, to: Cell) -> Result<Special, Finding> {
        let refuse = |reason: Reason| reason.step(square(from), square(to));
        let onto_enemy = self.bits.occupied().has(to);
        if from.file() == to.file() {
            let is_double = !forward(self.side, from.bitboard()).has(to);
            if onto_enemy {
                return Err(refuse(PAWN_BLOCKED));
            }
            if is_double && !rank_of(self.side, 1).has(from) {
                return Err(refuse(DOUBLE_STEP_USED));
            }
            return Ok(Special::None);
        }
        let capture = CompactStep::new(PAWN, from, to, Special::EnPassant);
        if onto_enemy {
            Ok(Special::None)
        } else if self.en_passant.or(self.barred_en_passant) == Some(to) {
            Ok(Special::EnPassant)
        } else if self.bits.of(!self.side, PAWN).has(capture.passed_pawn()) {
            // FEN leaves out the en passant square when the capture would expose the King. So if the Pawn may have
            // just made a double step, give that as the reason, and not that the right has expired.
            let checkers = self.checkers_after(self.side, capture);
            let finding = if self.may_have_passed(to) && !checkers.is_empty() {
                refuse(EN_PASSANT_UNSAFE).others(squares(checkers))
            } else {
                refuse(EN_PASSANT_EXPIRED)
            };
            Err(finding.focus(square(capture.passed_pawn())))
        } else {
            Err(refuse(NOTHING_TO_CAPTURE))
        }
    }
}
