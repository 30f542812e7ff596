//! One set of rules, and how a game of it is set up.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use super::any_history::AnyHistory;
use super::history::History;
use super::position::Position;
use crate::board::{Kind, SquareSet};
use crate::notation::Setup;
use crate::rules::{Faults, Options, PositionError, Spec, read_setup};
use crate::search::Prospects;
use crate::text::Message;

type Validate = fn(&Setup, &Options) -> Result<Box<dyn AnyHistory>, Faults>;

/// A set of rules, such as those of Modern Warfare Chess. A [house game](crate::Catalogue::load) is one too.
///
/// ```
/// # use warchess_arbiter::Variant;
/// let variant = Variant::find("World War Chess").unwrap();
/// assert_eq!(variant.id(), "world-war");
/// assert_eq!(Variant::all().len(), 6);
/// ```
#[derive(Clone)]
pub struct Variant {
    pub(crate) spec: &'static Spec,
    pub(super) validate: Validate,
    id: &'static str,
    /// The name that a games file gives it, which is the same in every language.
    house_name: Option<&'static str>,
    /// The start that a games file gives it, as canonical position text.
    house_start: Option<&'static str>,
    defaults: Options,
    /// The start, read once, since most games of a file begin there.
    start: OnceLock<Setup<'static>>,
}

/// How a house game differs from the variant that it is made from.
pub(super) struct Changes {
    /// A new id and name. Without them the variant itself is changed.
    pub naming: Option<(String, String)>,
    pub start: Option<String>,
    pub options: Options,
}

impl Variant {
    pub(super) fn of<R: Prospects>() -> Self {
        let validate: Validate = |setup, options| {
            Ok(Box::new(History::new(Position { core: R::validate(setup, options)?, counters: setup.counters })))
        };
        let (spec, start) = (R::SPEC, OnceLock::new());
        let defaults = Options::defaults(spec.id, spec.options, spec.laws);
        Self { spec, validate, id: spec.id, house_name: None, house_start: None, defaults, start }
    }

    /// A house game made from this variant. Its words are kept until the process ends.
    pub(super) fn with(&self, Changes { naming, start, options }: Changes) -> Self {
        let keep = |text: String| &*text.leak();
        let (id, house_name) = naming.map_or((self.id, None), |(id, name)| (keep(id), Some(keep(name))));
        let (house_start, defaults) = (start.map(keep).or(self.house_start), options.into_house_defaults(id));
        Self { id, house_name, house_start, defaults, start: OnceLock::new(), ..*self }
    }

    /// The id in routes and PGN tags, such as `mwchess`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The English name, or the one that a games file gives it.
    pub fn name(&self) -> &'static str {
        self.house_name.unwrap_or(self.spec.names[0])
    }

    /// For a house game with an id of its own: the id of the variant whose rules it has.
    pub fn base(&self) -> Option<&'static str> {
        self.house_name.map(|_| self.spec.id)
    }

    /// Its first position, as position text.
    pub fn start(&self) -> &'static str {
        self.house_start.unwrap_or(self.spec.start)
    }

    /// Whether its start is our reconstruction, for want of the inventor's diagram or a games file's `position`.
    pub fn is_reconstructed(&self) -> bool {
        self.spec.reconstructed && !self.has_house_start()
    }

    pub(crate) fn has_house_start(&self) -> bool {
        self.house_start.is_some()
    }

    /// Its name in any language.
    #[cfg(feature = "api")]
    pub(crate) fn title(&self) -> Message {
        self.house_name.map_or_else(Spec::name, |name| Message::verbatim(name.into()))
    }

    /// What a kind of piece is called here, such as `Bomber`. `None` for a letter that is no piece of this variant.
    pub fn piece_name(&self, kind: Kind) -> Option<Message> {
        Some(self.spec.in_its_words(self.spec.find_piece(kind)?.name()))
    }

    /// Its id, and all the names that it is found by.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        let built_in = if self.house_name.is_none() { self.spec.names } else { &[] };
        built_in.iter().copied().chain(self.house_name).chain([self.id])
    }

    pub(crate) fn default_options(&self) -> Options {
        self.defaults.clone()
    }

    pub(crate) fn start_setup(&self) -> &Setup<'static> {
        self.start.get_or_init(|| read_setup(self.start(), self.spec).expect("a variant reads its own start"))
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
}

/// A name's letters and digits, in small letters. No two variants share this.
pub(super) fn squeezed(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl fmt::Debug for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id())
    }
}
