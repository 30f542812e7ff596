//! The ruling on an ending from outside the board.

use super::any_game::Game;
use super::outcome::{GameResult, Outcome};
use super::outside_ending::OutsideEnding;
use super::shortfall::shortfall;
use super::warning::Warning;
use super::winnable::{Searched, Winnability, winnable};
use crate::board::Color;
use crate::budget::{Budget, Interrupted, Limit};
use crate::rules::options::{self, DeadPosition, Resignation, Timeout};
use crate::rules::reasons::*;
use crate::rules::{Ending, Finding, Reason};
use crate::text::{Message, quote};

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
    let (allowed, limit) = budget.nodes.allowed();
    let searched = winnable(game, side, max_nodes.min(allowed), budget)?;
    budget.nodes.spend(searched.nodes);
    match searched.verdict {
        Winnability::Undetermined if allowed < max_nodes => Err(EndingError::OverLimit(limit)),
        _ => Ok(searched),
    }
}

/// What an ending comes to in a game as it stands.
pub struct Decision {
    ending: OutsideEnding,
    /// `None` where the board has ended the game already, or a claim fails. There is a warning then.
    pub outcome: Option<Outcome>,
    warnings: Vec<Warning>,
}

impl Decision {
    pub fn apply(self, game: &mut dyn Game) {
        for warning in self.warnings {
            game.notes_mut().warn(warning);
        }
        if let Some(outcome) = self.outcome {
            game.end(outcome);
            game.notes_mut().ending = Some(self.ending);
        }
    }
}

/// Ends the game, unless the board has ended it or a claim fails. Then the game gets a warning.
pub fn conclude(game: &mut dyn Game, ending: OutsideEnding, budget: &mut Budget) -> Result<(), EndingError> {
    decide(game, ending, budget)?.apply(game);
    Ok(())
}

/// Rules on an ending, and leaves the game as it is.
pub fn decide(game: &dyn Game, mut ending: OutsideEnding, budget: &mut Budget) -> Result<Decision, EndingError> {
    // The ending is kept in `resume` and in PGN, which are read back without the game's letters.
    if let OutsideEnding::IllegalMove(_, Some(tried)) = &mut ending {
        *tried = game.in_any_letters(tried);
    }
    if game.outcome().is_some() {
        let warnings = vec![Warning::new("ending-ignored").with("kind", ending.kind())];
        return Ok(Decision { ending, outcome: None, warnings });
    }
    let mut arbiter = Arbiter { game, budget, warnings: Vec::new() };
    let no_winner = |result, reason| Outcome { result, ..draw(reason, game.board().turn()) };
    let outcome = match &ending {
        OutsideEnding::Resignation(by) => Some(arbiter.resignation(*by)?),
        OutsideEnding::Timeout(by) => Some(arbiter.flag_fall(*by)?),
        OutsideEnding::IllegalMove(by, tried) => Some(arbiter.illegal_move(*by, tried.as_deref())?),
        OutsideEnding::DrawClaim => arbiter.draw_claim()?,
        OutsideEnding::Forfeit(by) => Some(loss(FORFEIT, *by)),
        OutsideEnding::NoShow(by) => Some(loss(NO_SHOW, *by)),
        OutsideEnding::Agreement => Some(no_winner(GameResult::Draw, AGREEMENT)),
        OutsideEnding::DoubleForfeit => Some(no_winner(GameResult::DoubleForfeit, DOUBLE_FORFEIT)),
        OutsideEnding::Adjudication(result, reason) => {
            let outcome = match *result {
                GameResult::Win(winner) => loss(ADJUDICATED_WIN, !winner),
                GameResult::Draw => no_winner(*result, ADJUDICATED_DRAW),
                GameResult::DoubleForfeit => no_winner(*result, ADJUDICATED_LOSSES),
            };
            Some(outcome.because(reason.clone().map(|text| Message::new("reason-given").with("text", text))))
        }
    };
    Ok(Decision { ending, outcome, warnings: arbiter.warnings })
}

fn loss(reason: Reason, loser: Color) -> Outcome {
    Outcome::new(Ending::win(!loser, reason), loser)
}

fn draw(finding: impl Into<Finding>, subject: Color) -> Outcome {
    Outcome::new(Ending::draw(finding), subject)
}

/// Why the flag fall of `by` draws under this rule, as far as the material alone tells.
pub(super) fn drawing_reason(game: &dyn Game, by: Color, rule: Timeout) -> Option<Reason> {
    match (rule, game.board().lacks_material(!by)) {
        (Timeout::Loss, _) => None,
        (Timeout::BareKing, reason) => reason.filter(|_| has_one_piece(game, !by)),
        (Timeout::LoneMinor, None) if game.board().has_lone_minor(!by) => Some(TIMEOUT_LONE_MINOR),
        (_, reason) => reason,
    }
}

