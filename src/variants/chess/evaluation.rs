//! How good a position looks to the player. The weights are estimates, from the usual teaching.

use cozy_chess::get_king_moves;

use super::position::{CompactStep, Position, Special, reach};
use super::prospects::exchange;
use super::{ChessRules, StartingArray};
use crate::board::Color;
use crate::board::bits::{BitBoard, Role, forward, left, rank_of, right};
use crate::rules::chess_set::{BISHOP, KNIGHT, PAWN, QUEEN, ROOK};
use crate::search::geometry::{centrality, ranks_advanced, steps_between};
use crate::search::{Evaluation, Score, Tally, Term, WHOLE, terms};

terms! {
    PAWNS = 100,
    KNIGHTS = 320,
    BISHOPS = 335,
    ROOKS = 520,
    QUEENS = 1020,
    BISHOP_PAIR = 40,
    TO_MOVE = 12,
    /// For each square that the piece reaches, and that no enemy Pawn guards.
    KNIGHT_MOBILITY = 5,
    BISHOP_MOBILITY = 6,
    ROOK_MOBILITY = 4,
    QUEEN_MOBILITY = 2,
    KNIGHT_CENTRALITY = 6,
    MINOR_PIECE_AT_HOME = -14,
    /// Once for a file without its own Pawns, and again if it has none at all.
    ROOK_ON_OPEN_FILE = 13,
    ROOK_ON_SEVENTH = 15,
    /// A Knight or Bishop beyond its own third rank, which a Pawn guards and none can drive away.
    OUTPOST = 15,
    /// Each of a Bishop's own Pawns on its colour.
    HEMMED_BISHOP = -3,
    PIECE_ATTACKED_BY_PAWN = -35,
    /// An enemy Rook or Queen that a lesser piece attacks.
    LESSER_ATTACKER = 25,
    UNGUARDED_TARGET = 12,
    /// Each kind of piece that could give check from a square that the enemy does not guard.
    SAFE_CHECK = 25,
    /// What these are worth beyond their usual value, as the board empties.
    ENDGAME_PAWN = 10,
    ENDGAME_ROOK = 20,
    CENTRAL_PAWN = 14,
    CONNECTED_PAWN = 4,
    /// By the square of how far it has come.
    CONNECTED_ADVANCE = 2,
    DOUBLED_PAWN = -14,
    ISOLATED_PAWN = -10,
    /// By the square of how far it has come.
    PASSED_PAWN = 2,
    FREE_PASSED_PAWN = 3,
    /// By how far the Pawn has come, and each step between a King and the square before it.
    ESCORT_DISTANCE = -2,
    CHASER_DISTANCE = 4,
    KING_SHIELD = 13,
    OPEN_FILE_AT_KING = -16,
    EXPOSED_KING = -14,
    ACTIVE_KING = 9,
    /// By the attacks on the squares around the enemy King, times the attackers beyond the first.
    KING_ATTACK = 8,
    /// For each Pawn's worth of a lead that is too small to win without Pawns.
    BARREN_LEAD = -90,
    /// Against a King with no Pawns, when well ahead.
    PREY_CENTRALITY = -14,
    PREY_DISTANCE = -10,
}

/// Each piece, its terms, and its worth in Pawns.
const PIECES: [(Role, Term, Term, u32); 4] = [
    (KNIGHT, KNIGHTS, KNIGHT_MOBILITY, 3),
    (BISHOP, BISHOPS, BISHOP_MOBILITY, 3),
    (ROOK, ROOKS, ROOK_MOBILITY, 5),
    (QUEEN, QUEENS, QUEEN_MOBILITY, 9),
];
/// The worth of one side's pieces, in Pawns, at and below which the other's King may come out.
const ENDGAME_FORCE: u32 = 9;
const CENTRE: BitBoard = BitBoard(0x0000_0018_1800_0000);

impl<A: StartingArray> Evaluation for ChessRules<A> {
    // Most of a node's time goes to weighing it.
    const LISTED_STEPS_PER_NODE: usize = 64;

