//! The ruling on an ending from outside the board.

use super::dead_position;
use super::declared_claim::declared_claim;
use super::shortfall::shortfall;
use crate::analysis::{DEFAULT_MAX_NODES, Prospect, Winnability, winnable};
use crate::board::Color;
use crate::budget::{Budget, Interrupted, Limit};
use crate::game::{Ending, Game, GameResult, Outcome, OutcomeReason, Warning, WarningKind};
use crate::rules::options::{self, DeadPosition, Resignation, Timeout};
use crate::rules::reasons::*;
use crate::rules::{Finding, Reason};
use crate::text::{Message, keys, quote};

/// Why an ending does not end the game: a draw claim fails, or the move that is said to be illegal is not.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct EndingError {
    /// A sentence that says why.
    pub message: Message,
}

impl Game {
    /// Ends the game from outside the board, and gives the outcome. An ending on the board outranks it.
    ///
    /// A flag fall, a resignation or a claim may take a search, since it matters whether a win was still possible.
    ///
    /// ```
    /// # use warchess_arbiter::{Color, Ending, Game, GameResult, Variant};
    /// let mut game = Game::new(Variant::find("chess").unwrap(), "7k/8/8/8/8/8/8/KQ6 w", &[])?;
    /// assert!(game.end(Ending::DrawClaim).is_err());
    /// assert_eq!(game.end(Ending::Timeout { by: Color::White })?.result, GameResult::Draw);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn end(&mut self, ending: Ending) -> Result<&Outcome, EndingError> {
        let refuse = |message| EndingError { message: self.spec().in_its_words(message) };
        // Its text must fit in a PGN tag, as that of an ending that was read from text does.
        let ending = Ending::from_parts(ending.parts()).ok_or_else(|| refuse(Ending::unknown(&ending.to_string())))?;
        let decision = decide(self, ending, &mut Budget::unlimited()).map_err(|why| refuse(why.into_message()))?;
        if let (None, None, Some(refusal)) = (self.outcome(), &decision.outcome, decision.warnings.last()) {
            return Err(refuse(refusal.message.clone()));
        }
        decision.apply(self);
        Ok(self.outcome().expect("an ending that is not refused leaves an outcome"))
    }

    /// The ending from outside the board that ended the game, if one did. After the same moves, it gives the same result.
    ///
    /// A dead position that an audit has found by itself counts as a draw claim.
    ///
    /// ```
    /// # use warchess_arbiter::{Ending, Game, Variant};
    /// let mut game = Game::start(Variant::find("chess").unwrap());
    /// assert_eq!(game.ending(), None);
    /// game.end(Ending::Agreement)?;
    /// assert_eq!(game.ending(), Some(Ending::Agreement));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ending(&self) -> Option<Ending> {
        let is_dead = self.outcome()?.reason == OutcomeReason::DeadPosition;
        self.notes().ending.clone().or(is_dead.then_some(Ending::DrawClaim))
    }
}

/// Why there is no ruling on an ending.
#[derive(Debug)]
pub enum NoRuling {
    /// The ending cannot have happened.
    Impossible(Message),
    OverLimit(Limit),
    Interrupted(Interrupted),
}

impl NoRuling {
    /// For work whose budget has no end.
    pub fn into_message(self) -> Message {
        match self {
            Self::Impossible(message) => message,
            Self::OverLimit(limit) => limit.message(),
            Self::Interrupted(_) => unreachable!("a budget without an end interrupts nothing"),
        }
    }
}

impl From<Interrupted> for NoRuling {
    fn from(why: Interrupted) -> Self {
        Self::Interrupted(why)
    }
}

/// Searches within the request's limits. A search that they cut short has no verdict, since others would find one.
pub fn search_within_limits(
    game: &Game,
    side: Color,
    max_nodes: u64,
    budget: &mut Budget,
) -> Result<Prospect, NoRuling> {
    let (allowed, limit) = budget.nodes.allowed();
    let prospect = winnable(game, side, max_nodes.min(allowed), budget)?;
    match prospect.verdict {
        Winnability::Undetermined if allowed < max_nodes => Err(NoRuling::OverLimit(limit)),
        _ => Ok(prospect),
    }
}

