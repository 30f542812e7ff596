//! A step as it was written, and the forms of step that a variant has.

use crate::board::Kind;
use crate::board::Square;

/// A special step of some variant: `verb:squares`.
#[derive(Debug, PartialEq, Eq)]
pub struct Verb {
    pub name: &'static str,
    pub squares: std::ops::RangeInclusive<usize>,
    /// If there are any, the step must end in `=` and one of these letters.
    pub choices: &'static [u8],
    pub example: &'static str,
}

impl Verb {
    pub const fn new(name: &'static str, squares: usize, example: &'static str) -> Self {
        Self { name, squares: squares..=squares, choices: &[], example }
    }
}

/// The forms of step that a variant reads, in addition to two squares such as `e2e4`.
pub struct Dialect {
    pub letters: &'static [Kind],
    pub verbs: &'static [Verb],
    /// The verb that `a1>c3` stands for.
    pub arrow: Option<&'static Verb>,
    /// Whether the origin may be left out, as in SAN.
    pub short_forms: bool,
    /// Whether `e.p.` may follow a step.
    pub en_passant: bool,
}

/// The side of the board toward which a King castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    King,
    Queen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Castling(Wing),
    Plain {
        from: Square,
        to: Square,
    },
    Short {
        file: Option<u8>,
        rank: Option<u8>,
        to: Square,
    },
    /// A Pawn's capture given by its two files alone, as in `ed`.
    Files {
        from: u8,
        to: u8,
    },
    Special {
        verb: &'static Verb,
        first: Square,
        second: Option<Square>,
    },
}

/// One step as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub form: Form,
    /// The piece letter in front.
    pub named: Option<Kind>,
    /// The piece letter behind.
    pub becomes: Option<Kind>,
    pub marks: Marks,
}

/// What the writer of a step says that it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// `x`
    pub capture: bool,
    /// `+`
    pub check: bool,
    /// `#`
    pub mate: bool,
}

impl Token {
    pub fn new(form: Form) -> Self {
        Self { form, named: None, becomes: None, marks: Marks::default() }
    }
}
