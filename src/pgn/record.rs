use crate::game::GameResult;
use crate::rules::{PositionError, Spec};
use crate::text::{Lang, Localizer, Message};

#[derive(Clone)]
pub enum PgnErrorKind {
    Syntax,
    UnknownVariant,
    Position(&'static Spec, PositionError),
    Option,
    TooLarge,
}

/// Why a game cannot be read. It is never a bad move: that is a violation.
#[derive(Clone)]
pub struct PgnError {
    pub kind: PgnErrorKind,
    pub line: usize,
    /// The tag at fault, if one is.
    pub tag: Option<&'static str>,
    pub cause: Message,
}

impl PgnError {
    pub(super) fn syntax(line: usize, cause: Message) -> Self {
        Self { kind: PgnErrorKind::Syntax, line, tag: None, cause }
    }

    pub fn message(&self, lang: Lang) -> String {
        let localizer = match self.kind {
            PgnErrorKind::Position(spec, _) => spec.localizer(lang),
            _ => Localizer::common(lang),
        };
        localizer.format(&Message::new("pgn-error").with("line", self.line).with("cause", self.cause.clone()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
}

/// One game of a file, as text.
#[derive(Clone, Default)]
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
    /// The first error found.
    pub(super) error: Option<PgnError>,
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

    pub(super) fn spoil(&mut self, error: PgnError) {
        self.error.get_or_insert(error);
    }
}

impl Tag {
    pub(super) fn weight(&self) -> usize {
        size_of::<Self>() + self.name.len() + self.value.len()
    }
}