/// What an ending comes to in a game as it stands.
pub(super) struct Decision {
    ending: Ending,
    /// `None` where the board has ended the game already, or a claim fails. There is a warning then.
    pub outcome: Option<Outcome>,
    warnings: Vec<Warning>,
}

impl Decision {
    pub fn apply(self, game: &mut Game) {
        for warning in self.warnings {
            game.warn(warning);
        }
        if let Some(outcome) = self.outcome {
            game.end_with(outcome);
            game.notes_mut().ending = Some(self.ending);
        }
    }
}

/// Ends the game, unless the board has ended it or a claim fails. Then the game gets a warning.
pub fn conclude(game: &mut Game, ending: Ending, budget: &mut Budget) -> Result<(), NoRuling> {
    decide(game, ending, budget)?.apply(game);
    Ok(())
}

/// Rules on an ending, and leaves the game as it is.
pub(super) fn decide(game: &Game, mut ending: Ending, budget: &mut Budget) -> Result<Decision, NoRuling> {
    // The ending is kept in `resume` and in PGN, which are read back without the game's letters.
    if let Ending::IllegalMove { tried: Some(tried), .. } = &mut ending {
        *tried = game.free_of_letters(tried);
    }
    if game.outcome().is_some() {
        let warning =
            Warning::new(WarningKind::EndingIgnored, keys::WARNING_ENDING_IGNORED).with("kind", ending.kind());
        return Ok(Decision { ending, outcome: None, warnings: vec![warning] });
    }
    let mut arbiter = Arbiter { game, budget, prospects: [None, None], warnings: Vec::new() };
    let outcome = match &ending {
        Ending::Resignation { by } => Some(arbiter.resignation(*by)?),
        Ending::Timeout { by } => Some(arbiter.flag_fall(*by)?),
        Ending::IllegalMove { by, tried } => Some(arbiter.illegal_move(*by, tried.as_deref())?),
        Ending::DrawClaim => arbiter.draw_claim()?,
        Ending::Forfeit { by } => Some(arbiter.unless_dead(arbiter.loss(FORFEIT, *by))?),
        Ending::NoShow { by } => Some(arbiter.unless_dead(arbiter.loss(NO_SHOW, *by))?),
        Ending::Agreement => Some(arbiter.draw(AGREEMENT, game.turn())),
        Ending::DoubleForfeit => {
            Some(arbiter.unless_dead(game.outcome_of(GameResult::DoubleForfeit, DOUBLE_FORFEIT, game.turn()))?)
        }
        Ending::Adjudication { result, reason } => {
            let rule = match result {
                GameResult::Win(_) => ADJUDICATED_WIN,
                GameResult::Draw => ADJUDICATED_DRAW,
                GameResult::DoubleForfeit => ADJUDICATED_LOSSES,
            };
            let why = reason.clone().map(|text| Message::new(keys::REASON_GIVEN).with("text", text));
            Some(game.outcome_of(*result, rule, game.turn()).because(why))
        }
    };
    Ok(Decision { ending, outcome, warnings: arbiter.warnings })
}

/// Why the flag fall of `by` draws under this rule, as far as the material alone tells.
pub(super) fn drawing_reason(game: &Game, by: Color, rule: Timeout) -> Option<Reason> {
    let (board, spec) = (game.board(), game.spec());
    let forces: Vec<_> =
        board.pieces_of(!by).map(|(_, piece)| piece.kind()).filter(|&kind| kind != spec.royal).collect();
    match (rule, game.current_position().lacks_material(!by), &forces[..]) {
        (Timeout::Loss, ..) | (Timeout::BareKing, _, [_, ..]) => None,
        (Timeout::LoneMinor, None, [kind]) if spec.minor_pieces.contains(kind) => Some(TIMEOUT_LONE_MINOR),
        (_, reason, _) => reason,
    }
}

