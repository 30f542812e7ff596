//! The entries of a variant's rulebook. Their titles and texts are in the Fluent files, under `rule-<id>`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    /// What a newcomer asks first, and how a game is run.
    General,
    Piece,
    /// A part of the variant that is neither a piece nor a violation, such as the blitz.
    Mechanic,
    Ending,
    Violation,
    /// Move text that cannot be judged.
    Input,
    Ruling,
}

/// Whose rule it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Published,
    Arbiter,
}

/// A request that shows a rule at work.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub position: Option<&'static str>,
    /// Separated by spaces.
    pub moves: &'static str,
    pub options: &'static [(&'static str, &'static str)],
    pub action: Action,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// A move to adjudicate.
    Play(&'static str),
    /// An outside ending to replay, as in a PGN tag.
    End(&'static str),
    /// An incident to rule on, such as `draw-offer white`.
    Report(&'static str),
    /// The position is only described.
    Show,
}

/// An example that plays a move from the starting position.
pub const fn opening(play: &'static str) -> Example {
    Example { position: None, moves: "", options: &[], action: Action::Play(play) }
}

/// An example that plays a move from the given position.
pub const fn from(position: &'static str, play: &'static str) -> Example {
    Example { position: Some(position), ..opening(play) }
}

/// An example that ends the game from outside the board, as with `timeout white`.
pub const fn ended(ending: &'static str) -> Example {
    Example { action: Action::End(ending), ..opening("") }
}

#[cfg(any(feature = "api", test))]
const fn general(id: &'static str, action: Action) -> Entry {
    Entry::new(Topic::General, id, Example { action, ..opening("") })
}

impl Example {
    pub const fn at(self, position: &'static str) -> Self {
        Self { position: Some(position), ..self }
    }

    pub const fn after(self, moves: &'static str) -> Self {
        Self { moves, ..self }
    }

    pub const fn with(self, options: &'static [(&'static str, &'static str)]) -> Self {
        Self { options, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub id: &'static str,
    pub topic: Topic,
    pub source: Source,
    pub example: Example,
    /// For a piece: whether `note-<id>` adds to how it moves.
    pub has_note: bool,
}

impl Entry {
    const fn new(topic: Topic, id: &'static str, example: Example) -> Self {
        Self { id, topic, source: Source::Published, example, has_note: false }
    }

    pub const fn with_a_note(self) -> Self {
        Self { has_note: true, ..self }
    }

    /// Marks a rule that is not in the published text.
    pub const fn ours(self) -> Self {
        Self { source: Source::Arbiter, ..self }
    }
}

pub const fn piece(id: &'static str, example: Example) -> Entry {
    Entry::new(Topic::Piece, id, example)
}

pub const fn mechanic(id: &'static str, example: Example) -> Entry {
    Entry::new(Topic::Mechanic, id, example)
}

pub const fn ending(id: &'static str, example: Example) -> Entry {
    Entry::new(Topic::Ending, id, example)
}

pub const fn violation(id: &'static str, example: Example) -> Entry {
    Entry::new(Topic::Violation, id, example)
}

pub const fn input(id: &'static str, example: Example) -> Entry {
    Entry::new(Topic::Input, id, example).ours()
}

pub const fn ruling(id: &'static str, example: Example) -> Entry {
    Entry::new(Topic::Ruling, id, example).ours()
}

#[cfg(any(feature = "api", test))]
const SHOWN: Example = Example { action: Action::Show, ..opening("") };

/// The entries whose examples work in any variant. Each variant has its own words for the first three.
#[cfg(any(feature = "api", test))]
pub const EVERY_VARIANT: &[Entry] = &[
    general("differences", Action::Show),
    general("start", Action::Show),
    general("captures", Action::Show),
    Entry::new(Topic::General, "clocks", SHOWN.with(&[("time_control", "180+2")])).ours(),
    general("draw-offers", Action::Report("draw-offer white")).ours(),
    general("incidents", Action::Report("illegal-move white")).ours(),
    general("not-ruled", Action::Show).ours(),
    violation("no-piece", opening("e6e7")),
    input("unreadable-move", opening("e2z9")),
    ending("resignation", ended("resignation black")).ours(),
    ending("forfeit", ended("forfeit white")).ours(),
    ending("agreement", ended("agreement")).ours(),
    ending("timeout", ended("timeout white")).ours(),
    ending("illegal-move", ended("illegal-move white e6e7")).ours(),
    ending("adjudication", ended("adjudication 1-0")).ours(),
    ending("no-show", ended("no-show white")).ours(),
    ending("double-forfeit", ended("double-forfeit")).ours(),
    ending("disconnect", ended("disconnect white")).ours(),
    ending("abort", ended("abort")).ours(),
];

/// A variant's own entries, and those of every variant for which it has none of its own, by topic.
#[cfg(any(feature = "api", test))]
pub fn entries(own: &[&'static [Entry]]) -> Vec<&'static Entry> {
    let own = own.iter().copied().flatten();
    let shared = EVERY_VARIANT.iter().filter(|shared| own.clone().all(|entry| entry.id != shared.id));
    let mut entries: Vec<_> = own.clone().chain(shared).collect();
    entries.sort_by_key(|entry| entry.topic);
    entries
}
