//! A guess at how far a helpmate is. The weights were fitted to the last positions of real games, for the fewest nodes.

use cozy_chess::get_king_moves;

use super::spread::{ahead, one_step, pawn_captures};
use crate::board::Color;
use crate::board::bits::{BitBoard, Cell, square};
use crate::rules::chess_set::{BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK};
use crate::search::geometry::{from_edges, nearest, steps_between};
use crate::variants::chess::position::{Position, reach};

/// The cost of having no way to get mating material. It is more than any real plan costs.
const NO_PLAN: u32 = 400;

pub fn to_mate(position: &Position, winner: Color) -> u32 {
    let hunt = Hunt { position, winner, prey: position.king(!winner) };
    if has_only_minor_pieces(position, winner) { hunt.cornering() } else { hunt.firepower() + hunt.net() }
}

pub fn has_only_minor_pieces(position: &Position, color: Color) -> bool {
    let bits = &position.bits;
    bits.side(color).is_disjoint(bits.role(PAWN) | bits.role(ROOK) | bits.role(QUEEN))
}

struct Hunt<'a> {
    position: &'a Position,
    winner: Color,
    /// The King that is to be mated.
    prey: Cell,
}

impl Hunt<'_> {
    /// The cost of getting mating material: nothing with a Queen, and otherwise that of promoting or of using Rooks.
    fn firepower(&self) -> u32 {
        let bits = &self.position.bits;
        if !bits.of(self.winner, QUEEN).is_empty() {
            return 0;
        }
        let with_rooks = match bits.of(self.winner, ROOK).len() {
            0 => NO_PLAN,
            1 => 60,
            _ => 53,
        };
        with_rooks.min(10 + self.promotion(self.winner))
    }

    /// The cost of building a mating net. It falls as the prey nears an edge and the winner's pieces, and as its
    /// defenders are captured.
    fn net(&self) -> u32 {
        let bits = &self.position.bits;
        let (pieces, defenders) = (self.pieces(self.winner), self.pieces(!self.winner));
        let supporters = bits.side(self.winner) - bits.role(QUEEN) - bits.role(PAWN);
        let heavy = pieces & (bits.role(QUEEN) | bits.role(ROOK));
        let (to_edge, to_corner) = from_edges(self.prey);
        let unguarded = self.unguarded();
        let defended = (self.attacks(defenders) & get_king_moves(self.prey)) - bits.side(!self.winner);

        let room = 17 * to_edge + 5 * to_corner + 4 * (unguarded - bits.side(!self.winner)).len() + 2 * unguarded.len();
        let approach = 6 * steps_between(self.position.king(self.winner), self.prey)
            + 4 * nearest(supporters, self.prey).map_or(0, |steps| steps.max(2))
            + nearest(heavy, self.prey).unwrap_or(7);
        let defence = 12 * defenders.len() + 4 * (defenders & bits.role(QUEEN)).len() + defended.len();
        room + approach + defence + 4 * 4u32.saturating_sub(pieces.len())
    }

    /// Minor pieces mate in a corner, and a lone one needs an enemy piece there to take up the last flight.
    fn cornering(&self) -> u32 {
        let bits = &self.position.bits;
        let (pieces, defenders) = (self.pieces(self.winner), self.pieces(!self.winner));
        let (knights, hunter) = (pieces & bits.role(KNIGHT), self.position.king(self.winner));
        let shades = [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES];
        let only_shade = shades.into_iter().find(|&shade| knights.is_empty() && pieces.is_subset(shade));
        // These would capture the checking piece, or step in between.
        let spoilers = bits.role(QUEEN)
            | only_shade.map_or(BitBoard::EMPTY, |shade| bits.role(ROOK) | (bits.role(BISHOP) & shade));

        let walk = |corner: Cell| {
            let (files, ranks) = square(self.prey).offset_to(square(corner));
            let detour = u32::from(files.unsigned_abs() + ranks.unsigned_abs());
            10 * steps_between(self.prey, corner) + 3 * detour + 4 * steps_between(hunter, corner).max(2)
        };
        let corners = BitBoard::CORNERS & only_shade.unwrap_or(BitBoard::FULL);
        let blocker = match nearest(defenders - spoilers, self.prey) {
            _ if pieces.len() > 1 && only_shade.is_none() => 0,
            Some(steps) => 5 * steps,
            None => 40 + self.promotion(!self.winner),
        };
        let approach =
            3 * steps_between(hunter, self.prey) + 4 * nearest(knights, self.prey).map_or(0, |steps| steps.max(2));
        let flights = 6 * (self.unguarded() - bits.side(!self.winner)).len();
        let defence = 5 * defenders.len() + 10 * (defenders & spoilers).len();
        let force = if pieces.is_empty() { NO_PLAN } else { 60 };
        force + corners.into_iter().map(walk).min().unwrap_or(0) + blocker + approach + flights + defence
    }

    /// The cost of promoting the side's best Pawn.
    fn promotion(&self, color: Color) -> u32 {
        let bits = &self.position.bits;
        let cost = |pawn: Cell| {
            let road = ahead(color, pawn.bitboard());
            9 * road.len() + 13 * (road & bits.occupied()).len() + 27 * (road & bits.of(!color, PAWN)).len()
        };
        bits.of(color, PAWN).into_iter().map(cost).min().unwrap_or(NO_PLAN)
    }

    /// A side's pieces, without its King and Pawns.
    fn pieces(&self, color: Color) -> BitBoard {
        let bits = &self.position.bits;
        bits.side(color) - bits.role(PAWN) - bits.role(KING)
    }

    /// The prey's neighbours that the winner does not attack.
    fn unguarded(&self) -> BitBoard {
        let pawns = pawn_captures(self.winner, self.position.bits.of(self.winner, PAWN));
        let king = get_king_moves(self.position.king(self.winner));
        get_king_moves(self.prey) - pawns - king - self.attacks(self.pieces(self.winner))
    }

    /// What these pieces attack once the prey has stepped aside.
    fn attacks(&self, pieces: BitBoard) -> BitBoard {
        let bits = &self.position.bits;
        let occupied = bits.occupied() ^ self.prey.bitboard();
        let mut attacked = one_step(KNIGHT, pieces & bits.role(KNIGHT));
        for role in [BISHOP, ROOK] {
            for from in pieces & (bits.role(role) | bits.role(QUEEN)) {
                attacked |= reach(role, from, occupied);
            }
        }
        attacked
    }
}
