//! Each piece, rule and ruling, with a request that shows it at work.

use crate::rules::rulebook::{Entry, ended, ending, from, mechanic, opening, piece, ruling, violation};

const TANKS: &str = "6cf/8/8/8/8/8/8/FC6 w - - 0 1";

#[rustfmt::skip]
pub const ENTRIES: &[Entry] = &[
    piece("flag", opening("e1-e2").after("e2e3 e7e6")),
    piece("bomber", opening("d1-d7xI")),
    piece("helicopter", opening("c1-c3")),
    piece("fighter-plane", opening("b1-a3")),
    piece("armor-tank", opening("a1-d4").after("b2b3 e7e6")),
    piece("cavalry-tank", opening("a2-b3")),
    piece("infantry", opening("e2-f3")).with_a_note(),

    mechanic("blitz", opening("blitz:a1c3")),
    mechanic("radar-lock", from("4f3/8/8/8/8/8/8/B3F3 w - - 0 1", "a1a8")),
    mechanic("no-en-passant", opening("e2e3")),

    ending("checkmate", from("7f/8/6F1/8/8/8/8/1B6 w - - 0 1", "b1b8")),
    ending("stalemate", from("7f/5F2/8/6C1/8/8/8/8 w - - 0 1", "g5g6")),
    ending("insufficient-material", from("4f3/8/8/8/8/2i5/8/1P2F3 w - - 0 1", "b1c3")),
    ending("repetition", from(TANKS, "g7g8").after("b1b2 g8g7 b2b1").with(&[("repetition", "2")])).ours(),
    ending("no-capture-limit", from(TANKS, "g8g7").after("b1b2").with(&[("no_capture_limit", "2")])).ours(),
    ending("dead-position", ended("draw-claim").at("7f/8/8/8/8/8/1c6/F7 w - - 0 1")).ours(),

    violation("game-over", from("B6f/8/6F1/8/8/8/8/8 b - - 1 1", "h8h7")),
    violation("one-action", opening("b1a3/g1h3")),
    violation("not-your-piece", opening("e7e6")),
    violation("movement", opening("e2e4")),
    violation("path-blocked", opening("a1a3")),
    violation("own-piece", opening("a1b2")),
    violation("cannot-capture", from("4f3/8/8/8/3i4/2I5/8/4F3 w - - 0 1", "c3d4")),
    violation("blitz-formation", opening("blitz:e2e3")),
    violation("blitz-capture", from("4f3/8/8/8/8/2i5/1I6/A3F3 w - - 0 1", "blitz:a1c3")),
    violation("exchange", from("8/I7/8/7f/8/8/8/1B2F3 w - - 0 1", "a7a8=B")),
    violation("king-safety", from("f3b3/4i3/8/8/8/8/8/3F4 w - - 0 1", "d1e1")),
    violation("no-castling", opening("O-O")),

    ruling("starting-array", opening("b1-a3")),
    ruling("blitz-square", opening("a1>b2")),
    ruling("flag-leads-no-diagonal-capture", from("4f3/8/8/8/8/2i5/1F6/A7 w - - 0 1", "blitz:a1c3")),
    ruling("infantry-leads-no-diagonal-capture", from("4f3/8/8/8/8/2i5/1I6/A3F3 w - - 0 1", "a1>c3xI")),
    ruling("lost-pieces", from("8/I7/8/7f/8/8/8/1H2F3 w - - 0 1", "a7a8=H")),
    ruling("exchange-on-entry-only", from("I7/8/8/7f/8/8/8/4F3 w - - 0 1", "a8b8=B")),
    ruling("any-defence", from("4f3/8/8/3Ib3/8/8/8/4F3 w - - 0 1", "d5e5")),
    ruling("timeout-against-flag", ended("timeout white").at("4f3/8/8/8/8/8/8/B3F3 w - - 0 1")),
    ruling("dead-positions", from("4f3/8/8/8/8/2i5/2I5/4F3 w - - 0 1", "c2c3")),
    ruling("misprints", from("4f3/8/8/8/8/8/7I/2P1F3 w - - 0 1", "c1-a3")),
];
