//! Judges one record: its moves and result are replayed in the game that its tags set up.

use super::header::{Defaults, Header};
use super::record::{PgnError, Record};
use super::tags::{FEN, PLY_COUNT, VARIANT};
use super::termination::Termination;
use crate::budget::{Budget, Interrupted};
use crate::game::{Game, GameResult, OutsideEnding, Variant, Verdict, Warning, play_through, replay};
use crate::rules::Spec;
use crate::text::Message;

/// A game after its legal moves, and the verdict on its record.
pub struct Audited {
    pub game: Box<dyn Game>,
    pub verdict: Verdict,
}

/// The inner error is a record that cannot be judged.
pub fn audit(
    record: &Record,
    defaults: &Defaults,
    budget: &mut Budget,
) -> Result<Result<Audited, PgnError>, Interrupted> {
    let Header { mut game, claim, ending } = match Header::read(record, defaults) {
        Ok(header) => header,
        // In most encodings of Chinese, half a character can look like a brace or a bracket.
        Err(error) if record.is_latin1 && record.error.is_some() => {
            return Ok(Err(PgnError { cause: Message::new("pgn-maybe-misread").with("cause", error.cause), ..error }));
        }
        Err(error) => return Ok(Err(error)),
    };
    let ending = |game: &dyn Game| {
        let in_words = || Termination::of(record)?.ending(claim.result, game.outcome().is_some(), game.turn());
        let by_default = || match claim.result? {
            GameResult::Win(winner) if claim.by_default => Some(OutsideEnding::Forfeit(!winner)),
            result => (result == GameResult::DoubleForfeit).then_some(OutsideEnding::DoubleForfeit),
        };
        ending.or_else(in_words).or_else(by_default)
    };
    game.reserve(record.move_count);
    let mut verdict = match replay(&mut *game, record.moves().map(Into::into), claim.result, ending, None, budget) {
        Ok(verdict) => verdict,
        Err(error) => return PgnError::of_ending(record, error).map(Err),
    };
    if record.tag(VARIANT).is_none() && !defaults.names_variant() && record.move_count > 0 {
        match other_reading(record, budget)? {
            Some(other) if verdict.bad_move.is_none() => {
                game.warn(Warning::new("assumed-variant").with("game", other.id))
            }
            other => verdict.also_legal_in = other,
        }
    }
    if let Some(tagged) = record.tag(PLY_COUNT).and_then(|tag| tag.value.trim().parse::<usize>().ok())
        && tagged != record.move_count
    {
        game.warn(Warning::new("ply-count").with("tagged", tagged).with("count", record.move_count));
    }
    if record.is_latin1 {
        game.warn(Warning::new("not-utf8"));
    }
    Ok(Ok(Audited { game, verdict }))
}

/// Another game that an untagged record could be of.
fn other_reading(record: &Record, budget: &mut Budget) -> Result<Option<&'static Spec>, Interrupted> {
    for variant in Variant::all().iter().filter(|variant| variant.spec.pgn.passes_for_untagged) {
        let Ok(mut game) = variant.start(record.tag(FEN).map(|tag| tag.value), variant.default_options()) else {
            continue;
        };
        if play_through(&mut *game, &mut record.moves().map(Into::into), None, budget)?.1.is_none() {
            return Ok(Some(variant.spec));
        }
    }
    Ok(None)
}
