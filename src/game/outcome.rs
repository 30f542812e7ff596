//! How a game ended.

use crate::board::Color;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub result: GameResult,
    pub finding: Finding,
    /// The side that the finding speaks of: the winner or, in a draw, the side that brought it about.
    pub subject: Color,
    /// A further sentence, such as a proof.
    pub why: Option<Box<Message>>,
    /// Whether it would be a draw if a search that ended undecided had found a proof.
    pub is_unproved: bool,
}

impl Outcome {
    pub(super) fn new(ending: Ending, subject_of_a_draw: Color) -> Self {
        Self {
            result: ending.winner.map_or(GameResult::Draw, GameResult::Win),
            finding: ending.finding,
            subject: ending.winner.unwrap_or(subject_of_a_draw),
            why: None,
            is_unproved: false,
        }
    }

    pub(super) fn because(self, why: Option<Message>) -> Self {
        Self { why: why.map(Box::new), ..self }
    }

    pub fn reason(&self) -> &'static str {
        self.finding.reason.rule()
    }
}
