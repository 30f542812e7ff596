//! What a record's own words say of its end, held against the board and the result.
//! The words confirm or contradict a result only where they prove it.

use super::declared_claim::declared_claim;
use super::endings::{NoRuling, conclude, decide};
use super::hints;
use super::shortfall::shortfall;
use crate::board::Color;
use crate::budget::{Budget, Interrupted};
use crate::game::OutcomeReason::{Checkmate, InsufficientMaterial, NoCaptureLimit, Repetition, Stalemate};
use crate::game::{Ending, Game, GameResult, StatedEnding, Warning, WarningKind};
use crate::rules::options::{self, Resignation};
use crate::text::{Key, Message, keys, quote};

// What people mean by "threefold" and "fifty moves", whatever the options say.
const THREEFOLD: u32 = 3;
const FIFTY_MOVES_IN_PLIES: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Fault(Fault),
    OnBoard(OnBoard),
    Adjudication,
    Agreement,
    DeadPosition,
}

/// Something that one side did, and that usually loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    FlagFall,
    Resignation,
    IllegalMove,
    Forfeit,
    /// The side never came, or went away.
    Absence,
}

/// Something that the last position must show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnBoard {
    Mate,
    Stalemate,
    Repetition,
    FiftyMoves,
    Material,
}

impl Cause {
    pub fn always_draws(self) -> bool {
        !matches!(self, Self::Fault(_) | Self::OnBoard(OnBoard::Mate) | Self::Adjudication)
    }
}

/// What the words mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meaning {
    pub cause: Option<Cause>,
    /// The side that lost, or that is at fault.
    pub blamed: Option<Color>,
    /// The result, where the words give one.
    pub result: Option<GameResult>,
}

pub struct Termination<'a> {
    pub text: &'a str,
    /// `None` for words that we do not know.
    pub meaning: Option<Meaning>,
}

/// What the words add to a verdict.
#[derive(Default)]
pub(super) struct TerminationRuling {
    /// The ending that they give.
    pub ending: Option<StatedEnding>,
    pub objection: Option<Objection>,
}

/// What the words have against the written result.
pub(super) enum Objection {
    Contradicts(Message),
    Unclear(Message),
}

