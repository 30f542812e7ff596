//! The six pieces of a chess set, which several variants use.

use super::spec::PieceSpec;
use crate::board::bits::Role;
use crate::board::{Kind, Square};

// The roles are in the order of `KINDS`.
pub const PAWN: Role = Role::new(0);
pub const KNIGHT: Role = Role::new(1);
pub const BISHOP: Role = Role::new(2);
pub const ROOK: Role = Role::new(3);
pub const QUEEN: Role = Role::new(4);
pub const KING: Role = Role::new(5);
pub const KINDS: [Kind; 6] = [Kind(b'P'), Kind(b'N'), Kind(b'B'), Kind(b'R'), Kind(b'Q'), Kind(b'K')];

/// d4, d5, e4 and e5.
pub const CENTRE: &[Square] = &[Square::new(3, 3), Square::new(3, 4), Square::new(4, 3), Square::new(4, 4)];

/// The role of one of `KINDS`. It uses a table, since the processor would mispredict a search's branches on most moves.
pub fn role_in_set(kind: Kind) -> Role {
    /// The index in `KINDS` for each letter, by its number in the alphabet: `b'B' % 32` is 2.
    const INDICES: [u8; 32] = {
        let mut indices = [0; 32];
        let mut index = 0;
        while index < KINDS.len() {
            indices[KINDS[index].0 as usize % 32] = index as u8;
            index += 1;
        }
        indices
    };
    debug_assert!(KINDS.contains(&kind));
    // `min` changes no value. It lets the compiler drop the bounds checks wherever the role is used.
    Role::new(usize::from(INDICES[usize::from(kind.0) % 32]).min(KING.index()))
}

pub const PIECES: &[PieceSpec] = &[
    PieceSpec {
        kind: Kind(b'K'),
        id: "king",
        worth: 100,
        spellings: &["王"],
        outline: "M22 4h4v4h4v4h-4v6c6-5 14-2 14 4 0 5-5 8-7 13h2v7H13v-7h2c-2-5-7-8-7-13 0-6 8-9 14-4v-6h-4V8h4z",
        lines: "M15 35h18M24 21v11",
    },
    PieceSpec {
        kind: Kind(b'Q'),
        id: "queen",
        worth: 9,
        spellings: &["后", "後"],
        outline: "M13 35 8 16a2.5 2.5 0 1 1 2-.5L16 26l1-14a2.5 2.5 0 1 1 2-.3L24 25l5-13.3a2.5 2.5 0 1 1 2 .3l1 14 6-10.5a2.5 2.5 0 1 1 2 .5l-5 19 1 7H12z",
        lines: "M14 35h20",
    },
    PieceSpec {
        kind: Kind(b'R'),
        id: "rook",
        worth: 5,
        spellings: &["车", "車"],
        outline: "M12 8h5v4h4.5V8h5v4H31V8h5v9l-4 3v13l4 3v6H12v-6l4-3V20l-4-3z",
        lines: "M17 20h14M17 33h14",
    },
    PieceSpec {
        kind: Kind(b'B'),
        id: "bishop",
        worth: 3,
        spellings: &["象", "相"],
        outline: "M22.5 10.5a3 3 0 1 1 3 0C31 15 34 20 33 25c-.5 3-2 5-4 6l1 4c3 0 8 1 8 7H10c0-6 5-7 8-7l1-4c-2-1-3.5-3-4-6-1-5 2-10 7.5-14.5z",
        lines: "M24 17v9M20 21.5h8M19 35h10",
    },
    PieceSpec {
        kind: Kind(b'N'),
        id: "knight",
        worth: 3,
        spellings: &["马", "馬"],
        outline: "M14 42c0-9 7-11 9-18-3 2-5 2-7 4-2 3-7 2-8-2 2-4 5-8 7-12l1-7 4 3 3-4 2 4c10 1 14 13 13 32z",
        lines: "M17.5 17.5l1-1.5M28 14c5 4 6.5 14 6.5 24",
    },
    PieceSpec {
        kind: Kind(b'P'),
        id: "pawn",
        worth: 1,
        spellings: &["兵"],
        outline: "M21 20a5.5 5.5 0 1 1 6 0l4 3v2h-3.5c0 6 3 9 7 12v5h-21v-5c4-3 7-6 7-12H17v-2z",
        lines: "",
    },
];
