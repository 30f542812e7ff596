use crate::board::{Kind, Square, SquareSet};

/// Why something is so: a rule's id and, after a slash, which case of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason(pub &'static str);

impl Reason {
    pub fn rule(self) -> &'static str {
        self.0.split_once('/').map_or(self.0, |(rule, _)| rule)
    }
}

/// Declares reasons, with a list of them all so that a test can ask for the words of each.
macro_rules! reasons {
    ($($name:ident = $key:literal,)*) => {
        $(pub const $name: $crate::variants::Reason = $crate::variants::Reason($key);)*
        #[cfg(test)]
        pub const ALL: &[$crate::variants::Reason] = &[$($name),*];
    };
}

/// A violation, an ending or an objection to a position, as data.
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
    /// Ids of the game's vocabulary, such as a status or a verb.
    pub terms: Vec<&'static str>,
}

impl From<Reason> for Finding {
    fn from(reason: Reason) -> Self {
        let others = SquareSet::default();
        Self { reason, from: None, to: None, focus: None, others, named: None, count: 0, terms: Vec::new() }
    }
}

impl Reason {
    /// A finding about the piece on `from`.
    pub fn by(self, from: Square) -> Finding {
        Finding { from: Some(from), ..self.into() }
    }

    /// A finding about a target, where no one piece acts.
    pub fn at(self, to: Square) -> Finding {
        Finding::from(self).to(to)
    }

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

    pub fn term(mut self, term: &'static str) -> Self {
        self.terms.push(term);
        self
    }

    pub fn squares(&self) -> SquareSet {
        let mut squares = self.others;
        squares.extend([self.from, self.to, self.focus].into_iter().flatten());
        squares
    }
}
