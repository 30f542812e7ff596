//! The ruling on one move.

use serde::Serialize;

use crate::api::answer::pieces::Symbol;
use crate::api::answer::reply::{Answer, Ruling};
use crate::api::answer::state::{Resume, State};
use crate::api::answer::violation::Violation;
use crate::api::context::Context;
use crate::api::error::{Code, Error, Result};
use crate::api::operation::Call;
use crate::api::request::include::{Include, Included};
use crate::api::request::input::{MoveSquares, OneMove, OwnedMove};
use crate::api::request::live::{ELAPSED, Elapsed};
use crate::api::request::state_request::request_with_state;
use crate::arbiter::judge_move;
use crate::board::{Piece, Square};
use crate::game::Game;
use crate::render;
use crate::rules::Move;
use crate::text::{Lang, Localizer, Message, keys};

request_with_state! {
    pub struct AdjudicateRequest {
        /// The move to judge, in any form that the game reads.
        #[serde(rename = "move")]
        #[schema(required, nullable = false)]
        #[param(inline, required)]
        sent: Option<OwnedMove>,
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
        /// The time that the side to move has used since the last answer's `resume` was made. A timed game needs it.
        #[param(inline)]
        elapsed_ms: Option<Elapsed>,
        /// Fields to add to the answer: `dests`, `legal_moves`, `pieces`, `facts`, `attacks`, `premoves`, `effects`, `timing`.
        /// In a query, separate them with commas.
        #[schema(nullable = false)]
        #[param(value_type = Option<String>)]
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

/// The ruling on one move. For an illegal move the state and `resume` are those before it, but its time stays spent.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Adjudication {
    legal: bool,
    /// The move in canonical form; null if it is illegal.
    #[serde(rename = "move")]
    #[schema(required)]
    canonical: Option<Move>,
    /// The move as people write it; null if it is illegal.
    #[schema(required)]
    notation: Option<String>,
    /// Null if the move is legal.
    #[schema(required)]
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
    game: Game,
}

/// A square whose piece differs after a move.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Change {
    square: Square,
    /// The letter of position text; null for an empty square.
    #[schema(required)]
    before: Option<Symbol>,
    /// The letter of position text; null for an empty square, `*` for one that is now missing.
    #[schema(required)]
    after: Option<Symbol>,
}

/// A piece that a move destroyed.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Captured {
    square: Square,
    /// The letter of position text: capitals are White.
    piece: Piece,
}

/// Judge one move
///
/// A move that can be read gets 200, legal or not. `resume` plus the next `move` is the next request.
/// Sending back `position` alone works too, but forgets repetitions.
#[utoipa::path(method(get, post), path = "/v1/{variant}/adjudicate", tag = "moves", params(AdjudicateRequest),
    request_body(content = AdjudicateRequest, example = json!({"moves": ["e2e4", "d7d5"], "move": "e4d5"})),
    responses((status = OK, body = Adjudication)))]
pub fn adjudicate(call: Call, context: &mut Context) -> Result<Adjudication> {
    let (variant, mut request) = call.read::<AdjudicateRequest>(context)?;
    let sent = one_move(request.sent.take(), [request.from.take(), request.to.take(), request.promotion.take()])?;
    let (sent, state, include) = (sent.sent(), request.state(), request.include.unwrap_or_default());
    let lang = context.lang;
    let mut started = state.start(variant, context)?;
    started.play(0..started.moves.len(), None, context)?;
    let was_going_on = started.game.outcome().is_none();
    started.run_clock(request.elapsed_ms, context)?;
    let has_flag_fallen = was_going_on && started.game.outcome().is_some();
    let (mut game, mut record) = (started.game, include.record());
    let before = game.board();
    let judged = judge_move(&mut game, sent, started.ending, &mut record, &mut context.budget);
    let refused = judged.map_err(|error| Error::of_ending(error, "ending", lang))?.err();
    let came_too_late = refused.as_ref().is_some_and(|_| game.outcome().is_some());
    if request.elapsed_ms.is_none() && !came_too_late && game.time_control().is_some() {
        return Err(Code::InvalidRequest.saying(ELAPSED, &Message::new(keys::ELAPSED_MISSING), lang));
    }
    // A flag that has fallen is a ruling, whatever the text that came too late.
    if !has_flag_fallen
        && let Some(error) = refused.as_ref().and_then(|bad| Error::unjudged("move", &bad.violation, lang))
    {
        return Err(error);
    }

    let (legal, after) = (refused.is_none(), game.board());
    let change =
        |square| Change { square, before: before.symbol(square).map(Symbol), after: after.symbol(square).map(Symbol) };
    let changes = before.differences(&after).iter().map(change).collect();
    let captured = record.casualties().into_iter().map(|(square, piece)| Captured { square, piece }).collect();
    let violation = refused.map(|bad| Box::new(Violation::new(&bad.violation, game.variant(), lang)));
    let included = Included::new(include, &game, &record, context)?;
    let state = State::new(&game, lang);
    Ok(Adjudication {
        legal,
        canonical: legal.then_some(record.canonical),
        notation: legal.then(|| game.in_its_letters(record.notation)),
        violation,
        changes,
        captured,
        resume: Resume::new(&game),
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
                Message::new(keys::ILLEGAL).with("rule", *rule).with("message", message.clone())
            }
            None => Message::new(keys::LEGAL).with_some("notation", self.notation.clone()),
        })
    }
}

impl Answer for Adjudication {
    fn text(&self, lang: Lang) -> String {
        format!("{}\n\n{}", self.line(lang), render::text::state(&self.game, &self.game.diagram(), lang))
    }

    fn ruling(&self) -> Option<Ruling> {
        Some(Ruling { variant: self.game.variant().id(), verdict: if self.legal { "legal" } else { "illegal" } })
    }
}
