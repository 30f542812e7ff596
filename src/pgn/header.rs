//! What a record's tags say: the game, its start, its result and its ending.

use super::record::{PgnError, PgnErrorKind, Record, Tag};
use super::tags::{self, ENDING, FEN, OPTIONS, RESULT, SET_UP, VARIANT};
use crate::game::{Claim, Game, GameResult, OutsideEnding, Variant};
use crate::rules::Options;
use crate::text::{Message, quote, unknown};

/// What holds for a game whose tags are silent.
#[derive(Clone)]
pub struct Defaults {
    variant: Option<&'static Variant>,
    options: Vec<(&'static Variant, Options)>,
}

impl Defaults {
    pub fn new(variant: Option<&'static Variant>) -> Self {
        Self { variant, options: Variant::all().iter().map(|variant| (variant, variant.default_options())).collect() }
    }

    pub(super) fn names_variant(&self) -> bool {
        self.variant.is_some()
    }

    /// Sets the option for every game that has it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Message> {
        if !Variant::is_option(name) {
            return Err(unknown(Message::new("what-option"), name, &Variant::option_names()));
        }
        let concerned = self.options.iter_mut().filter(|(_, options)| options.has(name));
        concerned.into_iter().try_for_each(|(_, options)| options.set(name, value))
    }
}

pub struct Header {
    pub game: Box<dyn Game>,
    pub claim: Claim,
    pub ending: Option<OutsideEnding>,
}

impl Header {
    pub fn read(record: &Record, defaults: &Defaults) -> Result<Self, PgnError> {
        if let Some(error) = &record.error {
            return Err(PgnError::clone(error));
        }
        if let Some((tag, meant)) = record.tags().find_map(|tag| Some((tag, tags::misspelling_of(tag.name)?))) {
            let cause = Message::new("pgn-misspelt-tag").with("name", quote(tag.name)).with("meant", meant);
            return Err(PgnError::syntax(tag.line, cause));
        }
        let mut game = set_up(record, defaults)?;
        record.check_numbers(&mut *game, record.tag(FEN).is_some())?;
        Ok(Self { game, claim: claim(record)?, ending: record.tag(ENDING).map(read_ending).transpose()? })
    }
}

fn error_in(tag: Tag, name: &'static str, kind: PgnErrorKind, cause: Message) -> PgnError {
    PgnError { kind, line: tag.line, tag: Some(name), cause }
}

fn set_up(record: &Record, defaults: &Defaults) -> Result<Box<dyn Game>, PgnError> {
    let variant = match record.tag(VARIANT) {
        Some(tag) => {
            Variant::named(tag.value).map_err(|cause| error_in(tag, VARIANT, PgnErrorKind::UnknownVariant, cause))?
        }
        None => defaults.variant.unwrap_or_else(Variant::untagged),
    };
    let mut options = variant.default_options();
    if let Some(tag) = record.tag(OPTIONS) {
        for pair in tag.value.split_whitespace() {
            let refuse = |cause| error_in(tag, OPTIONS, PgnErrorKind::Option, cause);
            let shapeless = || refuse(Message::new("pgn-option-shape").with("text", quote(pair)));
            let (name, value) = pair.split_once('=').ok_or_else(shapeless)?;
            options.set(name, value).map_err(refuse)?;
        }
    }
    let fallback = defaults.options.iter().filter(|(other, _)| other.id() == variant.id());
    let options = fallback.fold(options, |options, (_, defaults)| options.or(defaults));

    let fen = record.tag(FEN);
    if let Some(tag) = record.tag(SET_UP).filter(|tag| tag.value.trim() == "1" && fen.is_none()) {
        return Err(error_in(tag, SET_UP, PgnErrorKind::Syntax, Message::new("pgn-no-fen")));
    }
    variant.start(fen.map(|tag| tag.value), options).map_err(|error| {
        let cause = Message::new("pgn-refused-fen").with("first", error.0[0].clone());
        let line = fen.map_or(record.line, |tag| tag.line);
        PgnError { kind: PgnErrorKind::Position(variant.spec, error), line, tag: Some(FEN), cause }
    })
}

fn claim(record: &Record) -> Result<Claim, PgnError> {
    let Some(tag) = record.tag(RESULT).filter(|tag| !matches!(tag.value.trim(), "" | "?")) else {
        return Ok(record.result.map(|(claim, _)| claim).unwrap_or_default());
    };
    let refuse = |cause| error_in(tag, RESULT, PgnErrorKind::Syntax, cause);
    let tagged = Claim::parse(tag.value)
        .ok_or_else(|| refuse(Message::new("pgn-unknown-result").with("text", quote(tag.value))))?;
    match record.result {
        Some((written, _)) if written.result == tagged.result => Ok(if written.by_default { written } else { tagged }),
        // Movetext has no word of its own for a double forfeit.
        Some((written, line)) if !(tagged.is_double_forfeit() && written.result.is_none()) => {
            let [tagged, written] = [tagged, written].map(|claim| claim.result.map_or("*", GameResult::id));
            Err(refuse(
                Message::new("pgn-two-results").with("tagged", tagged).with("written", written).with("line", line),
            ))
        }
        _ => Ok(tagged),
    }
}

fn read_ending(tag: Tag) -> Result<OutsideEnding, PgnError> {
    OutsideEnding::parse(tag.value).ok_or_else(|| {
        let cause = Message::new("unknown-ending").with("text", quote(tag.value));
        error_in(tag, ENDING, PgnErrorKind::Syntax, cause)
    })
}
