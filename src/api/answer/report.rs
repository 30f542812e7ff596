//! The audit of one game of a file, and the counts of many.

use std::collections::BTreeMap;

use serde::Serialize;

use super::proposals::Repair;
use super::reply::{Ruling, as_map};
use crate::api::context::Context;
use crate::api::error::{Code, Error, Problem, Result, run_entry};
use crate::api::operations::replay::{Replay, claims_line, ruling, verdict_line};
use crate::api::request::options::Options;
use crate::api::schema::schemas;
use crate::arbiter::{NoRuling, ResultCheck, Verdict};
use crate::budget::{Limit, Nodes};
use crate::game::WarningKind;
use crate::pgn::tags::{BLACK, PLY_COUNT, RESERVED, WHITE};
use crate::pgn::{self, Audited, Defaults, Extras, Fixed, Heading, Proposed, Record, UserTags};
use crate::reconstruct::repair::Repairs;
use crate::render;
use crate::text::{Lang, Localizer, Message, echo, keys};

/// The audit of one game of a file. Either `replay` or `error` is null.
#[derive(Serialize, utoipa::ToSchema)]
pub struct PgnGame {
    /// The file, in the output of the `audit` command only.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(ignore)]
    file: Option<String>,
    /// The line on which the game starts, from 1.
    line: usize,
    tags: Tags,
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
    /// With `with_moves`: one text or null for each of `moves`.
    #[serde(skip_serializing_if = "Option::is_none")]
    comments: Option<Vec<Option<String>>>,
    /// With `with_moves`: the refused move and all after it, as the file has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    unplayed_moves: Option<Vec<String>>,
    /// With `with_moves`: the ending that the tags give, as text such as `timeout white`, if they give one.
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<String>,
    /// With `with_moves`: the result that the record claims, if it claims one.
    #[serde(skip_serializing_if = "Option::is_none")]
    claimed_result: Option<&'static str>,
    /// With `repair`, for a game that has a `violation`: the legal games that it could be, as the `repair` route gives
    /// them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    repairs: Option<Vec<Repair>>,
    /// The limit that cut the search for `repairs` short, or left no nodes for it. It changes no verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    repair_error: Option<Box<Problem>>,
    /// Why the game cannot be read. Such a game counts as invalid.
    #[schema(required)]
    error: Option<Box<Problem>>,
}

