//! The pieces' ids and pictures.

use crate::board::Kind;
use crate::rules::PieceSpec;

pub const PIECES: &[PieceSpec] = &[
    PieceSpec {
        kind: Kind(b'F'),
        id: "flag",
        worth: 100,
        spellings: &["军旗"],
        outline: "M13 5h3.5v3c7-4 13 4 23-1v18c-10 5-16-3-23 1v12H23v4H7v-4h6z",
        lines: "M16.5 10v14",
    },
    PieceSpec {
        kind: Kind(b'B'),
        id: "bomber",
        worth: 10,
        spellings: &["轰炸机"],
        outline: "M24 5c2 0 3 3 3 6v6l18 5v6l-18-1v8l7 3v4l-10-1-10 1v-4l7-3v-8L3 28v-6l18-5v-6c0-3 1-6 3-6z",
        lines: "M12 21v4M17 20v5M31 20v5M36 21v4",
    },
    PieceSpec {
        kind: Kind(b'H'),
        id: "helicopter",
        worth: 4,
        spellings: &["直升机"],
        outline: "M4 10h32v3H21.5v4c5 0 8 2 10 5H40l2-6h3v10l-14 3c-1 3-3 5-6 5v3h6v3H8v-3h6v-3c-5 0-8-2-8-6 0-6 6-11 12.5-11v-4H4z",
        lines: "M10 27h8v-6",
    },
    PieceSpec {
        kind: Kind(b'P'),
        id: "fighter-plane",
        worth: 3,
        spellings: &["战斗机"],
        outline: "M24 3l4 14 1 4 12 12v4l-12-3v3l4 4v3l-9-2-9 2v-3l4-4v-3L7 37v-4l12-12 1-4z",
        lines: "M24 13v7",
    },
    PieceSpec {
        kind: Kind(b'A'),
        id: "armor-tank",
        worth: 6,
        spellings: &["装甲坦克"],
        outline: "M11 25l2-9h4v-3h7v3h5l1 2h15v4H31v3h7l5 5c0 6-3 9-7 9H12c-4 0-7-3-7-9z",
        lines: "M8 30h32M13 34.5h.1M20 34.5h.1M28 34.5h.1M35 34.5h.1",
    },
    PieceSpec {
        kind: Kind(b'C'),
        id: "cavalry-tank",
        worth: 2,
        spellings: &["骑兵坦克"],
        outline: "M18 23c0-5 3-7 6-7l3 1 9-7 2 3-8 7v3h5l6 5v5h-2a5.5 5.5 0 1 1-11 0h-8a5.5 5.5 0 1 1-11 0H7v-6l5-4z",
        lines: "M14.5 34h.1M33.5 34h.1",
    },
    PieceSpec {
        kind: Kind(b'I'),
        id: "infantry",
        worth: 1,
        spellings: &["步兵"],
        outline: "M16 17c0-12 16-12 16 0l2 2h-4.5c0 3-1 5-3 6 7 1 9 5 9 17h-23c0-12 2-16 9-17-2-1-3-3-3-6H14z",
        lines: "M18 18.5h12M18 39l11-10",
    },
];
