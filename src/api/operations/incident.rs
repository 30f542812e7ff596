//! The ruling on a draw offer, a draw claim or an illegal move.

use serde::Serialize;

use crate::api::answer::reply::Answer;
use crate::api::answer::state::{Resume, State};
use crate::api::context::Context;
use crate::api::error::{Code, Error, Result};
use crate::api::operation::Call;
use crate::api::request::live::{Elapsed, IncidentField};
use crate::api::request::state_request::request_with_state;
use crate::arbiter::{IncidentRuling, rule_on};
use crate::game::Game;
use crate::render;
use crate::text::{Lang, Message, keys};

request_with_state! {
    pub struct IncidentRequest {
        /// What a player has done. In a form it is text, such as `draw-offer white`.
        #[schema(required, nullable = false)]
        #[param(value_type = String)]
        incident: Option<IncidentField>,
        /// The time that the side to move has used since the last answer's `resume` was made.
        #[param(inline)]
        elapsed_ms: Option<Elapsed>,
    }
}

/// The ruling on an incident, and the game after it.
#[derive(Serialize, utoipa::ToSchema)]
pub struct IncidentReport {
    /// What the other side's clock gained; else 0.
    added_ms: u64,
    /// The ruling, with the article of the FIDE Laws that it follows.
    message: String,
    #[serde(flatten)]
    state: State,
    resume: Resume,
    #[serde(skip)]
    game: Game,
}

/// Rule on an offer, a claim or an illegal move
///
/// It follows the FIDE Laws, which the warfare games borrow. Go on with the answer's `resume`: it has the offer, the
/// counts and the clocks. If `elapsed_ms` shows that the flag had fallen, that is the ruling.
#[utoipa::path(post, path = "/v1/{variant}/incident", tag = "tournaments",
    request_body(content = IncidentRequest, example = json!({"options": {"time_control": "180+2"}, "elapsed_ms": 1500,
        "incident": {"kind": "illegal-move", "by": "white"}})),
    responses((status = OK, body = IncidentReport)))]
pub fn incident(call: Call, context: &mut Context) -> Result<IncidentReport> {
    let ((variant, request), lang) = (call.read::<IncidentRequest>(context)?, context.lang);
    let missing = || Code::InvalidRequest.at("incident", "\"incident\" is missing.");
    let incident = request.incident.as_ref().ok_or_else(missing)?.read(lang)?;
    let mut started = request.state().start(variant, context)?;
    started.play(0..started.moves.len(), None, context)?;
    let was_going_on = started.game.outcome().is_none();
    started.run_clock(request.elapsed_ms, context)?;
    let flag_fall = started.game.outcome().filter(|_| was_going_on).cloned();
    let mut game = started.conclude(context)?;
    let IncidentRuling { added_ms, message } = match flag_fall {
        Some(outcome) => {
            IncidentRuling { added_ms: 0, message: Message::new(keys::INCIDENT_TOO_LATE).then(outcome.message) }
        }
        None => {
            rule_on(&mut game, incident, &mut context.budget).map_err(|why| Error::of_ending(why, "incident", lang))?
        }
    };
    Ok(IncidentReport {
        added_ms,
        message: message.text(lang),
        state: State::new(&game, lang),
        resume: Resume::new(&game),
        game,
    })
}

impl Answer for IncidentReport {
    fn text(&self, lang: Lang) -> String {
        format!("{}\n{}", lang.wrap(&self.message, ""), render::text::state(&self.game, &self.game.diagram(), lang))
    }
}
