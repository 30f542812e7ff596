//! The moves of a whole game, held against the result that its record claims.

use super::dead_position;
use super::declared_claim::declared_claim;
use super::endings::{NoRuling, conclude};
use super::set_aside::set_aside;
use super::termination::{Termination, TerminationRuling};
use super::timeline::Timeline;
use super::verdict::{ResultCheck, Verdict};
use crate::budget::{Budget, Interrupted};
use crate::game::{Ending, Game, GameResult, Observer, SentMove, StatedEnding, Warning, WarningKind, WrittenResult};
use crate::text::keys;

/// What a record says beside its moves, most of it about its game's end.
#[derive(Default)]
pub struct RecordedEnd<'a> {
    pub result: WrittenResult,
    pub timeline: Timeline,
    pub ending: Option<StatedEnding>,
    /// The `Termination` tag. It counts only where there is no `ending`.
    pub termination: Option<Termination<'a>>,
    /// The ending that the way of writing the result implies. It counts only where nothing else gives one.
    pub implied_ending: Option<Ending>,
}

/// Plays the moves, ends the game as the record says, and checks its result.
pub fn judge_record<'m>(
    game: &mut Game,
    mut moves: impl Iterator<Item = SentMove<'m>>,
    end: RecordedEnd,
    observer: Option<Observer>,
    budget: &mut Budget,
) -> Result<Verdict, NoRuling> {
    let mut bad_move = end.timeline.play(game, &mut moves, observer, budget)?;
    if let Some(warning) = game.notes_mut().take_false_marks() {
        game.warn(warning);
    }
    let tells_a_result = end.result != WrittenResult::Open || end.ending.is_some();
    let set_aside = bad_move.as_ref().and_then(|refused| set_aside(game, refused, moves, tells_a_result));
    if let Some(warning) = &set_aside {
        game.warn(warning.clone());
        bad_move = None;
    }
    let TerminationRuling { ending, objection } = end.apply(game, bad_move.is_none(), budget)?;
    if let Some(StatedEnding { ending, .. }) = ending.as_ref().filter(|_| bad_move.is_some()) {
        game.warn(
            Warning::new(WarningKind::EndingIgnored, keys::WARNING_ENDING_IGNORED_VIOLATION)
                .with("kind", ending.kind()),
        );
    }

    let claimed = end.result.result().filter(|_| bad_move.is_none() && game.outcome().is_none());
    // With no ending to go by, only the quick proofs are tried, so that a true record costs no search.
    if claimed.is_some() && dead_position::is_plainly_dead(game) && dead_position::ends_the_game(game) {
        game.end_with(dead_position::outcome(game));
    }
    let may_claim_it = claimed == Some(GameResult::Draw) && may_claim_a_draw(game, budget)?;
    let set_aside = set_aside.map(|warning| warning.message);
    let mut verdict = Verdict { bad_move, set_aside, ending, claimed: end.result, ..Verdict::without_a_claim(game) };
    verdict.check_result(game, objection, may_claim_it);
    if verdict.bad_move.is_none() && game.outcome().is_none() {
        end.warn_of_an_open_game(game, &mut verdict);
    }
    Ok(verdict)
}

fn may_claim_a_draw(game: &Game, budget: &mut Budget) -> Result<bool, Interrupted> {
    Ok(!game.claimable().is_empty() || declared_claim(game, budget)?.is_some())
}

impl RecordedEnd<'_> {
    /// Ends the game by the first that gives an ending: the `ending`, the words, or the way the result is written.
    /// `reached_the_end` is false if a move was refused, so that the game's last position is not known.
    fn apply(
        &self,
        game: &mut Game,
        reached_the_end: bool,
        budget: &mut Budget,
    ) -> Result<TerminationRuling, NoRuling> {
        let claimed = self.result.result();
        // Words tell of one result for both sides, so they have nothing to say of these two.
        let is_unusual = matches!(self.result, WrittenResult::Split(_)) || claimed == Some(GameResult::DoubleForfeit);
        if let Some(words) = self.termination.as_ref().filter(|_| self.ending.is_none() && !is_unusual) {
            let ruling = words.apply(game, claimed, reached_the_end, budget)?;
            if ruling.ending.is_some() || ruling.objection.is_some() {
                return Ok(ruling);
            }
        }
        let ending = self.ending.clone().or_else(|| self.implied_ending.clone().map(Into::into));
        if let Some(ending) = ending.clone().filter(|_| reached_the_end) {
            conclude(game, ending, budget)?;
        }
        Ok(TerminationRuling { ending, objection: None })
    }

    /// For a game whose moves are all legal, and which neither the board nor an ending has ended.
    fn warn_of_an_open_game(&self, game: &mut Game, verdict: &mut Verdict) {
        if let Some(GameResult::Win(winner)) = self.result.result()
            && dead_position::plainly_cannot_win(game, winner)
        {
            game.warn(Warning::new(WarningKind::WinnerCannotWin, keys::WARNING_WINNER_CANNOT_WIN).with("side", winner));
        }
        if let Some(words) = self.termination.as_ref().filter(|words| words.meaning.is_none())
            && self.ending.is_none()
            && verdict.check == Some(ResultCheck::Unverified)
        {
            let why = words.quoted(keys::CLAIM_UNKNOWN_WORDS);
            game.warn(Warning::new(WarningKind::EndingUnclear, keys::WARNING_ENDING_UNCLEAR).with("why", why.clone()));
            verdict.objection = Some(why);
        }
    }
}
