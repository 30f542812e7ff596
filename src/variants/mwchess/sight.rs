//! Where the pieces could go or capture, no matter whose turn it is.

use cozy_chess::{get_bishop_rays, get_king_moves, get_line_rays, get_rook_rays};

use super::position::{CompactStep, MwChess, home_rank, pawn_reach};
use crate::board::Color;
use crate::board::bits::{BitBoard, Cell, Role, far_rank};
use crate::rules::chess_set::{BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK};

impl MwChess {
    /// The pieces of `by` that could capture an enemy of this role on `target`.
    pub(super) fn captors(&self, by: Color, target: Cell, victim: Role) -> BitBoard {
        let mut position = self.clone();
        position.side = by;
        for color in Color::BOTH {
            position.bits.take(color, target);
        }
        position.bits.toggle(!by, victim, target.bitboard());
        let may_capture = |&from: &Cell| {
            self.bits
                .role_at(from)
                .is_some_and(|role| position.judge_capture(CompactStep::new(role, from, target)).is_ok())
        };
        position.attackers(!by, target, position.bits.occupied()).into_iter().filter(may_capture).collect()
    }

    /// Where the piece could go on an open board.
    pub(super) fn open_reach(&self, color: Color, role: Role, from: Cell) -> BitBoard {
        let lines = get_rook_rays(from) | get_bishop_rays(from);
        let steps = pawn_reach(color, from.bitboard());
        let deployment =
            self.bits.of(color, ROOK).into_iter().fold(BitBoard::EMPTY, |all, rook| all | get_rook_rays(rook));
        let reach = match role {
            PAWN if (home_rank(color) - self.moved).has(from) => {
                let beyond = |step: Cell| pawn_reach(color, step.bitboard()) & get_line_rays(from, step);
                steps.into_iter().fold(steps, |all, step| all | beyond(step))
            }
            PAWN => steps,
            KING => get_king_moves(from),
            BISHOP => get_king_moves(from) | deployment,
            KNIGHT => get_rook_rays(from),
            ROOK => get_bishop_rays(from),
            _ => lines,
        };
        reach - from.bitboard()
    }

    /// The moves by which a Queen of `color` would win, if it were that side's turn.
    pub(super) fn poliwin_moves(&self, color: Color) -> Vec<CompactStep> {
        let mut position = self.clone();
        position.side = color;
        let mut moves = Vec::new();
        position.list_moves(&mut moves);
        moves.retain(|step| step.role() == QUEEN && far_rank(color).has(step.to()));
        moves
    }
}
