//! Whose laws a record was played under, as far as its tags tell.

use std::ops::RangeInclusive;

use super::tags::{DATE, EVENT, LINK, SITE};
use crate::arbiter::Verdict;
use crate::game::{Game, OutcomeReason, WarningKind};
use crate::rules::options::{OptionSpec, REPETITION};
use crate::rules::{Laws, Month, Options, Origin};

/// The first that holds a year is the game's date.
const DATE_TAGS: [&str; 3] = [DATE, "UTCDate", "EventDate"];
/// Lichess writes these for a game that it only relayed.
const BROADCAST_TAGS: [&str; 2] = ["BroadcastName", "BroadcastURL"];
/// The warnings that other laws might explain.
const MISFITS: [WarningKind; 6] = [
    WarningKind::PlayedOn,
    WarningKind::TimeoutOffTurn,
    WarningKind::EndingIgnored,
    WarningKind::EndingUnclear,
    WarningKind::EndingNotOnBoard,
    WarningKind::ResultMissing,
];
const NO_AUTOMATIC_REPETITION: &[OptionSpec] = &[REPETITION.by_default(0)];

/// A game after its legal moves, and the verdict on its record.
pub struct Judged {
    pub game: Game,
    pub verdict: Verdict,
}

/// How well a record fits the laws that it was judged under.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Invalid,
    Valid,
    Clean,
}

impl Judged {
    fn fit(&self) -> Fit {
        if self.verdict.has_a_fault() {
            Fit::Invalid
        } else if self.game.warnings().iter().any(|warning| MISFITS.contains(&warning.kind)) {
            Fit::Valid
        } else {
            Fit::Clean
        }
    }

    fn ended_by_scattered_repetitions(&self) -> bool {
        self.game.outcome().is_some_and(|outcome| outcome.reason == OutcomeReason::Repetition)
            && !self.game.repeats_in_a_row()
    }
}

/// The laws that a record's tags leave open.
pub struct Provenance {
    asked: Options,
    /// The likeliest first. It is empty in a variant that has only its own.
    laws: Vec<&'static Laws>,
    months: Option<RangeInclusive<Month>>,
}

impl Provenance {
    /// `asked` are the options that were asked for, which outrank the tags. `tag` gives the value of a tag.
    pub fn new<'t>(asked: Options, tag: impl Fn(&str) -> Option<&'t str>) -> Self {
        let months = DATE_TAGS.iter().find_map(|name| months_of(tag(name)?));
        let laws = match asked.given_laws() {
            Some(given) => vec![given],
            None => infer(asked.all_laws(), months.as_ref(), tag),
        };
        Self { asked, laws, months }
    }

    /// The options under the likeliest laws.
    pub fn likeliest(&self) -> Options {
        self.laws.first().map_or_else(|| self.asked.clone(), |laws| self.asked.under(laws))
    }

    /// Whether anything but the likeliest laws could apply.
    #[cfg(feature = "api")]
    pub fn is_open(&self) -> bool {
        self.laws.len() > 1 || self.others(None).next().is_some() || self.may_count_only_in_a_row()
    }

    pub fn is_inferred(&self) -> bool {
        self.asked.given_laws().is_none()
    }

    /// The first judgement that fits best. `likeliest` is the one under the likeliest laws, and mostly the only one.
    pub fn best_fit<E>(
        &self,
        likeliest: Judged,
        mut judge: impl FnMut(Options) -> Result<Judged, E>,
    ) -> Result<Judged, E> {
        let mut best = likeliest;
        if best.fit() < Fit::Clean {
            for options in self.others(Some(&best)) {
                match judge(options) {
                    Ok(judged) if judged.fit() > best.fit() => best = judged,
                    // A record is invalid only if it is so under all the laws, and these gave no answer.
                    Err(error) if best.fit() == Fit::Invalid => return Err(error),
                    _ => {}
                }
                if best.fit() == Fit::Clean {
                    break;
                }
            }
        }
        best.game.notes_mut().inferred_laws = self.is_inferred();
        Ok(best)
    }

    /// The options under all else that could apply, the likeliest first.
    fn others(&self, likeliest: Option<&Judged>) -> impl Iterator<Item = Options> + use<'_> {
        let plays_on = likeliest.is_some_and(Judged::ended_by_scattered_repetitions) && self.may_count_only_in_a_row();
        let versions = move |&laws: &&'static Laws| {
            let former = Some(laws.former_defaults).filter(|former| !former.is_empty());
            let in_a_row = laws.repetitions_in_a_row_until.filter(|_| plays_on).map(|_| NO_AUTOMATIC_REPETITION);
            let changes = [Some(&[][..]), former, in_a_row].into_iter().flatten();
            changes.map(move |defaults| self.asked.under(laws).with_defaults(defaults))
        };
        self.laws.iter().flat_map(versions).skip(1)
    }

    fn may_count_only_in_a_row(&self) -> bool {
        let mut last_months = self.laws.iter().filter_map(|laws| laws.repetitions_in_a_row_until);
        last_months.any(|last| self.months.as_ref().is_none_or(|months| *months.start() <= last))
    }
}

