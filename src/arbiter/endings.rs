//! The ruling on an ending from outside the board.

use super::dead_position;
use super::declared_claim::declared_claim;
use super::shortfall::shortfall;
use crate::analysis::{DEFAULT_MAX_NODES, Prospect, Winnability, winnable};
use crate::board::Color;
use crate::budget::{Budget, Interrupted, Limit};
use crate::game::{Ending, Game, GameResult, Outcome, OutcomeReason, StatedEnding, Warning, WarningKind};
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
    pub fn end(&mut self, ending: impl Into<StatedEnding>) -> Result<&Outcome, EndingError> {
        let (given, refuse) = (ending.into(), |message| EndingError { message: self.spec().in_its_words(message) });
        // Its text must fit in a PGN tag, as that of an ending that was read from text does.
        let ending =
            StatedEnding::from_parts(given.parts()).ok_or_else(|| refuse(StatedEnding::unknown(&given.to_string())))?;
        let decision = decide(self, ending, &mut Budget::unlimited()).map_err(|why| refuse(why.into_message()))?;
        if let Some(refusal) = decision.refusal().filter(|_| self.outcome().is_none()) {
            return Err(refuse(refusal));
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
    /// game.end(Ending::Abort.because("The hall is flooded"))?;
    /// assert_eq!(game.ending().unwrap().ending, Ending::Abort);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ending(&self) -> Option<StatedEnding> {
        let is_dead = self.outcome()?.reason == OutcomeReason::DeadPosition;
        self.notes().ending.clone().or(is_dead.then(|| Ending::DrawClaim.into()))
    }
}

/// Why there is no ruling on an ending or an incident.
#[derive(Debug)]
pub enum NoRuling {
    /// The ending cannot have happened.
    Impossible(Message),
    BadIncident(Message),
    /// The clocks of a `resume` do not fit its game.
    BadResume(Message),
    OverLimit(Limit),
    Interrupted(Interrupted),
}

impl NoRuling {
    /// For work whose budget has no end.
    pub fn into_message(self) -> Message {
        match self {
            Self::Impossible(message) | Self::BadIncident(message) | Self::BadResume(message) => message,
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
    ending: StatedEnding,
    /// `None` where the board has ended the game already, or a claim fails. There is a warning then.
    pub outcome: Option<Outcome>,
    warnings: Vec<Warning>,
}

impl Decision {
    /// Why the ending does not end the game, if it does not.
    pub fn refusal(&self) -> Option<Message> {
        self.warnings.last().filter(|_| self.outcome.is_none()).map(|warning| warning.message.clone())
    }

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
pub fn conclude(game: &mut Game, ending: StatedEnding, budget: &mut Budget) -> Result<(), NoRuling> {
    decide(game, ending, budget)?.apply(game);
    Ok(())
}

/// Rules on an ending, and leaves the game as it is.
pub(super) fn decide(game: &Game, mut stated: StatedEnding, budget: &mut Budget) -> Result<Decision, NoRuling> {
    // The ending is kept in `resume` and in PGN, which are read back without the game's letters.
    if let Ending::IllegalMove { tried: Some(tried), .. } = &mut stated.ending {
        *tried = game.free_of_letters(tried);
    }
    let reason = stated.reason.clone().map(|text| Message::new(keys::REASON_GIVEN).with("text", text));
    if let Some(outcome) = game.outcome() {
        // A clock or an incident may have brought this very ending about already.
        if game.notes().ending == Some(stated.ending.clone().into()) {
            return Ok(Decision {
                ending: stated,
                outcome: Some(outcome.clone().because(reason)),
                warnings: Vec::new(),
            });
        }
        let key =
            if game.ended_by().is_some() { keys::WARNING_ENDING_IGNORED_ENDED } else { keys::WARNING_ENDING_IGNORED };
        let warning = Warning::new(WarningKind::EndingIgnored, key).with("kind", stated.ending.kind());
        return Ok(Decision { ending: stated, outcome: None, warnings: vec![warning] });
    }
    let mut arbiter = Arbiter { game, budget, prospects: [None, None], warnings: Vec::new() };
    let outcome = match stated.ending {
        Ending::Resignation { by } => Some(arbiter.resignation(by)?),
        Ending::Timeout { by } => Some(arbiter.flag_fall(by)?),
        Ending::IllegalMove { by, ref tried } => Some(arbiter.illegal_move(by, tried.as_deref())?),
        Ending::Disconnect { by } => Some(arbiter.like_a_flag_fall(by, DISCONNECT, DISCONNECT_DRAW)?),
        Ending::DrawClaim => arbiter.draw_claim()?,
        Ending::Forfeit { by } => Some(arbiter.unless_dead(arbiter.loss(FORFEIT, by))?),
        Ending::NoShow { by } => Some(arbiter.unless_dead(arbiter.loss(NO_SHOW, by))?),
        Ending::Agreement => Some(arbiter.agreement(stated.is_on_record)?),
        Ending::Abort => Some(game.outcome_of(GameResult::Void, ABORT, game.turn())),
        Ending::DoubleForfeit => {
            Some(arbiter.unless_dead(game.outcome_of(GameResult::DoubleForfeit, DOUBLE_FORFEIT, game.turn()))?)
        }
        Ending::Adjudication { result } => {
            let rule = match result {
                GameResult::Win(_) => ADJUDICATED_WIN,
                GameResult::Draw => ADJUDICATED_DRAW,
                GameResult::DoubleForfeit => ADJUDICATED_LOSSES,
                GameResult::Void => ABORT,
            };
            Some(game.outcome_of(result, rule, game.turn()))
        }
    };
    Ok(Decision { ending: stated, outcome: outcome.map(|outcome| outcome.because(reason)), warnings: arbiter.warnings })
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

    fn agreement(&mut self, is_on_record: bool) -> Result<Outcome, NoRuling> {
        if self.game.is_too_early_to_agree() {
            if !is_on_record {
                return Err(NoRuling::Impossible(Message::new(keys::EARLY_AGREEMENT)));
            }
            self.warnings.push(Warning::new(WarningKind::EarlyAgreement, keys::WARNING_EARLY_AGREEMENT));
        }
        Ok(self.draw(AGREEMENT, self.game.turn()))
    }

    fn illegal_move(&mut self, by: Color, tried: Option<&str>) -> Result<Outcome, NoRuling> {
        let why = tried.map(|text| why_illegal(self.game, by, text)).transpose()?;
        let drawn = match drawing_reason(self.game, by, self.game.options().get(&options::TIMEOUT)) {
            Some(TIMEOUT_LONE_MINOR) => ILLEGAL_MOVE_LONE_MINOR,
            _ => ILLEGAL_MOVE_DRAW,
        };
        Ok(self.like_a_flag_fall(by, ILLEGAL_MOVE, drawn)?.because(why))
    }

    /// A loss for `by`, or a draw where its flag fall would be one.
    fn like_a_flag_fall(&mut self, by: Color, lost: Reason, drawn: Reason) -> Result<Outcome, NoRuling> {
        let on_time = self.as_on_time(by)?;
        let outcome = if on_time.winner.is_some() { self.loss(lost, by) } else { self.draw(drawn, by) };
        Ok(Outcome { is_proved: on_time.is_proved, ..outcome })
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
