//! The ruling on one move of one of the mover's pieces.

use cozy_chess::{get_between_rays, get_bishop_rays, get_king_moves, get_rook_rays};

use super::position::{CompactStep, MwChess, home_rank, pawn_reach};
use super::reasons::*;
use crate::board::Square;
use crate::board::bits::{BitBoard, Cell, Role, square, squares};
use crate::rules::chess_set::{BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK};
use crate::rules::reasons::{NEVER_CAPTURES, OWN_PIECE, ROYAL_VICTIM};
use crate::rules::{Finding, Reason, checks};

impl MwChess {
    /// The checks run in the order in which violations are reported.
    pub(super) fn judge_move(&self, step: CompactStep) -> Result<CompactStep, Finding> {
        let (role, from, to) = (step.role(), square(step.from()), square(step.to()));
        if role != BISHOP {
            if !self.shape(role, step.from()).has(step.to()) {
                return Err(wrong_movement(role, from, to));
            }
            let blockers = get_between_rays(step.from(), step.to()) & self.bits.occupied();
            checks::clear_path(from, to, blockers.into_iter().map(square))?;
        }
        if self.bits.side(self.side).has(step.to()) {
            return Err(if from == to { OWN_PIECE_STAYS.piece_on(from) } else { OWN_PIECE.step(from, to) });
        }
        if self.bits.occupied().has(step.to()) {
            self.judge_capture(step)?;
            if self.bits.role(KING).has(step.to()) {
                return Err(ROYAL_VICTIM.step(from, to));
            }
        } else {
            self.judge_quiet_move(step)?;
        }
        let attackers = self.checkers_after(step);
        if attackers.is_empty() {
            return Ok(step);
        }
        let king = square(self.king(self.side));
        let kings = (king, if role == KING { to } else { king });
        Err(checks::king_safety((from, to), kings, squares(attackers), squares(self.checkers(self.side))))
    }

    /// Where a piece other than a Bishop could go on an empty board, if a Pawn could always make a double step.
    fn shape(&self, role: Role, from: Cell) -> BitBoard {
        let (straight, diagonal) = (get_rook_rays(from), get_bishop_rays(from));
        match role {
            KING => get_king_moves(from),
            PAWN => {
                pawn_reach(self.side, pawn_reach(self.side, from.bitboard()) | from.bitboard()) & (straight | diagonal)
            }
            ROOK => diagonal,
            KNIGHT => straight,
            _ => straight | diagonal,
        }
    }

    pub(super) fn judge_capture(&self, step: CompactStep) -> Result<(), Finding> {
        let refuse = |reason: Reason| reason.step(square(step.from()), square(step.to()));
        let around_victim = get_king_moves(step.to());
        match step.role() {
            ROOK | QUEEN => Err(refuse(NEVER_CAPTURES)),
            PAWN if !around_victim.has(step.from()) => Err(refuse(DOUBLE_STEP_CAPTURE)),
            BISHOP if !around_victim.has(step.from()) => Err(refuse(DISTANT_BISHOP_CAPTURE)),
            KING | PAWN if self.bits.role(BISHOP).has(step.to()) => Err(refuse(BISHOP_IMMUNE)),
            KING | PAWN
                if self.bits.role(PAWN).has(step.to()) && (around_victim & self.bits.side(self.side)).len() < 2 =>
            {
                Err(refuse(PAWN_NOT_SUPPRESSED))
            }
            _ => Ok(()),
        }
    }

    fn judge_quiet_move(&self, step: CompactStep) -> Result<(), Finding> {
        let refuse = |reason: Reason| reason.step(square(step.from()), square(step.to()));
        let double_step = !get_king_moves(step.from()).has(step.to());
        let rooks = self.bits.of(self.side, ROOK);
        match step.role() {
            PAWN if double_step && !home_rank(self.side).has(step.from()) => Err(refuse(PAWN_OFF_HOME_RANK)),
            PAWN if double_step && self.moved.has(step.from()) => Err(refuse(PAWN_HAS_MOVED)),
            BISHOP if rooks.is_empty() => Err(refuse(BISHOP_WITHOUT_ROOK)),
            BISHOP if get_rook_rays(step.to()).is_disjoint(rooks) => {
                Err(refuse(BISHOP_OUT_OF_LINE).others(squares(rooks)))
            }
            _ => Ok(()),
        }
    }
}

/// The violation for a piece that cannot move that way. It has a hint if the piece could do so in chess.
#[cold]
fn wrong_movement(role: Role, from: Square, to: Square) -> Finding {
    let is_straight = from.direction_to(to).is_some_and(|(files, ranks)| files == 0 || ranks == 0);
    match role {
        KNIGHT if to.is_knight_leap_from(from) => CHESS_KNIGHT.step(from, to),
        ROOK if is_straight => CHESS_ROOK.step(from, to),
        _ => checks::movement(from, to),
    }
}
