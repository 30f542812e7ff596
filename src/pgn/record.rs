use crate::game::GameResult;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FlawKind {
    Syntax,
    UnknownVariant,
    /// With a sentence for each fault.
    Position(Vec<String>),
    Option,
    TooLarge,
}

/// Why a game cannot be read. It is never a bad move: that is a finding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub kind: FlawKind,
    pub line: usize,
    /// The tag at fault, if one is.
    pub tag: Option<&'static str>,
    pub cause: String,
}

impl Flaw {
    pub(super) fn syntax(line: usize, cause: impl Into<String>) -> Self {
        Self { kind: FlawKind::Syntax, line, tag: None, cause: cause.into() }
    }

    pub fn message(&self) -> String {
        format!("Line {}: {}", self.line, self.cause)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
}

/// One game of a file, as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Where the game starts, counted from 1.
    pub line: usize,
    pub tags: Vec<Tag>,
    /// The main line, each move followed by a space.
    pub(super) movetext: String,
    /// How many moves the game has, including any beyond the limit.
    pub move_count: usize,
    /// The result that ends the movetext, with its line.
    pub(super) result: Option<(Option<GameResult>, usize)>,
    /// The first flaw found.
    pub(super) flaw: Option<Flaw>,
}

impl Record {
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.movetext.split_ascii_whitespace()
    }

    /// About how much memory the record holds.
    pub fn weight(&self) -> usize {
        size_of::<Self>() + self.movetext.len() + self.tags.iter().map(Tag::weight).sum::<usize>()
    }

    pub(super) fn spoil(&mut self, flaw: Flaw) {
        self.flaw.get_or_insert(flaw);
    }
}

impl Tag {
    pub(super) fn weight(&self) -> usize {
        size_of::<Self>() + self.name.len() + self.value.len()
    }
}
