//! How safe a side's King is, and in the endgame how useful.

use cozy_chess::get_king_moves;

use super::{Army, PIECES, Position, ahead_of, beside, reach};
use crate::board::bits::forward;
use crate::rules::chess_set::{KNIGHT, QUEEN};
use crate::search::geometry::{centrality, nearest, ranks_advanced, steps_between};
use crate::search::{Tally, WHOLE, terms};

terms! {
    KING_SHIELD = 13,
    OPEN_FILE_AT_KING = -11,
    EXPOSED_KING = -21,
    /// By the attacks on the squares around the King, times the attackers beyond the first.
    KING_ATTACK = -13,
    /// An attacked square beside the King that nothing else guards.
    WEAK_KING_SQUARE = -7,
    /// Each kind of piece that could give check from a square that is not guarded.
    SAFE_CHECK = -30,
    /// Each step between the King and an enemy Queen, or a Knight of its own.
    QUEEN_DISTANCE = 3,
    OWN_KNIGHT_DISTANCE = -3,
    ACTIVE_KING = 5,
    ADVANCED_KING = 6,
    /// Each step between the King and the nearest Pawn.
    PAWN_DISTANCE = -7,
}

pub fn weigh(position: &Position, own: &Army, enemy: &Army, tally: &mut impl Tally) {
    let (side, king, danger) = (own.side, position.king(own.side), enemy.menace);
    let row = king.bitboard() | beside(king.bitboard());
    let near = forward(side, row);
    tally.add_part(KING_SHIELD, (near & own.pawns).len(), danger);
    tally.add_part(OPEN_FILE_AT_KING, (row - ahead_of(!side, own.pawns)).len(), danger);
    // The corner and the square beside it are equally safe.
    tally.add_part(EXPOSED_KING, centrality(king).max(1) + ranks_advanced(side, king), danger);
    weigh_the_attack(position, own, enemy, tally);

    tally.add_part(ACTIVE_KING, centrality(king), enemy.calm());
    tally.add_part(ADVANCED_KING, ranks_advanced(side, king).min(5), enemy.calm());
    tally.add_part(PAWN_DISTANCE, nearest(own.pawns | enemy.pawns, king).unwrap_or(0), enemy.calm());
}

fn weigh_the_attack(position: &Position, own: &Army, enemy: &Army, tally: &mut impl Tally) {
    let (bits, side, king) = (&position.bits, own.side, position.king(own.side));
    // A Queen is a danger even when few pieces are left.
    let danger = if bits.of(!side, QUEEN).is_empty() { enemy.menace / 2 } else { enemy.menace.max(WHOLE / 2) };
    let around = get_king_moves(king);
    let (mut attacks, mut attackers) = (0, 0_u32);
    for ((role, _), attacked) in PIECES.into_iter().zip(enemy.by_pieces) {
        for cell in bits.of(!side, role) {
            let hit = reach(role, cell, bits.occupied()) & around;
            attacks += hit.len();
            attackers += u32::from(!hit.is_empty());
        }
        let checks = (attacked & reach(role, king, bits.occupied())) - own.by_all - bits.side(!side);
        tally.add_part(SAFE_CHECK, u32::from(!checks.is_empty()), danger);
    }
    tally.add_part(KING_ATTACK, attacks * attackers.saturating_sub(1), danger);
    tally.add_part(WEAK_KING_SQUARE, ((around & enemy.by_all) - own.by_all_but_the_king).len(), danger);

    let distances = |side, role| bits.of(side, role).into_iter().map(|cell| steps_between(cell, king)).sum();
    tally.add(QUEEN_DISTANCE, distances(!side, QUEEN));
    tally.add(OWN_KNIGHT_DISTANCE, distances(side, KNIGHT));
}
