//! The ruling on one move.

use serde::Serialize;

use super::context::Context;
use super::error::{Code, Error, Result};
use super::include::{Include, Included};
use super::input::{MoveSquares, OneMove, OwnedMove};
use super::operation::Call;
use super::reply::{Answer, Ruling};
use super::state::{Resume, State};
use super::state_request::request_with_state;
use super::violation::Violation;
use crate::board::{Label, Piece, Square};
use crate::game::{self, Game, OutsideEnding};
use crate::render;
use crate::text::{Lang, Localizer, Message};

request_with_state! {
    pub struct AdjudicateRequest {
        /// The move to judge, in any form that the game reads.
        #[serde(rename = "move")]
        #[cfg_attr(feature = "openapi", schema(value_type = String, required))]
        #[cfg_attr(feature = "openapi", param(value_type = String, required))]
        sent: Option<OwnedMove>,
        // Board libraries give a move as these three. They are read, but `move` is the one way that is described.
        #[cfg_attr(feature = "openapi", schema(ignore))]
        #[cfg_attr(feature = "openapi", param(ignore))]
        from: Option<String>,
        #[cfg_attr(feature = "openapi", schema(ignore))]
        #[cfg_attr(feature = "openapi", param(ignore))]
        to: Option<String>,
        #[cfg_attr(feature = "openapi", schema(ignore))]
        #[cfg_attr(feature = "openapi", param(ignore))]
        promotion: Option<String>,
        #[cfg_attr(feature = "openapi", schema(schema_with = Include::schema))]
        #[cfg_attr(feature = "openapi", param(value_type = Option<String>))]
        /// Fields to add to the answer, separated by commas: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`.
        include: Option<Include>,
    }
}

/// The move in `move`, or in `from`, `to` and `promotion`.
fn one_move(sent: Option<OwnedMove>, squares: [Option<String>; 3]) -> Result<OneMove<'static>> {
    let refuse = |detail: &str| Code::InvalidRequest.at("move", detail);
    match (sent, squares.map(|field| field.filter(|text| !text.is_empty()))) {
        (Some(OwnedMove(sent)), [None, None, None]) => Ok(sent),
        (Some(_), _) => Err(refuse("Send either \"move\", or \"from\", \"to\" and \"promotion\".")),
        (None, [Some(from), Some(to), promotion]) => {
            MoveSquares { from, to, promotion }.try_into().map_err(|why| refuse(&format!("\"from\" and \"to\" {why}.")))
        }
        (None, _) => Err(refuse("\"move\" is missing.")),
    }
}

/// The ruling on one move. For an illegal move the state and `resume` are those before it.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Adjudication {
    legal: bool,
    /// The move in canonical form; null if it is illegal.
    #[serde(rename = "move")]
    #[cfg_attr(feature = "openapi", schema(required))]
    canonical: Option<String>,
    /// The move as people write it; null if it is illegal.
    #[cfg_attr(feature = "openapi", schema(required))]
    notation: Option<String>,
    /// Null if the move is legal.
    #[cfg_attr(feature = "openapi", schema(required, value_type = Option<Violation>))]
    violation: Option<Box<Violation>>,
    /// Each square whose piece differs, in square order.
    changes: Vec<Change>,
    /// Each piece destroyed, of either side, in square order.
    captured: Vec<Captured>,
    #[serde(flatten)]
    state: State,
    resume: Resume,
    #[serde(flatten)]
    included: Included,
    #[serde(skip)]
    game: Box<dyn Game>,
}

/// A square whose piece differs after a move.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Change {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    square: Label,
    /// The letter of position text; null for an empty square.
    #[cfg_attr(feature = "openapi", schema(required, value_type = Option<String>))]
    before: Option<char>,
    /// The letter of position text; null for an empty square, `*` for one that is now missing.
    #[cfg_attr(feature = "openapi", schema(required, value_type = Option<String>))]
    after: Option<char>,
}

/// A piece that a move destroyed.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Captured {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    square: Label,
    /// The letter of position text: capitals are White.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    piece: char,
}

