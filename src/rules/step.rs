//! What the steps of all variants have in common, and how they are written.

use crate::board::{Kind, Label, Square};

/// A step of any variant. Lists of steps are sorted by these fields, so their order matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StepFacts {
    pub verb: Option<&'static str>,
    pub from: Option<Square>,
    pub to: Option<Square>,
    pub becomes: Option<Kind>,
    pub castles: bool,
    pub ends_move: bool,
}

impl StepFacts {
    pub fn plain(from: Square, to: Square) -> Self {
        Self { verb: None, from: Some(from), to: Some(to), becomes: None, castles: false, ends_move: true }
    }

    pub fn special(verb: &'static str, from: impl Into<Option<Square>>, to: impl Into<Option<Square>>) -> Self {
        Self { verb: Some(verb), from: from.into(), to: to.into(), becomes: None, castles: false, ends_move: true }
    }

    /// The step's verb, `castle` or `move`.
    pub fn kind(self) -> &'static str {
        self.verb.unwrap_or(if self.castles { "castle" } else { "move" })
    }

    #[inline(always)]
    pub fn canonical(self) -> Label {
        let mut text = Label::new();
        if let Some(verb) = self.verb {
            text.push_str(verb);
            text.push(':');
        }
        if let Some(from) = self.from {
            from.write(&mut text);
        }
        if let Some(to) = self.to {
            to.write(&mut text);
        }
        write_becomes(self.becomes, &mut text);
        text
    }
}

#[inline(always)]
pub fn write_becomes(becomes: Option<Kind>, text: &mut Label) {
    if let Some(kind) = becomes {
        text.push('=');
        text.push(kind.letter());
    }
}

/// `Nb4-d5`, `e5xf5`.
pub fn long_algebraic(letter: Option<Kind>, from: Square, to: Square, capture: bool) -> Label {
    let mut text = Label::new();
    if let Some(kind) = letter {
        text.push(kind.letter());
    }
    from.write(&mut text);
    text.push(if capture { 'x' } else { '-' });
    to.write(&mut text);
    text
}
