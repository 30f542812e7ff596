//! A whole game held against its claimed result.

use super::any_game::{BadMove, Game};
use super::conclude::{EndingError, conclude};
use super::outcome::GameResult;
use super::outside_ending::OutsideEnding;
use super::play_through::{Observer, play_through};
use super::sent_move::SentMove;
use super::termination::{Heard, Progress, Termination};
use super::verdict::{ResultCheck, Verdict};
use super::warning::Warning;
use super::written_result::WrittenResult;
use crate::board::move_text::read_move;
use crate::board::token::Form;
use crate::budget::Budget;
use crate::rules::options::{self, AfterEnd};
use crate::text::quote;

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
    if let Some(bad) = bad_move.take_if(|_| leaves_later_moves_unplayed(game)) {
        let count = 1 + moves.by_ref().count();
        game.notes_mut().warn(Warning::new("played-on").with("count", count).with("text", quote(&bad.text)));
    }
    let progress = Progress { plies, reached_the_end: bad_move.is_none() };
    let Heard { ending, objection } = account.end(game, progress, budget)?;
    if let Some(ending) = ending.as_ref().filter(|_| bad_move.is_some()) {
        game.notes_mut().warn(Warning::new("ending-ignored.violation").with("kind", ending.kind()));
    }
    let mut verdict = Verdict {
        plies,
        bad_move,
        ending,
        claimed: account.result,
        check: None,
        objection: None,
        also_legal_in: None,
        letters_hint: None,
    };
    verdict.check_result(game, objection);

    match &verdict.bad_move {
        Some(bad) if verdict.check != Some(ResultCheck::Contradicted) => look_for_a_board_reset(game, bad, moves),
        None if game.outcome().is_none() => account.warn_of_an_open_game(game, &mut verdict),
        _ => {}
    }
    Ok(verdict)
}

fn leaves_later_moves_unplayed(game: &dyn Game) -> bool {
    game.outcome().is_some() && game.options().get(&options::AFTER_END) == AfterEnd::Warn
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
            && game.board().lacks_material(winner).is_some()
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

/// Players tell an electronic board the result by putting both Kings in the centre, and it may record that as moves.
fn look_for_a_board_reset<'m>(game: &mut dyn Game, bad: &BadMove, mut later: impl Iterator<Item = SentMove<'m>>) {
    let second = later.next();
    let is_reset = takes_a_king_to_the_centre(game, &bad.text)
        && second.is_none_or(|second| takes_a_king_to_the_centre(game, second.text))
        && later.next().is_none();
    if is_reset {
        let key = if second.is_some() { "board-reset.both" } else { "board-reset" };
        game.notes_mut().warn(Warning::new(key).with("text", quote(&bad.text)));
    }
}

fn takes_a_king_to_the_centre(game: &dyn Game, text: &str) -> bool {
    let (spec, grid, mut tokens) = (game.spec(), game.board().grid(), Vec::new());
    if read_move(&game.in_any_letters(text), &spec.dialect, grid.size(), &mut tokens).is_err() {
        return false;
    }
    let [token] = tokens[..] else { return false };
    let (mover, to) = match token.form {
        Form::Short { to, .. } => (token.named, to),
        Form::Plain { from, to } => (grid.kind(from), to),
        _ => return false,
    };
    mover == Some(spec.royal) && spec.centre.contains(&to)
}