/// A site or a program outranks the date. The default comes last, so that a guess never costs a record its validity.
fn infer<'t>(
    all: &'static [Laws],
    months: Option<&RangeInclusive<Month>>,
    tag: impl Fn(&str) -> Option<&'t str>,
) -> Vec<&'static Laws> {
    let Some(default) = all.first() else { return Vec::new() };
    let places = [SITE, LINK].map(|name| tag(name).unwrap_or_default());
    let is_named = |laws: &Laws| tag(EVENT).is_some_and(|event| strip_prefix_in_any_case(event, laws.id).is_some());
    let is_the_source = |laws: &&Laws| match laws.origin {
        Origin::Site { host, relays } => {
            was_played_on(host, relays, places) && BROADCAST_TAGS.iter().all(|name| tag(name).is_none())
        }
        Origin::Program { tags } => tags.iter().any(|name| tag(name).is_some()) || is_named(laws),
        Origin::Period(_) => false,
    };
    let was_in_force = |laws: &&Laws| match (&laws.origin, months) {
        (Origin::Period(period), Some(months)) => period.start() <= months.end() && months.start() <= period.end(),
        _ => false,
    };
    let mut laws: Vec<_> = all.iter().filter(is_the_source).collect();
    laws.sort_by_key(|laws| !is_named(laws));
    if laws.is_empty() {
        laws.extend(all.iter().filter(was_in_force));
    }
    if laws.iter().all(|laws| laws.id != default.id) {
        laws.push(default);
    }
    laws
}

/// Whether one of the places is the site, and none is a part of it that relays games.
fn was_played_on(host: &str, relays: &[&str], places: [&str; 2]) -> bool {
    let words = places.into_iter().flat_map(|place| place.split_ascii_whitespace());
    let mut paths = words.filter_map(|word| path_on(host, word)).peekable();
    paths.peek().is_some() && paths.all(|path| !relays.iter().any(|relay| path.contains(relay)))
}

/// What follows the host, if the word is that host or an address on it.
fn path_on<'w>(host: &str, word: &'w str) -> Option<&'w str> {
    let address = ["https://", "http://", "www."]
        .into_iter()
        .fold(word, |rest, prefix| strip_prefix_in_any_case(rest, prefix).unwrap_or(rest));
    strip_prefix_in_any_case(address, host).filter(|path| !path.starts_with(char::is_alphanumeric))
}

fn strip_prefix_in_any_case<'t>(text: &'t str, prefix: &str) -> Option<&'t str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}

/// The months that a date such as `2014.??.??` or `19??` may lie in. `None` where it does not show its century.
fn months_of(date: &str) -> Option<RangeInclusive<Month>> {
    let mut parts = date.trim().split(['.', '-', '/']);
    let is_a_year = |part: &&str| part.len() == 4 && part.bytes().take(2).all(|byte| byte.is_ascii_digit());
    let (year, month) = match parts.next().filter(is_a_year) {
        Some(year) => {
            (year, parts.next().and_then(|month| month.parse().ok()).filter(|month| (1..=12).contains(month)))
        }
        // With the year last, the day and the month come in either order.
        None => (parts.next_back().filter(is_a_year)?, None),
    };
    let with_unknown_as = |unknown: u32| {
        let digit = |c: char| if c == '?' { Some(unknown) } else { c.to_digit(10) };
        year.chars().try_fold(0, |year, c| Some(10 * year + digit(c)? as u16))
    };
    let (first, last) = (with_unknown_as(0)?, with_unknown_as(9)?);
    (last > 0).then(|| (first, month.unwrap_or(1))..=(last, month.unwrap_or(12)))
}
