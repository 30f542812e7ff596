//! Standard Algebraic Notation, for the 8×8 games that have it.

use std::cmp::Reverse;

use super::finding::Finding;
use super::reasons::{AMBIGUOUS, NO_SUCH_PIECE, NO_SUCH_PIECE_THERE};
use crate::board::bits::{BitBoard, Cell, square, squares};
use crate::board::{Kind, Label, Square};

/// A move of a piece whose origin is given in part, or not at all.
pub struct ShortMove {
    pub kind: Kind,
    pub file: Option<u8>,
    pub rank: Option<u8>,
    pub to: Square,
}

impl ShortMove {
    /// Finds the one piece among `pieces` that can make the move.
    ///
    /// If none can, the piece that came closest is the one that the player meant: its violation is
    /// the latest in `order`, the game's order of rules.
    pub fn resolve<Step>(
        &self,
        pieces: BitBoard,
        order: &[&str],
        judge: impl Fn(Cell) -> Result<Step, Finding>,
    ) -> Result<Step, Finding> {
        let fits = |&from: &Cell| {
            self.file.is_none_or(|file| file == square(from).file())
                && self.rank.is_none_or(|rank| rank == square(from).rank())
        };
        let candidates = || pieces.into_iter().filter(fits);
        let mut legal = candidates().filter_map(|from| judge(from).ok());
        match (legal.next(), legal.next()) {
            (Some(step), None) => return Ok(step),
            (Some(_), Some(_)) => {
                let rivals = candidates().filter(|&from| judge(from).is_ok()).map(square);
                return Err(AMBIGUOUS.at(self.to).named(self.kind).others(rivals.collect()));
            }
            _ => {}
        }
        let closeness = |finding: &Finding| {
            let distance = finding.from.map(|from| from.distance(self.to));
            (order.iter().position(|rule| *rule == finding.reason.rule()), Reverse(distance))
        };
        let closest = candidates().filter_map(|from| judge(from).err()).max_by_key(closeness);
        Err(closest.unwrap_or_else(|| {
            let reason = if pieces.is_empty() { NO_SUCH_PIECE } else { NO_SUCH_PIECE_THERE };
            reason.at(self.to).named(self.kind).others(squares(pieces))
        }))
    }
}

/// `Nbxd2`. `rivals` are the other pieces of the kind that could legally go to the same square.
pub fn piece_move(kind: Kind, from: Cell, to: Cell, capture: bool, rivals: BitBoard) -> Label {
    let mut text = Label::new();
    text.push(kind.letter());
    if rivals.is_empty() {
    } else if rivals.is_disjoint(from.file().bitboard()) {
        text.push(square(from).file_letter());
    } else if rivals.is_disjoint(from.rank().bitboard()) {
        square(from).write_rank(&mut text);
    } else {
        square(from).write(&mut text);
    }
    if capture {
        text.push('x');
    }
    square(to).write(&mut text);
    text
}