/// A game's tags, in the order of the file.
#[derive(Serialize)]
struct Tags(#[serde(serialize_with = "as_map")] Vec<(String, String)>);

schemas! { Tags => BTreeMap::<String, String>::schema(); }

/// The counts of an audit.
#[derive(Clone, Copy, Default, Serialize, utoipa::ToSchema)]
pub struct PgnSummary {
    pub games: usize,
    valid: usize,
    pub invalid: usize,
    /// The valid games whose claimed result has no outcome to be held against.
    unverified: usize,
    /// The invalid games that met a limit, or are of a variant that we do not have.
    unjudged: usize,
    /// The games that have a warning.
    warned: usize,
}

/// The audit of one game, before it is put into words.
pub struct Report {
    record: Record,
    audited: std::result::Result<Audited, Box<Problem>>,
    /// The repairs, and a note on the best.
    repairs: Option<(Vec<Repair>, Message)>,
    /// The limit that kept the search for them from its usual work.
    repair_limit: Option<Limit>,
}

impl Report {
    pub fn new(record: Record, defaults: &Defaults, extras: Extras, context: &mut Context) -> Result<Self> {
        let audited = run_entry(|| {
            let audited = pgn::audit(&record, defaults, extras, &mut context.budget)?;
            audited.map_err(|error| Problem::of_record(&error, context.lang).into())
        })?;
        Ok(Self { record, audited, repairs: None, repair_limit: None })
    }

    /// The audit of a record after its fixes, and why it is invalid if it still is.
    pub fn of_fixed(Fixed { record, audited, unrepaired, .. }: Fixed, lang: Lang) -> (Self, Option<String>) {
        let audited = audited.map_err(|error| Error::from(Problem::of_record(&error, lang)).into_problem());
        let report = Self { record, audited, repairs: None, repair_limit: None };
        let fault = match &report.audited {
            Ok(Audited { verdict, .. }) if verdict.is_valid() => None,
            Ok(Audited { game, verdict, .. }) if !verdict.has_a_fault() => {
                game.warnings().first().map(|warning| render::text::warning(warning, game.spec().localizer(lang)))
            }
            _ => report.reason(lang),
        };
        let with_the_rest = |fault| Message::verbatim(fault).then_some(unrepaired).text(lang);
        (report, fault.map(with_the_rest))
    }

    /// Proposes repairs if the game has a bad move. They are searched for with `nodes`.
    pub fn add_repairs(&mut self, nodes: &mut Nodes, context: &mut Context) -> Result<()> {
        let Ok(audited @ Audited { verdict: Verdict { bad_move: Some(_), .. }, .. }) = &self.audited else {
            return Ok(());
        };
        let Proposed { repairs, limit } = pgn::propose(&self.record, audited, nodes, &mut context.budget)?;
        std::mem::swap(&mut context.budget.nodes, nodes);
        let written = repairs.map(|found| write_out(found, &self.record, audited, context)).transpose();
        std::mem::swap(&mut context.budget.nodes, nodes);
        (self.repairs, self.repair_limit) = match written {
            Ok(Some((repairs, note))) => (Some((repairs, note.then_some(limit.map(Limit::message)))), limit),
            Ok(None) => (limit.map(|limit| (Vec::new(), limit.message())), limit),
            Err(NoRuling::OverLimit(limit)) => (Some((Vec::new(), limit.message())), Some(limit)),
            Err(NoRuling::Interrupted(why)) => return Err(why.into()),
            Err(refusal) => (Some((Vec::new(), refusal.into_message())), None),
        };
        Ok(())
    }

    /// A line like that of a fault, if repairs were proposed.
    pub fn best_repair(&self, lang: Lang) -> Option<String> {
        let (_, note) = self.repairs.as_ref()?;
        Some(self.line_about(
            &Localizer::common(lang).format(&Message::new(keys::REPAIR_PROPOSAL).with("note", note.clone())),
        ))
    }

    pub fn ruling(&self) -> Option<Ruling> {
        self.audited.as_ref().ok().map(|Audited { game, verdict, .. }| ruling(game, verdict))
    }

    pub fn summary(&self) -> PgnSummary {
        let verdict = self.audited.as_ref().ok().map(|audited| &audited.verdict).filter(|verdict| verdict.is_valid());
        let unverified = verdict.is_some_and(|verdict| verdict.check == Some(ResultCheck::Unverified));
        let is_unjudged =
            |problem: &Problem| [Code::TooLarge, Code::UnknownVariant].map(Code::id).contains(&problem.code);
        PgnSummary {
            games: 1,
            unjudged: self.audited.as_ref().is_err_and(|problem| is_unjudged(problem)).into(),
            valid: verdict.is_some().into(),
            invalid: verdict.is_none().into(),
            unverified: unverified.into(),
            warned: self.audited.as_ref().is_ok_and(|audited| !audited.game.warnings().is_empty()).into(),
        }
    }

    /// The line, the players and the fault, if the game has one.
    pub fn fault(&self, lang: Lang) -> Option<String> {
        self.reason(lang).map(|reason| self.line_about(&reason))
    }

    fn reason(&self, lang: Lang) -> Option<String> {
        match &self.audited {
            Ok(Audited { game, verdict, .. }) => verdict.has_a_fault().then(|| verdict_line(game, verdict, lang)),
            Err(problem) => Some(problem.detail.clone()),
        }
    }

    /// A line like that of a fault, if the game is valid and its result is unverified.
    #[cfg(feature = "server")]
    pub fn doubt(&self, lang: Lang) -> Option<String> {
        let Audited { game, verdict, .. } = self.audited.as_ref().ok().filter(|audited| audited.verdict.is_valid())?;
        let message = Message::new(keys::UNVERIFIED_RESULT).with("claimed", verdict.claimed.id());
        Some(
            self.line_about(
                &game.spec().localizer(lang).format(&message.with("why", verdict.why_not_confirmed(game)?)),
            ),
        )
    }

    /// A line like that of a fault, if claims were asked for and a draw could have been claimed.
    pub fn claims(&self, lang: Lang) -> Option<String> {
        let Audited { game, claims, .. } = self.audited.as_ref().ok()?;
        Some(self.line_about(&claims_line(game, claims.as_ref()?, lang)?))
    }

    /// Each warning's code, and a line like that of a fault.
    pub fn warnings(&self, lang: Lang) -> impl Iterator<Item = (WarningKind, String)> {
        self.audited.iter().flat_map(move |Audited { game, .. }| {
            let localizer = game.spec().localizer(lang);
            game.notes()
                .warnings
                .iter()
                .map(move |warning| (warning.kind, self.line_about(&render::text::warning(warning, localizer))))
        })
    }

    fn line_about(&self, finding: &str) -> String {
        self.about_line(self.record.line, finding)
    }

    /// A line of the file, the players and a finding.
    pub fn about_line(&self, line: usize, finding: &str) -> String {
        let [white, black] = [WHITE, BLACK].map(|side| self.record.tag(side).map_or("?".into(), |tag| echo(tag.value)));
        format!("{line}: {white} - {black}: {finding}")
    }

    pub fn into_json(self, file: Option<&str>, with_moves: bool, lang: Lang) -> PgnGame {
        let (audited, error) = match self.audited {
            Ok(mut audited) => {
                pgn::read_back(&self.record, &mut audited.game);
                (Some(audited), None)
            }
            Err(problem) => (None, Some(problem)),
        };
        let verdict = audited.as_ref().filter(|_| with_moves).map(|audited| &audited.verdict);
        let plies = verdict.map(|verdict| verdict.plies);
        PgnGame {
            file: file.map(String::from),
            line: self.record.line,
            variant: audited.as_ref().map(|audited| audited.game.variant().id()),
            options: audited.as_ref().map(|audited| Options(audited.game.options().in_full())),
            moves: plies.map(|plies| self.record.moves().take(plies).map(String::from).collect()),
            comments: plies.map(|plies| self.record.comments().into_iter().take(plies).collect()),
            unplayed_moves: plies.map(|plies| self.record.moves().skip(plies).map(String::from).collect()),
            ending: verdict.and_then(|verdict| Some(verdict.ending.as_ref()?.parts().to_string())),
            claimed_result: verdict.filter(|verdict| verdict.check.is_some()).map(|verdict| verdict.claimed.id()),
            replay: audited.map(|Audited { game, verdict, claims, .. }| Replay::new(game, verdict, claims, lang)),
            tags: Tags(self.record.tags().map(|tag| (tag.name.into(), tag.value.into())).collect()),
            repair_error: self.repair_limit.map(|limit| Error::too_large("repair", limit, lang).into_problem()),
            repairs: self.repairs.map(|(repairs, _)| repairs),
            error,
        }
    }
}

/// The repairs of a record, and a note on the best.
fn write_out(
    found: Repairs,
    record: &Record,
    audited: &Audited,
    context: &mut Context,
) -> std::result::Result<(Vec<Repair>, Message), NoRuling> {
    let (start, Verdict { claimed, ending, .. }) = (audited.game.rewound(), &audited.verdict);
    let tags = record.tags().filter(|tag| !RESERVED.contains(&tag.name) && tag.name != PLY_COUNT);
    let tags = UserTags(tags.map(|tag| (tag.name.into(), tag.value.into())).collect());
    let heading =
        Heading { start: &start, result: *claimed, ending: ending.as_ref(), tags: &tags, record: Some(record) };
    Ok((Repair::list(found.repairs, heading, context)?, found.message))
}

impl PgnSummary {
    pub fn line(&self, lang: Lang) -> String {
        let message = Message::new(keys::AUDIT_SUMMARY).with("games", self.games).with("valid", self.valid);
        let mut message = message.with("unverified", self.unverified).with("invalid", self.invalid);
        if self.unjudged > 0 {
            message = Message::new(keys::AUDIT_SUMMARY_UNJUDGED).with("first", message).with("count", self.unjudged);
        }
        Localizer::common(lang).format(&message)
    }
}

impl std::ops::AddAssign for PgnSummary {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.valid += other.valid;
        self.invalid += other.invalid;
        self.unverified += other.unverified;
        self.unjudged += other.unjudged;
        self.warned += other.warned;
    }
}
