//! A side's Pawns: their structure, and those that have passed.

use super::{Army, Position, ahead_of, beside, files_of};
use crate::board::bits::{BitBoard, forward};
use crate::search::geometry::{ranks_advanced, steps_between};
use crate::search::{Tally, terms};

terms! {
    CENTRAL_PAWN = 14,
    /// A square of the four middle files that is behind a Pawn, and that no enemy Pawn guards.
    SPACE = 5,
    CONNECTED_PAWN = 2,
    /// By the square of how far it has come.
    CONNECTED_ADVANCE = 1,
    DOUBLED_PAWN = -23,
    ISOLATED_PAWN = -6,
    /// One that no Pawn could come to guard, on a file with no enemy Pawn.
    EXPOSED_PAWN = -14,
    PASSED_PAWN = -12,
    /// These go by the square of how far a passed Pawn has come. It is free if it can step on, and safe if it can do so unattacked.
    PASSED_ADVANCE = 3,
    FREE_ADVANCE = 2,
    SAFE_ADVANCE = 2,
    GUARDED_ADVANCE = 1,
    /// By how far it has come, and each step between a King and the square before it.
    ESCORT_DISTANCE = -2,
    CHASER_DISTANCE = 5,
    /// One that the King cannot catch, where the enemy has no piece.
    RUNAWAY_PAWN = 19,
}

const CENTRE: BitBoard = BitBoard(0x0000_0018_1800_0000);
const MIDDLE_FILES: BitBoard = BitBoard(0x003c_3c3c_3c3c_3c00);

pub fn weigh(position: &Position, own: &Army, enemy: &Army, tally: &mut impl Tally) {
    let (side, pawns) = (own.side, own.pawns);
    tally.add_part(CENTRAL_PAWN, (pawns & CENTRE).len(), enemy.menace);
    tally.add_part(SPACE, ((ahead_of(!side, pawns) & MIDDLE_FILES) - enemy.by_pawns).len(), own.menace);
    for pawn in pawns & (beside(pawns) | own.by_pawns) {
        tally.add(CONNECTED_PAWN, 1);
        tally.add(CONNECTED_ADVANCE, ranks_advanced(side, pawn).saturating_sub(1).pow(2));
    }
    tally.add(DOUBLED_PAWN, (pawns & ahead_of(side, pawns)).len());
    tally.add(ISOLATED_PAWN, (pawns - beside(files_of(pawns))).len());
    let opposed = ahead_of(!side, enemy.pawns);
    tally.add(EXPOSED_PAWN, (pawns - beside(pawns | ahead_of(side, pawns)) - opposed).len());

    for pawn in pawns - opposed - beside(opposed) - ahead_of(!side, pawns) {
        let Some(next) = forward(side, pawn.bitboard()).next_square() else { continue };
        let come = ranks_advanced(side, pawn).saturating_sub(1);
        let is_free = !position.bits.occupied().has(next);
        tally.add_part(PASSED_PAWN, 1, enemy.calm());
        tally.add(PASSED_ADVANCE, come * come);
        tally.add_part(FREE_ADVANCE, come * come * u32::from(is_free), enemy.calm());
        tally.add(SAFE_ADVANCE, come * come * u32::from(is_free && !enemy.by_all.has(next)));
        tally.add(GUARDED_ADVANCE, come * come * u32::from(own.by_all.has(next)));
        tally.add_part(ESCORT_DISTANCE, come * steps_between(position.king(side), next), enemy.calm());
        tally.add_part(CHASER_DISTANCE, come * steps_between(position.king(!side), next), enemy.calm());
        if enemy.force == 0 {
            let path = ahead_of(side, pawn.bitboard());
            let chase = path.into_iter().map(|cell| steps_between(position.king(!side), cell)).max().unwrap_or(0);
            tally.add(RUNAWAY_PAWN, u32::from(chase > path.len() + u32::from(position.side != side)));
        }
    }
}
