//! Each piece, rule and ruling, with a request that shows it at work.

use super::position::KING;
use crate::board::Kind;
use crate::rules::captures::{Capture, YES};
use crate::rules::rulebook::{Entry, ended, ending, from, mechanic, opening, piece, ruling, violation};

const KINGS: &str = "14k/15/15/15/15/15/15/15/15/15/15/15/15/15/K14 w - - 0 1";
const GUN: &str = "14k/15/15/7p7/15/15/15/7R7/15/15/15/15/15/15/K14 w - - 0 1";
const TWO_HEIRS: &str = "14k/15/15/15/15/15/15/15/15/15/15/1N13/R14/15/2R12 w - - 0 1";
const KING_EN_PRISE: &str = "14k/15/15/15/15/15/2q12/15/15/15/15/15/15/15/K13R w - - 0 1";
const PAWN_AND_ROOK: &str = "14k/15/15/15/15/15/15/15/4r10/15/4P10/15/15/15/K14 w - - 0 1";

#[rustfmt::skip]
pub const ENTRIES: &[Entry] = &[
    piece("king", opening("Ka1-a2")),
    piece("queen", opening("Qb2-c2")),
    piece("rook", opening("Ra3-a7")),
    piece("bishop", opening("Bc3-d4")),
    piece("knight", opening("Nb4-a6")),
    piece("pawn", opening("e5-f6")),

    mechanic("turn", opening("b4a6/e5f6/f4g5")).ours(),
    mechanic("crown", from(TWO_HEIRS, "crown:c1/a3a4")),
    mechanic("fire", from(GUN, "fire:h8")),
    mechanic("no-check", from(KING_EN_PRISE, "a1b1").after("o1o2 c9c1")),
    mechanic("no-en-passant", opening("e5f6")),

    ending("king-captured", from(KING_EN_PRISE, "o1o15").with(&[("goal", "king")])),
    ending("annihilation", from("14k/15/15/15/15/15/15/15/15/15/15/15/15/15/K13R w - - 0 1", "o1o15")),
    ending("no-moves", from("12P1k/15/15/11P3/15/15/15/15/15/15/15/15/15/15/K14 w - - 0 1", "l12m13")),
    ending("repetition", from(KINGS, "o14o15").after("a1a2 o15o14 a2a1 o14o15 a1a2 o15o14 a2a1 o14o15 a1a2 o15o14 a2a1 o14o15 a1a2 o15o14 a2a1")).ours(),
    ending("no-capture-limit", from("14k/15/15/15/15/15/15/15/15/15/15/15/15/15/K14 w - - 149 90", "a1a2")).ours(),
    ending("dead-position", ended("draw-claim").at("14k/15/15/15/15/15/15/15/15/15/15/15/15/15/K14 w - - 146 90").with(&[("dead_position", "claim"), ("claim_limit", "0")])).ours(),

    violation("game-over", from(KING_EN_PRISE, "c9c1").after("o1o15").with(&[("goal", "king")])),
    violation("empty-turn", from(TWO_HEIRS, "crown:a3")),
    violation("no-promotion", opening("e5f6=Q")),
    violation("not-your-piece", opening("k11j10")),
    violation("movement", opening("b4b6")),
    violation("path-blocked", opening("a3a10")),
    violation("own-piece", opening("a1b2")),
    violation("cannot-capture", from("14k/15/15/15/15/15/15/15/15/5p9/4P10/15/15/15/K14 w - - 0 1", "e5f6")),
    violation("capture-only", opening("e5e6")),
    violation("succession", from(TWO_HEIRS, "b4a6")),
    violation("already-acted", opening("e5f6/f6g7")).ours(),
    violation("phase-order", opening("e5f6/b4a6")).ours(),
    violation("immobilised", from("14k/15/15/15/15/7p1p5/15/7R7/15/15/15/15/15/15/K14 w - - 0 1", "h8a8")),
    violation("artillery", opening("fire:b2")),
    violation("pawn-long-capture", from(PAWN_AND_ROOK, "e5e7")),
    violation("no-castling", opening("O-O")),

    ruling("starting-array", opening("e5f6")),
    ruling("one-queen", opening("Qb2-b1")),
    ruling("three-actions", from(GUN, "fire:h8/a1a2")),
    ruling("no-unit-acts-twice", from(GUN, "fire:h8/h8h9")),
    ruling("long-capture-does-not-jump", from("14k/15/15/15/15/15/15/15/4p10/4n10/4P10/15/15/15/K14 w - - 0 1", "e5e7")),
    ruling("only-distance-immobilises", from("14k/15/15/15/15/7p1p5/7PP6/7R7/15/15/15/15/15/15/K14 w - - 0 1", "h8a8")),
    ruling("draws", from("14k/15/15/15/15/15/15/15/15/15/4P10/15/15/15/K14 w - - 149 90", "e5f6")),
    ruling("draw-claims", ended("draw-claim").at("14k/15/15/15/15/15/15/15/15/15/4P10/15/15/15/K14 w - - 100 90")),
    ruling("when-succession-happens", from(TWO_HEIRS, "crown:a3/a3a4")),
];

pub fn capture(_: Kind, victim: Kind) -> Capture {
    Capture { why: (victim == KING).then_some("king"), ..YES }
}
