//! The fields that `include` adds to an answer, so that a move takes one request.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};
#[cfg(feature = "openapi")]
use utoipa::openapi::schema::{Array, ArrayBuilder};

use super::context::Context;
use super::effects::Effect;
use super::error::Result;
use super::input::List;
use super::pieces::{BySide, Fact, PlacedPiece};
use super::steps::{Dests, Step, pay_for_steps};
use crate::board::Color;
use crate::game::{Game, Snapshot};
use crate::rules::MoveRecord;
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

impl Include {
    #[cfg(feature = "openapi")]
    pub fn schema() -> Array {
        let names = super::input::one_of(<Extra as VariantNames>::VARIANTS, "The name of a field.");
        ArrayBuilder::new()
            .items(names)
            .description(Some("Fields to add to the answer. In a query, separate them with commas."))
            .build()
    }

    pub fn has(self, extra: Extra) -> bool {
        self.0 & 1 << extra as u8 != 0
    }

    /// For an answer that has these fields already.
    pub fn without(self, extras: &[Extra]) -> Self {
        extras.iter().fold(self, |Self(set), &extra| Self(set & !(1 << extra as u8)))
    }

    /// A record for the move whose effects may be wanted.
    pub fn record(self) -> MoveRecord {
        MoveRecord { steps: self.has(Extra::Effects).then(Vec::new), ..MoveRecord::default() }
    }
}

/// The fields that `include` adds. Each is left out unless it was asked for.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Included {
    /// The plain steps and castling by origin, each target once.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, Vec<String>>>, nullable = false))]
    dests: Option<Dests>,
    /// One entry for each step, plain steps first. Empty when the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    legal_moves: Option<Vec<Step>>,
    /// In square order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    pieces: Option<Vec<PlacedPiece>>,
    /// What else the game tracks.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    facts: Option<Vec<Fact>>,
    /// Every square on which each side has `attackers`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    attacks: Option<BySide>,
    /// Like `dests`, for the side that is not to move: where each piece could go if nothing stood in its way.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, Vec<String>>>, nullable = false))]
    premoves: Option<Dests>,
    /// One entry for each step of the move just played, or of `partial`. Empty if it was illegal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    effects: Option<Vec<Effect>>,
}

impl Included {
    /// For the game as it stands, after the move in `record`.
    pub fn new(include: Include, game: &dyn Game, record: &MoveRecord, context: &mut Context) -> Result<Self> {
        if include.0 == 0 {
            return Ok(Self::default());
        }
        let mut included = Self::of_board(include, game, || game.snapshot(), record, context)?;
        if include.has(Extra::Dests) || include.has(Extra::LegalMoves) {
            let steps = game.first_steps();
            pay_for_steps(&*steps, context)?;
            included.dests = include.has(Extra::Dests).then(|| Dests::of(&*steps));
            if include.has(Extra::LegalMoves) {
                included.legal_moves =
                    Some(Step::list(&game.steps_in_its_letters(steps.describe()), game, None, context)?);
            }
        }
        Ok(included)
    }

    /// All but the steps.
    pub fn of_board(
        include: Include,
        game: &dyn Game,
        snapshot: impl FnOnce() -> Box<dyn Snapshot>,
        record: &MoveRecord,
        context: &mut Context,
    ) -> Result<Self> {
        let (spec, lang) = (game.spec(), context.lang);
        let effects = record.steps.as_deref().map(|steps| Effect::list(steps, spec, lang));
        if ![Extra::Pieces, Extra::Facts, Extra::Attacks, Extra::Premoves].into_iter().any(|extra| include.has(extra)) {
            return Ok(Self { effects, ..Self::default() });
        }
        let snapshot = snapshot();
        let scene = snapshot.scene();
        context.budget.spend(SQUARE_COST * scene.grid.size().squares().count() as u64)?;
        Ok(Self {
            pieces: include.has(Extra::Pieces).then(|| PlacedPiece::list(&scene, spec, lang)),
            facts: include.has(Extra::Facts).then(|| Fact::list(&scene, spec, lang)),
            attacks: include.has(Extra::Attacks).then(|| BySide::new(Color::BOTH.map(|side| snapshot.attacks(side)))),
            premoves: include.has(Extra::Premoves).then(|| Dests(snapshot.premoves())),
            effects,
            ..Self::default()
        })
    }
}
