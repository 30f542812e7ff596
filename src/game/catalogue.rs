//! The variants that are refereed, and the way from a game back to its variant's own types.

use std::any::Any;
use std::sync::LazyLock;

use super::history::History;
use super::play::Game;
use super::variant::Variant;
use crate::rules::options::OptionSpec;
use crate::rules::{Spec, read_setup};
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
    /// Every variant, Modern Warfare Chess first.
    pub fn all() -> &'static [Self] {
        Catalogue::built_in().variants()
    }

    /// Finds a variant by its id or its name, in any case and spacing.
    pub fn find(id_or_name: &str) -> Option<&'static Self> {
        Catalogue::built_in().find(id_or_name)
    }
}

/// The variants that a request, a command or a file may name.
pub struct Catalogue {
    variants: Vec<Variant>,
    specs: Vec<&'static Spec>,
    option_names: Vec<&'static str>,
}

impl Catalogue {
    fn new(variants: Vec<Variant>) -> Self {
        let specs = variants.iter().map(|variant| variant.spec).collect();
        let mut catalogue = Self { variants, specs, option_names: Vec::new() };
        catalogue.option_names = catalogue.options().into_iter().map(|(_, option)| option.name).collect();
        catalogue
    }

    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }

    /// What every variant's moves look like, for a reader that must tell moves from prose before it knows the variant.
    pub fn specs(&self) -> &[&'static Spec] {
        &self.specs
    }

    /// The names of all the variants' options.
    #[cfg(feature = "api")]
    pub fn option_names(&self) -> &[&'static str] {
        &self.option_names
    }

    /// The options of all the variants, each once, with the first variant that has all its values.
    pub fn options(&self) -> Vec<(&Variant, &'static OptionSpec)> {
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
        let by_id = self.variants.iter().find(|variant| variant.id() == id_or_name);
        by_id.or_else(|| self.find_by(id_or_name, |c| !c.is_whitespace()))
    }

    /// The same with any punctuation too, as in `chess-960`.
    pub fn find_loosely(&self, id_or_name: &str) -> Option<&Variant> {
        self.find_by(id_or_name, char::is_alphanumeric)
    }

    fn find_by(&self, wanted: &str, counts: fn(char) -> bool) -> Option<&Variant> {
        let plain = |c: char| counts(c).then(|| c.to_ascii_lowercase());
        let is_wanted = |name: &str| name.chars().filter_map(plain).eq(wanted.chars().filter_map(plain));
        self.variants.iter().find(|variant| variant.names().any(is_wanted))
    }

    /// Finds a variant, or says why not.
    pub fn named(&self, id_or_name: &str) -> Result<&Variant, Message> {
        self.find(id_or_name).ok_or_else(|| {
            let ids: Vec<_> = self.variants.iter().map(Variant::id).collect();
            let message =
                Message::new(keys::UNKNOWN_VARIANT).with("name", quote(id_or_name)).with("known", ids.join(", "));
            message.then_some(self.nearest_to(id_or_name).map(|id| Message::new(keys::NEAREST).with("nearest", id)))
        })
    }

    /// The id of the variant whose id or name this is a slip of, or a part of that fits no other.
    fn nearest_to(&self, typed: &str) -> Option<&'static str> {
        let squeezed = |name: &str| echo(name).to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let typed = squeezed(typed);
        let fits = |name: String| nearest(&typed, &[&name]).is_some() || (typed.len() > 3 && name.contains(&typed));
        let fitting = self.variants.iter().filter(|variant| variant.names().map(squeezed).any(fits));
        let fitting: Vec<_> = fitting.map(Variant::id).collect();
        if let [id] = fitting[..] { Some(id) } else { nearest(&typed, &fitting) }
    }

    /// The variant of a position or a record that names none: chess, unless the position can only be another's.
    pub fn assumed_for(&self, position: Option<&str>) -> &Variant {
        let untagged = self.variants.iter().find(|variant| variant.spec.pgn.variant_tag.is_none());
        let untagged = untagged.expect("one variant is written without a tag");
        let Some(Ok(setup)) = position.map(|text| read_setup(text, untagged.spec)) else { return untagged };
        self.variants.iter().find(|variant| (variant.spec.pgn.owns_start)(&setup)).unwrap_or(untagged)
    }
}
