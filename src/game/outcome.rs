use crate::board::Color;
use crate::board::token::plain_characters;
use crate::rules::options::Timeout;
use crate::rules::reasons::{AGREEMENT, FORFEIT, RESIGNATION, TIMEOUT};
use crate::rules::{Ending, Finding, Rules};

/// Who won, if anyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult(pub Option<Color>);

impl GameResult {
    pub fn id(self) -> &'static str {
        match self.0 {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        }
    }

    /// Reads a claim. `*` is `Some(None)`: no claim.
    pub fn parse_claim(text: &str) -> Option<Option<Self>> {
        Some(Some(Self(match plain_characters(text).replace(' ', "").as_str() {
            "*" => return Some(None),
            "1-0" | "1:0" => Some(Color::White),
            "0-1" | "0:1" => Some(Color::Black),
            "1/2-1/2" | "½-½" | "½:½" | "1/2" | "½" | "0.5-0.5" | "1⁄2-1⁄2" => None,
            _ => return None,
        })))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub result: GameResult,
    pub finding: Finding,
    /// The side that the finding speaks of: the winner or, in a draw, the side that brought it about.
    pub subject: Color,
}

impl Outcome {
    pub(super) fn new(ending: Ending, subject_of_a_draw: Color) -> Self {
        let subject = ending.winner.unwrap_or(subject_of_a_draw);
        Self { result: GameResult(ending.winner), finding: ending.finding, subject }
    }

    pub fn reason(&self) -> &'static str {
        self.finding.reason.rule()
    }
}

/// An end that does not show on the board. The colour is the side that resigns, forfeits or runs out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutsideEnding {
    Resignation(Color),
    Forfeit(Color),
    Timeout(Color),
    Agreement,
}

impl OutsideEnding {
    pub const KINDS: [&'static str; 4] = [RESIGNATION.0, FORFEIT.0, TIMEOUT.0, AGREEMENT.0];

    pub const FORMS: &'static str = "resignation, forfeit or timeout with white or black, or agreement alone";

    pub fn from_parts(kind: &str, by: Option<&str>) -> Option<Self> {
        let by = match by {
            Some(text) => Some(Color::parse(text.trim())?),
            None => None,
        };
        let endings = match by {
            Some(by) => vec![Self::Resignation(by), Self::Forfeit(by), Self::Timeout(by)],
            None => vec![Self::Agreement],
        };
        endings.into_iter().find(|ending| ending.parts().0.eq_ignore_ascii_case(kind.trim()))
    }

    /// Reads `timeout white` or `agreement`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        Self::from_parts(words.next()?, words.next()).filter(|_| words.next().is_none())
    }

    pub fn parts(self) -> (&'static str, Option<Color>) {
        match self {
            Self::Resignation(by) => (RESIGNATION.0, Some(by)),
            Self::Forfeit(by) => (FORFEIT.0, Some(by)),
            Self::Timeout(by) => (TIMEOUT.0, Some(by)),
            Self::Agreement => (AGREEMENT.0, None),
        }
    }

    pub(super) fn outcome(self, position: &impl Rules, timeout: Timeout) -> Outcome {
        let ending = match self {
            Self::Resignation(by) => Ending::win(!by, RESIGNATION),
            Self::Forfeit(by) => Ending::win(!by, FORFEIT),
            Self::Timeout(by) => match position.lacks_material(!by).filter(|_| timeout != Timeout::Loss) {
                Some(reason) => Ending::draw(reason),
                None => Ending::win(!by, TIMEOUT),
            },
            Self::Agreement => Ending::draw(AGREEMENT),
        };
        Outcome::new(ending, self.parts().1.unwrap_or(position.side()))
    }
}
