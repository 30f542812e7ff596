//! Judges one record: its moves and result are replayed in the game that its tags set up.

use std::io::{self, Read};

use super::header::{Defaults, Header};
use super::provenance::Judged;
use super::read::reader::{Keeps, Reader, Reading};
use super::read::record::{PgnError, Record};
use super::tags::PLY_COUNT;
use super::{live, termination, untagged, variations};
use crate::arbiter::termination::{Cause, Fault};
use crate::arbiter::{ClaimPoint, Claims, RecordedEnd, Verdict, judge_record};
use crate::budget::{Budget, Interrupted, unmetered};
use crate::game::{Catalogue, Ending, Game, GameResult, Warning, WarningKind, WrittenResult, hint_at_letters};
use crate::rules::Options;
use crate::text::{Message, keys};

/// The library refuses a game with more moves, as the service does by default.
pub(super) const MAX_MOVES: usize = 20_000;

/// Reads the games of a file, one at a time and in any encoding. The error is that of the input.
///
/// A game that cannot be read is a record all the same, and spoils no other. Its [`audit`](Record::audit) tells what is wrong.
pub fn read(input: impl Read) -> impl Iterator<Item = io::Result<Record>> {
    Reader::new(input, Reading { keeps: Keeps::Text, ..Reading::new(Catalogue::built_in().specs(), MAX_MOVES) })
}

impl Record {
    /// Plays its moves, under the variant and the laws that its tags show, and checks its result.
    pub fn audit(&self) -> Result<Audited, PgnError> {
        self.audit_with(Extras::default())
    }

    /// The same, with more than the usual.
    ///
    /// ```
    /// # use warchess_arbiter::pgn::{self, Extras};
    /// let file = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *";
    /// let record = pgn::read(file.as_bytes()).next().unwrap()?;
    /// let audited = record.audit_with(Extras { claims: true, ..Extras::default() })?;
    /// assert_eq!(audited.claim_points().unwrap()[0].ply, 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn audit_with(&self, extras: Extras) -> Result<Audited, PgnError> {
        self.audit_in(Catalogue::built_in(), extras)
    }

    /// The same where there are house games, which its `Variant` tag may name.
    pub fn audit_in(&self, catalogue: &'static Catalogue, extras: Extras) -> Result<Audited, PgnError> {
        let mut audited = unmetered(|budget| audit(self, &Defaults::new(catalogue, None), extras, budget))?;
        if !extras.clocks {
            live::read_back(self, &mut audited.game);
        }
        Ok(audited)
    }
}

/// What an audit does beyond the usual.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    /// Lists the points at which a draw could have been claimed.
    pub claims: bool,
    /// Warns of a clock that gains more than the time control allows, and of a move made after a clock ran out.
    pub clocks: bool,
    /// Leaves out a last move that was made by a side that lost on time.
    pub late_moves: bool,
    /// Judges the variations too. An illegal move in one is a warning.
    pub variations: bool,
    /// Fails a game that has a warning.
    pub strict: bool,
}

/// A game after its legal moves, and the verdict on its record.
pub struct Audited {
    /// The game as far as its moves are legal, and ended as the record says.
    pub game: Game,
    /// Whether the record holds.
    pub verdict: Verdict,
    pub(crate) claims: Option<Claims>,
}

impl Audited {
    /// The points at which a draw could have been claimed, if [`Extras::claims`] asked for them.
    pub fn claim_points(&self) -> Option<&[ClaimPoint]> {
        self.claims.as_ref().map(|claims| &claims.points[..])
    }
}

/// The inner error is a record that cannot be judged. No verdict depends on its clocks and incidents, so they are read only to be checked.
pub fn audit(
    record: &Record,
    defaults: &Defaults,
    extras: Extras,
    budget: &mut Budget,
) -> Result<Result<Audited, PgnError>, Interrupted> {
    match audit_or_stop(record, defaults, extras, budget) {
        Ok(audited) => Ok(Ok(audited)),
        // In most encodings of Chinese, half a character can look like a brace or a bracket.
        Err(Stop::Unjudged(error)) if record.guessed_encoding.is_some() && record.error.is_some() => {
            Ok(Err(PgnError { cause: Message::new(keys::PGN_MAYBE_MISREAD).with("cause", error.cause), ..error }))
        }
        Err(Stop::Unjudged(error)) => Ok(Err(error)),
        Err(Stop::Interrupted(why)) => Err(why),
    }
}

enum Stop {
    Unjudged(PgnError),
    Interrupted(Interrupted),
}

impl From<PgnError> for Stop {
    fn from(error: PgnError) -> Self {
        Self::Unjudged(error)
    }
}

impl From<Interrupted> for Stop {
    fn from(why: Interrupted) -> Self {
        Self::Interrupted(why)
    }
}

