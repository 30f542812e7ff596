//! The audit of a PGN file.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::context::{Context, Limit};
use super::error::{Code, Error, Problem, Result, run_entry};
use super::input::Flag;
use super::options::{GivenOptions, Options};
use super::replay::{Replay, ruling, verdict_line};
use super::reply::{ListWriter, Reply, as_map};
use crate::game::{ResultCheck, Variant};
use crate::pgn::{self, Audited, Defaults, Reader, Record};
use crate::text::{Lang, Localizer, Message, echo};

/// Splitting PGN takes this many times the work of reading JSON.
const PGN_BYTE_COST: usize = 4;
/// The work of setting up a game and reporting on it.
const GAME_COST: u64 = 16;

/// The fields come in the query, since the body is the file.
#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct AuditRequest {
    /// The game of records that have no `Variant` tag.
    variant: Option<String>,
    #[param(ignore)]
    options: Option<GivenOptions>,
    /// Adds each game's legal moves, as the file has them.
    #[param(value_type = Option<bool>)]
    with_moves: Option<Flag>,
}

/// The audit of a PGN file. It is written one game at a time, so this is only its schema.
#[derive(ToSchema)]
#[expect(dead_code)]
pub struct PgnAnswer {
    /// In the order of the file.
    games: Vec<PgnGame>,
    summary: PgnSummary,
}

/// The audit of one game of a file. Either `replay` or `error` is null.
#[derive(Serialize, ToSchema)]
pub struct PgnGame {
    /// The file, in the output of the `audit` command only.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(ignore)]
    file: Option<String>,
    /// The line on which the game starts, from 1.
    line: usize,
    #[serde(serialize_with = "as_map")]
    #[schema(value_type = BTreeMap<String, String>)]
    tags: Vec<(String, String)>,
    /// The id of the game that was played; null with an `error`.
    #[schema(required)]
    variant: Option<&'static str>,
    /// Every option as it was used, defaults included; null with an `error`.
    #[schema(required)]
    options: Option<Options>,
    #[schema(required)]
    replay: Option<Replay>,
    /// With `with_moves`: the legal moves, as the file has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<String>>,
    /// Why the game cannot be read. Such a game counts as invalid.
    #[schema(required, value_type = Option<Problem>)]
    error: Option<Box<Problem>>,
}

/// The counts of an audit.
#[derive(Clone, Copy, Default, Serialize, ToSchema)]
pub struct PgnSummary {
    pub games: usize,
    valid: usize,
    pub invalid: usize,
    /// The valid games whose claimed result has no outcome to be held against.
    unverified: usize,
}

pub fn audit(file: &[u8], request: AuditRequest, context: &mut Context) -> Result<Reply> {
    let lang = context.lang;
    let find = |id| Variant::named(id).map_err(|message| Code::UnknownVariant.saying("variant", &message, lang));
    let mut defaults = Defaults::new(request.variant.as_deref().map(find).transpose()?);
    if let Some(options) = &request.options {
        options.apply(lang, |name, value| defaults.set(name, value))?;
    }
    context.budget.spend_on_bytes(file.len() * PGN_BYTE_COST)?;
    check_limits(file, context)?;

    let (mut list, mut summary) = (ListWriter::new("games", "body", context), PgnSummary::default());
    for record in records(file, context.limits.max_moves) {
        let report = Report::new(record?, &defaults, context)?;
        summary += report.summary();
        list.count(report.audited.as_ref().ok().map(|Audited { game, verdict }| ruling(&**game, verdict)));
        match context.plain_text {
            true => list.add_line(report.fault(lang), context)?,
            false => list.add(&report.into_json(None, Flag::is_set(request.with_moves), lang), context)?,
        }
    }
    if context.plain_text {
        list.add_line(Some(summary.line(lang)), context)?;
    }
    list.finish(Some(("summary", &summary)), context)
}

