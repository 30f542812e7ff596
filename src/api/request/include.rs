//! The fields that `include` adds to an answer, so that a move takes one request.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};
use utoipa::openapi::schema::ArrayBuilder;

use super::input::List;
use crate::api::answer::effects::Effect;
use crate::api::answer::pieces::{BySide, Fact, PlacedPiece};
use crate::api::answer::steps::{Dests, Step};
use crate::api::context::Context;
use crate::api::error::Result;
use crate::api::schema::{one_of, schemas};
use crate::board::Color;
use crate::game::{self, Game, Turn};
use crate::rules::Played;
use crate::text::quote;

/// The work of looking at one square from both sides, and writing what is there.
const SQUARE_COST: u64 = 2;

#[derive(Clone, Copy, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Extra {
    Dests,
    LegalMoves,
    Pieces,
    Facts,
    Attacks,
    Premoves,
    Effects,
    Timing,
}

/// The extras that were asked for.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "List")]
pub struct Include(u8);

impl TryFrom<List> for Include {
    type Error = String;

    fn try_from(names: List) -> std::result::Result<Self, String> {
        let known = <Extra as VariantNames>::VARIANTS;
        names.items().try_fold(Self(0), |Self(set), name| {
            let place = known.iter().position(|known| known.eq_ignore_ascii_case(&name.replace('-', "_")));
            place
                .map(|place| Self(set | 1 << place))
                .ok_or_else(|| format!("must be a list of {}, and not hold {}", known.join(", "), quote(name)))
        })
    }
}

schemas! {
    Include => ArrayBuilder::new().items(one_of(<Extra as VariantNames>::VARIANTS, "The name of a field."));
}

impl Include {
    pub fn has(self, extra: Extra) -> bool {
        self.0 & 1 << extra as u8 != 0
    }

    /// For an answer that has these fields already.
    pub fn without(self, extras: &[Extra]) -> Self {
        extras.iter().fold(self, |Self(set), &extra| Self(set & !(1 << extra as u8)))
    }

    /// A record for the move whose effects may be wanted.
    pub fn record(self) -> Played {
        Played { steps: self.has(Extra::Effects).then(Vec::new), ..Played::blank() }
    }
}

/// The fields that `include` adds. Each is left out unless it was asked for.
#[derive(Default, Serialize, utoipa::ToSchema)]
pub struct Included {
    /// The plain steps and castling by origin, each target once.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    dests: Option<Dests>,
    /// One entry for each step, plain steps first. Empty when the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    legal_moves: Option<Vec<Step>>,
    /// In square order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pieces: Option<Vec<PlacedPiece>>,
    /// What else the game tracks.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    facts: Option<Vec<Fact>>,
    /// Every square on which each side has `attackers`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    attacks: Option<BySide>,
    /// Like `dests`, for the side that is not to move: where each piece could go if nothing stood in its way.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    premoves: Option<Dests>,
    /// One entry for each step of the move just played, or of `partial`. Empty if it was illegal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    effects: Option<Vec<Effect>>,
    /// What the time control holds for the next move. Left out where no clock is running.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    timing: Option<Timing>,
}

/// What the time control holds for the next move.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Timing {
    /// The `elapsed_ms` at which the flag falls.
    flag_ms: u64,
    /// How much of that is a delay, in which the clock stands still.
    delay_ms: u64,
    /// What the move will add to its clock.
    increment_ms: u64,
    /// How many moves its period still has, counting this one. Null in a period for the rest of the game.
    #[schema(required)]
    moves_to_go: Option<u32>,
}

impl From<game::Timing> for Timing {
    fn from(game::Timing { flag_ms, delay_ms, increment_ms, moves_to_go }: game::Timing) -> Self {
        Self { flag_ms, delay_ms, increment_ms, moves_to_go }
    }
}

impl Included {
    /// For the game as it stands, after the move in `record`.
    pub fn new(include: Include, game: &Game, record: &Played, context: &mut Context) -> Result<Self> {
        if include.0 == 0 {
            return Ok(Self::default());
        }
        let turn = game.begin_turn();
        let mut included = Self::of_position(include, game, &turn, record, context)?;
        if include.has(Extra::Dests) {
            let steps = turn.steps();
            context.budget.spend(steps.len() as u64)?;
            included.dests = Some(Dests::of(steps));
        }
        if include.has(Extra::LegalMoves) {
            included.legal_moves = Some(Step::list(&turn.written_steps(), &turn, context)?);
        }
        Ok(included)
    }

    /// All but the steps, for the position after those that `turn` has taken.
    pub fn of_position(
        include: Include,
        game: &Game,
        turn: &Turn,
        record: &Played,
        context: &mut Context,
    ) -> Result<Self> {
        let (spec, lang) = (game.spec(), context.lang);
        let effects = record.steps.as_deref().map(|steps| Effect::list(steps, spec, lang));
        let timing = include.has(Extra::Timing).then(|| game.timing()).flatten().map(Timing::from);
        if ![Extra::Pieces, Extra::Facts, Extra::Attacks, Extra::Premoves].into_iter().any(|extra| include.has(extra)) {
            return Ok(Self { effects, timing, ..Self::default() });
        }
        let (position, diagram) = (turn.position(), turn.diagram());
        let premoves = || if turn.is_game_over() { Vec::new() } else { position.premoves() };
        context.budget.spend(SQUARE_COST * diagram.grid.size().squares().count() as u64)?;
        Ok(Self {
            pieces: include.has(Extra::Pieces).then(|| PlacedPiece::list(&diagram, spec, lang)),
            facts: include.has(Extra::Facts).then(|| Fact::list(&diagram, spec, lang)),
            attacks: include.has(Extra::Attacks).then(|| BySide::new(Color::BOTH.map(|side| position.attacks(side)))),
            premoves: include.has(Extra::Premoves).then(|| Dests(premoves().into_iter().collect())),
            effects,
            timing,
            ..Self::default()
        })
    }
}
