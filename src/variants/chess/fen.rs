//! What FEN holds beside the pieces: castling rights, in X-FEN and Shredder-FEN too, and the en passant square.

use cozy_chess::File;

use super::position::Position;
use super::reasons::{IMPOSSIBLE_EN_PASSANT, PAWN_ON_END_RANK, TWO_RIGHTS_ON_A_WING};
use crate::board::bits::{BitBoard, Bits, Cell, cell, far_rank, forward, is_single, rank_of, square, squares};
use crate::board::{Color, Label};
use crate::notation::Setup;
use crate::notation::token::Wing;
use crate::rules::checks::royal_count;
use crate::rules::chess_set::{KINDS, KING, PAWN, ROOK};
use crate::rules::reasons::WAITING_SIDE_IN_CHECK;
use crate::rules::{Faults, Finding};

/// Where the King and the Rooks must stand to castle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Array {
    /// On the e-file and in the corners.
    Orthodox,
    /// Anywhere on the first rank.
    Shuffled,
}

impl Position {
    /// With `may_be_irregular`, it takes what only an illegal move can lead to: an ignored check, or a Pawn on an end rank.
    pub fn from_setup(setup: &Setup, array: Array, may_be_irregular: bool) -> Result<Self, Faults> {
        let bits = Bits::from_grid(&setup.grid, &KINDS);
        let side = setup.turn;
        let mut position = Self {
            bits,
            castling: BitBoard::EMPTY,
            side,
            en_passant: None,
            barred_en_passant: None,
            minor_pieces_draw: false,
        };
        let mut findings = Vec::new();
        let has_kings = Color::BOTH.iter().all(|&color| is_single(bits.of(color, KING)));
        if has_kings {
            let checkers = position.checkers(!side);
            if !checkers.is_empty() && !may_be_irregular {
                findings.push(WAITING_SIDE_IN_CHECK.piece_on(square(position.king(!side))).others(squares(checkers)));
            }
            position.read_castling(setup.castling, array, &mut findings);
        } else {
            findings.extend(Color::BOTH.iter().filter_map(|&c| royal_count(&setup.grid, KINDS[KING].of(c), 1..=1)));
        }
        let stranded = bits.role(PAWN) & (far_rank(Color::White) | far_rank(Color::Black));
        if !may_be_irregular {
            findings.extend(stranded.into_iter().map(|pawn| PAWN_ON_END_RANK.piece_on(square(pawn))));
        }
        match setup.en_passant {
            Some(passed) if !setup.grid.size().contains(passed) || !position.may_have_passed(cell(passed)) => {
                findings.push(IMPOSSIBLE_EN_PASSANT.target(passed));
            }
            Some(passed) if has_kings => position.offer_en_passant(side, cell(passed)),
            _ => {}
        }
        Faults { findings, ..Faults::default() }.or_accept(position)
    }

    /// Whether the board allows that the last move was a double step over this square.
    pub fn may_have_passed(&self, passed: Cell) -> bool {
        let passed = passed.bitboard() & rank_of(self.side, 5);
        let mover = !self.side;
        !forward(mover, passed).is_disjoint(self.bits.of(mover, PAWN))
            && (passed | forward(self.side, passed)).is_disjoint(self.bits.occupied())
    }

    /// The squares of a side's first rank on one side of its King. None, if the King cannot castle from where it is.
    pub fn wing(&self, color: Color, wing: Wing, array: Array) -> BitBoard {
        let (king, home) = (self.king(color), rank_of(color, 0));
        // Taking one from a single bit sets all the bits below it. On the King's rank those are the files to its left.
        let below_king = BitBoard(king.bitboard().0 - 1);
        match (array, wing) {
            _ if !home.has(king) => BitBoard::EMPTY,
            (Array::Orthodox, _) if king.file() != File::E => BitBoard::EMPTY,
            (Array::Orthodox, Wing::King) => home & File::H.bitboard(),
            (Array::Orthodox, Wing::Queen) => home & File::A.bitboard(),
            (Array::Shuffled, Wing::King) => home - below_king - king.bitboard(),
            (Array::Shuffled, Wing::Queen) => home & below_king,
        }
    }

    /// The Rook that `K` or `Q` stands for.
    pub fn outermost_rook(&self, color: Color, wing: Wing, array: Array) -> Option<Cell> {
        let mut rooks = (self.wing(color, wing, array) & self.bits.of(color, ROOK)).into_iter();
        if wing == Wing::King { rooks.last() } else { rooks.next() }
    }

    /// A right whose King or Rook is not in place is dropped.
    fn read_castling(&mut self, letters: &str, array: Array, findings: &mut Vec<Finding>) {
        for letter in letters.bytes() {
            let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
            let wings = || self.wing(color, Wing::King, array) | self.wing(color, Wing::Queen, array);
            let rook = match letter.to_ascii_lowercase() {
                b'k' => self.outermost_rook(color, Wing::King, array),
                b'q' => self.outermost_rook(color, Wing::Queen, array),
                file => (File::index(usize::from(file - b'a')).bitboard() & wings() & self.bits.of(color, ROOK))
                    .next_square(),
            };
            self.castling |= rook.map_or(BitBoard::EMPTY, Cell::bitboard);
        }
        if array == Array::Orthodox {
            return;
        }
        for (color, wing) in RIGHTS {
            let rooks = self.castling & self.wing(color, wing, array);
            if rooks.len() > 1 {
                findings.push(Finding::from(TWO_RIGHTS_ON_A_WING).others(squares(rooks)));
            }
        }
    }

    pub fn write_rights(&self, array: Array, text: &mut Label) {
        for (color, wing) in RIGHTS {
            let Some(rook) = (self.castling & self.wing(color, wing, array)).next_square() else { continue };
            let letter = match wing {
                _ if array == Array::Shuffled && self.outermost_rook(color, wing, array) != Some(rook) => {
                    square(rook).file_letter()
                }
                Wing::King => 'k',
                Wing::Queen => 'q',
            };
            text.push(if color == Color::White { letter.to_ascii_uppercase() } else { letter });
        }
        text.push_str(if self.castling.is_empty() { "- " } else { " " });
        match self.en_passant {
            Some(passed) => text.push_str(&square(passed).label()),
            None => text.push('-'),
        }
    }
}

/// How many of the setup's castling rights hold. `None` if the position is refused.
fn rights_kept(setup: &Setup, array: Array) -> Option<usize> {
    Position::from_setup(setup, array, false).ok().map(|position| position.castling.len() as usize)
}

/// Whether every castling right that is written holds in Chess960, and some do not in chess.
pub fn fits_only_chess960(setup: &Setup) -> bool {
    let all = Some(setup.castling.len());
    rights_kept(setup, Array::Orthodox) != all && rights_kept(setup, Array::Shuffled) == all
}

/// Whether Chess960 would keep a castling right that chess drops.
pub fn drops_chess960_rights(setup: &Setup) -> bool {
    let in_chess = if setup.castling.is_empty() { Some(0) } else { rights_kept(setup, Array::Orthodox) };
    in_chess < Some(setup.castling.len()) && in_chess < rights_kept(setup, Array::Shuffled)
}

/// In the order in which they are written.
const RIGHTS: [(Color, Wing); 4] =
    [(Color::White, Wing::King), (Color::White, Wing::Queen), (Color::Black, Wing::King), (Color::Black, Wing::Queen)];
