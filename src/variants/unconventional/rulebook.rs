//! Each piece, rule and ruling, with a request that shows it at work.

use super::pieces::*;
use super::weapons;
use crate::board::Kind;
use crate::rules::captures::{Capture, YES, no, only_if};
use crate::rules::rulebook::{Entry, ended, ending, from, mechanic, opening, piece, ruling, violation};

const WEAPONS: &str = "6p/7/7/2mgm2/7/7/7/7/7/7/7/PNSXB2 w - - 0 1 status:red";
const LEADERS: &str = "6p/7/7/7/7/7/7/7/7/7/7/P6 w - - 0 1";
const ANGRY: &str = "6p/7/7/7/7/7/7/4m2/3C3/7/7/P6 w - - 0 1 angry:d4 status:yellow";
const BURROWED: &str = "6p/7/7/7/7/7/7/7/7/7/7/P6 w - - 0 1 burrowed:w-dark";

#[rustfmt::skip]
pub const ENTRIES: &[Entry] = &[
    piece("president", from("6p/7/7/7/7/7/7/7/7/7/7/P6 w - - 0 1", "Pa1-b2")),
    piece("joint-chiefs", from("6p/7/7/7/7/7/7/7/7/7/7/J6 w - - 0 1", "Ja1-a2")),
    piece("national-guard", opening("Gc2-b3").after("b3d5 b9b8")),
    piece("special-forces", opening("Fg2-g4")).with_a_note(),
    piece("marine", opening("Mb3-d5")),
    piece("ranger", opening("Rc3-d5")),
    piece("airborne", opening("drop:b2d7")),
    piece("aircraft-carrier", from("6p/7/7/7/4m2/7/3V3/7/7/7/7/P6 w - - 0 1", "Vd6xe8")),
    piece("terrorist", from("6p/7/7/7/7/7/5m1/7/3T3/7/7/P6 w - - 0 1 status:green", "Td4xf6")).with_a_note(),
    piece("civilian", opening("Cb4-b5")).with_a_note(),
    piece("hacker", from("6p/7/3n3/7/7/7/7/7/7/7/3H3/P6 w - - 0 1", "hack:d2d10")),
    piece("propaganda", from("6p/7/7/5t1/7/7/7/7/7/7/7/PI5 w - - 0 1", "purge:b1")),
    piece("tactical-nuke", from(WEAPONS, "launch:b1d9")),
    piece("strategic-nuke", from(WEAPONS, "launch:c1d8")),
    piece("chemical-weapon", from(WEAPONS, "launch:d1d9")),
    piece("biological-weapon", from(WEAPONS, "launch:e1c9")),

    mechanic("status", opening("drop:b2d7")),
    mechanic("draft", opening("draft:b4=M")),
    mechanic("strike", from("6p/7/7/7/7/7/5m1/7/3C3/7/7/P6 w - - 0 1 status:green", "strike:d4f6")),
    mechanic("infiltrate", from("6p/7/7/3c3/7/7/7/7/7/7/7/P6 w - - 0 1 status:green", "infiltrate:d9")),
    mechanic("bomb", from("6p/7/7/7/7/3m3/3T3/7/7/7/7/P6 w - - 0 1 status:yellow", "bomb:d6")),
    mechanic("launch", from("6p/7/3j3/3gg2/2s1M2/7/7/7/7/7/7/PN5 w - - 0 1 status:yellow", "launch:b1d9")),
    mechanic("hack", from("6p/3t3/3n3/7/7/7/7/7/7/7/3H3/P6 w - - 0 1", "hack:d2d10")),
    mechanic("purge", from("6p/7/7/5t1/7/7/7/3t3/7/2T4/7/PI5 w - - 0 1", "purge:b1")),
    mechanic("burrow", opening("burrow:g2")),
    mechanic("surface", from(BURROWED, "surface:c3")),
    mechanic("drop", opening("drop:f2d7")),
    mechanic("enrage", from(ANGRY, "enrage:d4/d4e5")),
    mechanic("infection", from("6p/7/7/1mr4/3Mgm1/7/7/7/7/7/7/PB5 w - - 0 1 status:yellow", "launch:b1b9")),
    mechanic("no-check", from("7/7/7/7/7/7/7/7/7/2p4/7/P6 w - - 0 1", "a1b2")),
    mechanic("no-en-passant", opening("b4b5")),

    ending("mutual-destruction", from("7/7/7/7/7/3p3/3C3/3P3/7/7/7/7 w - - 0 1 status:yellow", "bomb:d6")).ours(),
    ending("leaders-captured", from("6p/7/7/7/7/7/7/7/7/7/7/PN5 w - - 0 1 status:red", "launch:b1g12")),
    ending("stalemate", from("2*p/2**/4/P3 w - - 0 1", "a1a2")).ours(),
    ending("repetition", from(LEADERS, "g11g12").after("a1a2 g12g11 a2a1").with(&[("repetition", "2")])).ours(),
    ending("no-capture-limit", from(LEADERS, "g12g11").after("a1a2").with(&[("no_capture_limit", "2")])).ours(),
    ending("dead-position", ended("draw-claim").at("2p/***/***/P2 w - - 0 1").with(&[("dead_position", "claim")])).ours(),

    violation("game-over", from("6m/7/7/7/7/7/7/7/7/7/7/P6 b - - 0 1", "g12f11")),
    violation("one-action", opening("b4b5/d4d5")),
    violation("empty-turn", from(ANGRY, "enrage:d4")),
    violation("no-promotion", opening("b4b5=M")),
    violation("not-your-piece", opening("b9b8")),
    violation("movement", opening("b4b6")),
    violation("own-piece", opening("b4b3")),
    violation("cannot-capture", from("6p/7/7/7/7/7/7/3m3/3T3/7/7/P6 w - - 0 1 status:green", "d4d5")),
    violation("capture-only", opening("a2a4")),
    violation("wrong-piece", opening("draft:b3=A")),
    violation("escalation", from("4i1p/7/7/7/7/7/7/7/7/7/7/PX5 w - - 0 1 status:yellow", "launch:b1d9")),
    violation("once-per-game", from("6p/7/7/3c3/7/7/7/7/7/7/7/P6 w - - 0 1 status:green used:w-infiltrate", "infiltrate:d9")),
    violation("missing-square", from("6p/7/7/7/7/7/7/3*3/3M3/7/7/P6 w - - 0 1", "d4d6")),
    violation("ranger-immune", from("6p/7/7/7/7/7/7/4r2/3T3/7/7/P6 w - - 0 1 status:green", "d4e5")),
    violation("jammed", from("6p/7/7/3h3/7/7/7/7/7/7/7/PX5 w - - 0 1 status:yellow", "launch:b1e10")),
    violation("weapon-guarded", opening("hack:d2b12")),
    violation("no-target", opening("hack:d2d7")),
    violation("drop-square", opening("drop:b2d8")),
    violation("surface-square", from(BURROWED, "surface:c4")),
    violation("not-angry", opening("enrage:b4/b4b5")),
    violation("no-castling", opening("O-O")),

    ruling("board-and-array", from("*3p3*/9/9/9/9/*3P3* w - - 0 1", "e1e2")),
    ruling("civilians-before-yellow", from("6p/7/7/7/7/7/7/3c3/3R3/7/7/P6 w - - 0 1", "d4d5")),
    ruling("ban-lifted-at-yellow", from("6p/7/7/7/7/7/7/3c3/3G3/7/7/P6 w - - 0 1 status:yellow", "d4d5")),
    ruling("propaganda-only-limits", from("i5p/7/7/7/7/7/3M3/7/7/7/7/P6 w - - 0 1", "d6e7")),
    ruling("strike-need-not-capture", from("6p/7/7/7/7/7/7/7/3C3/7/7/P6 w - - 0 1 status:green", "strike:d4")),
    ruling("strategic-nuke-can-be-captured", from("6p/7/7/7/7/7/7/3s3/3G3/7/7/P6 w - - 0 1", "d4d5")),
    ruling("own-hacker-does-not-jam", from("6p/7/7/3H3/7/7/7/7/7/7/7/PX5 w - - 0 1 status:yellow", "launch:b1e10")),
    ruling("how-infection-behaves", from("6p/7/7/7/7/7/3r3/7/3M3/7/7/P6 w - - 0 1 infected:d6", "d4d6")),
    ruling("bomb-spares-nobody", from("6j/7/7/7/7/2rgs2/3Cp2/7/7/7/7/P6 w - - 0 1 status:yellow", "bomb:d6")),
    ruling("when-anger-is-used", from("6p/7/7/7/7/7/7/7/3C3/7/7/P6 w - - 0 1 angry:d4", "a1a2")),
    ruling("once-for-each-player", from("6p/7/7/7/7/7/3T3/7/7/7/7/P6 w - - 0 1 status:red used:b-bomb", "bomb:d6")),
    ruling("reach", from("6p/5m1/3g3/m6/7/1m5/7/7/7/7/7/PS5 w - - 0 1 status:red", "launch:b1d9")),
    ruling("purge-needs-a-terrorist", opening("purge:e1")),
    ruling("what-a-missing-square-stops", from("6p/7/7/7/7/7/3m3/3*3/3V3/7/7/P6 w - - 0 1", "d4d6")),
    ruling("special-forces-capture", from("6p/7/7/7/7/7/5m1/7/3F3/7/7/P6 w - - 0 1", "d4f6")),
    ruling("drops-are-unlimited", from("6p/7/7/7/7/7/7/7/7/7/1A5/P6 w - - 0 1", "drop:d8a9").after("drop:b2d8 g12g11")),
    ruling("threats-ignore-the-status", from("6p/4t2/3n3/7/7/7/7/7/7/7/3H3/P6 w - - 0 1", "hack:d2d10")),
    ruling("draws", from("7/7/7/7/7/3j3/3T3/3J3/7/7/7/7 w - - 0 1 status:yellow", "bomb:d6")),
];

