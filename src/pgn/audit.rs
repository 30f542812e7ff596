//! Judges one record: its tags set up a game, and its moves and result are replayed.

use super::record::{PgnError, PgnErrorKind, Record, Tag};
use super::tags::{self, ENDING, FEN, OPTIONS, RESULT, SET_UP, TERMINATION, VARIANT};
use crate::budget::{Budget, Interrupted};
use crate::game::{Game, GameResult, OutsideEnding, Variant, Verdict, replay};
use crate::rules::{Options, Spec};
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

    /// Sets the option for every game that has it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Message> {
        if !Variant::is_option(name) {
            return Err(unknown(Message::new("what-option"), name, &Variant::option_names()));
        }
        let concerned = self.options.iter_mut().filter(|(_, options)| options.has(name));
        concerned.into_iter().try_for_each(|(_, options)| options.set(name, value))
    }
}

/// A game after its legal moves, and the verdict on its record.
pub struct Audited {
    pub game: Box<dyn Game>,
    pub verdict: Verdict,
}

/// The inner error is a record that cannot be read.
pub fn audit(
    record: &Record,
    defaults: &Defaults,
    budget: &mut Budget,
) -> Result<Result<Audited, PgnError>, Interrupted> {
    let Header { mut game, claimed, ending } = match read_header(record, defaults) {
        Ok(header) => header,
        Err(error) => return Ok(Err(error)),
    };
    let flag_fell = record.tag(TERMINATION).is_some_and(|tag| tag.value.trim().eq_ignore_ascii_case("time forfeit"));
    let timeout = |game: &dyn Game| {
        let loser = claimed.and_then(|result| result.0).map_or(game.turn(), |winner| !winner);
        flag_fell.then_some(OutsideEnding::Timeout(loser))
    };
    game.reserve(record.move_count);
    let mut verdict =
        replay(&mut *game, record.moves(), claimed, |game| ending.or_else(|| timeout(game)), None, budget)?;
    if record.tag(VARIANT).is_none() && defaults.variant.is_none() && record.move_count > 0 {
        verdict.also_legal_in = other_reading(record, budget)?;
    }
    Ok(Ok(Audited { game, verdict }))
}

/// Another game that an untagged record could be of.
fn other_reading(record: &Record, budget: &mut Budget) -> Result<Option<&'static Spec>, Interrupted> {
    for variant in Variant::all().iter().filter(|variant| variant.spec.pgn.passes_for_untagged) {
        let position = record.tag(FEN).map(|tag| tag.value.as_str());
        let Ok(mut game) = variant.start(position, variant.default_options()) else { continue };
        if replay(&mut *game, record.moves(), None, |_| None, None, budget)?.is_valid() {
            return Ok(Some(variant.spec));
        }
    }
    Ok(None)
}

/// What a record's tags say.
struct Header {
    game: Box<dyn Game>,
    claimed: Option<GameResult>,
    ending: Option<OutsideEnding>,
}

fn read_header(record: &Record, defaults: &Defaults) -> Result<Header, PgnError> {
    if let Some(error) = &record.error {
        return Err(error.clone());
    }
    if let Some((tag, meant)) = record.tags.iter().find_map(|tag| Some((tag, tags::misspelling_of(&tag.name)?))) {
        let cause = Message::new("pgn-misspelt-tag").with("name", quote(&tag.name)).with("meant", meant);
        return Err(PgnError::syntax(tag.line, cause));
    }
    let (game, claimed) = (set_up(record, defaults)?, claim(record)?);
    Ok(Header { game, claimed, ending: record.tag(ENDING).map(read_ending).transpose()? })
}

fn error_in(tag: &Tag, name: &'static str, kind: PgnErrorKind, cause: Message) -> PgnError {
    PgnError { kind, line: tag.line, tag: Some(name), cause }
}

fn set_up(record: &Record, defaults: &Defaults) -> Result<Box<dyn Game>, PgnError> {
    let variant = match record.tag(VARIANT) {
        Some(tag) => {
            Variant::named(&tag.value).map_err(|cause| error_in(tag, VARIANT, PgnErrorKind::UnknownVariant, cause))?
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
    variant.start(fen.map(|tag| tag.value.as_str()), options).map_err(|error| {
        let cause = Message::new("pgn-refused-fen").with("first", error.0[0].clone());
        let line = fen.map_or(record.line, |tag| tag.line);
        PgnError { kind: PgnErrorKind::Position(variant.spec, error), line, tag: Some(FEN), cause }
    })
}

fn claim(record: &Record) -> Result<Option<GameResult>, PgnError> {
    let Some(tag) = record.tag(RESULT).filter(|tag| !matches!(tag.value.trim(), "" | "?")) else {
        return Ok(record.result.and_then(|(result, _)| result));
    };
    let refuse = |cause| error_in(tag, RESULT, PgnErrorKind::Syntax, cause);
    let claimed = GameResult::parse_claim(&tag.value)
        .ok_or_else(|| refuse(Message::new("pgn-unknown-result").with("text", quote(&tag.value))))?;
    match record.result {
        Some((result, line)) if result != claimed => {
            let [tagged, final_word] = [claimed, result].map(|result| result.map_or("*", GameResult::id));
            Err(refuse(
                Message::new("pgn-two-results").with("tagged", tagged).with("written", final_word).with("line", line),
            ))
        }
        _ => Ok(claimed),
    }
}

fn read_ending(tag: &Tag) -> Result<OutsideEnding, PgnError> {
    OutsideEnding::parse(&tag.value).ok_or_else(|| {
        let cause = Message::new("pgn-unknown-ending").with("text", quote(&tag.value));
        error_in(tag, ENDING, PgnErrorKind::Syntax, cause)
    })
}
