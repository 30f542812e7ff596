use crate::board::{Kind, Square, SquareSet};

/// Why something is so: a rule's id and, after an underscore, which case of it.
/// It is also the key of its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason(pub &'static str);

impl Reason {
    pub fn rule(self) -> &'static str {
        self.0.split_once('_').map_or(self.0, |(rule, _)| rule)
    }
}

/// Declares reasons, with a list of them all so that a test can ask for the words of each.
macro_rules! declare_reasons {
    ($($name:ident = $key:literal,)*) => {
        $(pub const $name: Reason = Reason($key);)*
        #[cfg(test)]
        pub const ALL: &[Reason] = &[$($name),*];
    };
}
pub(crate) use declare_reasons;

/// A further argument of a finding's message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The id of a term, which each language has words for.
    Term(&'static str),
    /// Notation, which is the same in every language.
    Literal(&'static str),
}

/// A violation, an ending or a fault of a position, as data.
/// The pieces that it concerns are those that stand on its squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub reason: Reason,
    /// The piece that acts.
    pub from: Option<Square>,
    /// The square gone to or aimed at.
    pub to: Option<Square>,
    /// One more square that matters: a blocker, a King.
    pub focus: Option<Square>,
    /// Attackers, suppressors, jammers and the like.
    pub others: SquareSet,
    /// A kind of piece that need not be on the board.
    pub named: Option<Kind>,
    pub count: u32,
    /// Further arguments of the message, by name.
    pub arguments: Vec<(&'static str, Argument)>,
}

impl From<Reason> for Finding {
    /// Most moves are legal, so the code that refuses one is kept out of their way.
    #[cold]
    fn from(reason: Reason) -> Self {
        let others = SquareSet::default();
        Self { reason, from: None, to: None, focus: None, others, named: None, count: 0, arguments: Vec::new() }
    }
}

impl Reason {
    /// A finding about the piece on `from`.
    #[cold]
    pub fn by(self, from: Square) -> Finding {
        Finding { from: Some(from), ..self.into() }
    }

    /// A finding about a target, where no one piece acts.
    #[cold]
    pub fn at(self, to: Square) -> Finding {
        Finding::from(self).to(to)
    }

    #[cold]
    pub fn step(self, from: Square, to: Square) -> Finding {
        self.by(from).to(to)
    }
}

impl Finding {
    pub fn to(self, to: impl Into<Option<Square>>) -> Self {
        Self { to: to.into(), ..self }
    }

    pub fn focus(self, focus: Square) -> Self {
        Self { focus: Some(focus), ..self }
    }

    pub fn others(self, others: SquareSet) -> Self {
        Self { others, ..self }
    }

    pub fn named(self, named: Kind) -> Self {
        Self { named: Some(named), ..self }
    }

    pub fn count(self, count: u32) -> Self {
        Self { count, ..self }
    }

    pub fn term(mut self, name: &'static str, id: &'static str) -> Self {
        self.arguments.push((name, Argument::Term(id)));
        self
    }

    pub fn literal(mut self, name: &'static str, text: &'static str) -> Self {
        self.arguments.push((name, Argument::Literal(text)));
        self
    }

    pub fn squares(&self) -> SquareSet {
        let mut squares = self.others;
        squares.extend([self.from, self.to, self.focus].into_iter().flatten());
        squares
    }
}
