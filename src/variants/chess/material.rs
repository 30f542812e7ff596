//! Material with which no mate can ever stand on the board.

use super::position::Position;
use super::reasons::{BARE_KING, INSUFFICIENT_MATERIAL, LONE_KNIGHT, MINOR_PIECES_ONLY, ONE_COLOUR_BISHOPS};
use crate::board::Color;
use crate::board::bits::{BitBoard, is_single};
use crate::rules::Reason;
use crate::rules::chess_set::{BISHOP, KING, KNIGHT, PAWN, QUEEN};

impl Position {
    fn bishops_share_a_colour(&self) -> bool {
        [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES].iter().any(|&colour| self.bits.role(BISHOP).is_subset(colour))
    }

    /// Why the material ends the game, if it does.
    pub fn draw_by_material(&self) -> Option<Reason> {
        if self.is_insufficient() {
            Some(INSUFFICIENT_MATERIAL)
        } else if self.minor_pieces_draw && self.has_minor_pieces_only() {
            Some(MINOR_PIECES_ONLY)
        } else {
            None
        }
    }

    /// One Knight or Bishop on each side, or two Knights against a bare King.
    fn has_minor_pieces_only(&self) -> bool {
        let forces = self.bits.occupied() - self.bits.role(KING);
        let are_two_knights = forces.len() == 2 && forces == self.bits.role(KNIGHT);
        are_two_knights || Color::BOTH.into_iter().all(|side| self.has_lone_minor(side))
    }

    /// Only the Kings and one Knight, or the Kings and Bishops that are all on one colour.
    fn is_insufficient(&self) -> bool {
        let forces = self.bits.occupied() - self.bits.role(KING);
        (forces == self.bits.role(KNIGHT) && is_single(forces))
            || (forces == self.bits.role(BISHOP) && self.bishops_share_a_colour())
    }

    fn has_lone_minor(&self, side: Color) -> bool {
        let forces = self.bits.side(side) - self.bits.role(KING);
        forces.len() == 1 && forces.is_subset(self.bits.role(KNIGHT) | self.bits.role(BISHOP))
    }

    /// Why `side` cannot mate, even with the enemy's pieces to hem their own King in.
    pub fn lacks_material(&self, side: Color) -> Option<Reason> {
        let bits = &self.bits;
        let [ours, theirs] = [side, !side].map(|color| bits.side(color) - bits.role(KING));
        if ours.is_empty() {
            Some(BARE_KING)
        } else if ours.is_subset(bits.role(KNIGHT)) {
            (is_single(ours) && theirs.is_subset(bits.role(QUEEN))).then_some(LONE_KNIGHT)
        } else {
            let has_blockers = !(bits.role(PAWN) | bits.role(KNIGHT)).is_empty();
            (ours.is_subset(bits.role(BISHOP)) && !has_blockers && self.bishops_share_a_colour())
                .then_some(ONE_COLOUR_BISHOPS)
        }
    }
}
