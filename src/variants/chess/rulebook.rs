//! Each piece, rule and ruling, with a request that shows it at work.

use crate::rules::rulebook::{Entry, ended, ending, from, input, mechanic, opening, piece, ruling, violation};

const CASTLES: &str = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1";
const SEVENTH_RANK: &str = "7k/4P3/8/8/8/8/8/K7 w - - 0 1";
const BLOCKED: &str = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1";

#[rustfmt::skip]
pub const ENTRIES: &[Entry] = &[
    piece("king", opening("Ke2").after("e4 e5")),
    piece("queen", opening("Qh5").after("e4 e5")),
    piece("rook", opening("Ra3").after("a4 e5")),
    piece("bishop", opening("Bc4").after("e4 e5")),
    piece("knight", opening("Nf3")),
    piece("pawn", opening("e4")),

    mechanic("check", opening("Bb5+").after("e4 d5")),
    mechanic("castling", from(CASTLES, "O-O")),
    mechanic("en-passant-capture", opening("exd6").after("e4 a6 e5 d5")),
    mechanic("pawn-promotion", from(SEVENTH_RANK, "e8=Q+")),
    mechanic("claims", opening("Ng8").after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")),

    ending("checkmate", opening("Qh4#").after("f3 e5 g4")),
    ending("stalemate", from("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6")),
    ending("insufficient-material", from("7k/8/8/8/8/8/3p4/KN6 w - - 0 1", "Nxd2")),
    ending("repetition", opening("Ng8").after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")),
    ending("no-capture-limit", from("7k/8/8/8/8/8/8/KR6 w - - 149 120", "Rb2")),
    ending("dead-position", ended("draw-claim").at(BLOCKED)),
    ending("agreement", ended("agreement").after("e4 e5")),

    violation("game-over", opening("a3").after("f3 e5 g4 Qh4#")),
    violation("one-action", opening("e2e4/d2d4")),
    violation("not-your-piece", opening("e7e5")),
    violation("castling-right", from("4k3/8/8/8/8/8/8/R3K2R w Q - 0 1", "O-O")),
    violation("movement", opening("g1g3")),
    violation("path-blocked", opening("f1c4")),
    violation("own-piece", opening("g1e2")),
    violation("cannot-capture", opening("e4e5").after("e4 e5")),
    violation("double-step-used", opening("e3e5").after("e3 a6")),
    violation("en-passant", opening("exd6").after("e4 d5 e5 a6")),
    violation("capture-only", opening("e2d3")),
    violation("castling-check", from("4k3/8/b7/8/8/8/8/4K2R w K - 0 1", "O-O")),
    violation("king-safety", opening("d5").after("e4 e5 Bb5")),
    violation("promotion-required", from(SEVENTH_RANK, "e7e8")),
    violation("promotion", from(SEVENTH_RANK, "e8=K")),
    input("ambiguous-move", opening("Nd2").after("d4 d5 Nf3 Nf6")),

    ruling("who-may-claim", from("7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2")),
    ruling("dead-positions-play-on", from(BLOCKED, "Ke2")),
    ruling("resignation-always-loses", ended("resignation white").at("7k/8/8/8/8/8/8/KQ6 w - - 0 1")),
    ruling("flag-fall", ended("timeout white").at("6nk/8/8/8/8/8/8/KQ6 w - - 0 1")),
    ruling("whose-laws", ended("resignation white").at("7k/8/8/8/8/8/8/KQ6 w - - 0 1").with(&[("laws", "fide-2014")])),
    ruling("untagged-pgn", opening("e4")),
    ruling("perft-plays-on", from("7k/8/8/8/8/8/1p6/K7 w - - 0 1", "Kxb2")),
];

pub const CHESS960_ENTRIES: &[Entry] =
    &[mechanic("starting-arrays", from("rk5r/8/8/8/8/8/8/5KR1 w Kkq - 0 1", "f1g1"))];
