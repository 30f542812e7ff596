//! One step of a move, in the form that all variants share.

use std::fmt;

use crate::board::{Kind, Label, Size, Square};
use crate::notation::token::{Dialect, Form, Token};

/// One action of a piece. A move of chess is one step, and a turn of Engagement Chess may have twenty.
///
/// Steps come from a [`Turn`](crate::Turn) or a [`Move`](crate::Move), and print in canonical form.
///
/// ```
/// # use warchess_arbiter::{Game, Variant};
/// let mut game = Game::start(Variant::find("world-war").unwrap());
/// let step = game.play("a1>c3")?.canonical.steps()[0];
/// assert_eq!((step.verb(), step.to()), (Some("blitz"), Some("c3".parse()?)));
/// assert_eq!(step.to_string(), "blitz:a1c3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// Lists of steps are sorted by these fields, so their order matters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    pub(crate) verb: Option<&'static str>,
    pub(crate) from: Option<Square>,
    pub(crate) to: Option<Square>,
    pub(crate) becomes: Option<Kind>,
    pub(crate) castles: bool,
    pub(crate) ends_move: bool,
    /// Chess writes a promotion as UCI does: `e7e8q`, and not `e7e8=Q`.
    pub(crate) is_uci: bool,
}

impl Step {
    pub(crate) fn plain(from: Square, to: Square) -> Self {
        Self {
            verb: None,
            from: Some(from),
            to: Some(to),
            becomes: None,
            castles: false,
            ends_move: true,
            is_uci: false,
        }
    }

    pub(crate) fn special(verb: &'static str, from: impl Into<Option<Square>>, to: impl Into<Option<Square>>) -> Self {
        let (verb, from, to) = (Some(verb), from.into(), to.into());
        Self { verb, from, to, becomes: None, castles: false, ends_move: true, is_uci: false }
    }

    /// The name of a special action, such as `blitz` or `fire`. `None` for a piece that just goes from one square to another.
    pub fn verb(self) -> Option<&'static str> {
        self.verb
    }

    /// The square of the piece that acts. `None` for one that comes from off the board.
    pub fn from(self) -> Option<Square> {
        self.from
    }

    /// The square gone to or aimed at, if there is one.
    pub fn to(self) -> Option<Square> {
        self.to
    }

    /// The piece that is chosen in a promotion, an exchange or a draft.
    pub fn becomes(self) -> Option<Kind> {
        self.becomes
    }

    /// Whether the King castles.
    pub fn castles(self) -> bool {
        self.castles
    }

    /// Whether no step may follow this one.
    pub fn ends_move(self) -> bool {
        self.ends_move
    }

    /// The step's verb, `castle` or `move`.
    pub fn kind(self) -> &'static str {
        self.verb.unwrap_or(if self.castles { "castle" } else { "move" })
    }

    pub(crate) fn canonical(self) -> Label {
        let mut text = Label::new();
        if let Some(verb) = self.verb {
            text.push_str(verb);
            text.push(':');
        }
        for square in [self.from, self.to].into_iter().flatten() {
            square.write(&mut text);
        }
        match self.becomes {
            Some(kind) if self.is_uci => text.push(kind.letter().to_ascii_lowercase()),
            becomes => write_becomes(becomes, &mut text),
        }
        text
    }

    /// What its canonical form would be read as. `None` for a step of another variant, or of a larger board.
    pub(super) fn token(self, dialect: &Dialect, size: Size) -> Option<Token> {
        let (first, second) = (self.from.or(self.to)?, self.from.and(self.to));
        let form = match self.verb {
            None => Form::Plain { from: first, to: second? },
            Some(name) => Form::Special { verb: dialect.verbs.iter().find(|verb| verb.name == name)?, first, second },
        };
        let is_on_the_board = size.contains(first) && second.is_none_or(|second| size.contains(second));
        is_on_the_board.then(|| Token { becomes: self.becomes, ..Token::new(form) })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.canonical())
    }
}

crate::board::shown_as_text!(Step);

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
