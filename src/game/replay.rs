//! A whole game held against its claimed result.

use super::any_game::Game;
use super::conclude::{EndingError, conclude};
use super::dead_position;
use super::declared_claim::declared_claim;
use super::outcome::GameResult;
use super::outside_ending::OutsideEnding;
use super::play_through::{Observer, play_through};
use super::sent_move::SentMove;
use super::set_aside::set_aside;
use super::termination::{Heard, Progress, Termination};
use super::verdict::{ResultCheck, Verdict};
use super::warning::Warning;
use super::written_result::WrittenResult;
use crate::budget::{Budget, Interrupted};

/// What a record says of its game's end.
#[derive(Default)]
pub struct Account<'a> {
    pub result: WrittenResult,
    pub ending: Option<OutsideEnding>,
    /// The `Termination` tag. It counts only where there is no `ending`.
    pub termination: Option<Termination<'a>>,
    /// The ending that the way of writing the result implies. It counts only where nothing else gives one.
    pub implied_ending: Option<OutsideEnding>,
}

pub fn replay<'m>(
    game: &mut dyn Game,
    mut moves: impl Iterator<Item = SentMove<'m>>,
    account: Account,
    observer: Option<Observer>,
    budget: &mut Budget,
) -> Result<Verdict, EndingError> {
    let (plies, mut bad_move) = play_through(game, &mut moves, observer, budget)?;
    if let Some(false_marks) = game.notes_mut().false_marks.take() {
        game.notes_mut().warn(false_marks.warning());
    }
    let tells_a_result = account.result != WrittenResult::Open || account.ending.is_some();
    let set_aside = bad_move.as_ref().and_then(|refused| set_aside(game, refused, moves, tells_a_result));
    if let Some(warning) = &set_aside {
        game.notes_mut().warn(warning.clone());
        bad_move = None;
    }
    let progress = Progress { plies, reached_the_end: bad_move.is_none() };
    let Heard { ending, objection } = account.end(game, progress, budget)?;
    if let Some(ending) = ending.as_ref().filter(|_| bad_move.is_some()) {
        game.notes_mut().warn(Warning::new("ending-ignored.violation").with("kind", ending.kind()));
    }
    let is_open = bad_move.is_none() && game.outcome().is_none();
    // With no ending to go by, only the quick proofs are tried, so that a true record costs no search.
    if is_open
        && account.result.result().is_some()
        && dead_position::is_plainly_dead(game)
        && dead_position::ends_the_game(game)
    {
        game.end(dead_position::outcome(game));
    }
    let may_claim_it = is_open && account.result.result() == Some(GameResult::Draw) && may_claim_a_draw(game, budget)?;
    let mut verdict = Verdict {
        plies,
        bad_move,
        set_aside: set_aside.map(|warning| warning.message),
        ending,
        claimed: account.result,
        check: None,
        objection: None,
        also_legal_in: None,
        letters_hint: None,
        fails_on_a_warning: false,
    };
    verdict.check_result(game, objection, may_claim_it);
    if verdict.bad_move.is_none() && game.outcome().is_none() {
        account.warn_of_an_open_game(game, &mut verdict);
    }
    Ok(verdict)
}

fn may_claim_a_draw(game: &dyn Game, budget: &mut Budget) -> Result<bool, Interrupted> {
    Ok(!game.claimable().is_empty() || declared_claim(game, budget)?.is_some())
}

impl Account<'_> {
    /// Ends the game by the first that gives an ending: the `ending`, the words, or the way the result is written.
    fn end(&self, game: &mut dyn Game, progress: Progress, budget: &mut Budget) -> Result<Heard, EndingError> {
        let claimed = self.result.result();
        // Words tell of one result for both sides, so they have nothing to say of these two.
        let is_unusual = matches!(self.result, WrittenResult::Split(_)) || claimed == Some(GameResult::DoubleForfeit);
        if let Some(words) = self.termination.as_ref().filter(|_| self.ending.is_none() && !is_unusual) {
            let heard = words.hear(game, claimed, progress, budget)?;
            if heard.ending.is_some() || heard.objection.is_some() {
                return Ok(heard);
            }
        }
        let ending = self.ending.clone().or_else(|| self.implied_ending.clone());
        if let Some(ending) = ending.clone().filter(|_| progress.reached_the_end) {
            conclude(game, ending, budget)?;
        }
        Ok(Heard { ending, objection: None })
    }

    /// For a game whose moves are all legal, and which neither the board nor an ending has ended.
    fn warn_of_an_open_game(&self, game: &mut dyn Game, verdict: &mut Verdict) {
        if let Some(GameResult::Win(winner)) = self.result.result()
            && dead_position::plainly_cannot_win(game, winner)
        {
            game.notes_mut().warn(Warning::new("winner-cannot-win").with("side", winner));
        }
        if let Some(words) = self.termination.as_ref().filter(|words| words.meaning.is_none())
            && self.ending.is_none()
            && verdict.check == Some(ResultCheck::Unverified)
        {
            let why = words.quoted("claim-unknown-words");
            game.notes_mut().warn(Warning::new("ending-unclear").with("why", why.clone()));
            verdict.objection = Some(why);
        }
    }
}
