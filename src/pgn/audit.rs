//! Judges one record: its tags set up a game, and its moves and result are replayed.

use super::record::{Flaw, FlawKind, Record, Tag};
use super::tags::{self, ENDING, FEN, OPTIONS, RESULT, SET_UP, TERMINATION, VARIANT};
use crate::Variant;
use crate::catalog::Table;
use crate::game::{Claim, GameResult, OutsideEnding, Referee, Verdict, replay};
use crate::rulebook::{Lang, quote, unknown};
use crate::variants::Options;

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
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let mut concerned = self.options.iter_mut().filter(|(variant, _)| variant.has_option(name)).peekable();
        if concerned.peek().is_none() {
            return Err(unknown("option", name, &Variant::option_names()));
        }
        concerned.try_for_each(|(variant, options)| {
            options.set(name, value).map_err(|fault| variant.speaker(Lang::En).option_fault(name, value, &fault))
        })
    }
}

pub struct Audited {
    pub table: Table,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub valid: usize,
    pub invalid: usize,
    /// The valid games whose claim has no outcome to be held against.
    pub unverified: usize,
}

impl Summary {
    /// `None` is a game that could not be read.
    pub fn of(verdict: Option<&Verdict>) -> Self {
        match verdict.filter(|verdict| verdict.is_valid()) {
            Some(verdict) => {
                Self { valid: 1, invalid: 0, unverified: (verdict.claim == Some(Claim::Unverified)).into() }
            }
            None => Self { invalid: 1, ..Self::default() },
        }
    }

    pub fn add(&mut self, other: Self) {
        self.valid += other.valid;
        self.invalid += other.invalid;
        self.unverified += other.unverified;
    }

    pub fn games(self) -> usize {
        self.valid + self.invalid
    }
}

pub fn audit(record: &Record, defaults: &Defaults) -> Result<Audited, Flaw> {
    if let Some(flaw) = &record.flaw {
        return Err(flaw.clone());
    }
    if let Some((tag, meant)) = record.tags.iter().find_map(|tag| Some((tag, tags::misspelling_of(&tag.name)?))) {
        let cause = format!("The tag {} looks like a misspelt \"{meant}\". Correct it or remove it.", quote(&tag.name));
        return Err(Flaw::syntax(tag.line, cause));
    }
    let mut table = set_up(record, defaults)?;
    let claimed = claim(record)?;
    let ending = record.tag(ENDING).map(read_ending).transpose()?;
    let flag_fell = record.tag(TERMINATION).is_some_and(|tag| tag.value.trim().eq_ignore_ascii_case("time forfeit"));
    let timeout = |referee: &dyn Referee| {
        let loser = claimed.and_then(|result| result.0).map_or(referee.turn(), |winner| !winner);
        flag_fell.then_some(OutsideEnding::Timeout(loser))
    };
    table.referee.reserve(record.move_count);
    let verdict = replay(&mut *table.referee, record.moves(), claimed, |game| ending.or_else(|| timeout(game)), None);
    Ok(Audited { table, verdict })
}

fn flaw_in(tag: &Tag, name: &'static str, kind: FlawKind, cause: String) -> Flaw {
    Flaw { kind, line: tag.line, tag: Some(name), cause }
}

fn set_up(record: &Record, defaults: &Defaults) -> Result<Table, Flaw> {
    let variant = match record.tag(VARIANT) {
        Some(tag) => {
            Variant::named(&tag.value).map_err(|cause| flaw_in(tag, VARIANT, FlawKind::UnknownVariant, cause))?
        }
        None => defaults.variant.ok_or_else(|| {
            let cause = "The game has no Variant tag. Add one, or name a default with ?variant= or --variant.";
            Flaw { tag: Some(VARIANT), ..Flaw::syntax(record.line, cause) }
        })?,
    };
    let speaker = variant.speaker(Lang::En);
    let mut options = variant.default_options();
    if let Some(tag) = record.tag(OPTIONS) {
        for pair in tag.value.split_whitespace() {
            let refuse = |cause| flaw_in(tag, OPTIONS, FlawKind::Option, cause);
            let (name, value) =
                pair.split_once('=').ok_or_else(|| refuse(format!("The option {} is not name=value.", quote(pair))))?;
            options.set(name, value).map_err(|fault| refuse(speaker.option_fault(name, value, &fault)))?;
        }
    }
    let fallback = defaults.options.iter().filter(|(other, _)| other.id() == variant.id());
    let options = fallback.fold(options, |options, (_, defaults)| options.or(defaults));

    let fen = record.tag(FEN);
    if let Some(tag) = record.tag(SET_UP).filter(|tag| tag.value.trim() == "1" && fen.is_none()) {
        return Err(flaw_in(tag, SET_UP, FlawKind::Syntax, "SetUp is \"1\", but the game has no FEN tag.".into()));
    }
    variant.open(fen.map(|tag| tag.value.as_str()), options).map_err(|refusal| {
        let faults = speaker.refusal(&refusal);
        let cause = format!("The FEN tag is refused. {}", faults.first().map_or("", String::as_str));
        Flaw { kind: FlawKind::Position(faults), line: fen.map_or(record.line, |tag| tag.line), tag: Some(FEN), cause }
    })
}

fn claim(record: &Record) -> Result<Option<GameResult>, Flaw> {
    let Some(tag) = record.tag(RESULT).filter(|tag| !matches!(tag.value.trim(), "" | "?")) else {
        return Ok(record.result.and_then(|(result, _)| result));
    };
    let refuse = |cause| flaw_in(tag, RESULT, FlawKind::Syntax, cause);
    let claimed = GameResult::parse_claim(&tag.value)
        .ok_or_else(|| refuse(format!("The result {} is none of 1-0, 0-1, 1/2-1/2 and *.", quote(&tag.value))))?;
    match record.result {
        Some((result, line)) if result != claimed => {
            let [tagged, final_word] = [claimed, result].map(|result| result.map_or("*", GameResult::id));
            Err(refuse(format!("The Result tag says {tagged}, but the movetext ends in {final_word} on line {line}.")))
        }
        _ => Ok(claimed),
    }
}

fn read_ending(tag: &Tag) -> Result<OutsideEnding, Flaw> {
    OutsideEnding::parse(&tag.value).ok_or_else(|| {
        let cause = format!("The ending {} is not {}.", quote(&tag.value), OutsideEnding::FORMS);
        flaw_in(tag, ENDING, FlawKind::Syntax, cause)
    })
}
