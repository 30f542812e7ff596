//! The list of games. Each is its rules joined to its words.

use std::fmt;

use crate::game::{self, Referee, Refusal};
use crate::rulebook::{self, Lang, Speaker, Words};
use crate::variants::engagement::Engagement;
use crate::variants::mwchess::MwChess;
use crate::variants::unconventional::Unconventional;
use crate::variants::world_war::WorldWar;
use crate::variants::{OptionSpec, Options, Rules, Spec};

static VARIANTS: [Variant; 4] = [
    Variant::of::<MwChess>(&rulebook::mwchess::WORDS),
    Variant::of::<WorldWar>(&rulebook::world_war::WORDS),
    Variant::of::<Engagement>(&rulebook::engagement::WORDS),
    Variant::of::<Unconventional>(&rulebook::unconventional::WORDS),
];

type Opener = fn(&str, &Options) -> Result<Box<dyn Referee>, Box<Refusal>>;

/// One of the games that are refereed.
pub struct Variant {
    pub(crate) spec: &'static Spec,
    pub(crate) words: &'static Words,
    open: Opener,
}

/// A game, with what it was opened with.
pub(crate) struct Table {
    pub variant: &'static Variant,
    pub options: Options,
    /// Whether the game began from a start that is our reconstruction, for want of a position.
    pub assumed_start: bool,
    pub referee: Box<dyn Referee>,
}

impl Variant {
    const fn of<R: Rules>(words: &'static Words) -> Self {
        Self { spec: R::SPEC, words, open: game::open::<R> }
    }

    /// Every game, Modern Warfare Chess first.
    pub fn all() -> &'static [Self] {
        &VARIANTS
    }

    /// Finds a game by its id or its name, in any case.
    pub fn find(id_or_name: &str) -> Option<&'static Self> {
        let by_id = VARIANTS.iter().find(|variant| variant.id().eq_ignore_ascii_case(id_or_name));
        by_id.or_else(|| {
            let wanted = id_or_name.split_whitespace().collect::<Vec<_>>().join(" ");
            let names = |variant: &Self| [variant.id(), variant.words.name.en, variant.words.name.zh];
            VARIANTS.iter().find(|variant| names(variant).iter().any(|name| name.eq_ignore_ascii_case(&wanted)))
        })
    }

    /// The id in routes and PGN tags, such as `mwchess`.
    pub fn id(&self) -> &'static str {
        self.spec.id
    }

    /// The English name.
    pub fn name(&self) -> &'static str {
        self.words.name.en
    }

    pub(crate) fn default_options(&self) -> Options {
        Options::defaults(self.spec.options)
    }

    pub(crate) fn has_option(&self, name: &str) -> bool {
        self.spec.options.iter().any(|option| option.name == name)
    }

    /// Whether any game has this option.
    pub(crate) fn is_option(name: &str) -> bool {
        VARIANTS.iter().any(|variant| variant.has_option(name))
    }

    /// The options of all the games, each once, with the first game that has it.
    pub(crate) fn all_options() -> Vec<(&'static Self, &'static OptionSpec)> {
        let mut options: Vec<(_, &OptionSpec)> = Vec::new();
        for variant in &VARIANTS {
            for option in variant.spec.options {
                if options.iter().all(|(_, known)| known.name != option.name) {
                    options.push((variant, option));
                }
            }
        }
        options
    }

    pub(crate) fn option_names() -> Vec<&'static str> {
        Self::all_options().into_iter().map(|(_, option)| option.name).collect()
    }

    pub(crate) fn speaker(&self, lang: Lang) -> Speaker {
        Speaker { spec: self.spec, words: self.words, lang }
    }

    /// `position` is position text, or `startpos`.
    pub(crate) fn open(&'static self, position: Option<&str>, options: Options) -> Result<Table, Box<Refusal>> {
        let position = position.filter(|text| !text.trim().eq_ignore_ascii_case("startpos"));
        let referee = (self.open)(position.unwrap_or(self.spec.start), &options)?;
        Ok(Table { variant: self, options, assumed_start: position.is_none() && self.spec.reconstructed, referee })
    }

    /// Finds a game, or says why not.
    pub(crate) fn named(id_or_name: &str) -> Result<&'static Self, String> {
        Self::find(id_or_name).ok_or_else(|| Self::unknown(id_or_name))
    }

    /// The sentence for a game that does not exist.
    pub(crate) fn unknown(name: &str) -> String {
        let ids: Vec<_> = VARIANTS.iter().map(Self::id).collect();
        rulebook::unknown("variant", name, &ids)
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id())
    }
}
