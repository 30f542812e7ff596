//! The ruling on an ending from outside the board.

use super::any_game::Game;
use super::outcome::{GameResult, Outcome};
use super::outside_ending::OutsideEnding;
use super::warning::Warning;
use super::winnable::{Searched, Winnability};
use crate::board::Color;
use crate::budget::{Budget, Interrupted, NodeLimit};
use crate::rules::options::{self, Timeout};
use crate::rules::reasons::*;
use crate::rules::{Ending, Finding};
use crate::text::{Limit, Message, quote};

/// The nodes that a search for one side takes, unless more or fewer are asked for.
pub const DEFAULT_MAX_NODES: u64 = 1_000_000;

/// Why there is no ruling on an ending.
#[derive(Debug)]
pub enum EndingError {
    /// The ending cannot have happened.
    Impossible(Message),
    OverLimit(Limit),
    Interrupted(Interrupted),
}

impl From<Interrupted> for EndingError {
    fn from(why: Interrupted) -> Self {
        Self::Interrupted(why)
    }
}

/// Searches within the request's limits. A search that they cut short has no verdict, since others would find one.
pub fn search(game: &dyn Game, side: Color, max_nodes: u64, budget: &mut Budget) -> Result<Searched, EndingError> {
    let (allowed, NodeLimit(flag, limit)) = budget.nodes.allowed();
    let searched = game.winnable(side, max_nodes.min(allowed), budget)?;
    budget.nodes.spend(searched.nodes);
    match searched.verdict {
        Winnability::Undetermined if allowed < max_nodes => Err(EndingError::OverLimit(Limit(flag, limit as usize))),
        _ => Ok(searched),
    }
}

/// Ends the game, unless the board has ended it or a claim fails. Then the game gets a warning.
pub fn conclude(game: &mut dyn Game, ending: OutsideEnding, budget: &mut Budget) -> Result<(), EndingError> {
    if game.outcome().is_some() {
        game.warn(Warning::new("ending-ignored").with("kind", ending.kind()));
        return Ok(());
    }
    let turn = game.turn();
    let loses = |by: Color, reason| Outcome::new(Ending::win(!by, reason), by);
    let undecided = |result, reason| Outcome { result, ..Outcome::new(Ending::draw(reason), turn) };
    let outcome = match ending {
        OutsideEnding::Resignation(by) => loses(by, RESIGNATION),
        OutsideEnding::Forfeit(by) => loses(by, FORFEIT),
        OutsideEnding::NoShow(by) => loses(by, NO_SHOW),
        OutsideEnding::Agreement => undecided(GameResult::Draw, AGREEMENT),
        OutsideEnding::Adjudication(GameResult::Win(winner)) => loses(!winner, ADJUDICATED_WIN),
        OutsideEnding::Adjudication(GameResult::Draw) => undecided(GameResult::Draw, ADJUDICATED_DRAW),
        OutsideEnding::Adjudication(result) => undecided(result, ADJUDICATED_LOSSES),
        OutsideEnding::DoubleForfeit => undecided(GameResult::DoubleForfeit, DOUBLE_FORFEIT),
        OutsideEnding::Timeout(by) => {
            if by != turn {
                game.warn(Warning::new("timeout-off-turn").with("side", by));
            }
            escape(game, by, budget)?.unwrap_or_else(|| loses(by, TIMEOUT))
        }
        OutsideEnding::IllegalMove(by, ref tried) => {
            let why = tried.as_deref().map(|text| why_illegal(game, by, text)).transpose()?;
            let draw = escape(game, by, budget)?.map(|_| Outcome::new(Ending::draw(ILLEGAL_MOVE_DRAW), by));
            draw.unwrap_or_else(|| loses(by, ILLEGAL_MOVE)).because(why)
        }
        OutsideEnding::DrawClaim => match upheld_claim(game, budget)? {
            Some(outcome) => outcome,
            None => {
                game.warn(Warning::new("claim-refused").with("shortfall", shortfall(game)));
                return Ok(());
            }
        },
    };
    game.end(ending, outcome);
    Ok(())
}

/// The draw that `by` gets when its flag falls, if the other side could not have won.
fn escape(game: &mut dyn Game, by: Color, budget: &mut Budget) -> Result<Option<Outcome>, EndingError> {
    let rule = game.options().get(&options::TIMEOUT);
    let material = game.lacks_material(!by).filter(|_| rule != Timeout::Loss);
    if material.is_some() || rule != Timeout::Proof {
        return Ok(material.map(|reason| Outcome::new(Ending::draw(reason), by)));
    }
    let searched = search(game, !by, DEFAULT_MAX_NODES, budget)?;
    if matches!(searched.verdict, Winnability::Undetermined) {
        game.warn(Warning::new("timeout-unproved").with("side", !by));
    }
    let is_proved = matches!(searched.verdict, Winnability::Unwinnable);
    Ok(is_proved.then(|| Outcome::new(Ending::draw(TIMEOUT_UNWINNABLE), by).because(Some(searched.message))))
}

fn why_illegal(game: &dyn Game, by: Color, text: &str) -> Result<Message, EndingError> {
    if by != game.turn() {
        return Err(EndingError::Impossible(Message::new("refused-ending.off-turn").with("side", by)));
    }
    match game.judge(text) {
        Ok(()) => Err(EndingError::Impossible(Message::new("refused-ending.legal").with("text", quote(text)))),
        Err(violation) => Ok(violation.message(game.spec())),
    }
}

fn upheld_claim(game: &dyn Game, budget: &mut Budget) -> Result<Option<Outcome>, EndingError> {
    let draw = |finding: Finding| Outcome::new(Ending::draw(finding), game.turn());
    let claimable = game.claimable().into_iter().next();
    if claimable.is_some() || !game.spec().has_rule(DEAD_POSITION.0) {
        return Ok(claimable.map(draw));
    }
    for side in Color::BOTH {
        if !matches!(search(game, side, DEFAULT_MAX_NODES, budget)?.verdict, Winnability::Unwinnable) {
            return Ok(None);
        }
    }
    Ok(Some(draw(DEAD_POSITION.into())))
}

/// How far the position is from each claim.
pub(super) fn shortfall(game: &dyn Game) -> Message {
    let short = |key, count: u32, option| match game.options().get(option) {
        0 => Message::new([key, ".off"].concat()),
        needed => Message::new(key).with("count", count).with("needed", needed),
    };
    Message::new("two-sentences")
        .with("first", short("short-of-repetition", game.repetitions(), &options::CLAIM_REPETITION))
        .with("second", short("short-of-limit", game.counters().clock, &options::CLAIM_LIMIT))
}
