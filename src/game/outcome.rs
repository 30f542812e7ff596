//! How a game ended, and how it is said to have ended.

use crate::board::Color;
use crate::board::token::plain_characters;
use crate::rules::{Ending, Finding};
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win(Color),
    Draw,
    /// Both sides lose.
    DoubleForfeit,
}

impl GameResult {
    pub fn id(self) -> &'static str {
        match self {
            Self::Win(Color::White) => "1-0",
            Self::Win(Color::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::DoubleForfeit => "0-0",
        }
    }

    pub fn winner(self) -> Option<Color> {
        if let Self::Win(winner) = self { Some(winner) } else { None }
    }
}

/// A result as it is written down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Claim {
    /// `None` for `*`.
    pub result: Option<GameResult>,
    /// Whether it is written with signs, as `+:-`: the loser did not play.
    pub by_default: bool,
}

impl Claim {
    pub fn parse(text: &str) -> Option<Self> {
        let text = plain_characters(text).replace(' ', "");
        let result = match text.as_str() {
            "*" => return Some(Self::default()),
            "1-0" | "1:0" | "+:-" => GameResult::Win(Color::White),
            "0-1" | "0:1" | "-:+" => GameResult::Win(Color::Black),
            "1/2-1/2" | "½-½" | "½:½" | "1/2" | "½" | "0.5-0.5" | "1⁄2-1⁄2" => GameResult::Draw,
            "0-0" | "0:0" | "-:-" => GameResult::DoubleForfeit,
            _ => return None,
        };
        Some(Self { result: Some(result), by_default: text.starts_with(['+', '-']) })
    }

    pub fn is_double_forfeit(self) -> bool {
        self.result == Some(GameResult::DoubleForfeit)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub result: GameResult,
    pub finding: Finding,
    /// The side that the finding speaks of: the winner or, in a draw, the side that brought it about.
    pub subject: Color,
    /// A further sentence, such as a proof.
    pub why: Option<Box<Message>>,
}

impl Outcome {
    pub(super) fn new(ending: Ending, subject_of_a_draw: Color) -> Self {
        Self {
            result: ending.winner.map_or(GameResult::Draw, GameResult::Win),
            finding: ending.finding,
            subject: ending.winner.unwrap_or(subject_of_a_draw),
            why: None,
        }
    }

    pub(super) fn because(self, why: Option<Message>) -> Self {
        Self { why: why.map(Box::new), ..self }
    }

    pub fn reason(&self) -> &'static str {
        self.finding.reason.rule()
    }
}
