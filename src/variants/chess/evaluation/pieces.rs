//! Where a side's pieces stand, and what they threaten.

use super::{Army, Position, ahead_of, beside, files_of, reach};
use crate::board::bits::{BitBoard, forward, rank_of};
use crate::rules::chess_set::{BISHOP, KNIGHT, PAWN, QUEEN, ROOK};
use crate::search::geometry::centrality;
use crate::search::{Tally, terms};

terms! {
    /// For each square that the piece reaches, and that no enemy Pawn guards.
    KNIGHT_MOBILITY = 3,
    BISHOP_MOBILITY = 4,
    ROOK_MOBILITY = 4,
    QUEEN_MOBILITY = 2,
    /// For each such square that a piece has fewer than four.
    CRAMPED_PIECE = -4,
    KNIGHT_CENTRALITY = 9,
    BISHOP_CENTRALITY = 1,
    ENDGAME_QUEEN_CENTRALITY = 10,
    MINOR_PIECE_AT_HOME = -6,
    /// For each minor piece that is still at home.
    EARLY_QUEEN = -12,
    /// A Knight or Bishop beyond its own third rank, which a Pawn guards and none can drive away.
    OUTPOST = 21,
    MINOR_PIECE_BEHIND_PAWN = 10,
    /// Each of a Bishop's own Pawns on its colour.
    HEMMED_BISHOP = -6,
    ROOK_ON_HALF_OPEN_FILE = 21,
    ROOK_ON_OPEN_FILE = 17,
    ROOK_ON_SEVENTH = 19,
    /// An enemy piece that a Pawn attacks, or could after a safe step.
    PAWN_THREAT = 53,
    PAWN_STEP_THREAT = 15,
    /// An enemy Rook or Queen that a lesser piece attacks.
    LESSER_ATTACKER = 41,
    UNGUARDED_PIECE = 25,
    UNGUARDED_PAWN = 28,
    /// An enemy that is attacked, and that only pieces guard.
    PRESSURE = 5,
}

pub fn weigh(position: &Position, own: &Army, enemy: &Army, tally: &mut impl Tally) {
    let (bits, side) = (&position.bits, own.side);
    for (role, mobility) in
        [(KNIGHT, KNIGHT_MOBILITY), (BISHOP, BISHOP_MOBILITY), (ROOK, ROOK_MOBILITY), (QUEEN, QUEEN_MOBILITY)]
    {
        for cell in bits.of(side, role) {
            let squares = (reach(role, cell, bits.occupied()) - bits.side(side) - enemy.by_pawns).len();
            tally.add(mobility, squares);
            tally.add(CRAMPED_PIECE, 4_u32.saturating_sub(squares));
        }
    }
    let centrality_of = |role| bits.of(side, role).into_iter().map(centrality).sum();
    tally.add(KNIGHT_CENTRALITY, centrality_of(KNIGHT));
    tally.add(BISHOP_CENTRALITY, centrality_of(BISHOP));
    tally.add_part(ENDGAME_QUEEN_CENTRALITY, centrality_of(QUEEN), enemy.calm());

    let (minors, home) = (bits.of(side, KNIGHT) | bits.of(side, BISHOP), rank_of(side, 0));
    tally.add(MINOR_PIECE_AT_HOME, (minors & home).len());
    tally.add(EARLY_QUEEN, (bits.of(side, QUEEN) - home).len() * (minors & home).len());
    let beyond_pawns = ahead_of(side, rank_of(side, 2)) - beside(ahead_of(!side, enemy.pawns));
    tally.add(OUTPOST, (minors & beyond_pawns & own.by_pawns).len());
    tally.add(MINOR_PIECE_BEHIND_PAWN, (forward(side, minors) & bits.role(PAWN)).len());
    for colour in [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES] {
        tally.add(HEMMED_BISHOP, (bits.of(side, BISHOP) & colour).len() * (own.pawns & colour).len());
    }

    let rooks = bits.of(side, ROOK);
    tally.add(ROOK_ON_HALF_OPEN_FILE, (rooks - files_of(own.pawns)).len());
    tally.add_part(ROOK_ON_OPEN_FILE, (rooks - files_of(bits.role(PAWN))).len(), enemy.menace);
    tally.add(ROOK_ON_SEVENTH, (rooks & rank_of(side, 6)).len());
    weigh_threats(position, own, enemy, tally);
}

fn weigh_threats(position: &Position, own: &Army, enemy: &Army, tally: &mut impl Tally) {
    let (bits, side) = (&position.bits, own.side);
    let pieces = bits.side(!side) - enemy.pawns - position.king(!side).bitboard();
    tally.add(PAWN_THREAT, (pieces & own.by_pawns).len());
    let safe_steps = forward(side, own.pawns) - bits.occupied() - enemy.by_pawns - (enemy.by_all - own.by_all);
    tally.add(PAWN_STEP_THREAT, (pieces & forward(side, beside(safe_steps))).len());

    let [by_knights, by_bishops, by_rooks, _] = own.by_pieces;
    let by_minors = by_knights | by_bishops;
    let outranked = (by_minors & bits.of(!side, ROOK)) | ((by_minors | by_rooks) & bits.of(!side, QUEEN));
    tally.add(LESSER_ATTACKER, outranked.len());
    tally.add(UNGUARDED_PIECE, ((pieces & own.by_all) - enemy.by_all).len());
    tally.add(UNGUARDED_PAWN, ((enemy.pawns & own.by_all) - enemy.by_all).len());
    tally.add(PRESSURE, (((pieces | enemy.pawns) & own.by_all & enemy.by_all) - enemy.by_pawns).len());
}