fn records(file: &[u8], max_moves: usize) -> impl Iterator<Item = Result<Record>> {
    let unreadable = |error| Code::InvalidRequest.at("body", format!("The file cannot be read: {error}."));
    Reader::new(file, max_moves).map(move |record| record.map_err(unreadable))
}

/// Counts the games and moves before any is judged, so that a file over a limit is refused quickly.
/// The records are not kept: they can take many times the memory of the file.
fn check_limits(file: &[u8], context: &mut Context) -> Result<()> {
    let (limits, mut moves) = (context.limits, 0);
    for (index, record) in records(file, limits.max_moves).enumerate() {
        context.budget.spend(GAME_COST)?;
        // A game that is too long is refused on its own, and none of it is played.
        moves += Some(record?.move_count).filter(|count| *count <= limits.max_moves).unwrap_or(0);
        if index >= limits.max_entries {
            return Err(Error::too_large("body", Limit("max-entries.games", limits.max_entries), context.lang));
        }
        if moves > limits.max_request_moves {
            return Err(Error::too_large("body", Limit("max-request-moves", limits.max_request_moves), context.lang));
        }
    }
    Ok(())
}

/// The audit of one game, before it is put into words.
pub struct Report {
    record: Record,
    audited: std::result::Result<Audited, Box<Problem>>,
}

impl Report {
    pub fn new(record: Record, defaults: &Defaults, context: &mut Context) -> Result<Self> {
        let audited = run_entry(|| {
            let audited = pgn::audit(&record, defaults, &mut context.budget)?;
            audited.map_err(|error| Problem::of_record(&error, context.lang).into())
        })?;
        Ok(Self { record, audited })
    }

    pub fn summary(&self) -> PgnSummary {
        let verdict = self.audited.as_ref().ok().map(|audited| &audited.verdict).filter(|verdict| verdict.is_valid());
        let unverified = verdict.is_some_and(|verdict| verdict.check == Some(ResultCheck::Unverified));
        PgnSummary {
            games: 1,
            valid: verdict.is_some().into(),
            invalid: verdict.is_none().into(),
            unverified: unverified.into(),
        }
    }

    /// The line, the players and the fault, if the game has one.
    pub fn fault(&self, lang: Lang) -> Option<String> {
        let reason = match &self.audited {
            Ok(Audited { verdict, .. }) if verdict.is_valid() => return None,
            Ok(Audited { game, verdict }) => verdict_line(&**game, verdict, lang),
            Err(problem) => problem.detail.clone(),
        };
        let [white, black] =
            ["White", "Black"].map(|side| self.record.tag(side).map_or("?".into(), |tag| echo(&tag.value)));
        Some(format!("{}: {white} - {black}: {reason}", self.record.line))
    }

    pub fn into_json(self, file: Option<&str>, with_moves: bool, lang: Lang) -> PgnGame {
        let (audited, error) = match self.audited {
            Ok(audited) => (Some(audited), None),
            Err(problem) => (None, Some(problem)),
        };
        let legal_moves =
            |audited: &Audited| self.record.moves().take(audited.verdict.plies).map(String::from).collect();
        PgnGame {
            file: file.map(String::from),
            line: self.record.line,
            variant: audited.as_ref().map(|audited| audited.game.spec().id),
            options: audited.as_ref().map(|audited| Options(audited.game.options().in_full())),
            moves: audited.as_ref().filter(|_| with_moves).map(legal_moves),
            replay: audited.map(|Audited { game, verdict }| Replay::new(game, verdict, lang)),
            tags: self.record.tags.into_iter().map(|tag| (tag.name, tag.value)).collect(),
            error,
        }
    }
}

impl PgnSummary {
    pub fn line(&self, lang: Lang) -> String {
        let message = Message::new("audit-summary").with("games", self.games).with("valid", self.valid);
        Localizer::common(lang).format(&message.with("unverified", self.unverified).with("invalid", self.invalid))
    }
}

impl std::ops::AddAssign for PgnSummary {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.valid += other.valid;
        self.invalid += other.invalid;
        self.unverified += other.unverified;
    }
}
