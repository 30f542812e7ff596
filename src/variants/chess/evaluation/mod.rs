//! How good a position looks to the player. docs/opponent.md says where the weights come from.

mod king;
mod pawns;
mod pieces;

use cozy_chess::get_king_moves;

use super::position::{CompactStep, Position, Special, reach};
use super::prospects::exchange;
use super::{ChessRules, StartingArray};
use crate::board::Color;
use crate::board::bits::{BitBoard, Role, forward, left, right};
use crate::rules::chess_set::{BISHOP, KNIGHT, PAWN, QUEEN, ROOK};
use crate::search::geometry::{centrality, steps_between};
use crate::search::{Evaluation, Score, Tally, WHOLE, terms};

terms! {
    PAWNS = 100,
    KNIGHTS = 332,
    BISHOPS = 369,
    ROOKS = 490,
    QUEENS = 1060,
    /// What each gains as the board empties.
    ENDGAME_KNIGHT = -22,
    ENDGAME_BISHOP = -23,
    ENDGAME_ROOK = 39,
    BISHOP_PAIR = 37,
    TO_MOVE = 24,
    /// For each Pawn, where each side has one Bishop and they are on opposite colours.
    PAWN_WITH_OPPOSITE_BISHOPS = -17,
    /// For each Pawn's worth of a lead that is too small to win without Pawns.
    BARREN_LEAD = -91,
    /// Against a King with no Pawns, when well ahead. They are not fitted: they show the way to a mate.
    PREY_CENTRALITY = -14,
    PREY_DISTANCE = -10,
}

/// Each piece, and its worth in Pawns.
const PIECES: [(Role, u32); 4] = [(KNIGHT, 3), (BISHOP, 3), (ROOK, 5), (QUEEN, 9)];
/// The worth of one side's pieces, in Pawns, at and below which the other's King may come out.
const ENDGAME_FORCE: u32 = 9;

impl<A: StartingArray> Evaluation for ChessRules<A> {
    // Most of a node's time goes to weighing it.
    const LISTED_STEPS_PER_NODE: usize = 64;

    fn weigh(&self, side: Color, tally: &mut impl Tally) {
        let position = &self.0;
        let (own, enemy) = (Army::of(position, side), Army::of(position, !side));
        tally.add(TO_MOVE, u32::from(position.side == side));
        weigh_material(position, &own, &enemy, tally);
        pieces::weigh(position, &own, &enemy, tally);
        pawns::weigh(position, &own, &enemy, tally);
        king::weigh(position, &own, &enemy, tally);
    }

    fn gain(&self, step: CompactStep) -> Option<Score> {
        match step.special {
            Special::Promotion(new) if new.role() == QUEEN => Some(QUEENS.weight),
            Special::EnPassant => Some(PAWNS.weight),
            Special::None if self.0.captures(step) => {
                // A capture that holds its own counts as its victim, since the search will see what comes back.
                let (victim, risked) = exchange::stakes(&self.0, step);
                Some(PAWNS.weight * if risked > victim { -((risked - victim) as Score) } else { victim as Score })
            }
            _ => None,
        }
    }

    fn is_pressed(&self) -> bool {
        !self.0.checkers(self.0.side).is_empty()
    }

    fn has_spare_move(&self) -> bool {
        force(&self.0, self.0.side) > 0
    }
}

/// What is known of one side before any of it is weighed.
struct Army {
    side: Color,
    pawns: BitBoard,
    force: u32,
    /// How much of a danger it is to the enemy King, as a part of [`WHOLE`].
    menace: u32,
    /// The cells that each of the [`PIECES`] attacks.
    by_pieces: [BitBoard; 4],
    by_pawns: BitBoard,
    by_all_but_the_king: BitBoard,
    by_all: BitBoard,
}

impl Army {
    fn of(position: &Position, side: Color) -> Self {
        let (bits, force) = (&position.bits, force(position, side));
        let by_pieces = PIECES.map(|(role, _)| {
            bits.of(side, role).into_iter().fold(BitBoard::EMPTY, |all, cell| all | reach(role, cell, bits.occupied()))
        });
        let pawns = bits.of(side, PAWN);
        let by_pawns = forward(side, beside(pawns));
        let by_all_but_the_king = by_pieces.into_iter().fold(by_pawns, |all, more| all | more);
        let by_all = by_all_but_the_king | get_king_moves(position.king(side));
        let menace = force.saturating_sub(ENDGAME_FORCE).min(WHOLE);
        Self { side, pawns, force, menace, by_pieces, by_pawns, by_all_but_the_king, by_all }
    }

    /// How far the other side may play as in an endgame.
    fn calm(&self) -> u32 {
        WHOLE - self.menace
    }
}

/// The worth of a side's pieces, in Pawns.
fn force(position: &Position, side: Color) -> u32 {
    PIECES.iter().map(|&(role, worth)| worth * position.bits.of(side, role).len()).sum()
}

fn weigh_material(position: &Position, own: &Army, enemy: &Army, tally: &mut impl Tally) {
    let (bits, side) = (&position.bits, own.side);
    let endgame = own.calm().min(enemy.calm());
    for (role, term) in [(PAWN, PAWNS), (KNIGHT, KNIGHTS), (BISHOP, BISHOPS), (ROOK, ROOKS), (QUEEN, QUEENS)] {
        tally.add(term, bits.of(side, role).len());
    }
    for (role, term) in [(KNIGHT, ENDGAME_KNIGHT), (BISHOP, ENDGAME_BISHOP), (ROOK, ENDGAME_ROOK)] {
        tally.add_part(term, bits.of(side, role).len(), endgame);
    }
    tally.add(BISHOP_PAIR, u32::from(bits.of(side, BISHOP).len() > 1));

    let bishops = bits.role(BISHOP);
    if bishops.len() == 2 && bits.of(side, BISHOP).len() == 1 && (bishops & BitBoard::DARK_SQUARES).len() == 1 {
        tally.add_part(PAWN_WITH_OPPOSITE_BISHOPS, own.pawns.len(), endgame);
    }
    let lead = own.force.saturating_sub(enemy.force);
    if lead <= 3 && own.pawns.is_empty() {
        tally.add(BARREN_LEAD, lead);
    } else if lead > 3 && enemy.pawns.is_empty() {
        tally.add(PREY_CENTRALITY, centrality(position.king(!side)));
        tally.add(PREY_DISTANCE, steps_between(position.king(side), position.king(!side)));
    }
}

fn beside(cells: BitBoard) -> BitBoard {
    left(cells) | right(cells)
}

/// Every cell that is ahead of one of these, on its file.
fn ahead_of(side: Color, cells: BitBoard) -> BitBoard {
    let spread = |bits: u64, by| bits | if side == Color::White { bits << by } else { bits >> by };
    BitBoard([8, 16, 32].into_iter().fold(forward(side, cells).0, spread))
}

fn files_of(cells: BitBoard) -> BitBoard {
    cells | ahead_of(Color::White, cells) | ahead_of(Color::Black, cells)
}