/// A step that is aimed at its victim counts as a capture. `bomb` does not, since it kills whatever is near.
pub fn capture(captor: Kind, victim: Kind) -> Capture {
    match (captor, victim) {
        (TERRORIST | CIVILIAN, RANGER) => no("ranger-immune"),
        (TERRORIST, _) => only_if("green"),
        (CIVILIAN, _) => only_if("strike"),
        (HACKER, _) if weapons::WEAPONS.contains(&victim) => only_if("hack"),
        (HACKER, _) => no("only-hacks"),
        (PROPAGANDA, TERRORIST) => Capture { why: Some("purge"), ..YES },
        (PROPAGANDA, _) => no("only-purges"),
        (BIOLOGICAL, _) => no("only-infects"),
        (CHEMICAL, GUARD | SPECIAL_FORCES | JOINT_CHIEFS | PRESIDENT) => no("masked"),
        (CHEMICAL, _) if weapons::WEAPONS.contains(&victim) => no("masked"),
        (TACTICAL_NUKE | CHEMICAL, HACKER) => no("jammed"),
        (STRATEGIC_NUKE, PROPAGANDA) => no("never-red"),
        (STRATEGIC_NUKE, HACKER) => only_if("launch-near-hacker"),
        (STRATEGIC_NUKE, _) | (TACTICAL_NUKE, PRESIDENT) => only_if("launch-at-red"),
        (TACTICAL_NUKE | CHEMICAL, _) => only_if("launch-at-yellow"),
        (RANGER, _) => YES,
        (_, CIVILIAN) => only_if("yellow"),
        _ => YES,
    }
}
