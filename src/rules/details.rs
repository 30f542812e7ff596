//! What a variant shows of a position besides its pieces: marks on squares, and facts such as the status.

use crate::board::{Color, Square, SquareSet};
use crate::text::{Localizer, Message};

/// The marks on the board.
#[derive(Clone, Debug, Default)]
pub struct Details {
    /// Each mark that pieces can have, and where those that have it stand.
    pub marks: Vec<(&'static str, SquareSet)>,
    pub contaminated: SquareSet,
}

impl Details {
    pub fn marks_on(&self, square: Square) -> impl Iterator<Item = &'static str> {
        self.marks.iter().filter(move |(_, squares)| squares.contains(square)).map(|(mark, _)| *mark)
    }

    /// The marks of pieces, and those of squares.
    pub fn all_marks(&self) -> impl Iterator<Item = (&'static str, SquareSet)> {
        self.marks.iter().copied().chain([("contaminated", self.contaminated)])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FactValues {
    /// Ids that each language has words for.
    Terms,
    /// Squares, letters or verbs.
    Notation,
    /// Moves. They are left out once the game is over.
    Moves,
}

/// Something that is true of the position or of one side, such as the status or the pieces that may be crowned.
#[derive(Clone, Debug)]
pub struct Fact {
    pub id: &'static str,
    pub color: Option<Color>,
    pub kind: FactValues,
    pub values: Vec<String>,
}

impl Fact {
    pub fn new(
        id: &'static str,
        color: impl Into<Option<Color>>,
        kind: FactValues,
        values: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        Self { id, color: color.into(), kind, values: values.into_iter().map(|value| value.to_string()).collect() }
    }

    /// The fact on one line: `effective status (White): green`.
    pub fn line(&self, localizer: Localizer) -> String {
        let term = |id: &str| localizer.format(&Message::term(id));
        let owner = self.color.map(|color| format!(" ({})", term(color.id()))).unwrap_or_default();
        let value = |value: &String| if self.kind == FactValues::Terms { term(value) } else { value.clone() };
        format!("{}{owner}: {}", term(self.id), self.values.iter().map(value).collect::<Vec<_>>().join(", "))
    }
}
