//! What a record's tags say: the variant, its start, its result and its ending.

use super::provenance::Provenance;
use super::read::record::{PgnError, PgnErrorKind, Record, Tag};
use super::tags::{self, ENDING, FEN, OPTIONS, RESULT, SET_UP, VARIANT};
use super::untagged;
use crate::game::{Catalogue, Game, StatedEnding, Variant, WrittenResult};
use crate::notation::letters::Letters;
use crate::rules::Options;
use crate::text::{Message, keys, quote};

/// What holds for a game whose tags are silent.
#[derive(Clone)]
pub struct Defaults {
    pub catalogue: &'static Catalogue,
    variant: Option<&'static Variant>,
    pub letters: Option<Letters>,
    /// For each built-in variant, the options that were asked for. They hold in its house games too.
    options: Vec<(&'static Variant, Options)>,
}

impl Defaults {
    pub fn new(catalogue: &'static Catalogue, variant: Option<&'static Variant>) -> Self {
        Self {
            catalogue,
            variant,
            letters: None,
            options: catalogue.bases().iter().map(|variant| (variant, variant.default_options())).collect(),
        }
    }

    /// Sets the option in every variant that accepts this value for it. It is an error if none does.
    #[cfg(feature = "api")]
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Message> {
        if !self.catalogue.option_names().contains(&name) {
            return Err(crate::text::unknown(Message::new(keys::WHAT_OPTION), name, self.catalogue.option_names()));
        }
        let mut all: Vec<_> = self.options.iter_mut().map(|(_, options)| options).collect();
        if all.iter().any(|options| options.takes(name, value)) {
            all.retain(|options| options.takes(name, value));
        }
        // The catalogue lists chess last. It has the most values to choose from, so its refusal is the one to show.
        all.into_iter().rev().filter(|options| options.has(name)).try_for_each(|options| options.set(name, value))
    }
}

pub struct Header {
    variant: &'static Variant,
    letters: Option<Letters>,
    /// The options, and the laws that the record's date or source suggests.
    pub provenance: Provenance,
    /// Whether nothing names a variant, so that it is taken for chess, as PGN assumes.
    pub is_assumed: bool,
    pub result: WrittenResult,
    pub ending: Option<StatedEnding>,
}

impl Header {
    pub fn read(record: &Record, defaults: &Defaults) -> Result<Self, PgnError> {
        if let Some(error) = &record.error {
            return Err(PgnError::clone(error));
        }
        if let Some((tag, meant)) = record.tags().find_map(|tag| Some((tag, tags::misspelling_of(tag.name)?))) {
            let cause = Message::new(keys::PGN_MISSPELT_TAG).with("name", quote(tag.name)).with("meant", meant);
            return Err(PgnError::syntax(tag.line, cause));
        }
        let named = named_variant(record, defaults.catalogue)?.or(defaults.variant);
        let variant = named.unwrap_or_else(|| untagged::variant(record, defaults.catalogue));
        Ok(Self {
            variant,
            letters: defaults.letters,
            provenance: Provenance::new(options(record, variant, defaults)?, |name| {
                record.tag(name).map(|tag| tag.value)
            }),
            is_assumed: named.is_none() && variant.spec.pgn.variant_tag.is_none(),
            result: written_result(record)?,
            ending: record.filled_tag(ENDING).map(read_ending).transpose()?,
        })
    }

    /// The game before its first move.
    pub fn start(&self, record: &Record, options: Options) -> Result<Game, PgnError> {
        let mut game = set_up(record, self.variant, options)?;
        game.use_letters(self.letters);
        record.warn_of_numbers(&mut game, record.filled_tag(FEN).is_some())?;
        Ok(game)
    }
}

fn error_in(tag: Tag, name: &'static str, kind: PgnErrorKind, cause: Message) -> PgnError {
    PgnError { kind, line: tag.line, tag: Some(name), cause }
}

fn named_variant(record: &Record, catalogue: &'static Catalogue) -> Result<Option<&'static Variant>, PgnError> {
    let Some(tag) = record.filled_tag(VARIANT) else { return Ok(None) };
    // Lichess writes this for any start but the usual one, a Chess960 array included.
    if tag.value.trim().eq_ignore_ascii_case("From Position") {
        return Ok(Some(untagged::variant(record, catalogue)));
    }
    let named = catalogue.find_loosely(tag.value).map_or_else(|| catalogue.named(tag.value), Ok);
    named.map(Some).map_err(|cause| error_in(tag, VARIANT, PgnErrorKind::UnknownVariant, cause))
}

fn options(record: &Record, variant: &Variant, defaults: &Defaults) -> Result<Options, PgnError> {
    let mut options = variant.default_options();
    if let Some(tag) = record.filled_tag(OPTIONS) {
        for pair in tag.value.split_whitespace() {
            let refuse = |cause| error_in(tag, OPTIONS, PgnErrorKind::Option, cause);
            let shapeless = || refuse(Message::new(keys::PGN_OPTION_SHAPE).with("text", quote(pair)));
            let (name, value) = pair.split_once('=').ok_or_else(shapeless)?;
            options.set(name, value).map_err(refuse)?;
        }
    }
    let fallback = defaults.options.iter().filter(|(other, _)| other.id() == variant.spec.id);
    Ok(fallback.fold(options, |options, (_, defaults)| options.or(defaults)))
}

fn set_up(record: &Record, variant: &'static Variant, options: Options) -> Result<Game, PgnError> {
    let fen = record.filled_tag(FEN);
    if let Some(tag) = record.tag(SET_UP).filter(|tag| tag.value.trim() == "1" && fen.is_none()) {
        return Err(error_in(tag, SET_UP, PgnErrorKind::Syntax, Message::new(keys::PGN_NO_FEN)));
    }
    Game::set_up(variant, fen.map(|tag| tag.value), options).map_err(|error| {
        let cause = Message::new(keys::PGN_REFUSED_FEN).with("first", error.first().clone());
        let line = fen.map_or(record.line, |tag| tag.line);
        PgnError { kind: PgnErrorKind::Position(variant.spec, error), line, tag: Some(FEN), cause }
    })
}

/// The result of the tag and that of the movetext, which must agree.
fn written_result(record: &Record) -> Result<WrittenResult, PgnError> {
    let Some(tag) = record.filled_tag(RESULT) else {
        return Ok(record.result.map(|(written, _)| written).unwrap_or_default());
    };
    let refuse = |cause| error_in(tag, RESULT, PgnErrorKind::Syntax, cause);
    let tagged = WrittenResult::parse(tag.value)
        .ok_or_else(|| refuse(Message::new(keys::PGN_UNKNOWN_RESULT).with("text", quote(tag.value))))?;
    match record.result {
        None => Ok(tagged),
        // The standard has no token for a result such as `0-0`, so `*` may stand for it.
        Some((WrittenResult::Open, _)) if !tagged.is_standard() => Ok(tagged),
        // `+:-` agrees with `1-0`, and says more.
        Some((written @ WrittenResult::Forfeit(_), _)) if written.id() == tagged.id() => Ok(written),
        Some((written, _)) if written.id() == tagged.id() => Ok(tagged),
        Some((written, line)) => {
            let cause = Message::new(keys::PGN_TWO_RESULTS).with("tagged", tagged.id()).with("written", written.id());
            Err(refuse(cause.with("line", line)))
        }
    }
}

fn read_ending(tag: Tag) -> Result<StatedEnding, PgnError> {
    tag.value.parse().map(StatedEnding::on_record).map_err(|_| {
        let cause = StatedEnding::unknown(tag.value);
        error_in(tag, ENDING, PgnErrorKind::Syntax, cause)
    })
}
