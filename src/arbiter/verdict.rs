//! The verdict on a record: whether its moves are legal, and whether its result holds.

use serde::{Deserialize, Serialize};

use super::hints;
use super::shortfall::shortfall;
use super::termination::Objection;
use crate::game::{BadMove, Game, GameResult, StatedEnding, WrittenResult};
use crate::rules::Spec;
use crate::rules::reasons::CHECKMATE;
use crate::text::{Message, keys};

/// What became of the result that a record claims.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Deserialize,
    Serialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ResultCheck {
    /// It is proved true.
    Confirmed,
    /// It is proved false.
    Contradicted,
    /// There is no proved outcome to hold it against, as after a resignation that the record does not mention.
    Unverified,
}

/// The verdict on the record of a game.
#[derive(Clone)]
pub struct Verdict {
    /// How many moves were played.
    pub plies: usize,
    /// The move after those, if it is refused.
    pub bad_move: Option<BadMove>,
    /// `None` where no result is claimed.
    pub check: Option<ResultCheck>,
    /// The ending from outside the board that the record gives, whether or not it ended the game.
    pub ending: Option<StatedEnding>,
    pub(crate) claimed: WrittenResult,
    /// What is said of the moves after the legal ones, if they are no part of the game and no fault.
    pub(crate) set_aside: Option<Message>,
    /// Why the claim is not confirmed, where the record's own words are the reason.
    pub(super) objection: Option<Message>,
    /// For a record that names no variant: another one in which all its moves are legal.
    pub(crate) also_legal_in: Option<&'static Spec>,
    /// Names the piece letters in which all the moves are legal.
    pub(crate) letters_hint: Option<Message>,
    /// In a strict audit, whether the game has a warning.
    pub(crate) fails_on_a_warning: bool,
}

impl Verdict {
    /// For legal moves, and no claim of a result.
    pub(crate) fn without_a_claim(game: &Game) -> Self {
        Self {
            plies: game.plies(),
            bad_move: None,
            check: None,
            ending: None,
            claimed: WrittenResult::Open,
            set_aside: None,
            objection: None,
            also_legal_in: None,
            letters_hint: None,
            fails_on_a_warning: false,
        }
    }

    /// Holds the claimed result against the game as it has ended. `may_claim_it` is for a draw that is there to be claimed.
    pub(super) fn check_result(&mut self, game: &Game, objection: Option<Objection>, may_claim_it: bool) {
        let Some(claimed) = self.claimed.result() else {
            self.check = matches!(self.claimed, WrittenResult::Split(_)).then_some(ResultCheck::Unverified);
            return;
        };
        let check = match (game.outcome(), objection) {
            (Some(outcome), _) if !outcome.is_proved && [outcome.result, GameResult::Draw].contains(&claimed) => {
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

    /// The result that the record claims. `None` for `*`, and for a split score such as `1/2-0`.
    pub fn claimed_result(&self) -> Option<GameResult> {
        self.claimed.result()
    }

    /// Whether every move is legal and the result is not proved false.
    pub fn is_valid(&self) -> bool {
        !self.has_a_fault() && !self.fails_on_a_warning
    }

    pub(crate) fn has_a_fault(&self) -> bool {
        self.bad_move.is_some() || self.check == Some(ResultCheck::Contradicted)
    }

    /// Why the bad move is refused, and what might explain it. `game` is the one that the verdict is about.
    pub fn why_refused(&self, game: &Game) -> Option<Message> {
        let may_play_on = game.outcome().is_some_and(|outcome| !outcome.reason.leaves_no_move());
        let message = self.bad_move.as_ref()?.violation.message.clone();
        let message = message
            .then_some(may_play_on.then(|| Message::new(keys::HINT_AFTER_END)))
            .then_some(self.letters_hint.clone());
        Some(match self.also_legal_in {
            Some(other) => game
                .spec()
                .in_its_words(Message::new(keys::ALSO_LEGAL_IN).with("message", message).with("game", other.id)),
            None => message,
        })
    }

    /// Why the claimed result is not confirmed. `game` is the one that the verdict is about.
    pub fn why_not_confirmed(&self, game: &Game) -> Option<Message> {
        let message = match (self.check?, self.claimed.result(), game.outcome()) {
            (ResultCheck::Confirmed, ..) => return None,
            (_, None, _) => Message::new(keys::CLAIM_SPLIT).with("claimed", self.claimed.id()),
            (_, Some(claimed), None) => self.objection.clone().unwrap_or_else(|| self.why_not_over(claimed, game)),
            (ResultCheck::Unverified, _, Some(outcome)) => {
                Message::new(keys::CLAIM_UNPROVED).with("result", outcome.result.id())
            }
            (ResultCheck::Contradicted, Some(claimed), Some(outcome)) => {
                let hint = match (game.ended_by(), &self.ending) {
                    (Some(ending), _) => hints::option_that_gives(claimed, game, ending),
                    (None, Some(ignored)) if self.plies > 0 => hints::late_move(claimed, game, &ignored.ending),
                    (None, _) => None,
                };
                Message::new(keys::CLAIM_CONTRADICTED)
                    .with("claimed", claimed.id())
                    .with("result", outcome.result.id())
                    .with("message", outcome.message.clone())
                    .then_some(hint)
                    .then_some(game.assumed_start().then(|| Message::new(keys::ASSUMED_START)))
            }
        };
        Some(game.spec().in_its_words(message))
    }

    fn why_not_over(&self, claimed: GameResult, game: &Game) -> Message {
        match claimed {
            _ if self.bad_move.is_some() => Message::new(keys::CLAIM_AFTER_VIOLATION),
            GameResult::Win(winner) if game.spec().has_rule(CHECKMATE.0) => {
                let key = match game.check() {
                    _ if game.turn() == winner => keys::CLAIM_NO_MATE_OFF_TURN,
                    true => keys::CLAIM_NO_MATE_IN_CHECK,
                    false => keys::CLAIM_NO_MATE,
                };
                Message::new(key)
                    .with("side", !winner)
                    .with("enemy", winner)
                    .with("count", game.begin_turn().steps().len())
            }
            GameResult::Draw => Message::new(keys::CLAIM_NO_DRAW).with("shortfall", shortfall(game)),
            _ => Message::new(keys::CLAIM_NOT_OVER).with("side", game.turn()),
        }
    }
}
