//! Standard Algebraic Notation, for the 8×8 variants that have it.

use std::cmp::Reverse;

use super::finding::Finding;
use super::reasons::{AMBIGUOUS, NO_SUCH_PIECE, NO_SUCH_PIECE_THERE};
use crate::board::bits::{BitBoard, Cell, cell, is_single, rank_of, square, squares};
use crate::board::{Color, Kind, Label, Square};

/// A move of a piece whose origin is given in part, or not at all.
pub struct ShortMove {
    pub kind: Kind,
    pub file: Option<u8>,
    pub rank: Option<u8>,
    pub to: Square,
}

impl ShortMove {
    /// Those of `pieces` that stand on the file and the rank that the move names.
    fn fitting(&self, pieces: BitBoard) -> BitBoard {
        let file = self.file.map_or(BitBoard::FULL, |file| cell(Square::new(file, 0)).file().bitboard());
        pieces & file & self.rank.map_or(BitBoard::FULL, |rank| rank_of(Color::White, rank))
    }

    /// The one among `pieces` that the move can mean, unless there are more or none.
    pub fn only_one_of(&self, pieces: BitBoard) -> Option<Cell> {
        let fitting = self.fitting(pieces);
        if is_single(fitting) { fitting.next_square() } else { None }
    }

    /// Finds the one piece among `pieces` that can make the move.
    ///
    /// If none can, report the violation of the piece that the player most likely meant: the one that passed the
    /// most checks, or else the nearest. `order` lists the variant's rules in the order in which they are checked.
    #[inline(never)]
    pub fn resolve<Step>(
        &self,
        pieces: BitBoard,
        order: &[&str],
        judge: impl Fn(Cell) -> Result<Step, Finding>,
    ) -> Result<Step, Finding> {
        let candidates = || self.fitting(pieces).into_iter();
        let mut legal = candidates().filter_map(|from| judge(from).ok());
        match (legal.next(), legal.next()) {
            (Some(step), None) => return Ok(step),
            (Some(_), Some(_)) => {
                let rivals = candidates().filter(|&from| judge(from).is_ok()).map(square);
                return Err(AMBIGUOUS.target(self.to).named(self.kind).others(rivals.collect()));
            }
            _ => {}
        }
        let closeness = |finding: &Finding| {
            let distance = finding.origin().map(|from| from.distance(self.to));
            (order.iter().position(|rule| *rule == finding.reason.rule()), Reverse(distance))
        };
        let closest = candidates().filter_map(|from| judge(from).err()).max_by_key(closeness);
        Err(closest.unwrap_or_else(|| {
            let reason = if pieces.is_empty() { NO_SUCH_PIECE } else { NO_SUCH_PIECE_THERE };
            reason.target(self.to).named(self.kind).others(squares(pieces))
        }))
    }
}

/// `Nbxd2`. `rivals` are the other pieces of the kind that could legally go to the same square.
pub fn piece_move(kind: Kind, from: Cell, to: Cell, capture: bool, rivals: BitBoard) -> Label {
    let mut text = Label::new();
    text.push(kind.letter());
    if !rivals.is_empty() {
        if rivals.is_disjoint(from.file().bitboard()) {
            text.push(square(from).file_letter());
        } else if rivals.is_disjoint(from.rank().bitboard()) {
            square(from).write_rank(&mut text);
        } else {
            square(from).write(&mut text);
        }
    }
    if capture {
        text.push('x');
    }
    square(to).write(&mut text);
    text
}
