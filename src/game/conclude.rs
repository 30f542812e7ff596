//! The ruling on an ending from outside the board.

use super::any_game::Game;
use super::dead_position;
use super::declared_claim::declared_claim;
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
    let mut arbiter = Arbiter { game, budget, searched: [None, None], warnings: Vec::new() };
    let no_winner = |result, reason| Outcome { result, ..draw(reason, game.board().turn()) };
    let outcome = match &ending {
        OutsideEnding::Resignation(by) => Some(arbiter.resignation(*by)?),
        OutsideEnding::Timeout(by) => Some(arbiter.flag_fall(*by)?),
        OutsideEnding::IllegalMove(by, tried) => Some(arbiter.illegal_move(*by, tried.as_deref())?),
        OutsideEnding::DrawClaim => arbiter.draw_claim()?,
        OutsideEnding::Forfeit(by) => Some(arbiter.unless_dead(loss(FORFEIT, *by))?),
        OutsideEnding::NoShow(by) => Some(arbiter.unless_dead(loss(NO_SHOW, *by))?),
        OutsideEnding::Agreement => Some(no_winner(GameResult::Draw, AGREEMENT)),
        OutsideEnding::DoubleForfeit => {
            Some(arbiter.unless_dead(no_winner(GameResult::DoubleForfeit, DOUBLE_FORFEIT))?)
        }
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
    /// For each side, so that no search is run twice.
    searched: [Option<Searched>; 2],
    warnings: Vec<Warning>,
}

impl Arbiter<'_> {
    fn resignation(&mut self, by: Color) -> Result<Outcome, EndingError> {
        let (lost, drawn) = (loss(RESIGNATION, by), draw(RESIGNATION_UNWINNABLE, by));
        let winner_lacks_material = self.game.board().lacks_material(!by).is_some();
        let outcome = match self.game.options().get(&options::RESIGNATION) {
            Resignation::Proof => self.unless_unwinnable(!by, lost, drawn, "resignation-unproved")?,
            Resignation::Material if winner_lacks_material => drawn,
            Resignation::Material | Resignation::Loss => lost,
        };
        let outcome = self.unless_dead(outcome)?;
        if winner_lacks_material && outcome.result != GameResult::Draw {
            self.warnings.push(Warning::new("winner-cannot-win.resignation").with("side", !by));
        }
        Ok(outcome)
    }

    fn flag_fall(&mut self, by: Color) -> Result<Outcome, EndingError> {
        if by != self.game.board().turn() {
            self.warnings.push(Warning::new("timeout-off-turn").with("side", by));
        }
        self.as_on_time(by)
    }

    /// It loses, or draws where a flag fall would.
    fn illegal_move(&mut self, by: Color, tried: Option<&str>) -> Result<Outcome, EndingError> {
        let why = tried.map(|text| why_illegal(self.game, by, text)).transpose()?;
        let on_time = self.as_on_time(by)?;
        let reason = match on_time.finding.reason {
            TIMEOUT => ILLEGAL_MOVE,
            TIMEOUT_LONE_MINOR => ILLEGAL_MOVE_LONE_MINOR,
            _ => ILLEGAL_MOVE_DRAW,
        };
        Ok(Outcome { finding: reason.into(), ..on_time }.because(why))
    }

    fn draw_claim(&mut self) -> Result<Option<Outcome>, EndingError> {
        let turn = self.game.board().turn();
        if let Some(finding) = self.game.claimable().into_iter().next() {
            return Ok(Some(draw(finding, turn)));
        }
        let mut why = shortfall(self.game);
        if self.game.options().get(&options::DEAD_POSITION) == DeadPosition::Claim {
            match self.is_dead(Color::White)? {
                Some(true) => return Ok(Some(dead_position::outcome(self.game))),
                Some(false) => {}
                None => why = Message::new("dead-position-undecided").then(why),
            }
        } else if Color::BOTH.iter().all(|&side| self.game.board().lacks_material(side).is_some()) {
            why = why.then(Message::new("hint-dead-position"));
        }
        if let Some(claim) = declared_claim(self.game, self.budget)? {
            why = why.then(Message::new("hint-declare").with("side", turn).with("move", claim.notation));
        }
        self.warnings.push(Warning::new("claim-refused").with("shortfall", why));
        Ok(None)
    }

    /// What `by` gets when its flag falls.
    fn as_on_time(&mut self, by: Color) -> Result<Outcome, EndingError> {
        let rule = self.game.options().get(&options::TIMEOUT);
        match drawing_reason(self.game, by, rule) {
            Some(reason) => Ok(draw(reason, by)),
            None if rule == Timeout::Proof => {
                self.unless_unwinnable(!by, loss(TIMEOUT, by), draw(TIMEOUT_UNWINNABLE, by), "timeout-unproved")
            }
            None => Ok(loss(TIMEOUT, by)),
        }
    }

    /// `won`, or `drawn` if `winner` cannot win. `warning` is given if the search cannot tell.
    fn unless_unwinnable(
        &mut self,
        winner: Color,
        won: Outcome,
        drawn: Outcome,
        warning: &'static str,
    ) -> Result<Outcome, EndingError> {
        let searched = self.search(winner)?;
        Ok(match searched.verdict {
            Winnability::Winnable(_) => won,
            Winnability::Unwinnable => drawn.because(Some(searched.message.clone())),
            Winnability::Undetermined => {
                self.warnings.push(Warning::new(warning).with("side", winner));
                Outcome { is_unproved: true, ..won }
            }
        })
    }

    /// `outcome`, unless a dead position had drawn the game before it.
    fn unless_dead(&mut self, outcome: Outcome) -> Result<Outcome, EndingError> {
        let is_dead = match outcome.result {
            _ if outcome.is_unproved || !dead_position::ends_the_game(self.game) => Some(false),
            // The result is the same either way, so it is worth no search.
            GameResult::Draw => Some(dead_position::is_plainly_dead(self.game)),
            result => self.is_dead(result.winner().unwrap_or(Color::White))?,
        };
        Ok(match is_dead {
            Some(true) => dead_position::outcome(self.game),
            Some(false) => outcome,
            None => {
                self.warnings.push(Warning::new("dead-position-unproved"));
                Outcome { is_unproved: true, ..outcome }
            }
        })
    }

    /// `None` where the searches cannot tell. `first` is the side that is likelier to have a win, which settles it.
    fn is_dead(&mut self, first: Color) -> Result<Option<bool>, EndingError> {
        let mut is_dead = Some(true);
        for side in [first, !first] {
            match self.search(side)?.verdict {
                Winnability::Winnable(_) => return Ok(Some(false)),
                Winnability::Unwinnable => {}
                Winnability::Undetermined => is_dead = None,
            }
        }
        Ok(is_dead)
    }

    fn search(&mut self, side: Color) -> Result<&Searched, EndingError> {
        let slot = &mut self.searched[side as usize];
        let searched = match slot.take().map_or_else(|| search(self.game, side, DEFAULT_MAX_NODES, self.budget), Ok) {
            Err(EndingError::Interrupted(Interrupted::OutOfBudget)) => Err(Interrupted::OutOfBudgetInAnEnding.into()),
            other => other,
        };
        Ok(slot.insert(searched?))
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
