//! The rules as they are served.

use super::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Piece,
    /// A part of the game that is neither a piece nor a violation, such as the blitz.
    Mechanic,
    Violation,
    Ending,
    Ruling,
    /// Move text that cannot be judged.
    Input,
}

impl Topic {
    pub const ALL: [Self; 6] = [Self::Piece, Self::Mechanic, Self::Ending, Self::Violation, Self::Input, Self::Ruling];

    pub fn id(self) -> &'static str {
        match self {
            Self::Piece => "piece",
            Self::Mechanic => "mechanic",
            Self::Violation => "violation",
            Self::Ending => "ending",
            Self::Ruling => "ruling",
            Self::Input => "input",
        }
    }

    pub fn heading(self) -> Text {
        match self {
            Self::Piece => t("Pieces", "棋子"),
            Self::Mechanic => t("Play", "玩法"),
            Self::Violation => t("Violations", "违规"),
            Self::Ending => t("Endings", "终局"),
            Self::Ruling => t("Our rulings", "我们的裁定"),
            Self::Input => t("Move text", "着法文本"),
        }
    }
}

/// Whose rule it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Inventor,
    Arbiter,
}

/// A request that shows a rule at work. An empty field is left out of it.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub position: &'static str,
    /// Separated by spaces.
    pub moves: &'static str,
    /// One `name=value`.
    pub option: &'static str,
    /// The move to adjudicate, unless there is an `ending` to replay.
    pub play: &'static str,
    pub ending: &'static str,
}

pub const fn from(position: &'static str, play: &'static str) -> Example {
    Example { position, moves: "", option: "", play, ending: "" }
}

pub const fn opening(play: &'static str) -> Example {
    from("", play)
}

pub const fn ended(position: &'static str, ending: &'static str) -> Example {
    Example { ending, ..from(position, "") }
}

impl Example {
    pub const fn after(self, moves: &'static str) -> Self {
        Self { moves, ..self }
    }

    pub const fn with(self, option: &'static str) -> Self {
        Self { option, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Rule {
    pub id: &'static str,
    pub topic: Topic,
    pub origin: Origin,
    pub title: Text,
    pub text: Text,
    pub example: Example,
}

impl Rule {
    pub const fn new(topic: Topic, id: &'static str, title: Text, text: Text, example: Example) -> Self {
        let origin = if matches!(topic, Topic::Ruling | Topic::Input) { Origin::Arbiter } else { Origin::Inventor };
        Self { id, topic, origin, title, text, example }
    }

    /// Marks a rule that is not in the inventor's text.
    pub const fn ours(self) -> Self {
        Self { origin: Origin::Arbiter, ..self }
    }

    /// A common rule, with an example from one game.
    pub const fn shown_by(self, example: Example) -> Self {
        Self { example, ..self }
    }
}

pub const fn violation(id: &'static str, title: Text, text: Text, example: Example) -> Rule {
    Rule::new(Topic::Violation, id, title, text, example)
}

pub const fn ending(id: &'static str, title: Text, text: Text, example: Example) -> Rule {
    Rule::new(Topic::Ending, id, title, text, example)
}

pub const fn mechanic(id: &'static str, title: Text, text: Text, example: Example) -> Rule {
    Rule::new(Topic::Mechanic, id, title, text, example)
}

pub const fn ruling(id: &'static str, question: Text, answer: Text, example: Example) -> Rule {
    Rule::new(Topic::Ruling, id, question, answer, example)
}

/// A rule or a piece, in one language.
pub struct Entry {
    pub id: &'static str,
    pub topic: Topic,
    pub origin: Origin,
    pub title: &'static str,
    pub text: String,
    pub example: Example,
}