    fn weigh(&self, side: Color, tally: &mut impl Tally) {
        let position = &self.0;
        let (force, enemy_force) = (position.force(side), position.force(!side));
        let danger = enemy_force.saturating_sub(ENDGAME_FORCE).min(WHOLE);
        tally.add(TO_MOVE, u32::from(position.side == side));
        let menace = force.saturating_sub(ENDGAME_FORCE).min(WHOLE);
        tally.add_part(ENDGAME_ROOK, position.bits.of(side, ROOK).len(), WHOLE - danger);
        position.weigh_pieces(side, menace, tally);
        position.weigh_threats(side, menace, tally);
        position.weigh_pawns(side, danger, tally);
        position.weigh_king(side, danger, tally);

        let lead = force.saturating_sub(enemy_force);
        if lead <= 3 && position.bits.of(side, PAWN).is_empty() {
            tally.add(BARREN_LEAD, lead);
        } else if lead > 3 && position.bits.of(!side, PAWN).is_empty() {
            tally.add(PREY_CENTRALITY, centrality(position.king(!side)));
            tally.add(PREY_DISTANCE, steps_between(position.king(side), position.king(!side)));
        }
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
        self.0.force(self.0.side) > 0
    }
}

impl Position {
    /// The worth of a side's pieces, in Pawns.
    fn force(&self, side: Color) -> u32 {
        PIECES.iter().map(|&(role, .., worth)| worth * self.bits.of(side, role).len()).sum()
    }

    fn weigh_pieces(&self, side: Color, menace: u32, tally: &mut impl Tally) {
        let bits = &self.bits;
        let guarded = pawn_guard(!side, bits.of(!side, PAWN));
        let around_king = get_king_moves(self.king(!side));
        let (mut attacks, mut attackers) = (0, 0_u32);
        for (role, material, mobility, _) in PIECES {
            for cell in bits.of(side, role) {
                let reached = reach(role, cell, bits.occupied());
                tally.add(material, 1);
                tally.add(mobility, (reached - bits.side(side) - guarded).len());
                tally.add(PIECE_ATTACKED_BY_PAWN, u32::from(guarded.has(cell)));
                attacks += (reached & around_king).len();
                attackers += u32::from(!reached.is_disjoint(around_king));
            }
        }
        tally.add_part(KING_ATTACK, attacks * attackers.saturating_sub(1), menace);
        tally.add(BISHOP_PAIR, u32::from(bits.of(side, BISHOP).len() > 1));
        tally.add(KNIGHT_CENTRALITY, bits.of(side, KNIGHT).into_iter().map(centrality).sum());
        let (pawns, minors) = (bits.of(side, PAWN), bits.of(side, KNIGHT) | bits.of(side, BISHOP));
        let far = ahead_of(side, rank_of(side, 2)) - beside(ahead_of(!side, bits.of(!side, PAWN)));
        tally.add(MINOR_PIECE_AT_HOME, (minors & rank_of(side, 0)).len());
        tally.add(OUTPOST, (minors & far & pawn_guard(side, pawns)).len());
        for colour in [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES] {
            tally.add(HEMMED_BISHOP, (bits.of(side, BISHOP) & colour).len() * (pawns & colour).len());
        }
        tally.add(ROOK_ON_SEVENTH, (bits.of(side, ROOK) & rank_of(side, 6)).len());
        for blockers in [bits.of(side, PAWN), bits.role(PAWN)] {
            tally.add(ROOK_ON_OPEN_FILE, (bits.of(side, ROOK) - files_of(blockers)).len());
        }
    }

    /// The cells that a side's pieces of each of the [`PIECES`] reach.
    fn reaches(&self, side: Color) -> [BitBoard; 4] {
        PIECES.map(|(role, ..)| {
            let pieces = self.bits.of(side, role).into_iter();
            pieces.fold(BitBoard::EMPTY, |all, cell| all | reach(role, cell, self.bits.occupied()))
        })
    }

