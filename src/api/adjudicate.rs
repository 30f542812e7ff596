//! The ruling on one move.

use serde::Serialize;
use utoipa::ToSchema;

use super::context::Context;
use super::error::{Error, Result};
use super::reply::{Answer, Ruling};
use super::state::{Resume, State};
use super::state_request::{StateRequest, request_with_state};
use super::violation::Violation;
use crate::board::{Label, Piece, Square};
use crate::game::{Game, Variant};
use crate::render;
use crate::rules::MoveRecord;
use crate::text::{Lang, Localizer, Message};

request_with_state! {
    pub struct AdjudicateRequest {
        /// The move to judge, in any form that the game reads.
        #[serde(rename = "move")]
        text: String,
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
    #[schema(required)]
    violation: Option<Violation>,
    /// Each square whose piece differs, in square order.
    changes: Vec<Change>,
    /// Each piece destroyed, of either side, in square order.
    captured: Vec<Captured>,
    #[serde(flatten)]
    state: State,
    resume: Resume,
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

pub fn adjudicate(variant: &Variant, request: AdjudicateRequest, context: &mut Context) -> Result<Adjudication> {
    judge(variant, request.state(), &request.text, context)
}

pub(super) fn judge(variant: &Variant, state: StateRequest, text: &str, context: &mut Context) -> Result<Adjudication> {
    let (spec, lang) = (variant.spec, context.lang);
    let mut game = state.play(variant, context)?;
    game.pay_for(text, &mut context.budget)?;
    let (before, mut record) = (game.grid(), MoveRecord::default());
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
            None => (Some(Violation::new(&violation, spec, lang)), Vec::new(), Vec::new()),
        },
    };
    let legal = violation.is_none();
    Ok(Adjudication {
        legal,
        canonical: legal.then_some(record.canonical),
        notation: legal.then_some(record.notation),
        violation,
        changes,
        captured,
        state: State::new(&*game, lang),
        resume: Resume::new(&*game),
        game,
    })
}

impl Adjudication {
    /// The ruling on one line.
    pub(super) fn line(&self, lang: Lang) -> String {
        Localizer::common(lang).format(&match &self.violation {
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
