//! The list of variants.

use std::any::Any;
use std::borrow::Cow;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use super::any_game::Game;
use super::history::{self, History};
use crate::board::{Setup, SquareSet};
use crate::rules::options::OptionSpec;
use crate::rules::{Options, PositionError, Spec, read_setup};
use crate::search::Prospects;
use crate::text::{Message, echo, nearest, quote};
use crate::variants::{chess, engagement, mwchess, unconventional, world_war};

/// Work that needs a game's own types, to play many moves without text or allocation.
pub trait Task {
    type Output;

    fn run<R: Prospects>(self, game: &History<R>) -> Self::Output;
}

/// Declares the variants, so that the list and the way back from `dyn Game` to its type cannot drift apart.
macro_rules! variants {
    ($($rules:ty),*) => {
        static VARIANTS: [Variant; [$(stringify!($rules)),*].len()] = [$(Variant::of::<$rules>()),*];

        pub fn run_on<T: Task>(game: &dyn Game, task: T) -> T::Output {
            $(if let Some(game) = (game as &dyn Any).downcast_ref::<History<$rules>>() {
                return task.run(game);
            })*
            unreachable!("every game is started by a variant of this list")
        }
    };
}

variants!(
    mwchess::MwChess,
    world_war::WorldWar,
    engagement::Engagement,
    unconventional::Unconventional,
    chess::Chess,
    chess::Chess960
);

type Start = fn(&Setup, Options, bool) -> Result<Box<dyn Game>, PositionError>;

/// One of the games that are refereed.
pub struct Variant {
    pub(crate) spec: &'static Spec,
    start: Start,
    /// The start, read once, since most games of a file begin there.
    start_setup: OnceLock<Setup<'static>>,
}

impl Variant {
    const fn of<R: Prospects>() -> Self {
        Self { spec: R::SPEC, start: history::start::<R>, start_setup: OnceLock::new() }
    }

