//! The variants that are refereed, and the way from a game back to its variant's own types.

use std::any::Any;
use std::sync::LazyLock;

use foldhash::HashMap;

use super::games_file::{self, GamesError};
use super::history::History;
use super::play::Game;
use super::variant::{Variant, squeezed};
use crate::rules::options::OptionSpec;
use crate::rules::{Rules, Spec, read_setup};
use crate::search::Prospects;
use crate::text::{Message, echo, keys, nearest, quote};
use crate::variants::{chess, engagement, mwchess, unconventional, world_war};

/// Work that needs a variant's own types, to try many moves quickly.
pub trait Task {
    type Output;

    /// `history` is that of `game`.
    fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> Self::Output;
}

/// Declares the variants, so that the list and `run_on` cannot drift apart.
macro_rules! variants {
    ($($rules:ty),*) => {
        static BUILT_IN: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(vec![$(Variant::of::<$rules>()),*]));

        const SPECS: &[&Spec] = &[$(<$rules>::SPEC),*];

        pub fn run_on<T: Task>(game: &Game, task: T) -> T::Output {
            $(if let Some(history) = (game.history() as &dyn Any).downcast_ref::<History<$rules>>() {
                return task.run(game, history);
            })*
            unreachable!("every variant has rules from this list")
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

impl Variant {
    /// Every built-in variant, Modern Warfare Chess first.
    pub fn all() -> &'static [Self] {
        Catalogue::built_in().variants()
    }

    /// Finds a built-in variant by its id or its name, in any case and spacing.
    pub fn find(id_or_name: &str) -> Option<&'static Self> {
        Catalogue::built_in().find(id_or_name)
    }
}

/// The variants that a request, a command or a file may name: the built-in ones, and any house games.
///
/// ```
/// # use warchess_arbiter::{Catalogue, Game};
/// let catalogue = Catalogue::load(r#"
///     [knight-odds]
///     base = "chess"
///     position = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq"
/// "#)?;
/// let game = Game::start(catalogue.find("Knight-Odds").unwrap());
/// assert_eq!(game.board().pieces().count(), 31);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Catalogue {
    variants: Vec<Variant>,
    /// The place of each variant by its id, and by the letters and digits of each of its names.
    places: HashMap<String, usize>,
    option_names: Vec<&'static str>,
}

impl Catalogue {
    fn new(variants: Vec<Variant>) -> Self {
        let mut places = HashMap::default();
        for (place, variant) in variants.iter().enumerate() {
            places.extend(variant.names().map(squeezed).chain([variant.id().into()]).map(|key| (key, place)));
        }
        let mut catalogue = Self { variants, places, option_names: Vec::new() };
        catalogue.option_names = catalogue.options().into_iter().map(|(_, option)| option.name).collect();
        catalogue
    }

    /// The four warfare games, chess and Chess960, as they are without a games file.
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// Reads the text of a games file. Games refer to their catalogue, so it is kept until the process ends: load it once.
    pub fn load(text: &str) -> Result<&'static Self, GamesError> {
        Ok(Box::leak(Box::new(Self::new(games_file::read(text, Variant::all())?))))
    }

    /// The built-in variants, and then the house games in the order of their file.
    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }

    /// The variants that are no other's house game.
    pub(crate) fn bases(&self) -> &[Variant] {
        &self.variants[..SPECS.len()]
    }

    /// What every variant's moves look like, for a reader that must tell moves from prose before it knows the variant.
    pub(crate) fn specs(&self) -> &[&'static Spec] {
        SPECS
    }

    /// The names of all the variants' options.
    #[cfg(feature = "api")]
    pub(crate) fn option_names(&self) -> &[&'static str] {
        &self.option_names
    }

    /// The options of all the variants, each once, with the first variant that has all its values.
    pub(crate) fn options(&self) -> Vec<(&Variant, &'static OptionSpec)> {
        let mut options: Vec<(_, &OptionSpec)> = Vec::new();
        for variant in &self.variants {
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

    /// Finds a variant by its id or its name, in any case and spacing.
    pub fn find(&self, id_or_name: &str) -> Option<&Variant> {
        let plain = |name: &str| name.to_lowercase().replace(char::is_whitespace, "");
        let variant = self.find_loosely(id_or_name)?;
        let is_its_name = || variant.names().map(plain).any(|name| name == plain(id_or_name));
        (variant.id() == id_or_name || is_its_name()).then_some(variant)
    }

    /// The same with any punctuation too, as in `chess-960`.
    pub(crate) fn find_loosely(&self, id_or_name: &str) -> Option<&Variant> {
        let place = self.places.get(id_or_name).or_else(|| self.places.get(&squeezed(id_or_name)))?;
        Some(&self.variants[*place])
    }

    /// Finds a variant, or says why not.
    pub(crate) fn named(&self, id_or_name: &str) -> Result<&Variant, Message> {
        self.find(id_or_name).ok_or_else(|| {
            let ids: Vec<_> = self.variants.iter().map(Variant::id).collect();
            let message =
                Message::new(keys::UNKNOWN_VARIANT).with("name", quote(id_or_name)).with("known", ids.join(", "));
            message.then_some(self.nearest_to(id_or_name).map(|id| Message::new(keys::NEAREST).with("nearest", id)))
        })
    }

    /// The id of the variant whose id or name this is a slip of, or a part of that fits no other.
    fn nearest_to(&self, typed: &str) -> Option<&'static str> {
        let typed = squeezed(&echo(typed));
        let fits = |name: String| nearest(&typed, &[&name]).is_some() || (typed.len() > 3 && name.contains(&typed));
        let fitting = self.variants.iter().filter(|variant| variant.names().map(squeezed).any(fits));
        let fitting: Vec<_> = fitting.map(Variant::id).collect();
        if let [id] = fitting[..] { Some(id) } else { nearest(&typed, &fitting) }
    }

    /// The variant of a position or a record that names none: chess, unless the position can only be another's.
    pub(crate) fn assumed_for(&self, position: Option<&str>) -> &Variant {
        let untagged = self.variants.iter().find(|variant| variant.spec.pgn.variant_tag.is_none());
        let untagged = untagged.expect("one variant is written without a tag");
        let Some(Ok(setup)) = position.map(|text| read_setup(text, untagged.spec)) else { return untagged };
        self.bases().iter().find(|variant| (variant.spec.pgn.owns_start)(&setup)).unwrap_or(untagged)
    }
}
