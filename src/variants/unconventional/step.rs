//! The kinds of step, and the verbs that they are written with.

use crate::board::{Kind, Square};
use crate::notation::token::{Form, Token, Verb};
use crate::rules::Step;

pub const VERBS: [Verb; 11] = [
    Verb { choices: b"MRA", ..Verb::new("draft", 1, "draft:c3=M (or =R, =A)") },
    Verb { squares: 1..=2, ..Verb::new("strike", 1, "strike:c3 or strike:c3d4") },
    Verb::new("infiltrate", 1, "infiltrate:d9"),
    Verb::new("bomb", 1, "bomb:c3"),
    Verb::new("launch", 2, "launch:a1e10"),
    Verb::new("hack", 2, "hack:d2b12"),
    Verb::new("purge", 1, "purge:e1"),
    Verb::new("burrow", 1, "burrow:g2"),
    Verb::new("surface", 1, "surface:c4"),
    Verb::new("drop", 2, "drop:b2e8"),
    Verb::new("enrage", 1, "enrage:c3"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompactStep {
    Move(Square, Square),
    Draft(Square, Kind),
    Strike(Square, Option<Square>),
    Infiltrate(Square),
    Bomb(Square),
    Launch(Square, Square),
    Hack(Square, Square),
    Purge(Square),
    Burrow(Square),
    Surface(Square),
    Drop(Square, Square),
    Enrage(Square),
}

impl CompactStep {
    pub fn read(token: &Token) -> Option<Self> {
        let (verb, first, second) = match token.form {
            Form::Plain { from, to } => return Some(Self::Move(from, to)),
            Form::Special { verb, first, second } => (verb, first, second),
            _ => return None,
        };
        Some(match verb.name {
            "draft" => Self::Draft(first, token.becomes?),
            "strike" => Self::Strike(first, second),
            "infiltrate" => Self::Infiltrate(first),
            "bomb" => Self::Bomb(first),
            "launch" => Self::Launch(first, second?),
            "hack" => Self::Hack(first, second?),
            "purge" => Self::Purge(first),
            "burrow" => Self::Burrow(first),
            "surface" => Self::Surface(first),
            "drop" => Self::Drop(first, second?),
            "enrage" => Self::Enrage(first),
            _ => return None,
        })
    }

    pub fn facts(self) -> Step {
        match self {
            Self::Move(from, to) => Step::plain(from, to),
            Self::Draft(from, kind) => Step { becomes: Some(kind), ..Step::special("draft", from, None) },
            Self::Strike(from, to) => Step::special("strike", from, to),
            Self::Infiltrate(to) => Step::special("infiltrate", None, to),
            Self::Bomb(from) => Step::special("bomb", from, None),
            Self::Launch(from, to) => Step::special("launch", from, to),
            Self::Hack(from, to) => Step::special("hack", from, to),
            Self::Purge(from) => Step::special("purge", from, None),
            Self::Burrow(from) => Step::special("burrow", from, None),
            Self::Surface(to) => Step::special("surface", None, to),
            Self::Drop(from, to) => Step::special("drop", from, to),
            Self::Enrage(from) => Step { ends_move: false, ..Step::special("enrage", from, None) },
        }
    }
}
