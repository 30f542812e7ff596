//! Our own piece symbols, as paths in a 48×48 box, so that a picture needs no font for them.

/// A filled outline, and lines drawn over it in the contrasting colour.
pub struct Symbol {
    pub body: &'static str,
    pub lines: &'static str,
}

/// By piece id.
#[rustfmt::skip]
const SYMBOLS: &[(&str, &str, &str)] = &[
    ("king", "M22 4h4v4h4v4h-4v6c6-5 14-2 14 4 0 5-5 8-7 13h2v7H13v-7h2c-2-5-7-8-7-13 0-6 8-9 14-4v-6h-4V8h4z", "M15 35h18M24 21v11"),
    ("queen", "M13 35 8 16a2.5 2.5 0 1 1 2-.5L16 26l1-14a2.5 2.5 0 1 1 2-.3L24 25l5-13.3a2.5 2.5 0 1 1 2 .3l1 14 6-10.5a2.5 2.5 0 1 1 2 .5l-5 19 1 7H12z", "M14 35h20"),
    ("rook", "M12 8h5v4h4.5V8h5v4H31V8h5v9l-4 3v13l4 3v6H12v-6l4-3V20l-4-3z", "M17 20h14M17 33h14"),
    ("bishop", "M22.5 10.5a3 3 0 1 1 3 0C31 15 34 20 33 25c-.5 3-2 5-4 6l1 4c3 0 8 1 8 7H10c0-6 5-7 8-7l1-4c-2-1-3.5-3-4-6-1-5 2-10 7.5-14.5z", "M24 17v9M20 21.5h8M19 35h10"),
    ("knight", "M14 42c0-9 7-11 9-18-3 2-5 2-7 4-2 3-7 2-8-2 2-4 5-8 7-12l1-7 4 3 3-4 2 4c10 1 14 13 13 32z", "M17.5 17.5l1-1.5M28 14c5 4 6.5 14 6.5 24"),
    ("pawn", "M21 20a5.5 5.5 0 1 1 6 0l4 3v2h-3.5c0 6 3 9 7 12v5h-21v-5c4-3 7-6 7-12H17v-2z", ""),

    ("flag", "M13 5h3.5v3c7-4 13 4 23-1v18c-10 5-16-3-23 1v12H23v4H7v-4h6z", "M16.5 10v14"),
    ("bomber", "M24 5c2 0 3 3 3 6v6l18 5v6l-18-1v8l7 3v4l-10-1-10 1v-4l7-3v-8L3 28v-6l18-5v-6c0-3 1-6 3-6z", "M12 21v4M17 20v5M31 20v5M36 21v4"),
    ("helicopter", "M4 10h32v3H21.5v4c5 0 8 2 10 5H40l2-6h3v10l-14 3c-1 3-3 5-6 5v3h6v3H8v-3h6v-3c-5 0-8-2-8-6 0-6 6-11 12.5-11v-4H4z", "M10 27h8v-6"),
    ("fighter-plane", "M24 3l4 14 1 4 12 12v4l-12-3v3l4 4v3l-9-2-9 2v-3l4-4v-3L7 37v-4l12-12 1-4z", "M24 13v7"),
    ("armor-tank", "M11 25l2-9h4v-3h7v3h5l1 2h15v4H31v3h7l5 5c0 6-3 9-7 9H12c-4 0-7-3-7-9z", "M8 30h32M13 34.5h.1M20 34.5h.1M28 34.5h.1M35 34.5h.1"),
    ("cavalry-tank", "M18 23c0-5 3-7 6-7l3 1 9-7 2 3-8 7v3h5l6 5v5h-2a5.5 5.5 0 1 1-11 0h-8a5.5 5.5 0 1 1-11 0H7v-6l5-4z", "M14.5 34h.1M33.5 34h.1"),
    ("infantry", "M16 17c0-12 16-12 16 0l2 2h-4.5c0 3-1 5-3 6 7 1 9 5 9 17h-23c0-12 2-16 9-17-2-1-3-3-3-6H14z", "M18 18.5h12M18 39l11-10"),

    ("president", "M24 4l5.6 13.4 14.4 1.2-11 9.4 3.4 14L24 34.5 11.6 42 15 28 4 18.6l14.4-1.2z", "M24 21a3.5 3.5 0 1 0 .01 0"),
    ("joint-chiefs", "M3 19C10 13 17 10 24 10s14 3 21 9l-8 6v6c2 5-5 9-13 9s-15-4-13-9v-6z", "M12 25.5h24M12 31h24M24 14.5l2.5 3.5-2.5 3.5-2.5-3.5z"),
    ("national-guard", "M24 5c5 3 10 4 15 4v14c0 10-7 16-15 20C16 39 9 33 9 23V9c5 0 10-1 15-4z", "M24 10v27M13 20h22"),
    ("special-forces", "M42 5l-2 11-15 14 4 4-3 3-5-5-7 7c0 4-4 5-6 2-3-2-2-6 2-6l6-8-5-5 3-3 4 4L32 8z", "M22 26l14-14"),
    ("marine", "M21.5 13a5 5 0 1 1 5 0v2H33v4.5h-6.5V36c4-.5 7-3 8-6L31 29l9-6 2 11-3-2c-3 7-9 9-15 12-6-3-12-5-15-12l-3 2 2-11 9 6-3.5 1c1 3 4 5.5 8 6V19.5H15V15h6.5z", "M24 8.7h.1"),
    ("ranger", "M24 5l16 11v9L24 14 8 25v-9zM24 22l16 11v9L24 31 8 42v-9z", ""),
    ("airborne", "M5 22C6 0 42 0 43 22L27.5 37v7h-7v-7zM11 23l11.5 11.5V23zM25.5 23v11.5L37 23z", "M17 20c0-6 3-10 7-12 4 2 7 6 7 12"),
    ("aircraft-carrier", "M2 25h23v-8h4V9h2.5v8H36v8h10l-5 6-2 7H11l-3-7zM7 21.5v-4l3 2h6l4 2z", "M10 29.5h29"),
    ("terrorist", "M26 16l2-3 2 1c2-4 5-6 8-5l1-5 2 4 4-1-3 4 3 3-5-.5-2-1.5c-2-1-4 1-5.5 4l2.5 1.5-2 3A14 14 0 1 1 26 16z", "M13 28c0-4 3-7 6-7.5"),
    ("civilian", "M24 7a5 5 0 1 0 .01 0zM19 19h10c2 0 3 1 3 3v9h-3.5v11h-9V31H16v-9c0-2 1-3 3-3z", "M24 33v8"),
    ("hacker", "M9 10h30v21l6 8H3l6-8z", "M10 31h28M15 16l5 4.5-5 4.5M24 25h8"),
    ("propaganda", "M5 19h11L34 8v30L20 29.5 22 41h-7l-3-13H5zM38 21.5h7v3h-7zM37.5 15l6-4 1.5 2.5-6 4zM39 28.5l6 4-1.5 2.5-6-4z", "M16 20v7"),
    ("tactical-nuke", "M24 3c5 5 6 10 6 15v11l7 8v6l-9-5h-8l-9 5v-6l7-8V18c0-5 1-10 6-15z", "M19.5 15h9M24 29v8"),
    ("strategic-nuke", "M12 23C2 23 2 12 11 11c1-7 10-8 13-5 3-3 12-2 13 5 9 1 9 12-1 12h-8c-1 6 0 10 2 13 6 0 10 3 11 7H7c1-4 5-7 11-7 2-3 3-7 2-13z", "M14 18c6-3 14-3 20 0M20.5 29h7"),
    ("chemical-weapon", "M17 5h14v4h-2.5v10L40 38c1 3 0 5-3 5H11c-3 0-4-2-3-5l11.5-19V9H17z", "M15 30h18M20 36h.1M27 38h.1M24 24h.1"),
    ("biological-weapon", "M22.5 13V10a3 3 0 1 1 3 0v3l6.7 3.9 2.6-1.5a3 3 0 1 1 1.5 2.6l-2.3 2v8l2.3 2a3 3 0 1 1-1.5 2.6l-2.6-1.5L25.5 35v3a3 3 0 1 1-3 0v-3l-6.7-3.9-2.6 1.5a3 3 0 1 1-1.5-2.6l2.3-2v-8l-2.3-2a3 3 0 1 1 1.5-2.6l2.6 1.5z", "M20.5 21h.1M27.5 22h.1M23.5 28h.1"),
];

pub fn symbol(id: &str) -> Option<Symbol> {
    SYMBOLS.iter().find(|(known, ..)| *known == id).map(|&(_, body, lines)| Symbol { body, lines })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Variant;

    #[test]
    fn every_piece_has_a_symbol_that_no_other_piece_of_its_game_has() {
        for variant in Variant::all() {
            let bodies = variant.words.pieces.iter().filter_map(|piece| Some(symbol(piece.id)?.body));
            let distinct: std::collections::HashSet<_> = bodies.collect();
            assert_eq!(distinct.len(), variant.spec.dialect.letters.len(), "{variant:?}");
        }
    }
}
