//! What captures win at first sight, by counting attackers and defenders. Pins and threats elsewhere are not seen.

use crate::board::Color;
use crate::board::bits::{BitBoard, Cell, Role};
use crate::rules::NoEffects;
use crate::rules::chess_set::{BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK};
use crate::variants::chess::position::{CompactStep, Position, Special};

/// In Pawns, from the least. A King is worth more than all the rest, so it takes only what is undefended.
const VALUES: [(Role, u32); 6] = [(PAWN, 1), (KNIGHT, 3), (BISHOP, 3), (ROOK, 5), (QUEEN, 9), (KING, 1000)];

/// How much worse the step does than the best capture, or than no capture where none wins anything.
pub fn oversight(position: &Position, step: CompactStep) -> u32 {
    let taken = match step.special {
        Special::Castle => 0,
        Special::EnPassant => 1,
        Special::None => value_on(position, step.to),
        // What a promotion gains is mostly what the new piece can be lost for.
        Special::Promotion(_) => return 0,
    };
    let mut after = position.clone();
    after.make(step, &mut NoEffects);
    after.side = !position.side;
    // A check keeps the turn, in effect: what could be taken before it can mostly be taken afterwards.
    let passed_up = best_gain(position) / if after.checkers(after.side).is_empty() { 1 } else { 3 };
    (passed_up + best_gain(&after)).saturating_sub(taken)
}

fn value_on(position: &Position, cell: Cell) -> u32 {
    VALUES.iter().find(|(role, _)| position.bits.role(*role).has(cell)).map_or(0, |(_, value)| *value)
}

/// The most that the side to move wins by one of its legal captures and the exchange that follows.
fn best_gain(position: &Position) -> u32 {
    let mut moves = Vec::new();
    position.list_moves(&mut moves);
    let captures = moves.into_iter().filter(|step| position.bits.side(!position.side).has(step.to));
    captures.map(|step| stakes(position, step)).map(|(victim, risked)| victim.saturating_sub(risked)).max().unwrap_or(0)
}

/// What a capture takes, and what the enemy wins in the exchange that follows.
pub fn stakes(position: &Position, step: CompactStep) -> (u32, u32) {
    let occupied = position.bits.occupied() - step.from.bitboard();
    (value_on(position, step.to), exchange(position, step.to, !position.side, value_on(position, step.from), occupied))
}

/// What `side` wins by taking a piece worth `victim` with its least attacker, if it chooses to.
fn exchange(position: &Position, cell: Cell, side: Color, victim: u32, occupied: BitBoard) -> u32 {
    let attackers = position.attackers(side, cell, occupied) & occupied;
    let least =
        VALUES.iter().find_map(|&(role, value)| Some(((attackers & position.bits.role(role)).next_square()?, value)));
    let Some((from, value)) = least else { return 0 };
    victim.saturating_sub(exchange(position, cell, !side, value, occupied - from.bitboard()))
}