fn has_one_piece(game: &dyn Game, side: Color) -> bool {
    game.board().grid().pieces().filter(|(_, piece)| piece.color() == side).count() == 1
}

/// Decides the endings that depend on the position, and collects the warnings that come up.
struct Arbiter<'a> {
    game: &'a dyn Game,
    budget: &'a mut Budget,
    warnings: Vec<Warning>,
}

impl Arbiter<'_> {
    fn resignation(&mut self, by: Color) -> Result<Outcome, EndingError> {
        if self.game.options().get(&options::RESIGNATION) == Resignation::Proof
            && let Some(proof) = self.proof_against(!by, "resignation-unproved")?
        {
            return Ok(draw(RESIGNATION_UNWINNABLE, by).because(Some(proof)));
        }
        if self.game.board().lacks_material(!by).is_some() {
            self.warnings.push(Warning::new("winner-cannot-win.resignation").with("side", !by));
        }
        Ok(loss(RESIGNATION, by))
    }

    fn flag_fall(&mut self, by: Color) -> Result<Outcome, EndingError> {
        if by != self.game.board().turn() {
            self.warnings.push(Warning::new("timeout-off-turn").with("side", by));
        }
        Ok(self.drawn_flag_fall(by)?.unwrap_or_else(|| loss(TIMEOUT, by)))
    }

    /// It loses, or draws where a flag fall would.
    fn illegal_move(&mut self, by: Color, tried: Option<&str>) -> Result<Outcome, EndingError> {
        let why = tried.map(|text| why_illegal(self.game, by, text)).transpose()?;
        let outcome = match self.drawn_flag_fall(by)? {
            Some(drawn) if drawn.finding.reason == TIMEOUT_LONE_MINOR => draw(ILLEGAL_MOVE_LONE_MINOR, by),
            Some(_) => draw(ILLEGAL_MOVE_DRAW, by),
            None => loss(ILLEGAL_MOVE, by),
        };
        Ok(outcome.because(why))
    }

    fn draw_claim(&mut self) -> Result<Option<Outcome>, EndingError> {
        let turn = self.game.board().turn();
        if let Some(finding) = self.game.claimable().into_iter().next() {
            return Ok(Some(draw(finding, turn)));
        }
        let may_claim_dead = self.game.options().get(&options::DEAD_POSITION) == DeadPosition::Claim;
        if may_claim_dead && self.is_unwinnable(Color::White)? && self.is_unwinnable(Color::Black)? {
            return Ok(Some(draw(DEAD_POSITION, turn)));
        }
        let mut why = shortfall(self.game);
        if !may_claim_dead && Color::BOTH.iter().all(|&side| self.game.board().lacks_material(side).is_some()) {
            why = why.then(Message::new("hint-dead-position"));
        }
        self.warnings.push(Warning::new("claim-refused").with("shortfall", why));
        Ok(None)
    }

    /// The draw that `by` gets when its flag falls, if the other side could not have won.
    fn drawn_flag_fall(&mut self, by: Color) -> Result<Option<Outcome>, EndingError> {
        let rule = self.game.options().get(&options::TIMEOUT);
        if let Some(reason) = drawing_reason(self.game, by, rule) {
            return Ok(Some(draw(reason, by)));
        }
        let proof = if rule == Timeout::Proof { self.proof_against(!by, "timeout-unproved")? } else { None };
        Ok(proof.map(|proof| draw(TIMEOUT_UNWINNABLE, by).because(Some(proof))))
    }

    /// The proof that `side` cannot win, if there is one. `warning` is given if the search cannot tell.
    fn proof_against(&mut self, side: Color, warning: &'static str) -> Result<Option<Message>, EndingError> {
        let searched = self.search(side)?;
        if searched.verdict == Winnability::Undetermined {
            self.warnings.push(Warning::new(warning).with("side", side));
        }
        Ok((searched.verdict == Winnability::Unwinnable).then_some(searched.message))
    }

    fn is_unwinnable(&mut self, side: Color) -> Result<bool, EndingError> {
        Ok(self.search(side)?.verdict == Winnability::Unwinnable)
    }

    fn search(&mut self, side: Color) -> Result<Searched, EndingError> {
        match search(self.game, side, DEFAULT_MAX_NODES, self.budget) {
            Err(EndingError::Interrupted(Interrupted::OutOfBudget)) => Err(Interrupted::OutOfBudgetInAnEnding.into()),
            other => other,
        }
    }
}

fn why_illegal(game: &dyn Game, by: Color, text: &str) -> Result<Message, EndingError> {
    if by != game.board().turn() {
        return Err(EndingError::Impossible(Message::new("refused-ending.off-turn").with("side", by)));
    }
    match game.copy().play(text, None) {
        Ok(()) => Err(EndingError::Impossible(Message::new("refused-ending.legal").with("text", quote(text)))),
        Err(violation) => Ok(violation.message(game.spec())),
    }
}