    /// Every game, Modern Warfare Chess first.
    pub fn all() -> &'static [Self] {
        &VARIANTS
    }

    /// Finds a game by its id or its name, in any case and spacing.
    pub fn find(id_or_name: &str) -> Option<&'static Self> {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            name.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase())
        }
        let is_wanted = |name: &&str| letters(name).eq(letters(id_or_name));
        let by_id = VARIANTS.iter().find(|variant| variant.id() == id_or_name);
        by_id
            .or_else(|| VARIANTS.iter().find(|variant| variant.spec.names.iter().chain([&variant.id()]).any(is_wanted)))
    }

    /// Finds a game by the letters and digits of its id or its name, as in `chess-960`.
    pub(crate) fn spelled_loosely(name: &str) -> Option<&'static Self> {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
        }
        let is_wanted = |known: &&str| letters(known).eq(letters(name));
        VARIANTS.iter().find(|variant| variant.spec.names.iter().chain([&variant.id()]).any(is_wanted))
    }

    /// The id in routes and PGN tags, such as `mwchess`.
    pub fn id(&self) -> &'static str {
        self.spec.id
    }

    /// The English name.
    pub fn name(&self) -> &'static str {
        self.spec.names[0]
    }

    /// Finds a game, or says why not.
    pub(crate) fn named(id_or_name: &str) -> Result<&'static Self, Message> {
        Self::find(id_or_name).ok_or_else(|| {
            let ids: Vec<_> = VARIANTS.iter().map(Self::id).collect();
            let message = Message::new("unknown-variant").with("name", quote(id_or_name)).with("known", ids.join(", "));
            match Self::nearest_to(id_or_name) {
                Some(id) => message.then(Message::new("nearest").with("nearest", id)),
                None => message,
            }
        })
    }

    /// The id of the game whose id or name this is a slip of, or a part of that fits no other game.
    fn nearest_to(typed: &str) -> Option<&'static str> {
        let squeezed = |name: &str| echo(name).to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let names = |variant: &'static Self| variant.spec.names.iter().copied().chain([variant.id()]).map(squeezed);
        let typed = squeezed(typed);
        let fits = |name: String| nearest(&typed, &[&name]).is_some() || (typed.len() > 3 && name.contains(&typed));
        let fitting: Vec<_> = VARIANTS.iter().filter(|variant| names(variant).any(fits)).map(Self::id).collect();
        if let [id] = fitting[..] { Some(id) } else { nearest(&typed, &fitting) }
    }

    /// The game of a PGN record that names none.
    pub(crate) fn untagged() -> &'static Self {
        VARIANTS
            .iter()
            .find(|variant| variant.spec.pgn.variant_tag.is_none())
            .expect("one game is written without a tag")
    }

    /// The game of a position or a record that names none: chess, unless the position can only be another's.
    pub(crate) fn assumed_for(position: Option<&str>) -> &'static Self {
        let Some(Ok(setup)) = position.map(|text| read_setup(text, Self::untagged().spec)) else {
            return Self::untagged();
        };
        VARIANTS.iter().find(|variant| (variant.spec.pgn.owns_start)(&setup)).unwrap_or_else(Self::untagged)
    }

    pub(crate) fn default_options(&self) -> Options {
        Options::defaults(self.spec.id, self.spec.options, self.spec.laws)
    }

    /// The options of all the games, each once, with the first game that has all its values.
    pub(crate) fn all_options() -> Vec<(&'static Self, &'static OptionSpec)> {
        let mut options: Vec<(_, &OptionSpec)> = Vec::new();
        for variant in &VARIANTS {
            for option in variant.spec.options {
                let choices = |option: &OptionSpec| option.choices().map(<[_]>::len);
                match options.iter_mut().find(|(_, known)| known.name == option.name) {
                    Some(known) if choices(option) > choices(known.1) => *known = (variant, option),
                    Some(_) => {}
                    None => options.push((variant, option)),
                }
            }
        }
        options
    }

    pub(crate) fn option_names() -> &'static [&'static str] {
        static NAMES: LazyLock<Vec<&str>> =
            LazyLock::new(|| Variant::all_options().into_iter().map(|(_, option)| option.name).collect());
        &NAMES
    }

    /// What every variant's moves look like, for a reader that must tell moves from prose before it knows the variant.
    pub(crate) fn specs() -> &'static [&'static Spec] {
        static SPECS: LazyLock<Vec<&Spec>> = LazyLock::new(|| VARIANTS.iter().map(|variant| variant.spec).collect());
        &SPECS
    }

    /// Position text, from that or from the name of a starting array. `None` is the start.
    pub(crate) fn position_text<'t>(&self, position: Option<&'t str>) -> Result<Option<Cow<'t, str>>, PositionError> {
        let Some(text) = position.filter(|text| !text.trim().eq_ignore_ascii_case("startpos")) else { return Ok(None) };
        let is_a_word = || !text.trim().is_empty() && text.trim().bytes().all(|byte| byte.is_ascii_alphanumeric());
        match self.spec.arrays.as_ref().filter(|_| is_a_word()) {
            Some(arrays) => match (arrays.position)(text.trim()) {
                Ok(text) => Ok(Some(text.into())),
                Err(message) => Err(PositionError(vec![(message, SquareSet::default())])),
            },
            None => Ok(Some(text.into())),
        }
    }

    /// `position` is position text, `startpos`, or the name of a starting array.
    pub(crate) fn start(&self, position: Option<&str>, options: Options) -> Result<Box<dyn Game>, PositionError> {
        match self.position_text(position)? {
            Some(text) => (self.start)(&read_setup(&text, self.spec)?, options, false),
            None => {
                let read = || read_setup(self.spec.start, self.spec).expect("a game reads its own start");
                (self.start)(self.start_setup.get_or_init(read), options, self.spec.reconstructed)
            }
        }
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id())
    }
}
