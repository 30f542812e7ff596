//! Where the pieces could go or capture, no matter whose turn it is.

use super::position::{CompactStep, Position, Special, open_reach, pawn_attacks};
use crate::board::Color;
use crate::board::bits::{BitBoard, Cell, Role, forward, rank_of};
use crate::rules::chess_set::{KING, PAWN};

impl Position {
    /// Where the piece could go on an open board, castling apart.
    pub fn premoves(color: Color, role: Role, from: Cell) -> BitBoard {
        let ahead = forward(color, from.bitboard());
        match role {
            PAWN => ahead | forward(color, ahead & rank_of(color, 2)) | pawn_attacks(color, from),
            _ => open_reach(role, from),
        }
    }

    /// The castling that `color` still has the right to.
    pub fn castles(&self, color: Color) -> impl Iterator<Item = CompactStep> {
        (self.castling & rank_of(color, 0))
            .into_iter()
            .map(move |rook| CompactStep::new(KING, self.king(color), rook, Special::Castle))
    }
}