/// Decides the endings that depend on the position, and collects the warnings that come up.
struct Arbiter<'a> {
    game: &'a Game,
    budget: &'a mut Budget,
    /// For each side, so that no search is run twice.
    prospects: [Option<Prospect>; 2],
    warnings: Vec<Warning>,
}

impl Arbiter<'_> {
    fn loss(&self, reason: Reason, loser: Color) -> Outcome {
        self.game.outcome_of(GameResult::Win(!loser), reason, loser)
    }

    /// `subject` is the side that the message speaks of.
    fn draw(&self, finding: impl Into<Finding>, subject: Color) -> Outcome {
        self.game.outcome_of(GameResult::Draw, finding, subject)
    }

    fn resignation(&mut self, by: Color) -> Result<Outcome, NoRuling> {
        let winner_lacks_material = self.game.current_position().lacks_material(!by).is_some();
        let outcome = match self.game.options().get(&options::RESIGNATION) {
            Resignation::Proof => {
                let unproved = Warning::new(WarningKind::ResignationUnproved, keys::WARNING_RESIGNATION_UNPROVED);
                self.loss_if_winnable(by, RESIGNATION, RESIGNATION_UNWINNABLE, unproved)?
            }
            Resignation::Material if winner_lacks_material => self.draw(RESIGNATION_UNWINNABLE, by),
            Resignation::Material | Resignation::Loss => self.loss(RESIGNATION, by),
        };
        let outcome = self.unless_dead(outcome)?;
        if winner_lacks_material && outcome.result != GameResult::Draw {
            let warning = Warning::new(WarningKind::WinnerCannotWin, keys::WARNING_WINNER_CANNOT_WIN_RESIGNATION);
            self.warnings.push(warning.with("side", !by));
        }
        Ok(outcome)
    }

    fn flag_fall(&mut self, by: Color) -> Result<Outcome, NoRuling> {
        if by != self.game.turn() {
            self.warnings
                .push(Warning::new(WarningKind::TimeoutOffTurn, keys::WARNING_TIMEOUT_OFF_TURN).with("side", by));
        }
        self.as_on_time(by)
    }

    /// It loses, or draws where a flag fall would.
    fn illegal_move(&mut self, by: Color, tried: Option<&str>) -> Result<Outcome, NoRuling> {
        let why = tried.map(|text| why_illegal(self.game, by, text)).transpose()?;
        let on_time = self.as_on_time(by)?;
        let by_material = drawing_reason(self.game, by, self.game.options().get(&options::TIMEOUT));
        let outcome = match on_time.result {
            GameResult::Win(_) => self.loss(ILLEGAL_MOVE, by),
            _ if by_material == Some(TIMEOUT_LONE_MINOR) => self.draw(ILLEGAL_MOVE_LONE_MINOR, by),
            _ => self.draw(ILLEGAL_MOVE_DRAW, by),
        };
        Ok(Outcome { is_proved: on_time.is_proved, ..outcome }.because(why))
    }

    fn draw_claim(&mut self) -> Result<Option<Outcome>, NoRuling> {
        let turn = self.game.turn();
        if let Some(finding) = self.game.claimable_draws().next() {
            return Ok(Some(self.draw(finding, turn)));
        }
        let mut why = shortfall(self.game);
        if self.game.options().get(&options::DEAD_POSITION) == DeadPosition::Claim {
            match self.is_dead(Color::White)? {
                Some(true) => return Ok(Some(dead_position::outcome(self.game))),
                Some(false) => {}
                None => why = Message::new(keys::DEAD_POSITION_UNDECIDED).then(why),
            }
        } else if Color::BOTH.iter().all(|&side| self.game.current_position().lacks_material(side).is_some()) {
            why = why.then(Message::new(keys::HINT_DEAD_POSITION));
        }
        if let Some(claim) = declared_claim(self.game, self.budget)? {
            why = why.then(Message::new(keys::HINT_DECLARE).with("side", turn).with("move", claim.notation));
        }
        self.warnings.push(Warning::new(WarningKind::ClaimRefused, keys::WARNING_CLAIM_REFUSED).with("shortfall", why));
        Ok(None)
    }

    /// What `by` gets when its flag falls.
    fn as_on_time(&mut self, by: Color) -> Result<Outcome, NoRuling> {
        let rule = self.game.options().get(&options::TIMEOUT);
        match drawing_reason(self.game, by, rule) {
            Some(reason) => Ok(self.draw(reason, by)),
            None if rule == Timeout::Proof => {
                let unproved = Warning::new(WarningKind::TimeoutUnproved, keys::WARNING_TIMEOUT_UNPROVED);
                self.loss_if_winnable(by, TIMEOUT, TIMEOUT_UNWINNABLE, unproved)
            }
            None => Ok(self.loss(TIMEOUT, by)),
        }
    }

    /// A loss for `by`, or a draw if the other side cannot win. The warning is given if the search cannot tell.
    fn loss_if_winnable(
        &mut self,
        by: Color,
        lost: Reason,
        drawn: Reason,
        unproved: Warning,
    ) -> Result<Outcome, NoRuling> {
        let prospect = self.prospect(!by)?;
        Ok(match prospect.verdict {
            Winnability::Winnable(_) => self.loss(lost, by),
            Winnability::Unwinnable => {
                let proof = prospect.message.clone();
                self.draw(drawn, by).because(Some(proof))
            }
            Winnability::Undetermined => {
                self.warnings.push(unproved.with("side", !by));
                Outcome { is_proved: false, ..self.loss(lost, by) }
            }
        })
    }

    /// `outcome`, unless a dead position had drawn the game before it.
    fn unless_dead(&mut self, outcome: Outcome) -> Result<Outcome, NoRuling> {
        let is_dead = match outcome.result {
            _ if !outcome.is_proved || !dead_position::ends_the_game(self.game) => Some(false),
            // The result is the same either way, so it is worth no search.
            GameResult::Draw => Some(dead_position::is_plainly_dead(self.game)),
            _ => self.is_dead(outcome.winner.unwrap_or(Color::White))?,
        };
        Ok(match is_dead {
            Some(true) => dead_position::outcome(self.game),
            Some(false) => outcome,
            None => {
                self.warnings
                    .push(Warning::new(WarningKind::DeadPositionUnproved, keys::WARNING_DEAD_POSITION_UNPROVED));
                Outcome { is_proved: false, ..outcome }
            }
        })
    }

    /// `None` where the searches cannot tell. `first` is the side that is likelier to have a win, which settles it.
    fn is_dead(&mut self, first: Color) -> Result<Option<bool>, NoRuling> {
        let mut is_dead = Some(true);
        for side in [first, !first] {
            match self.prospect(side)?.verdict {
                Winnability::Winnable(_) => return Ok(Some(false)),
                Winnability::Unwinnable => {}
                Winnability::Undetermined => is_dead = None,
            }
        }
        Ok(is_dead)
    }

    fn prospect(&mut self, side: Color) -> Result<&Prospect, NoRuling> {
        let slot = &mut self.prospects[side as usize];
        let prospect = match slot.take() {
            Some(known) => known,
            None => search_within_limits(self.game, side, DEFAULT_MAX_NODES, self.budget).map_err(|why| match why {
                NoRuling::Interrupted(Interrupted::OutOfBudget) => Interrupted::OutOfBudgetInAnEnding.into(),
                other => other,
            })?,
        };
        Ok(slot.insert(prospect))
    }
}

fn why_illegal(game: &Game, by: Color, text: &str) -> Result<Message, NoRuling> {
    if by != game.turn() {
        return Err(NoRuling::Impossible(Message::new(keys::REFUSED_ENDING_OFF_TURN).with("side", by)));
    }
    match game.judge(text) {
        Ok(_) => Err(NoRuling::Impossible(Message::new(keys::REFUSED_ENDING_LEGAL).with("text", quote(text)))),
        Err(violation) => Ok(violation.message),
    }
}
