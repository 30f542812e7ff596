//! What a record's own words say of its end, held against the board and the result.
//! The words confirm or contradict a result only where they prove it.

use super::any_game::Game;
use super::conclude::{EndingError, conclude, decide};
use super::declared_claim::declared_claim;
use super::hints;
use super::outcome::GameResult;
use super::outside_ending::OutsideEnding;
use super::shortfall::shortfall;
use super::warning::Warning;
use crate::board::Color;
use crate::budget::{Budget, Interrupted};
use crate::rules::options::{self, Resignation};
use crate::rules::reasons::{CHECKMATE, NO_CAPTURE_LIMIT, REPETITION, STALEMATE};
use crate::text::{Message, quote};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
pub(super) struct Heard {
    /// The ending that they give.
    pub ending: Option<OutsideEnding>,
    pub objection: Option<Objection>,
}

/// What the words have against the written result.
pub(super) enum Objection {
    Contradicts(Message),
    Unclear(Message),
}

/// How far the moves were played.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub plies: usize,
    /// False if a move was refused, so that the game's last position is not known.
    pub reached_the_end: bool,
}

impl Termination<'_> {
    /// Ends the game as the words say, where they say enough.
    pub(super) fn hear(
        &self,
        game: &mut dyn Game,
        claimed: Option<GameResult>,
        progress: Progress,
        budget: &mut Budget,
    ) -> Result<Heard, EndingError> {
        let Some(Meaning { cause, blamed, result: stated }) = self.meaning else { return Ok(Heard::default()) };
        let conflict = stated.zip(claimed).filter(|(stated, claimed)| stated != claimed);
        let objection = conflict.map(|(stated, claimed)| {
            let message = self.quoted("claim-against-words").with("claimed", claimed.id());
            Objection::Contradicts(message.with("result", stated.id()))
        });
        let result = stated.or(claimed);
        let loser = blamed.or(result.and_then(GameResult::winner).map(|winner| !winner));
        let is_a_draw_without_blame = conflict.is_none() && loser.is_none() && result == Some(GameResult::Draw);
        let is_going_on = progress.reached_the_end && game.outcome().is_none();

        let ending = match cause {
            Some(Cause::Fault(fault)) if is_a_draw_without_blame && is_going_on => {
                return self.hear_of_a_draw(game, fault, progress, budget);
            }
            Some(Cause::Fault(Fault::FlagFall)) if result.is_none() => {
                Some(OutsideEnding::Timeout(loser.unwrap_or(game.board().turn())))
            }
            Some(Cause::Fault(fault)) => loser.map(|by| fault.ending(by, game, progress)),
            Some(Cause::OnBoard(OnBoard::Material))
                if is_a_draw_without_blame
                    && is_going_on
                    && let Some(by) = may_resign_to_a_draw(game) =>
            {
                Some(OutsideEnding::Resignation(by))
            }
            Some(Cause::OnBoard(named)) if progress.reached_the_end => {
                let may_be_claimed = self.look_for(named, game, blamed, budget)?;
                if named == OnBoard::Mate && is_a_draw_without_blame && is_going_on {
                    return Ok(self.unclear(game, None));
                }
                may_be_claimed.then_some(OutsideEnding::DrawClaim)
            }
            Some(Cause::Adjudication) => result.map(|result| OutsideEnding::Adjudication(result, None)),
            Some(Cause::Agreement) => Some(OutsideEnding::Agreement),
            Some(Cause::DeadPosition) => is_going_on.then_some(OutsideEnding::DrawClaim),
            Some(Cause::OnBoard(_)) | None => None,
        };
        if let Some(ending) = ending.clone().filter(|_| progress.reached_the_end) {
            conclude(game, ending, budget)?;
        }
        Ok(Heard { ending, objection })
    }

    /// A fault draws where the other side cannot win. If that is not so here, the words leave the result open.
    fn hear_of_a_draw(
        &self,
        game: &mut dyn Game,
        fault: Fault,
        progress: Progress,
        budget: &mut Budget,
    ) -> Result<Heard, EndingError> {
        // Only the side to move has a running clock, but either side can resign.
        let sides = [game.board().turn(), !game.board().turn()];
        let suspects = if fault == Fault::Resignation { &sides[..] } else { &sides[..1] };
        let mut hint = None;
        for &by in suspects {
            let ending = fault.ending(by, game, progress);
            let decision = decide(game, ending.clone(), budget)?;
            if decision.outcome.as_ref().is_some_and(|outcome| outcome.result == GameResult::Draw) {
                decision.apply(game);
                return Ok(Heard { ending: Some(ending), objection: None });
            }
            hint = hint.or_else(|| hints::option_that_gives(GameResult::Draw, game, &ending));
        }
        Ok(self.unclear(game, hint))
    }

    fn unclear(&self, game: &mut dyn Game, hint: Option<Message>) -> Heard {
        let why = hint.into_iter().fold(self.quoted("claim-nobody-blamed"), Message::then);
        game.notes_mut().warn(Warning::new("ending-unclear").with("why", why.clone()));
        Heard { ending: None, objection: Some(Objection::Unclear(why)) }
    }

    /// Warns unless the last position shows what is named. True if it does, and a claim would end the game.
    fn look_for(
        &self,
        named: OnBoard,
        game: &mut dyn Game,
        loser: Option<Color>,
        budget: &mut Budget,
    ) -> Result<bool, Interrupted> {
        let declared = declared_claim(game, budget)?.map(|claim| claim.reason);
        let outcome = game.outcome();
        let ended_by = |reason| outcome.is_some_and(|outcome| outcome.reason() == reason);
        let can_claim = |reason| game.claimable().iter().any(|draw| draw.reason == reason);
        let (is_shown, is_claimable) = match named {
            OnBoard::Mate => (ended_by(CHECKMATE.0) && loser.is_none_or(|loser| loser == game.board().turn()), false),
            OnBoard::Stalemate => (ended_by(STALEMATE.0), false),
            OnBoard::Repetition => (
                ended_by(REPETITION.0) || declared == Some(REPETITION) || game.repetitions() >= THREEFOLD,
                can_claim(REPETITION),
            ),
            OnBoard::FiftyMoves => (
                ended_by(NO_CAPTURE_LIMIT.0)
                    || declared == Some(NO_CAPTURE_LIMIT)
                    || game.board().counters().clock >= FIFTY_MOVES_IN_PLIES,
                can_claim(NO_CAPTURE_LIMIT),
            ),
            OnBoard::Material => {
                let both_lack_it = Color::BOTH.iter().all(|&side| game.board().lacks_material(side).is_some());
                (ended_by("insufficient-material") || both_lack_it, both_lack_it && outcome.is_none())
            }
        };
        if !is_shown && !is_claimable {
            let what = Message::new(["named-", named.into()].concat());
            let mut why = self.quoted("not-on-board").with("what", what);
            if matches!(named, OnBoard::Repetition | OnBoard::FiftyMoves) && outcome.is_none() {
                why = why.then(shortfall(game));
            }
            game.notes_mut().warn(Warning::new("ending-not-on-board").with("why", why));
        }
        Ok(is_claimable)
    }

    pub(super) fn quoted(&self, key: &'static str) -> Message {
        Message::new(key).with("words", quote(self.text))
    }
}

/// Lichess writes "Insufficient material" where a side gave up the game to one that lacks the material to win it.
fn may_resign_to_a_draw(game: &dyn Game) -> Option<Color> {
    let draws_by_material = game.options().get(&options::RESIGNATION) == Resignation::Material;
    Color::BOTH.into_iter().find(|&side| draws_by_material && game.board().lacks_material(!side).is_some())
}

impl Fault {
    fn ending(self, by: Color, game: &dyn Game, progress: Progress) -> OutsideEnding {
        let has_moved = progress.plies > usize::from(by == game.board().turn());
        match self {
            Self::FlagFall => OutsideEnding::Timeout(by),
            Self::Resignation => OutsideEnding::Resignation(by),
            Self::IllegalMove => OutsideEnding::IllegalMove(by, None),
            Self::Absence if !has_moved => OutsideEnding::NoShow(by),
            Self::Absence | Self::Forfeit => OutsideEnding::Forfeit(by),
        }
    }
}
