//! The moves that most helpmates are made of.

use cozy_chess::get_king_moves;

use super::distance::has_only_minor_pieces;
use super::spread::pawn_captures;
use crate::board::Color;
use crate::board::bits::{BitBoard, Cell};
use crate::rules::chess_set::{KING, KNIGHT, PAWN, QUEEN};
use crate::search::geometry::steps_between;
use crate::variants::chess::position::{CompactStep, Position, Special, reach};

pub fn keep(position: &Position, winner: Color, moves: &mut Vec<CompactStep>) {
    if moves.len() <= 2 {
        return;
    }
    if position.side == winner { keep_attacking(position, moves) } else { keep_helping(position, moves) }
}

fn approaches(step: &CompactStep, prey: Cell) -> bool {
    steps_between(step.to, prey) < steps_between(step.from, prey)
}

/// Keeps the winner's captures, checks and moves toward promotion, and those that take squares from the enemy King.
fn keep_attacking(position: &Position, moves: &mut Vec<CompactStep>) {
    let (bits, winner, prey) = (&position.bits, position.side, position.king(!position.side));
    let (zone, occupied) = (get_king_moves(prey), bits.occupied());
    let needs_queen = bits.of(winner, QUEEN).is_empty();
    let flights = zone - bits.side(!winner);
    moves.retain(|step| match (step.role(), step.special) {
        (_, Special::Promotion(new)) => new.role() == QUEEN,
        _ if occupied.has(step.to) => true,
        (PAWN, _) => needs_queen || !pawn_captures(winner, step.to.bitboard()).is_disjoint(zone | prey.bitboard()),
        (KING, _) => approaches(step, prey) || steps_between(step.to, prey) == 2,
        (KNIGHT, _) if approaches(step, prey) => true,
        (role, _) => {
            let [before, after] = [step.from, step.to].map(|cell| reach(role, cell, occupied));
            after.has(prey) || (after & flights).len() > (before & flights).len()
        }
    });
}

/// Keeps the loser's King moves, the moves that hem that King in or offer a piece to a Pawn, and one waiting move
/// for each piece.
fn keep_helping(position: &Position, moves: &mut Vec<CompactStep>) {
    let (bits, winner, prey) = (&position.bits, !position.side, position.king(position.side));
    let needs_blocker = has_only_minor_pieces(position, winner);
    let mut welcome = get_king_moves(prey);
    if bits.of(winner, QUEEN).is_empty() {
        welcome |= pawn_captures(winner, bits.of(winner, PAWN));
    }
    let mut waited = BitBoard::EMPTY;
    moves.retain(|step| match step.role() {
        KING => true,
        _ if welcome.has(step.to) => true,
        PAWN => needs_blocker,
        _ if needs_blocker && approaches(step, prey) => true,
        _ if bits.occupied().has(step.to) || waited.has(step.from) => false,
        _ => {
            waited |= step.from.bitboard();
            true
        }
    });
}
