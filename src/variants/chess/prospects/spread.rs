//! Moves of many pieces at once.

use crate::board::Color::{self, Black, White};
use crate::board::bits::{BitBoard, Role, forward, left, right};
use crate::rules::chess_set::{BISHOP, KNIGHT, ROOK};

fn beside(cells: BitBoard) -> BitBoard {
    left(cells) | right(cells)
}

fn above_and_below(cells: BitBoard) -> BitBoard {
    forward(White, cells) | forward(Black, cells)
}

pub fn pawn_captures(color: Color, pawns: BitBoard) -> BitBoard {
    forward(color, beside(pawns))
}

/// Where pieces other than Pawns get by their shortest moves, which nothing can block.
pub fn one_step(role: Role, from: BitBoard) -> BitBoard {
    match role {
        KNIGHT => {
            let two_files = left(left(from)) | right(right(from));
            let one_file = beside(from);
            let two_ranks = forward(White, forward(White, one_file)) | forward(Black, forward(Black, one_file));
            above_and_below(two_files) | two_ranks
        }
        BISHOP => above_and_below(beside(from)),
        ROOK => beside(from) | above_and_below(from),
        _ => beside(from) | above_and_below(from | beside(from)),
    }
}

/// Where they get by any number of moves that stay off `barred`.
pub fn flood(role: Role, mut region: BitBoard, barred: BitBoard) -> BitBoard {
    loop {
        let grown = region | (one_step(role, region) - barred);
        if grown == region {
            return region;
        }
        region = grown;
    }
}

/// The cells straight ahead of these, to the edge.
pub fn ahead(color: Color, cells: BitBoard) -> BitBoard {
    let shift = |cells: u64, ranks: u32| if color == White { cells << (8 * ranks) } else { cells >> (8 * ranks) };
    // Each round doubles the span, from one rank to two, four and eight.
    BitBoard([1, 2, 4].into_iter().fold(shift(cells.0, 1), |span, ranks| span | shift(span, ranks)))
}