impl Termination<'_> {
    /// Ends the game as the words say, where they say enough.
    /// `reached_the_end` is false if a move was refused, so that the game's last position is not known.
    pub(super) fn apply(
        &self,
        game: &mut Game,
        claimed: Option<GameResult>,
        reached_the_end: bool,
        budget: &mut Budget,
    ) -> Result<TerminationRuling, NoRuling> {
        let Some(Meaning { cause, blamed, result: stated }) = self.meaning else {
            return Ok(TerminationRuling::default());
        };
        let conflict = stated.zip(claimed).filter(|(stated, claimed)| stated != claimed);
        let objection = conflict.map(|(stated, claimed)| {
            let message = self.quoted(keys::CLAIM_AGAINST_WORDS).with("claimed", claimed.id());
            Objection::Contradicts(message.with("result", stated.id()))
        });
        let result = stated.or(claimed);
        let loser = blamed.or(result.and_then(GameResult::winner).map(|winner| !winner));
        let is_a_draw_without_blame = conflict.is_none() && loser.is_none() && result == Some(GameResult::Draw);
        let is_going_on = reached_the_end && game.outcome().is_none();

        let ending = match cause {
            Some(Cause::Fault(fault)) if is_a_draw_without_blame && is_going_on => {
                return self.apply_to_a_draw(game, fault, budget);
            }
            Some(Cause::Fault(Fault::FlagFall)) if result.is_none() => {
                Some(Ending::Timeout { by: loser.unwrap_or(game.turn()) })
            }
            Some(Cause::Fault(fault)) => loser.map(|by| fault.ending(by, game)),
            Some(Cause::OnBoard(OnBoard::Material))
                if is_a_draw_without_blame
                    && is_going_on
                    && let Some(by) = may_resign_to_a_draw(game) =>
            {
                Some(Ending::Resignation { by })
            }
            Some(Cause::OnBoard(named)) if reached_the_end => {
                let may_be_claimed = self.look_for(named, game, blamed, budget)?;
                if named == OnBoard::Mate && is_a_draw_without_blame && is_going_on {
                    return Ok(self.unclear(game, None));
                }
                may_be_claimed.then_some(Ending::DrawClaim)
            }
            Some(Cause::Adjudication) => result.map(|result| Ending::Adjudication { result }),
            Some(Cause::Agreement) => Some(Ending::Agreement),
            Some(Cause::DeadPosition) => is_going_on.then_some(Ending::DrawClaim),
            Some(Cause::OnBoard(_)) | None => None,
        };
        let ending = ending.map(|ending| StatedEnding::from(ending).on_record());
        if let Some(ending) = ending.clone().filter(|_| reached_the_end) {
            conclude(game, ending, budget)?;
        }
        Ok(TerminationRuling { ending, objection })
    }

    /// A fault draws where the other side cannot win. If that is not so here, the words leave the result open.
    fn apply_to_a_draw(
        &self,
        game: &mut Game,
        fault: Fault,
        budget: &mut Budget,
    ) -> Result<TerminationRuling, NoRuling> {
        // Only the side to move has a running clock, but either side can resign.
        let sides = [game.turn(), !game.turn()];
        let suspects = if fault == Fault::Resignation { &sides[..] } else { &sides[..1] };
        let mut hint = None;
        for &by in suspects {
            let ending = fault.ending(by, game);
            let decision = decide(game, ending.clone().into(), budget)?;
            if decision.outcome.as_ref().is_some_and(|outcome| outcome.result == GameResult::Draw) {
                decision.apply(game);
                return Ok(TerminationRuling { ending: Some(ending.into()), objection: None });
            }
            hint = hint.or_else(|| hints::option_that_gives(GameResult::Draw, game, &ending));
        }
        Ok(self.unclear(game, hint))
    }

    fn unclear(&self, game: &mut Game, hint: Option<Message>) -> TerminationRuling {
        let why = self.quoted(keys::CLAIM_NOBODY_BLAMED).then_some(hint);
        game.warn(Warning::new(WarningKind::EndingUnclear, keys::WARNING_ENDING_UNCLEAR).with("why", why.clone()));
        TerminationRuling { ending: None, objection: Some(Objection::Unclear(why)) }
    }

    /// Warns unless the last position shows what is named. True if it does, and a claim would end the game.
    fn look_for(
        &self,
        named: OnBoard,
        game: &mut Game,
        loser: Option<Color>,
        budget: &mut Budget,
    ) -> Result<bool, Interrupted> {
        let declared = declared_claim(game, budget)?.map(|claim| claim.reason);
        let outcome = game.outcome();
        let ended_by = |reason| outcome.is_some_and(|outcome| outcome.reason == reason);
        let can_claim = |reason| game.claimable().contains(&reason);
        let is_reached = |reason| ended_by(reason) || declared == Some(reason);
        let (is_shown, is_claimable) = match named {
            OnBoard::Mate => (ended_by(Checkmate) && loser.is_none_or(|loser| loser == game.turn()), false),
            OnBoard::Stalemate => (ended_by(Stalemate), false),
            OnBoard::Repetition => (is_reached(Repetition) || game.repetitions() >= THREEFOLD, can_claim(Repetition)),
            OnBoard::FiftyMoves => (
                is_reached(NoCaptureLimit) || game.current_position().halfmove_clock() >= FIFTY_MOVES_IN_PLIES,
                can_claim(NoCaptureLimit),
            ),
            OnBoard::Material => {
                let both_lack_it =
                    Color::BOTH.iter().all(|&side| game.current_position().lacks_material(side).is_some());
                (ended_by(InsufficientMaterial) || both_lack_it, both_lack_it && outcome.is_none())
            }
        };
        if !is_shown && !is_claimable {
            let what = Message::new(match named {
                OnBoard::Mate => keys::NAMED_MATE,
                OnBoard::Stalemate => keys::NAMED_STALEMATE,
                OnBoard::Repetition => keys::NAMED_REPETITION,
                OnBoard::FiftyMoves => keys::NAMED_FIFTY_MOVES,
                OnBoard::Material => keys::NAMED_MATERIAL,
            });
            let mut why = self.quoted(keys::NOT_ON_BOARD).with("what", what);
            if matches!(named, OnBoard::Repetition | OnBoard::FiftyMoves) && outcome.is_none() {
                why = why.then(shortfall(game));
            }
            game.warn(Warning::new(WarningKind::EndingNotOnBoard, keys::WARNING_ENDING_NOT_ON_BOARD).with("why", why));
        }
        Ok(is_claimable)
    }

    pub(super) fn quoted(&self, key: Key) -> Message {
        Message::new(key).with("words", quote(self.text))
    }
}

/// Lichess writes "Insufficient material" where a side gave up the game to one that lacks the material to win it.
fn may_resign_to_a_draw(game: &Game) -> Option<Color> {
    let draws_by_material = game.options().get(&options::RESIGNATION) == Resignation::Material;
    Color::BOTH.into_iter().find(|&side| draws_by_material && game.current_position().lacks_material(!side).is_some())
}

impl Fault {
    fn ending(self, by: Color, game: &Game) -> Ending {
        let has_moved = game.plies() > usize::from(by == game.turn());
        match self {
            Self::FlagFall => Ending::Timeout { by },
            Self::Resignation => Ending::Resignation { by },
            Self::IllegalMove => Ending::IllegalMove { by, tried: None },
            Self::Absence if !has_moved => Ending::NoShow { by },
            Self::Absence | Self::Forfeit => Ending::Forfeit { by },
        }
    }
}
