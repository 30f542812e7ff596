//! Everything about one square.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::analysis::{self, inspect};
use crate::api::answer::pieces::{BySide, PlacedPiece};
use crate::api::answer::reply::Answer;
use crate::api::answer::state::State;
use crate::api::answer::steps::Step;
use crate::api::answer::violation::Violation;
use crate::api::context::Context;
use crate::api::error::{Code, Result};
use crate::api::operation::Call;
use crate::api::request::input::filled;
use crate::api::request::state_request::{read_square, request_with_state};
use crate::board::{Kind, Square, SquareSet};
use crate::render::square::explain;
use crate::rules::Spec;
use crate::text::{Lang, Message, keys, quote};

/// The work of judging the steps to one square.
const SQUARE_COST: u64 = 8;

request_with_state! {
    pub struct SquareRequest {
        /// The square to look at.
        square: String,
        /// A square: adds why the plain step to it is illegal.
        to: Option<String>,
        /// The letter of the enemy that `attackers` supposes where none stands. The default is the King, Flag or President.
        victim: Option<String>,
    }
}

/// One square, for either side, whoever is to move, and as if the game were not over.
#[derive(Serialize, utoipa::ToSchema)]
pub struct SquareReport {
    square: Square,
    /// Null on an empty square.
    #[schema(required)]
    piece: Option<PlacedPiece>,
    /// How that piece moves and captures.
    #[schema(required)]
    description: Option<String>,
    /// The pieces that could capture an enemy here, their own King's safety aside. En passant does not count.
    attackers: BySide,
    /// The piece's legal first steps, as if its side were to move.
    steps: Vec<Step>,
    /// Every other square that no plain step of the piece leads to, under the id of the rule that bars it.
    refused: BTreeMap<&'static str, SquareSet>,
    /// Why the piece cannot take each kind of step that it has. For plain steps there is one for each rule that bars
    /// a square, and only if none is legal.
    obstacles: Vec<Obstacle>,
    /// Why the plain step to `to` is illegal; else null.
    #[schema(required)]
    violation: Option<Violation>,
    #[serde(flatten)]
    state: State,
    /// The answer as text, if that is what was asked for.
    #[serde(skip)]
    page: String,
}

/// Why a piece cannot take one kind of step.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Obstacle {
    /// The step's verb, or `move`.
    kind: &'static str,
    violation: Violation,
}

/// Explain one square
///
/// What stands there, where it can go, who attacks it, and which rule bars each other square. It answers for either
/// side, whoever is to move, and as if the game were not over.
#[utoipa::path(method(get, post), path = "/v1/{variant}/square", tag = "positions", params(SquareRequest),
    request_body(content = SquareRequest, example = json!({"moves": ["e2e4", "d7d5"], "square": "e4", "to": "d5"})),
    responses((status = OK, body = SquareReport)))]
pub fn square(call: Call, context: &mut Context) -> Result<SquareReport> {
    let (variant, request) = call.read::<SquareRequest>(context)?;
    let (game, spec, lang) = (request.state().play(variant, context)?, variant.spec, context.lang);
    let square = read_square(&request.square, "square", game.size(), lang)?;
    let to = filled(&request.to).map(|text| read_square(text, "to", game.size(), lang)).transpose()?;
    let victim = filled(&request.victim).map(|text| read_victim(text, spec, lang)).transpose()?;
    context.budget.spend(SQUARE_COST * game.size().squares().count() as u64 + game.current_position().move_cost())?;
    let (report, violation) = inspect(&game, square, victim, to);

    let (diagram, mut refused) = (game.diagram(), BTreeMap::<_, SquareSet>::new());
    let piece = diagram.grid.piece(square);
    for (other, violation) in &report.barred {
        refused.entry(violation.rule).or_default().insert(*other);
    }
    let obstacle = |analysis::Obstacle { verb, violation }: &_| Obstacle {
        kind: verb.unwrap_or("move"),
        violation: Violation::new(violation, variant, lang),
    };
    Ok(SquareReport {
        square,
        piece: piece.map(|piece| PlacedPiece::new(square, piece, &diagram, spec, lang)),
        description: piece.map(|piece| spec.localizer(lang).format(&spec.piece(piece.kind()).description())),
        attackers: BySide::new(report.attackers),
        steps: Step::list(&report.steps, &game.begin_turn(), context)?,
        obstacles: report.obstacles.iter().map(obstacle).collect(),
        refused,
        violation: violation.as_ref().map(|violation| Violation::new(violation, variant, lang)),
        state: State::new(&game, lang),
        page: if context.plain_text {
            explain(&game, &report, to.map(|to| (to, violation)), lang)
        } else {
            String::new()
        },
    })
}

fn read_victim(text: &str, spec: &Spec, lang: Lang) -> Result<Kind> {
    let is_named = |name: &str| name.eq_ignore_ascii_case(text.trim());
    let piece = spec.pieces.iter().find(|piece| is_named(piece.id) || is_named(&piece.kind.letter().to_string()));
    piece.map(|piece| piece.kind).ok_or_else(|| {
        let letters: String = spec.pieces.iter().map(|piece| piece.kind.letter()).collect();
        Code::InvalidRequest.saying(
            "victim",
            &Message::new(keys::NO_SUCH_PIECE).with("text", quote(text)).with("letters", letters),
            lang,
        )
    })
}

impl Answer for SquareReport {
    fn text(&self, _: Lang) -> String {
        self.page.clone()
    }

    fn json_size_hint(&self) -> usize {
        4096
    }
}
