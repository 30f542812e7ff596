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

/// A set of rules, such as those of Modern Warfare Chess.
///
/// ```
/// # use warchess_arbiter::Variant;
/// let variant = Variant::find("World War Chess").unwrap();
/// assert_eq!(variant.id(), "world-war");
/// assert_eq!(Variant::all().len(), 6);
/// ```
pub struct Variant {
    pub(crate) spec: &'static Spec,
    pub(super) validate: Validate,
    /// The start, read once, since most games of a file begin there.
    start: OnceLock<Setup<'static>>,
}

impl Variant {
    pub(super) const fn of<R: Prospects>() -> Self {
        let validate: Validate = |setup, options| {
            Ok(Box::new(History::new(Position { core: R::validate(setup, options)?, counters: setup.counters })))
        };
        Self { spec: R::SPEC, validate, start: OnceLock::new() }
    }

    /// The id in routes and PGN tags, such as `mwchess`.
    pub fn id(&self) -> &'static str {
        self.spec.id
    }

    /// The English name.
    pub fn name(&self) -> &'static str {
        self.spec.names[0]
    }

    /// What a kind of piece is called here, such as `Bomber`. `None` for a letter that is no piece of this variant.
    pub fn piece_name(&self, kind: Kind) -> Option<Message> {
        Some(self.spec.in_its_words(self.spec.find_piece(kind)?.name()))
    }

    /// Its id, and all the names that it is found by.
    pub(super) fn names(&self) -> impl Iterator<Item = &'static str> {
        self.spec.names.iter().copied().chain([self.id()])
    }

    pub(crate) fn default_options(&self) -> Options {
        Options::defaults(self.spec.id, self.spec.options, self.spec.laws)
    }

    pub(super) fn start_setup(&self) -> &Setup<'static> {
        self.start.get_or_init(|| read_setup(self.spec.start, self.spec).expect("a variant reads its own start"))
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

impl fmt::Debug for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id())
    }
}