fn audit_or_stop(record: &Record, defaults: &Defaults, extras: Extras, budget: &mut Budget) -> Result<Audited, Stop> {
    let header = Header::read(record, defaults)?;
    let mut judge_under = |options| judge(record, &header, options, extras, budget);
    let likeliest = judge_under(header.provenance.likeliest())?;
    let Judged { mut game, mut verdict } = header.provenance.best_fit(likeliest, judge_under)?;

    let in_variations =
        if extras.variations { variations::play(&mut record.items(), &game, budget)? } else { Vec::new() };
    let claims = if extras.claims { Some(Claims::of(&game, budget)?) } else { None };
    if verdict.bad_move.is_some() {
        verdict.letters_hint = hint_at_letters(&game.rewound(), record.moves().map(Into::into), budget)?;
    }
    let Defaults { catalogue, letters, .. } = *defaults;
    if header.is_assumed && verdict.bad_move.is_some() {
        verdict.also_legal_in = untagged::other_reading(record, catalogue, letters, budget)?;
    } else if header.is_assumed
        && record.move_count > 0
        && !untagged::is_plainly_chess(record, catalogue)
        && let Some(other) = untagged::other_reading(record, catalogue, letters, budget)?
    {
        game.warn(Warning::new(WarningKind::AssumedVariant, keys::WARNING_ASSUMED_VARIANT).with("game", other.id));
    }
    let of_clocks = if extras.clocks { live::read_back(record, &mut game) } else { Vec::new() };
    let of_the_record = warnings_of_the_record(record, header.result, &game);
    for warning in in_variations.into_iter().map(|fault| fault.warning).chain(of_the_record).chain(of_clocks) {
        game.warn(warning);
    }
    verdict.fails_on_a_warning = extras.strict && !game.warnings().is_empty();
    Ok(Audited { game, verdict, claims })
}

fn judge(
    record: &Record,
    header: &Header,
    options: Options,
    extras: Extras,
    budget: &mut Budget,
) -> Result<Judged, Stop> {
    let may_end_late = extras.late_moves || options.laws().is_some_and(|laws| laws.records_late_move);
    let mut game = header.start(record, options)?;
    let account = RecordedEnd {
        result: header.result,
        ending: header.ending.clone(),
        termination: termination::read(record),
        implied_ending: forfeit_in(header.result),
        ..RecordedEnd::default()
    };
    let in_time = record.move_count - usize::from(may_end_late && ends_in_a_late_move(record, &account, &game));
    match judge_record(&mut game, record.moves().take(in_time).map(Into::into), account, None, budget) {
        Ok(verdict) => Ok(Judged { game, verdict }),
        Err(error) => Err(PgnError::of_ending(record, error)?.into()),
    }
}

/// Tournament tables write `+:-` for a forfeit, and `0-0` or `-:-` for a double one.
fn forfeit_in(result: WrittenResult) -> Option<Ending> {
    match result {
        WrittenResult::Forfeit(GameResult::Win(winner)) => Some(Ending::Forfeit { by: !winner }),
        _ if result.result() == Some(GameResult::DoubleForfeit) => Some(Ending::DoubleForfeit),
        _ => None,
    }
}

/// Whether the record says that a side lost on time, and yet ends with a move of that side's.
fn ends_in_a_late_move(record: &Record, account: &RecordedEnd, start: &Game) -> bool {
    let last_mover = if record.move_count % 2 == 1 { start.turn() } else { !start.turn() };
    let cause = account.termination.as_ref().and_then(|words| words.meaning?.cause);
    record.move_count > 0
        && account.ending.is_none()
        && cause == Some(Cause::Fault(Fault::FlagFall))
        && account.result.result() == Some(GameResult::Win(!last_mover))
}

fn warnings_of_the_record(record: &Record, result: WrittenResult, game: &Game) -> Vec<Warning> {
    let mut warnings = Vec::new();
    // Programs write a count of 0 before they know it.
    if let Some(tagged) = record.tag(PLY_COUNT).and_then(|tag| tag.value.trim().parse::<usize>().ok())
        && tagged != 0
        && tagged != record.move_count
    {
        warnings.push(
            Warning::new(WarningKind::PlyCount, keys::WARNING_PLY_COUNT)
                .with("tagged", tagged)
                .with("count", record.move_count),
        );
    }
    if let Some(outcome) = game.outcome()
        && game.notes().ending.as_ref().is_none()
        && result == WrittenResult::Open
    {
        let warning =
            Warning::new(WarningKind::ResultMissing, keys::WARNING_RESULT_MISSING).with("result", outcome.result.id());
        warnings.push(warning.with("message", outcome.message.clone()));
    }
    if record.has_lost_characters() {
        warnings.push(Warning::new(WarningKind::NotUtf8, keys::WARNING_NOT_UTF8_LOST));
    } else if let Some(encoding) = record.guessed_encoding {
        warnings.push(Warning::new(WarningKind::NotUtf8, keys::WARNING_NOT_UTF8).with("encoding", encoding.name()));
    }
    warnings
}
