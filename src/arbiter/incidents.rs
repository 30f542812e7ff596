//! The ruling on a draw offer, a draw claim or an illegal move, by the FIDE Laws.

use super::endings::{NoRuling, conclude, decide};
use crate::board::Color;
use crate::budget::Budget;
use crate::game::{Ending, Game, Happening, Incident, IncidentKind, LOSING_ILLEGAL_MOVE};
use crate::text::{Key, Message, keys};

/// What an incident came to. Whether it ended the game shows in [`Game::outcome`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IncidentRuling {
    /// What the other side's clock gained.
    pub added_ms: u64,
    /// The ruling, with the article of the FIDE Laws that it follows.
    pub message: Message,
}

/// Why an incident cannot have happened: the game is over, or there is no offer to answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct IncidentError {
    /// A sentence that says why.
    pub message: Message,
}

impl Game {
    /// Rules on an incident. If it is refused, the game stays as it was.
    ///
    /// ```
    /// # use warchess_arbiter::{Color, Game, Variant};
    /// let mut game = Game::new(Variant::find("mwchess").unwrap(), "startpos", &[("time_control", "180+2")])?;
    /// assert_eq!(game.report("illegal-move white".parse()?)?.added_ms, 60_000);
    /// game.report("draw-offer black".parse()?)?;
    /// assert_eq!(game.draw_offer(), Some(Color::Black));
    /// assert!(game.report("draw-accept black".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn report(&mut self, incident: Incident) -> Result<IncidentRuling, IncidentError> {
        let ruled = rule_on(self, incident, &mut Budget::unlimited());
        ruled.map_err(|why| IncidentError { message: self.spec().in_its_words(why.into_message()) })
    }
}

pub fn rule_on(game: &mut Game, incident: Incident, budget: &mut Budget) -> Result<IncidentRuling, NoRuling> {
    let Incident { kind, by } = incident;
    if let Some(outcome) = game.outcome() {
        let ending = Message::term(outcome.reason.id());
        return Err(refusal(game, Message::new(keys::REFUSED_INCIDENT_OVER).with("ending", ending)));
    }
    let live = game.live();
    let is_offered = live.draw_offer == Some(!by);
    let can_agree = is_offered && !game.is_too_early_to_agree();
    let (message, ending) = match kind {
        IncidentKind::DrawAccept | IncidentKind::DrawDecline if !is_offered => {
            return Err(refusal(game, about(by, keys::REFUSED_INCIDENT_NO_OFFER)));
        }
        IncidentKind::DrawAccept if !can_agree => return Err(refusal(game, Message::new(keys::EARLY_AGREEMENT))),
        IncidentKind::DrawAccept => (about(by, keys::INCIDENT_ACCEPTED), Some(Ending::Agreement)),
        IncidentKind::DrawDecline => (about(by, keys::INCIDENT_DECLINED), None),
        IncidentKind::DrawOffer if can_agree => (about(by, keys::INCIDENT_BOTH_OFFER), Some(Ending::Agreement)),
        IncidentKind::DrawOffer => (about(by, keys::INCIDENT_OFFER), None),
        IncidentKind::IllegalMove if live.illegal_moves[by as usize] + 1 == LOSING_ILLEGAL_MOVE => {
            (about(by, keys::INCIDENT_SECOND_ILLEGAL), Some(Ending::IllegalMove { by, tried: None }))
        }
        IncidentKind::IllegalMove => (about(by, keys::INCIDENT_FIRST_ILLEGAL).with("gain", gain(game, !by)), None),
        IncidentKind::DrawClaim => match decide(game, Ending::DrawClaim.into(), budget)?.refusal() {
            None => (about(by, keys::INCIDENT_CLAIM_UPHELD), Some(Ending::DrawClaim)),
            Some(why) if can_agree => (why.then(about(by, keys::INCIDENT_CLAIM_AGREES)), Some(Ending::Agreement)),
            Some(why) => (why.then(about(by, keys::INCIDENT_CLAIM_FAILS).with("gain", gain(game, !by))), None),
        },
    };

    let (mut live, mut added_ms) = (live, 0);
    match ending {
        Some(ending) => conclude(game, ending.into(), budget)?,
        None => added_ms = live.add_incident(incident, game.time_control().as_ref()),
    }
    game.log(Happening::Incident(incident), live);
    let message = message.then_some(game.outcome().map(|outcome| outcome.message.clone()));
    Ok(IncidentRuling { added_ms, message: game.spec().in_its_words(message) })
}

fn about(side: Color, key: Key) -> Message {
    Message::new(key).with("side", side).with("enemy", !side)
}

fn refusal(game: &Game, why: Message) -> NoRuling {
    NoRuling::BadIncident(game.spec().in_its_words(why))
}

/// Says what a penalty gives this side.
fn gain(game: &Game, side: Color) -> Message {
    match game.time_control() {
        Some(control) => about(side, keys::PENALTY).with("count", (control.penalty_ms() / 60_000) as u32),
        None => about(side, keys::PENALTY_UNTIMED),
    }
}
