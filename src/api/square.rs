//! Everything about one square.

use serde::Serialize;

use super::context::Context;
use super::error::{Code, Result};
use super::input::filled;
use super::operation::Call;
use super::pieces::{BySide, PlacedPiece};
use super::reply::{Answer, as_map};
use super::state::State;
use super::state_request::{read_square, request_with_state};
use super::steps::Step;
use super::violation::Violation;
use crate::board::{Color, Kind, Label, SquareSet};
use crate::game::Game;
use crate::render::square::{Inspection, explain};
use crate::rules::Spec;
use crate::rules::reasons::MOVEMENT;
use crate::text::{Lang, Message, quote};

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
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SquareReport {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    square: Label,
    /// Null on an empty square.
    #[cfg_attr(feature = "openapi", schema(required))]
    piece: Option<PlacedPiece>,
    /// How that piece moves and captures.
    #[cfg_attr(feature = "openapi", schema(required))]
    description: Option<String>,
    /// The pieces that could capture an enemy here, their own King's safety aside. En passant does not count.
    attackers: BySide,
    /// The piece's legal first steps, as if its side were to move.
    steps: Vec<Step>,
    /// Every other square that no plain step of the piece leads to, under the id of the rule that bars it.
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, Vec<String>>))]
    refused: Vec<(&'static str, Vec<Label>)>,
    /// Why the piece cannot take each kind of step that it has. For plain steps there is one for each rule that bars
    /// a square, and only if none is legal.
    obstacles: Vec<Obstacle>,
    /// Why the plain step to `to` is illegal; else null.
    #[cfg_attr(feature = "openapi", schema(required))]
    violation: Option<Violation>,
    #[serde(flatten)]
    state: State,
    #[serde(skip)]
    inspected: (Box<dyn Game>, Inspection),
}

/// Why a piece cannot take one kind of step.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Obstacle {
    /// The step's verb, or `move`.
    kind: &'static str,
    violation: Violation,
}

fn obstacles(inspection: &Inspection, spec: &Spec, lang: Lang) -> Vec<Obstacle> {
    let is_stuck = inspection.steps.iter().all(|step| step.facts.verb.is_some());
    let mut barred: Vec<_> =
        inspection.barred.iter().filter(|(_, why)| is_stuck && why.rule() != MOVEMENT.rule()).collect();
    barred.sort_by_key(|(to, why)| (why.rule(), inspection.square.distance(*to)));
    barred.dedup_by_key(|(_, why)| why.rule());
    let plain = barred.into_iter().map(|(_, why)| ("move", why));
    let special = inspection.barred_verbs.iter().map(|(verb, why)| (*verb, why));
    plain.chain(special).map(|(kind, why)| Obstacle { kind, violation: Violation::new(why, spec, lang) }).collect()
}

/// Explain one square
///
/// What stands there, where it can go, who attacks it, and which rule bars each other square. It answers for either
/// side, whoever is to move, and as if the game were not over.
#[cfg_attr(feature = "openapi", utoipa::path(method(get, post), path = "/v1/{variant}/square", tag = "positions", params(SquareRequest, super::options::Options),
    request_body(content = SquareRequest, example = json!({"moves": ["e2e4", "d7d5"], "square": "e4", "to": "d5"})),
    responses((status = OK, body = SquareReport))))]
pub fn square(call: Call, context: &mut Context) -> Result<SquareReport> {
    let (variant, request) = call.read::<SquareRequest>(context)?;
    let (game, spec, lang) = (request.state().play(variant, context)?, variant.spec, context.lang);
    let square = read_square(&request.square, "square", game.board().grid().size(), lang)?;
    let to = filled(&request.to).map(|text| read_square(text, "to", game.board().grid().size(), lang)).transpose()?;
    let victim = filled(&request.victim).map(|text| read_victim(text, spec, lang)).transpose()?;
    let snapshot = game.snapshot();
    let scene = snapshot.scene();
    let (size, piece) = (scene.grid.size(), scene.grid.piece(square));
    context.budget.spend(SQUARE_COST * size.squares().count() as u64 + game.board().move_cost())?;

    let steps = piece.map(|_| game.steps_in_its_letters(snapshot.steps_of(square))).unwrap_or_default();
    let reached: SquareSet =
        steps.iter().filter(|step| step.facts.verb.is_none()).filter_map(|step| step.facts.to).collect();
    let others = size.squares().filter(|&other| piece.is_some() && other != square && !reached.contains(other));
    let why_not = |to| {
        let mut violation = snapshot.violation(square, to)?;
        violation.assumed_start = game.notes().assumed_start;
        Some(violation)
    };
    let inspection = Inspection {
        square,
        attackers: Color::BOTH.map(|side| snapshot.attackers(side, square, victim)),
        barred: others.filter_map(|other| Some((other, snapshot.violation(square, other)?))).collect(),
        barred_verbs: snapshot.barred_verbs(square),
        asked: to.map(|to| (to, why_not(to))),
        steps,
    };
    let mut refused: Vec<(_, Vec<_>)> = Vec::new();
    for (other, violation) in &inspection.barred {
        match refused.iter_mut().find(|(rule, _)| *rule == violation.rule()) {
            Some((_, squares)) => squares.push(other.label()),
            None => refused.push((violation.rule(), vec![other.label()])),
        }
    }
    Ok(SquareReport {
        square: square.label(),
        piece: piece.map(|piece| PlacedPiece::new(square, piece, &scene, spec, lang)),
        description: piece.map(|piece| spec.localizer(lang).format(&spec.piece(piece.kind()).description())),
        attackers: BySide::new(inspection.attackers),
        steps: Step::list(&inspection.steps, &*game, None, context)?,
        obstacles: obstacles(&inspection, spec, lang),
        refused,
        violation: inspection.asked.as_ref().and_then(|(_, why)| Some(Violation::new(why.as_ref()?, spec, lang))),
        state: State::new(&*game, lang),
        inspected: (game, inspection),
    })
}

fn read_victim(text: &str, spec: &Spec, lang: Lang) -> Result<Kind> {
    let is_named = |name: &str| name.eq_ignore_ascii_case(text.trim());
    let piece = spec.pieces.iter().find(|piece| is_named(piece.id) || is_named(&piece.kind.letter().to_string()));
    piece.map(|piece| piece.kind).ok_or_else(|| {
        let letters: String = spec.pieces.iter().map(|piece| piece.kind.letter()).collect();
        Code::InvalidRequest.saying(
            "victim",
            &Message::new("no-such-piece").with("text", quote(text)).with("letters", letters),
            lang,
        )
    })
}

impl Answer for SquareReport {
    fn text(&self, lang: Lang) -> String {
        explain(&*self.inspected.0, &self.inspected.1, lang)
    }

    fn json_size_hint(&self) -> usize {
        4096
    }
}
