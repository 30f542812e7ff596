//! Judges one record: its moves and result are replayed in the game that its tags set up.

use super::header::{Defaults, Header};
use super::record::{PgnError, Record};
use super::tags::PLY_COUNT;
use super::{termination, untagged, variations};
use crate::budget::{Budget, Interrupted};
use crate::game::termination::{Cause, Fault};
use crate::game::{
    Account, Claims, Game, GameResult, Observer, OutsideEnding, Verdict, Warning, WrittenResult, hint_at_letters,
    replay,
};
use crate::rules::MoveRecord;
use crate::text::Message;

/// What an audit does beyond the usual.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    /// Lists the points at which a draw could have been claimed.
    pub claims: bool,
    /// Leaves out a last move that was made by a side that lost on time.
    pub late_moves: bool,
}

/// A game after its legal moves, and the verdict on its record.
pub struct Audited {
    pub game: Box<dyn Game>,
    pub verdict: Verdict,
    pub claims: Option<Claims>,
    /// For a record with a bad move: the game before its first move, from which a repair starts.
    pub start: Option<Box<dyn Game>>,
}

/// The inner error is a record that cannot be judged. Its variations are judged if the reader has kept them.
pub fn audit(
    record: &Record,
    defaults: &Defaults,
    extras: Extras,
    budget: &mut Budget,
) -> Result<Result<Audited, PgnError>, Interrupted> {
    let Header { mut game, is_assumed, result, ending } = match Header::read(record, defaults) {
        Ok(header) => header,
        // In most encodings of Chinese, half a character can look like a brace or a bracket.
        Err(error) if record.is_latin1 && record.error.is_some() => {
            return Ok(Err(PgnError { cause: Message::new("pgn-maybe-misread").with("cause", error.cause), ..error }));
        }
        Err(error) => return Ok(Err(error)),
    };
    let of_variations =
        if record.variations.is_empty() { Vec::new() } else { variations::judge(record, &*game, budget)? };
    let account =
        Account { result, ending, termination: termination::read(record), implied_ending: forfeit_in(result) };
    let in_time = record.move_count - usize::from(extras.late_moves && ends_in_a_late_move(record, &account, &*game));

    let mut claims = extras.claims.then(|| Claims::new(&*game));
    let (mut last_move, mut see) = (MoveRecord::default(), |_: &MoveRecord, game: &dyn Game| {
        if let Some(claims) = &mut claims {
            claims.after_a_move(game);
        }
    });
    let observer = extras.claims.then_some(Observer { record: &mut last_move, see: &mut see });
    let mut verdict = match replay(&mut *game, record.moves().take(in_time).map(Into::into), account, observer, budget)
    {
        Ok(verdict) => verdict,
        Err(error) => return PgnError::of_ending(record, error).map(Err),
    };

    // Most records are valid, so the start is set up again and not kept for each.
    let start = verdict.bad_move.as_ref().and_then(|_| Header::read(record, defaults).ok()).map(|header| header.game);
    if let Some(start) = &start {
        verdict.letters_hint = hint_at_letters(&**start, record.moves().map(Into::into), budget)?;
    }
    if is_assumed && verdict.bad_move.is_some() {
        verdict.also_legal_in = untagged::other_reading(record, defaults.letters, budget)?;
    } else if is_assumed
        && record.move_count > 0
        && let Some(other) = untagged::other_reading(record, defaults.letters, budget)?
        && !untagged::is_plainly_chess(record)
    {
        game.notes_mut().warn(Warning::new("assumed-variant").with("game", other.id));
    }
    for warning in of_variations.into_iter().chain(warnings_of_the_record(record, result, &*game)) {
        game.notes_mut().warn(warning);
    }
    Ok(Ok(Audited { game, verdict, claims, start }))
}

/// Tournament tables write `+:-` for a forfeit, and `0-0` or `-:-` for a double one.
fn forfeit_in(result: WrittenResult) -> Option<OutsideEnding> {
    match result {
        WrittenResult::Forfeit(GameResult::Win(winner)) => Some(OutsideEnding::Forfeit(!winner)),
        _ if result.result() == Some(GameResult::DoubleForfeit) => Some(OutsideEnding::DoubleForfeit),
        _ => None,
    }
}

/// Whether the record says that a side lost on time, and yet ends with a move of that side's.
fn ends_in_a_late_move(record: &Record, account: &Account, start: &dyn Game) -> bool {
    let last_mover = if record.move_count % 2 == 1 { start.board().turn() } else { !start.board().turn() };
    let cause = account.termination.as_ref().and_then(|words| words.meaning?.cause);
    record.move_count > 0
        && account.ending.is_none()
        && cause == Some(Cause::Fault(Fault::FlagFall))
        && account.result.result() == Some(GameResult::Win(!last_mover))
}

fn warnings_of_the_record(record: &Record, result: WrittenResult, game: &dyn Game) -> Vec<Warning> {
    let mut warnings = Vec::new();
    // Programs write a count of 0 before they know it.
    if let Some(tagged) = record.tag(PLY_COUNT).and_then(|tag| tag.value.trim().parse::<usize>().ok())
        && tagged != 0
        && tagged != record.move_count
    {
        warnings.push(Warning::new("ply-count").with("tagged", tagged).with("count", record.move_count));
    }
    if let Some(outcome) = game.outcome()
        && game.notes().ending.as_ref().is_none()
        && result == WrittenResult::Open
    {
        let warning = Warning::new("result-missing").with("result", outcome.result.id());
        warnings.push(warning.with("message", game.explain(outcome)));
    }
    if record.is_latin1 {
        warnings.push(Warning::new("not-utf8"));
    }
    warnings
}
