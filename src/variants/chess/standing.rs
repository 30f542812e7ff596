//! The step that an illegal move is carried out as.

use super::fen::Array;
use super::position::{CompactStep, Position, Promoted, Special, pawn_attacks};
use crate::board::bits::{Cell, cell, far_rank, rank_of};
use crate::notation::token::{Form, Token, Wing};
use crate::rules::chess_set::{KING, PAWN};

impl Position {
    pub fn as_it_stands(&self, token: &Token, array: Array) -> Option<CompactStep> {
        let (from, to) = match token.form {
            Form::Castling(wing) => return self.any_castling(wing, None, array),
            Form::Plain { from, to } => (cell(from), cell(to)),
            _ => return None,
        };
        let us = self.side;
        let (_, role) = self.bits.piece_at(from).filter(|&(color, _)| color == us)?;
        if let Some((wing, rook)) = self.castling_meant(role, from, to, array) {
            return self.any_castling(wing, rook, array).filter(|_| token.becomes.is_none());
        }
        if (self.bits.side(us) | self.bits.role(KING)).has(to) {
            return None;
        }
        let plain = CompactStep::new(role, from, to, Special::None);
        let is_late_en_passant = role == PAWN
            && (pawn_attacks(us, from) & (rank_of(us, 5) - self.bits.occupied())).has(to)
            && self.bits.of(!us, PAWN).has(plain.passed_pawn());
        let special = match token.becomes {
            None if is_late_en_passant => Special::EnPassant,
            None => Special::None,
            Some(_) if role != PAWN || !far_rank(us).has(to) => return None,
            Some(kind) => Special::Promotion(Promoted::ALL.into_iter().find(|new| new.kind() == kind)?),
        };
        Some(CompactStep::new(role, from, to, special))
    }

    /// A castling without the right or the safety. The King and the Rook must still be in place, and have room to land.
    fn any_castling(&self, wing: Wing, named_rook: Option<Cell>, array: Array) -> Option<CompactStep> {
        let entitled = (self.wing(self.side, wing, array) & self.castling).next_square();
        let rook = named_rook.or(entitled).or(self.outermost_rook(self.side, wing, array))?;
        let castle = CompactStep::new(KING, self.king(self.side), rook, Special::Castle);
        let others = self.bits.occupied() - castle.from.bitboard() - rook.bitboard();
        castle.castled().iter().all(|&landing| !others.has(landing)).then_some(castle)
    }
}
