//! The verdict on a record: whether its moves are legal, and whether its result holds.

use super::any_game::{BadMove, Game};
use super::hints;
use super::outcome::GameResult;
use super::outside_ending::OutsideEnding;
use super::shortfall::shortfall;
use super::termination::Objection;
use super::written_result::WrittenResult;
use crate::rules::Spec;
use crate::rules::reasons::CHECKMATE;
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ResultCheck {
    Confirmed,
    Contradicted,
    Unverified,
}

pub struct Verdict {
    /// How many moves were played.
    pub plies: usize,
    /// The move after those, if it is refused.
    pub bad_move: Option<BadMove>,
    /// What is said of the moves after those, if they are no part of the game and no fault.
    pub set_aside: Option<Message>,
    /// The outside ending that was given, whether or not it ended the game.
    pub ending: Option<OutsideEnding>,
    pub claimed: WrittenResult,
    /// `None` where no result is claimed.
    pub check: Option<ResultCheck>,
    /// Why the claim is not confirmed, where the record's own words are the reason.
    pub(super) objection: Option<Message>,
    /// For a record that names no variant: another one in which all its moves are legal.
    pub also_legal_in: Option<&'static Spec>,
    /// Names the piece letters in which all the moves are legal.
    pub letters_hint: Option<Message>,
    /// In a strict audit, whether the game has a warning.
    pub fails_on_a_warning: bool,
}

impl Verdict {
    /// Holds the claimed result against the game as it has ended. `may_claim_it` is for a draw that is there to be claimed.
    pub(super) fn check_result(&mut self, game: &dyn Game, objection: Option<Objection>, may_claim_it: bool) {
        let Some(claimed) = self.claimed.result() else {
            self.check = matches!(self.claimed, WrittenResult::Split(_)).then_some(ResultCheck::Unverified);
            return;
        };
        let check = match (game.outcome(), objection) {
            (Some(outcome), _) if outcome.is_unproved && [outcome.result, GameResult::Draw].contains(&claimed) => {
                ResultCheck::Unverified
            }
            (Some(outcome), _) if outcome.result == claimed => ResultCheck::Confirmed,
            (Some(_), _) => ResultCheck::Contradicted,
            (None, Some(Objection::Contradicts(why))) => {
                self.objection = Some(why);
                ResultCheck::Contradicted
            }
            (None, Some(Objection::Unclear(why))) => {
                self.objection = Some(why);
                ResultCheck::Unverified
            }
            (None, None) if may_claim_it => ResultCheck::Confirmed,
            (None, None) => ResultCheck::Unverified,
        };
        self.check = Some(check);
    }

    pub fn is_valid(&self) -> bool {
        !self.has_a_fault() && !self.fails_on_a_warning
    }

    /// Whether a move is illegal or the result is false.
    pub fn has_a_fault(&self) -> bool {
        self.bad_move.is_some() || self.check == Some(ResultCheck::Contradicted)
    }

    /// Why the bad move is refused.
    pub fn explain(&self, bad_move: &BadMove, game: &dyn Game) -> Message {
        let mut message = bad_move.violation.message(game.spec());
        if game.outcome().is_some_and(|outcome| !outcome.finding.reason.leaves_no_move()) {
            message = message.then(Message::new("hint-after-end"));
        }
        if let Some(hint) = &self.letters_hint {
            message = message.then(hint.clone());
        }
        match self.also_legal_in {
            Some(other) => Message::new("also-legal-in").with("message", message).with("game", other.id),
            None => message,
        }
    }

    /// Why the claim is not confirmed.
    pub fn doubt(&self, game: &dyn Game) -> Option<Message> {
        if matches!(self.check, None | Some(ResultCheck::Confirmed)) {
            return None;
        }
        let Some(claimed) = self.claimed.result() else {
            return Some(Message::new("claim-split").with("claimed", self.claimed.id()));
        };
        let Some(outcome) = game.outcome() else {
            return Some(self.objection.clone().unwrap_or_else(|| self.why_not_over(claimed, game)));
        };
        if self.check == Some(ResultCheck::Unverified) {
            return Some(Message::new("claim-unproved").with("result", outcome.result.id()));
        }
        let contradiction = Message::new("claim-contradicted")
            .with("claimed", claimed.id())
            .with("result", outcome.result.id())
            .with("message", game.explain(outcome));
        let hint = match (game.notes().ending.as_ref(), &self.ending) {
            (Some(ending), _) => hints::option_that_gives(claimed, game, ending),
            (None, Some(ignored)) if self.plies > 0 => hints::late_move(claimed, game, ignored),
            (None, _) => None,
        };
        let caveat = game.notes().assumed_start.then(|| Message::new("assumed-start"));
        Some(hint.into_iter().chain(caveat).fold(contradiction, Message::then))
    }

    fn why_not_over(&self, claimed: GameResult, game: &dyn Game) -> Message {
        match claimed {
            _ if self.bad_move.is_some() => Message::new("claim-after-violation"),
            GameResult::Win(winner) if game.spec().has_rule(CHECKMATE.0) => {
                let key = match game.board().check() {
                    _ if game.board().turn() == winner => "claim-no-mate.off-turn",
                    Some(_) => "claim-no-mate.in-check",
                    None => "claim-no-mate",
                };
                let moves = game.first_steps().len();
                Message::new(key).with("side", !winner).with("enemy", winner).with("count", moves)
            }
            GameResult::Draw => Message::new("claim-no-draw").with("shortfall", shortfall(game)),
            _ => Message::new("claim-not-over").with("side", game.board().turn()),
        }
    }
}
