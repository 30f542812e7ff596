//! The ruling on one move.

use serde::Serialize;
use utoipa::ToSchema;

use super::context::Context;
use super::error::{Code, Error, Result};
use super::include::{Include, Included};
use super::input::{MoveSquares, OneMove, OwnedMove};
use super::reply::{Answer, Ruling};
use super::state::{Resume, State};
use super::state_request::StateRequest;
use super::violation::Violation;
use crate::board::{Label, Piece, Square};
use crate::game::{self, Game, OutsideEnding, SentMove, Variant};
use crate::render;
use crate::text::{Lang, Localizer, Message};

/// Declares a request that has the state's fields and a move.
macro_rules! request_with_move {
    (pub struct $name:ident { $($fields:tt)* }) => {
        $crate::api::state_request::request_with_state! {
            pub struct $name {
                /// The move to judge, in any form that the game reads.
                #[serde(rename = "move")]
                #[schema(value_type = String, required)]
                #[param(value_type = String, required)]
                sent: Option<$crate::api::input::OwnedMove>,
                // Board libraries give a move as these three. They are read, but `move` is the one way that is described.
                #[schema(ignore)]
                #[param(ignore)]
                from: Option<String>,
                #[schema(ignore)]
                #[param(ignore)]
                to: Option<String>,
                #[schema(ignore)]
                #[param(ignore)]
                promotion: Option<String>,
                #[schema(schema_with = crate::api::include::Include::schema)]
                #[param(value_type = Option<String>)]
                /// Fields to add to the answer, separated by commas: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`.
                include: Option<$crate::api::include::Include>,
                $($fields)*
            }
        }

        impl $name {
            fn take_move(&mut self) -> Result<$crate::api::input::OneMove<'static>> {
                $crate::api::adjudicate::one_move(self.sent.take(), [self.from.take(), self.to.take(), self.promotion.take()])
            }
        }
    };
}
pub(super) use request_with_move;

request_with_move! {
    pub struct AdjudicateRequest {}
}

pub(super) fn one_move(sent: Option<OwnedMove>, squares: [Option<String>; 3]) -> Result<OneMove<'static>> {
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
#[derive(Serialize, ToSchema)]
pub struct Adjudication {
    legal: bool,
    /// The move in canonical form; null if it is illegal.
    #[serde(rename = "move")]
    #[schema(required)]
    canonical: Option<String>,
    /// The move as people write it; null if it is illegal.
    #[schema(required)]
    notation: Option<String>,
    /// Null if the move is legal.
    #[schema(required, value_type = Option<Violation>)]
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
#[derive(Serialize, ToSchema)]
pub struct Change {
    #[schema(value_type = String)]
    square: Label,
    /// The letter of position text; null for an empty square.
    #[schema(required, value_type = Option<String>)]
    before: Option<char>,
    /// The letter of position text; null for an empty square, `*` for one that is now missing.
    #[schema(required, value_type = Option<String>)]
    after: Option<char>,
}

/// A piece that a move destroyed.
#[derive(Serialize, ToSchema)]
pub struct Captured {
    #[schema(value_type = String)]
    square: Label,
    /// The letter of position text: capitals are White.
    #[schema(value_type = String)]
    piece: char,
}

pub fn adjudicate(variant: &Variant, mut request: AdjudicateRequest, context: &mut Context) -> Result<Adjudication> {
    let sent = request.take_move()?;
    judge(variant, request.state(), sent.sent(), request.include.unwrap_or_default(), context)
}

pub(super) fn judge(
    variant: &Variant,
    state: StateRequest,
    sent: SentMove,
    include: Include,
    context: &mut Context,
) -> Result<Adjudication> {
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
    let text = &*game.text_of(sent);
    game.pay_for(text, &mut context.budget)?;
    let (before, mut record) = (game.grid(), include.record());
    let (violation, changes, captured) = match game.play(text, Some(&mut record)) {
        Ok(()) => {
            let after = game.grid();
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
        notation: legal.then_some(record.notation),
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
    pub(super) fn line(&self, lang: Lang) -> String {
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