/// Judge one move
///
/// A move that can be read gets 200, legal or not. `resume` plus the next `move` is the next request.
/// Sending back `position` alone works too, but forgets repetitions.
#[cfg_attr(feature = "openapi", utoipa::path(method(get, post), path = "/v1/{variant}/adjudicate", tag = "moves", params(AdjudicateRequest, super::options::Options),
    request_body(content = AdjudicateRequest, example = json!({"moves": ["e2e4", "d7d5"], "move": "e4d5"})),
    responses((status = OK, body = Adjudication))))]
pub fn adjudicate(call: Call, context: &mut Context) -> Result<Adjudication> {
    let (variant, mut request) = call.read::<AdjudicateRequest>(context)?;
    let sent = one_move(request.sent.take(), [request.from.take(), request.to.take(), request.promotion.take()])?;
    let (sent, state, include) = (sent.sent(), request.state(), request.include.unwrap_or_default());
    let (spec, lang) = (variant.spec, context.lang);
    let of_ending = |error| Error::of_ending(error, "ending", lang);
    let mut started = state.start(variant, context)?;
    started.play(0..started.moves.len(), None, context)?;
    let (mut game, mut refused_claim) = (started.game, None);
    if let Some(ending) = started.ending {
        let is_claim = ending == OutsideEnding::DrawClaim && game.outcome().is_none();
        let decision = game::decide(&*game, ending, &mut context.budget).map_err(of_ending)?;
        if is_claim && decision.outcome.is_none() {
            refused_claim = Some(decision);
        } else {
            decision.apply(&mut *game);
        }
    }
    let text = &*sent.text_in(&*game);
    sent.pay(&*game, &mut context.budget)?;
    let (before, mut record) = (game.board().grid(), include.record());
    let (violation, changes, captured) = match game.play(text, Some(&mut record)) {
        Ok(()) => {
            let after = game.board().grid();
            let change = |at: Square| Change { square: at.label(), before: before.symbol(at), after: after.symbol(at) };
            let captured = |(at, piece): (Square, Piece)| Captured { square: at.label(), piece: piece.letter() };
            let changes = before.differences(&after).iter().map(change).collect();
            (None, changes, record.casualties().into_iter().map(captured).collect())
        }
        Err(violation) => match Error::unjudged("move", &violation, spec, lang) {
            Some(error) => return Err(error),
            None => (Some(Box::new(Violation::new(&violation, spec, lang))), Vec::new(), Vec::new()),
        },
    };
    let legal = violation.is_none();
    // A player claims a draw by declaring the move that brings it about, so the claim is tried again after the move.
    match refused_claim {
        Some(_) if legal => {
            game::conclude(&mut *game, OutsideEnding::DrawClaim, &mut context.budget).map_err(of_ending)?;
        }
        Some(refusal) => refusal.apply(&mut *game),
        None => {}
    }
    if !legal {
        record.clear();
    }
    let included = Included::new(include, &*game, &record, context)?;
    let state = State::new(&*game, lang);
    Ok(Adjudication {
        legal,
        canonical: legal.then_some(record.canonical),
        notation: legal.then(|| game.in_its_letters(record.notation)),
        violation,
        changes,
        captured,
        resume: Resume::new(&*game, &state),
        state,
        included,
        game,
    })
}

impl Adjudication {
    /// The ruling on one line.
    fn line(&self, lang: Lang) -> String {
        Localizer::common(lang).format(&match self.violation.as_deref() {
            Some(Violation { rule, message, .. }) => {
                Message::new("illegal").with("rule", *rule).with("message", message.clone())
            }
            None => Message::new("legal").with_some("notation", self.notation.clone()),
        })
    }
}

impl Answer for Adjudication {
    fn text(&self, lang: Lang) -> String {
        format!("{}\n\n{}", self.line(lang), render::text::state(&*self.game, &self.game.scene(), lang))
    }

    fn ruling(&self) -> Option<Ruling> {
        Some(Ruling { variant: self.game.spec().id, verdict: if self.legal { "legal" } else { "illegal" } })
    }
}