    fn weigh_threats(&self, side: Color, menace: u32, tally: &mut impl Tally) {
        let (bits, enemy_king) = (&self.bits, self.king(!side));
        let by_king_and_pawns = get_king_moves(enemy_king) | pawn_guard(!side, bits.of(!side, PAWN));
        let guarded = self.reaches(!side).into_iter().fold(by_king_and_pawns, |all, more| all | more);
        let reaches @ [knights, bishops, rooks, queens] = self.reaches(side);
        let outranked =
            ((knights | bishops) & bits.of(!side, ROOK)) | ((knights | bishops | rooks) & bits.of(!side, QUEEN));
        tally.add(LESSER_ATTACKER, outranked.len());
        tally.add(UNGUARDED_TARGET, (((knights | bishops | rooks | queens) & bits.side(!side)) - guarded).len());
        for ((role, ..), reached) in PIECES.into_iter().zip(reaches) {
            let checks = (reached & reach(role, enemy_king, bits.occupied())) - guarded - bits.side(side);
            tally.add_part(SAFE_CHECK, u32::from(!checks.is_empty()), menace);
        }
    }

    fn weigh_pawns(&self, side: Color, danger: u32, tally: &mut impl Tally) {
        let (pawns, calm) = (self.bits.of(side, PAWN), WHOLE - danger);
        tally.add(PAWNS, pawns.len());
        tally.add_part(CENTRAL_PAWN, (pawns & CENTRE).len(), danger);
        tally.add_part(ENDGAME_PAWN, pawns.len(), calm);
        for pawn in pawns & (beside(pawns) | pawn_guard(side, pawns)) {
            tally.add(CONNECTED_PAWN, 1);
            tally.add(CONNECTED_ADVANCE, ranks_advanced(side, pawn).saturating_sub(1).pow(2));
        }
        tally.add(DOUBLED_PAWN, (pawns & ahead_of(side, pawns)).len());
        tally.add(ISOLATED_PAWN, (pawns - beside(files_of(pawns))).len());
        let barred = ahead_of(!side, self.bits.of(!side, PAWN));
        for pawn in pawns - barred - beside(barred) - ahead_of(!side, pawns) {
            let come = ranks_advanced(side, pawn).saturating_sub(1);
            tally.add(PASSED_PAWN, come * come);
            for next in forward(side, pawn.bitboard()) {
                tally.add_part(FREE_PASSED_PAWN, come * come * u32::from(!self.bits.occupied().has(next)), calm);
                tally.add_part(ESCORT_DISTANCE, come * steps_between(self.king(side), next), calm);
                tally.add_part(CHASER_DISTANCE, come * steps_between(self.king(!side), next), calm);
            }
        }
    }

    fn weigh_king(&self, side: Color, danger: u32, tally: &mut impl Tally) {
        let (king, pawns) = (self.king(side), self.bits.of(side, PAWN));
        let row = king.bitboard() | beside(king.bitboard());
        let near = forward(side, row);
        tally.add_part(KING_SHIELD, (near & pawns).len(), danger);
        tally.add_part(KING_SHIELD, (forward(side, near) & pawns).len(), danger / 2);
        tally.add_part(OPEN_FILE_AT_KING, (row - ahead_of(!side, pawns)).len(), danger);
        // The corner and the square beside it are equally safe.
        tally.add_part(EXPOSED_KING, centrality(king).max(1) + ranks_advanced(side, king), danger);
        tally.add_part(ACTIVE_KING, centrality(king), WHOLE - danger);
    }
}

fn beside(cells: BitBoard) -> BitBoard {
    left(cells) | right(cells)
}

fn pawn_guard(side: Color, pawns: BitBoard) -> BitBoard {
    forward(side, beside(pawns))
}

/// Every cell that is ahead of one of these, on its file.
fn ahead_of(side: Color, cells: BitBoard) -> BitBoard {
    let spread = |bits: u64, by| bits | if side == Color::White { bits << by } else { bits >> by };
    BitBoard([8, 16, 32].into_iter().fold(forward(side, cells).0, spread))
}

fn files_of(cells: BitBoard) -> BitBoard {
    cells | ahead_of(Color::White, cells) | ahead_of(Color::Black, cells)
}
