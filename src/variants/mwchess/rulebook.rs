//! Each piece, rule and ruling, with a request that shows it at work.

use crate::board::Kind;
use crate::board::bits::role_of;
use crate::rules::captures::{self, Capture, no, only_if};
use crate::rules::chess_set::{BISHOP, KINDS, KING, PAWN, QUEEN, ROOK};
use crate::rules::rulebook::{Entry, ended, ending, from, input, mechanic, opening, piece, ruling, violation};

const LONE_PAWN: &str = "7k/8/8/8/8/8/4P3/K7 w - - 0 1";
const KNIGHTS: &str = "6nk/8/8/8/8/8/8/KN6 w - - 0 1";

#[rustfmt::skip]
pub const ENTRIES: &[Entry] = &[
    piece("king", opening("Ke2").after("e2e4 e7e5")).with_a_note(),
    piece("queen", opening("Qh5").after("e2e4 e7e5")).with_a_note(),
    piece("rook", opening("Rd4").after("b2b4 e7e5")),
    piece("bishop", opening("Bch6")),
    piece("knight", opening("Ng3").after("g2f3 e7e5")),
    piece("pawn", opening("c2-e4")).with_a_note(),

    mechanic("suppression", from("7k/8/8/3p4/2P1P3/8/8/K7 w - - 0 1", "e4xd5")),
    mechanic("check", from("7k/8/8/8/8/8/8/KN6 w - - 0 1", "Nh1+")),

    ending("checkmate", from("7k/8/6K1/8/8/8/8/N7 w - - 0 1", "Na8#")),
    ending("poliwin", from("8/7k/8/8/2Q5/8/8/K7 w - - 0 1", "Qc8")),
    ending("stalemate", from("7k/5K2/8/6P1/8/8/8/8 w - - 0 1", "g6")),
    ending("repetition", from(KNIGHTS, "g7g8").after("b1b2 g8g7 b2b1 g7g8 b1b2 g8g7 b2b1")),
    ending("no-capture-limit", from("6nk/8/8/8/8/8/8/KN6 w - - 99 80", "Nb2")),
    ending("dead-position", ended("draw-claim").at("7k/8/8/8/8/8/8/K7 w - - 0 1").with(&[("dead_position", "claim")])).ours(),

    violation("game-over", from("2Q5/7k/8/8/8/8/8/K7 b - - 1 1", "h7h6")),
    violation("one-action", opening("e2e4/d2d4")),
    violation("no-promotion", from("8/4P3/8/8/8/8/8/K6k w - - 0 1", "e8=Q")),
    violation("not-your-piece", opening("e7e5")),
    violation("movement", opening("Nf3")),
    violation("path-blocked", opening("d1d4")),
    violation("own-piece", opening("e1e2")),
    violation("cannot-capture", from("7k/8/8/4n3/8/2R5/8/K7 w - - 0 1", "c3e5")),
    violation("double-step-used", opening("e3e5").after("e2e3 a7a6")),
    violation("bishop-deployment", opening("f1c4")),
    violation("bishop-immune", from("7k/8/8/4b3/3PP3/8/8/K7 w - - 0 1", "e4e5")),
    violation("pawn-not-suppressed", opening("e4d5").after("e2e4 d7d5")),
    violation("king-safety", from("7k/8/8/8/8/8/3p4/4K3 w - - 0 1", "e1e2")),
    violation("no-castling", opening("O-O")),
    input("ambiguous-move", opening("Bh6")),

    ruling("sideways-step-spends-double-step", from(LONE_PAWN, "d2d4").after("e2d2 h8h7")),
    ruling("who-suppresses", from("7k/8/2R5/3p4/4P3/8/8/K7 w - - 0 1", "e4d5")),
    ruling("rook-need-not-see", opening("c1a6")),
    ruling("winning-rank", from("8/7k/8/8/2Q5/8/8/K7 w - - 0 1", "c4c1")),
    ruling("check-outranks-poliwin", from("K6n/8/8/8/2Q5/8/8/7k w - - 0 1", "c4c8")),
    ruling("no-chess-specials", from("4P3/8/8/8/8/8/8/K6k w - - 0 1", "e8d8")),
    ruling("fifty-moves-each", from("7k/8/8/8/4P3/8/8/K7 w - - 99 80", "e5")),
    ruling("repetition-needs-no-claim", from(KNIGHTS, "g6g8").after("b1b2 g8g7 b2b1 g7g8 b1b3 g8g6 b3b1")),
    ruling("poliwin-outranks-stalemate", from("7k/5K2/6P1/8/8/8/8/Q7 w - - 0 1", "a1a8")),
    ruling("timeout-against-rooks", ended("timeout white").at("6rk/8/8/8/8/8/8/KN6 w - - 0 1")),
    ruling("bare-material-plays-on", from("7k/8/8/8/8/8/1r6/K7 w - - 0 1", "a1b2")),
];

pub fn capture(captor: Kind, victim: Kind) -> Capture {
    match (role_of(captor, &KINDS), role_of(victim, &KINDS)) {
        (ROOK | QUEEN, _) => no("never"),
        (KING | PAWN, BISHOP) => no("bishop-immune"),
        (KING, PAWN) => only_if("suppressed-and-unguarded"),
        (PAWN, PAWN) => only_if("suppressed"),
        (captor, victim) => captures::under_check(captor == KING, victim == KING),
    }
}
