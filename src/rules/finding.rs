//! What the rules report, as data: a reason and the squares that it concerns. It becomes a message only on demand.

use super::spec::Spec;
use super::step::Step;
use crate::board::{Color, Grid, Kind, Square, SquareSet};
use crate::text::{Key, Message, Value, keys};

/// Why something is so: a rule's id and, after an underscore, which case of it.
/// It is also the key of its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason(pub &'static str);

impl Reason {
    /// The key of its message. The tests see to it that each reason has words.
    pub fn key(self) -> Key {
        Key(self.0)
    }

    pub fn rule(self) -> &'static str {
        self.0.split_once('_').map_or(self.0, |(rule, _)| rule)
    }
}

/// Declares reasons, with a list of them all so that a test can ask for the words of each.
macro_rules! declare_reasons {
    ($($(#[$attribute:meta])* $name:ident = $key:literal,)*) => {
        $($(#[$attribute])* pub const $name: Reason = Reason($key);)*
        #[cfg(test)]
        pub const ALL: &[Reason] = &[$($(#[$attribute])* $name),*];
    };
}
pub(crate) use declare_reasons;

/// A further argument of a finding's message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Argument {
    /// The id of a term, which each language has words for.
    Term(&'static str),
    /// Notation, which is the same in every language.
    Literal(&'static str),
}

/// A violation, an ending or a fault of a position, as data.
/// The pieces that it concerns are those that stand on its squares.
///
/// Start from a [`Reason`] and add what its message needs: `PATH_BLOCKED.step(from, to).blocker(square)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub reason: Reason,
    /// The piece that acts.
    from: Option<Square>,
    /// The square gone to or aimed at.
    to: Option<Square>,
    /// One more square that matters: a blocker, a King.
    focus: Option<Square>,
    /// Attackers, suppressors, jammers and the like.
    others: SquareSet,
    /// A kind of piece that need not be on the board.
    named: Option<Kind>,
    count: u32,
    /// Further arguments of the message, by name.
    arguments: Vec<(&'static str, Argument)>,
}

impl From<Reason> for Finding {
    /// This and the other constructors are cold: most moves are legal, and should not pay for the code that refuses one.
    #[cold]
    fn from(reason: Reason) -> Self {
        let others = SquareSet::default();
        Self { reason, from: None, to: None, focus: None, others, named: None, count: 0, arguments: Vec::new() }
    }
}

impl Reason {
    /// A finding about the piece on `from`.
    #[cold]
    pub fn piece_on(self, from: Square) -> Finding {
        Finding { from: Some(from), ..self.into() }
    }

    /// A finding about the square gone to or aimed at, where no one piece acts.
    #[cold]
    pub fn target(self, to: Square) -> Finding {
        Finding::from(self).to(to)
    }

    /// A finding about the piece on `from` going to, or aiming at, `to`.
    #[cold]
    pub fn step(self, from: Square, to: Square) -> Finding {
        self.piece_on(from).to(to)
    }

    /// The same for a step that may lack either square, such as `bomb:c3` or `surface:c4`.
    #[cold]
    pub fn any_step(self, step: Step) -> Finding {
        Finding { from: step.from, to: step.to, ..self.into() }
    }
}

impl Finding {
    /// Sets the square gone to or aimed at.
    pub fn to(self, to: impl Into<Option<Square>>) -> Self {
        Self { to: to.into(), ..self }
    }

    /// Sets the one further square that the message speaks of, as `$focus`.
    pub fn focus(self, focus: Square) -> Self {
        Self { focus: Some(focus), ..self }
    }

    /// Sets the pieces that the message lists, as `$others` or `$squares`.
    pub fn others(self, others: SquareSet) -> Self {
        Self { others, ..self }
    }

    /// Puts the focus on the piece that is in the way.
    pub fn blocker(self, blocker: Square) -> Self {
        self.focus(blocker)
    }

    /// Puts the focus on the King or Flag, and lists the pieces that attack it.
    pub fn check(self, royal: Square, checkers: SquareSet) -> Self {
        self.focus(royal).others(checkers)
    }

    /// Sets a kind of piece that the message names, and that need not be on the board.
    pub fn named(self, named: Kind) -> Self {
        Self { named: Some(named), ..self }
    }

    /// The same squares and arguments, for another reason.
    pub fn with_reason(self, reason: Reason) -> Self {
        Self { reason, ..self }
    }

    pub fn count(self, count: u32) -> Self {
        Self { count, ..self }
    }

    /// Adds an argument that each language has words for, under `term-<id>`.
    pub fn term(mut self, name: &'static str, id: &'static str) -> Self {
        self.arguments.push((name, Argument::Term(id)));
        self
    }

    /// Adds an argument that is the same in every language.
    pub fn literal(mut self, name: &'static str, text: &'static str) -> Self {
        self.arguments.push((name, Argument::Literal(text)));
        self
    }

    /// The square of the piece that acts.
    pub fn origin(&self) -> Option<Square> {
        self.from
    }

    /// The square gone to or aimed at.
    pub fn destination(&self) -> Option<Square> {
        self.to
    }

    /// The squares given to [`Self::others`].
    pub fn listed_squares(&self) -> SquareSet {
        self.others
    }

    /// Every square that the finding concerns.
    pub fn squares(&self) -> SquareSet {
        let mut squares = self.others;
        squares.extend([self.from, self.to, self.focus].into_iter().flatten());
        squares
    }

    /// Turns the finding into a message. The arguments named here are those that the Fluent files may use.
    /// `grid` is the board that its squares refer to, and `side` the side that it speaks of.
    pub fn message(&self, spec: &Spec, grid: &Grid, side: Color) -> Message {
        let piece_on = |square: Option<Square>| Some(spec.piece(grid.kind(square?)?));
        let name_on = |square| piece_on(square).map(|piece| piece.name());
        let named = |kind: Kind| match spec.find_piece(kind) {
            Some(piece) => Value::from(piece.name()),
            None => format!("\"{}\"", kind.letter()).into(),
        };
        let placed = |square: Square| match name_on(Some(square)) {
            Some(name) => Value::from(Message::new(keys::PLACED_PIECE).with("piece", name).with("square", square)),
            None => square.into(),
        };
        let others = (!self.others.is_empty()).then_some(self.others);
        let mut message = spec
            .in_its_words(Message::new(self.reason.key()))
            .with("side", side)
            .with("enemy", !side)
            .with("count", self.count)
            .with_some("from", self.from)
            .with_some("to", self.to)
            .with_some("focus", self.focus)
            .with_some("piece", name_on(self.from))
            .with_some("gait", piece_on(self.from).map(|piece| piece.gait()))
            .with_some("target", name_on(self.to))
            .with_some("focus_piece", name_on(self.focus))
            .with_some("named", self.named.map(named))
            .with_some("others", others.map(|others| Value::All(others.iter().map(placed).collect())))
            .with_some("squares", others.map(|others| Value::All(others.iter().map(Value::from).collect())));
        for &(name, argument) in &self.arguments {
            message = match argument {
                Argument::Term(id) => message.with(name, Message::term(id)),
                Argument::Literal(text) => message.with(name, text),
            };
        }
        message
    }
}
