//! The steps that may come next, as answers list them.

use serde::{Serialize, Serializer};

use super::context::Context;
use super::error::Result;
use crate::board::{Label, Square, SquareSet};
use crate::game::{LegalStep, LegalSteps};

/// The work of describing and writing one step.
const STEP_COST: u64 = 4;

/// One step that may come next.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Step {
    /// The step in canonical form.
    #[serde(rename = "move")]
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    canonical: Label,
    /// The step as people write it.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub notation: Label,
    /// The step's verb, `castle` or `move`. An open set.
    kind: &'static str,
    /// The mover's own piece, the rearmost in a blitz. Null for `infiltrate` and `surface`.
    #[cfg_attr(feature = "openapi", schema(required, value_type = Option<String>))]
    from: Option<Label>,
    /// The square gone to or aimed at, if any.
    #[cfg_attr(feature = "openapi", schema(required, value_type = Option<String>))]
    to: Option<Label>,
    /// The capital letter chosen in a promotion, an exchange or a draft.
    #[cfg_attr(feature = "openapi", schema(required, value_type = Option<String>))]
    becomes: Option<char>,
    /// Whether the step destroys an enemy piece.
    capture: bool,
    /// True when no step may follow.
    ends_move: bool,
}

impl Step {
    pub fn new(&LegalStep { facts, canonical, notation, capture }: &LegalStep) -> Self {
        Self {
            canonical,
            notation,
            kind: facts.kind(),
            from: facts.from.map(Square::label),
            to: facts.to.map(Square::label),
            becomes: facts.becomes.map(|kind| kind.letter()),
            capture,
            ends_move: facts.ends_move,
        }
    }
}

pub fn pay_for_steps(steps: &dyn LegalSteps, context: &mut Context) -> Result<()> {
    Ok(context.budget.spend(STEP_COST * steps.len() as u64)?)
}

/// Target squares by origin.
pub struct Dests(pub Vec<(Square, SquareSet)>);

impl Dests {
    pub fn of(steps: &dyn LegalSteps) -> Self {
        Self(steps.dests())
    }
}

impl Serialize for Dests {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|&(from, targets)| (from.label(), Targets(targets))))
    }
}

struct Targets(SquareSet);

impl Serialize for Targets {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Square::label))
    }
}
