//! A result as it is written down.

use std::str::FromStr;

use super::outcome::GameResult;
use crate::board::{Color, ParseError, read_from_text};
use crate::notation::typeset::plain_characters;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WrittenResult {
    /// `*`, or nothing.
    #[default]
    Open,
    Score(GameResult),
    /// Written with signs, as `+:-`: the loser did not play.
    Forfeit(GameResult),
    /// Half a point for this side and none for the other, as `1/2-0`. No outcome of ours gives that.
    Split(Color),
}

impl WrittenResult {
    pub fn parse(text: &str) -> Option<Self> {
        let [white_wins, black_wins] = Color::BOTH.map(GameResult::Win);
        let text = plain_characters(text).replace(' ', "");
        Some(match text.as_str() {
            "*" => Self::Open,
            "+:-" | "+--" | "+/-" => Self::Forfeit(white_wins),
            "-:+" | "--+" | "-/+" => Self::Forfeit(black_wins),
            "-:-" | "-/-" => Self::Forfeit(GameResult::DoubleForfeit),
            "1/2" | "½" => Self::Score(GameResult::Draw),
            _ => {
                let (white, black) = text.split_once(['-', ':'])?;
                match (half_points(white)?, half_points(black)?) {
                    (2, 0) => Self::Score(white_wins),
                    (0, 2) => Self::Score(black_wins),
                    (1, 1) => Self::Score(GameResult::Draw),
                    (0, 0) => Self::Score(GameResult::DoubleForfeit),
                    (1, 0) => Self::Split(Color::White),
                    (0, 1) => Self::Split(Color::Black),
                    _ => return None,
                }
            }
        })
    }

    /// The result that an outcome can be held against.
    pub fn result(self) -> Option<GameResult> {
        match self {
            Self::Score(result) | Self::Forfeit(result) => Some(result),
            Self::Open | Self::Split(_) => None,
        }
    }

    /// The usual way to write it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Open => "*",
            Self::Score(result) | Self::Forfeit(result) => result.id(),
            Self::Split(Color::White) => "1/2-0",
            Self::Split(Color::Black) => "0-1/2",
        }
    }

    /// The same, but a forfeit keeps its signs.
    pub fn written(self) -> &'static str {
        match self {
            Self::Forfeit(GameResult::Win(Color::White)) => "+:-",
            Self::Forfeit(GameResult::Win(Color::Black)) => "-:+",
            _ => self.id(),
        }
    }

    /// Whether PGN's movetext has a word for it. Where it has none, the movetext ends in `*`.
    pub fn is_standard(self) -> bool {
        matches!(self, Self::Open | Self::Score(GameResult::Win(_) | GameResult::Draw))
    }
}

/// One side's score. `1.0` is none, since `1.0-0` is a move number and a castling.
fn half_points(text: &str) -> Option<u8> {
    match text {
        "0" => Some(0),
        "1/2" | "1⁄2" | "½" | "0.5" | "0,5" => Some(1),
        "1" => Some(2),
        _ => None,
    }
}

impl FromStr for GameResult {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        WrittenResult::parse(text).and_then(WrittenResult::result).ok_or(ParseError("a result such as 1-0 or 1/2-1/2"))
    }
}

read_from_text!(GameResult);
