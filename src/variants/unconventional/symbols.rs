//! The pieces' ids and pictures.

use crate::board::Kind;
use crate::rules::PieceSpec;

pub const PIECES: &[PieceSpec] = &[
    PieceSpec {
        kind: Kind(b'P'),
        id: "president",
        spellings: &["总统"],
        outline: "M24 4l5.6 13.4 14.4 1.2-11 9.4 3.4 14L24 34.5 11.6 42 15 28 4 18.6l14.4-1.2z",
        lines: "M24 21a3.5 3.5 0 1 0 .01 0",
    },
    PieceSpec {
        kind: Kind(b'J'),
        id: "joint-chiefs",
        spellings: &["参谋长联席会议"],
        outline: "M3 19C10 13 17 10 24 10s14 3 21 9l-8 6v6c2 5-5 9-13 9s-15-4-13-9v-6z",
        lines: "M12 25.5h24M12 31h24M24 14.5l2.5 3.5-2.5 3.5-2.5-3.5z",
    },
    PieceSpec {
        kind: Kind(b'G'),
        id: "national-guard",
        spellings: &["国民警卫队"],
        outline: "M24 5c5 3 10 4 15 4v14c0 10-7 16-15 20C16 39 9 33 9 23V9c5 0 10-1 15-4z",
        lines: "M24 10v27M13 20h22",
    },
    PieceSpec {
        kind: Kind(b'F'),
        id: "special-forces",
        spellings: &["特种部队"],
        outline: "M42 5l-2 11-15 14 4 4-3 3-5-5-7 7c0 4-4 5-6 2-3-2-2-6 2-6l6-8-5-5 3-3 4 4L32 8z",
        lines: "M22 26l14-14",
    },
    PieceSpec {
        kind: Kind(b'M'),
        id: "marine",
        spellings: &["海军陆战队"],
        outline: "M21.5 13a5 5 0 1 1 5 0v2H33v4.5h-6.5V36c4-.5 7-3 8-6L31 29l9-6 2 11-3-2c-3 7-9 9-15 12-6-3-12-5-15-12l-3 2 2-11 9 6-3.5 1c1 3 4 5.5 8 6V19.5H15V15h6.5z",
        lines: "M24 8.7h.1",
    },
    PieceSpec {
        kind: Kind(b'R'),
        id: "ranger",
        spellings: &["游骑兵"],
        outline: "M24 5l16 11v9L24 14 8 25v-9zM24 22l16 11v9L24 31 8 42v-9z",
        lines: "",
    },
    PieceSpec {
        kind: Kind(b'A'),
        id: "airborne",
        spellings: &["空降兵"],
        outline: "M5 22C6 0 42 0 43 22L27.5 37v7h-7v-7zM11 23l11.5 11.5V23zM25.5 23v11.5L37 23z",
        lines: "M17 20c0-6 3-10 7-12 4 2 7 6 7 12",
    },
    PieceSpec {
        kind: Kind(b'V'),
        id: "aircraft-carrier",
        spellings: &["航空母舰"],
        outline: "M2 25h23v-8h4V9h2.5v8H36v8h10l-5 6-2 7H11l-3-7zM7 21.5v-4l3 2h6l4 2z",
        lines: "M10 29.5h29",
    },
    PieceSpec {
        kind: Kind(b'T'),
        id: "terrorist",
        spellings: &["恐怖分子"],
        outline: "M26 16l2-3 2 1c2-4 5-6 8-5l1-5 2 4 4-1-3 4 3 3-5-.5-2-1.5c-2-1-4 1-5.5 4l2.5 1.5-2 3A14 14 0 1 1 26 16z",
        lines: "M13 28c0-4 3-7 6-7.5",
    },
    PieceSpec {
        kind: Kind(b'C'),
        id: "civilian",
        spellings: &["平民"],
        outline: "M24 7a5 5 0 1 0 .01 0zM19 19h10c2 0 3 1 3 3v9h-3.5v11h-9V31H16v-9c0-2 1-3 3-3z",
        lines: "M24 33v8",
    },
    PieceSpec {
        kind: Kind(b'H'),
        id: "hacker",
        spellings: &["黑客"],
        outline: "M9 10h30v21l6 8H3l6-8z",
        lines: "M10 31h28M15 16l5 4.5-5 4.5M24 25h8",
    },
    PieceSpec {
        kind: Kind(b'I'),
        id: "propaganda",
        spellings: &["国际宣传"],
        outline: "M5 19h11L34 8v30L20 29.5 22 41h-7l-3-13H5zM38 21.5h7v3h-7zM37.5 15l6-4 1.5 2.5-6 4zM39 28.5l6 4-1.5 2.5-6-4z",
        lines: "M16 20v7",
    },
    PieceSpec {
        kind: Kind(b'N'),
        id: "tactical-nuke",
        spellings: &["战术核弹"],
        outline: "M24 3c5 5 6 10 6 15v11l7 8v6l-9-5h-8l-9 5v-6l7-8V18c0-5 1-10 6-15z",
        lines: "M19.5 15h9M24 29v8",
    },
    PieceSpec {
        kind: Kind(b'S'),
        id: "strategic-nuke",
        spellings: &["战略核弹"],
        outline: "M12 23C2 23 2 12 11 11c1-7 10-8 13-5 3-3 12-2 13 5 9 1 9 12-1 12h-8c-1 6 0 10 2 13 6 0 10 3 11 7H7c1-4 5-7 11-7 2-3 3-7 2-13z",
        lines: "M14 18c6-3 14-3 20 0M20.5 29h7",
    },
    PieceSpec {
        kind: Kind(b'X'),
        id: "chemical-weapon",
        spellings: &["化学武器"],
        outline: "M17 5h14v4h-2.5v10L40 38c1 3 0 5-3 5H11c-3 0-4-2-3-5l11.5-19V9H17z",
        lines: "M15 30h18M20 36h.1M27 38h.1M24 24h.1",
    },
    PieceSpec {
        kind: Kind(b'B'),
        id: "biological-weapon",
        spellings: &["生物武器"],
        outline: "M22.5 13V10a3 3 0 1 1 3 0v3l6.7 3.9 2.6-1.5a3 3 0 1 1 1.5 2.6l-2.3 2v8l2.3 2a3 3 0 1 1-1.5 2.6l-2.6-1.5L25.5 35v3a3 3 0 1 1-3 0v-3l-6.7-3.9-2.6 1.5a3 3 0 1 1-1.5-2.6l2.3-2v-8l-2.3-2a3 3 0 1 1 1.5-2.6l2.6 1.5z",
        lines: "M20.5 21h.1M27.5 22h.1M23.5 28h.1",
    },
];
