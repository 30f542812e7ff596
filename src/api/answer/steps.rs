//! The steps that may come next, as answers list them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::state::Outcome;
use crate::api::context::Context;
use crate::api::error::Result;
use crate::api::schema::{schemas, string};
use crate::board::{Kind, Label, Square, SquareSet};
use crate::game::{Turn, WrittenStep};
use crate::rules;

/// The work of describing and writing one step.
const STEP_COST: u64 = 4;

/// One step that may come next.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Step {
    /// The step in canonical form.
    #[serde(rename = "move")]
    canonical: rules::Step,
    /// The step as people write it.
    pub notation: Notation,
    /// The step's verb, `castle` or `move`. An open set.
    kind: &'static str,
    /// The mover's own piece, the rearmost in a blitz. Null for `infiltrate` and `surface`.
    #[schema(required)]
    from: Option<Square>,
    /// The square gone to or aimed at, if any.
    #[schema(required)]
    to: Option<Square>,
    /// The capital letter chosen in a promotion, an exchange or a draft.
    #[schema(required)]
    becomes: Option<Kind>,
    /// Whether the step destroys an enemy piece.
    capture: bool,
    /// True when no step may follow.
    ends_move: bool,
    /// How the game ends, if the move ends with this step and that ends the game. Else null.
    #[schema(required)]
    pub outcome: Option<Outcome>,
}

/// One step as people write it. It is short, so a list of steps allocates no text.
#[derive(Serialize)]
pub struct Notation(pub Label);

schemas! { Notation => string(); }

impl Step {
    /// `steps` are some of those that may come next in `turn`, or steps of the side that is not to move.
    pub fn list(steps: &[WrittenStep], turn: &Turn, context: &mut Context) -> Result<Vec<Self>> {
        context.budget.spend(STEP_COST * steps.len() as u64)?;
        let mut list: Vec<_> = steps.iter().map(Self::new).collect();
        for (last, outcome) in turn.outcomes(&mut context.budget)? {
            if let Some(step) = list.iter_mut().find(|step| step.canonical == last) {
                step.outcome = Some(Outcome::new(&outcome, context.lang));
            }
        }
        Ok(list)
    }

    fn new(&WrittenStep { step, notation, is_capture }: &WrittenStep) -> Self {
        Self {
            canonical: step,
            notation: Notation(notation),
            kind: step.kind(),
            from: step.from,
            to: step.to,
            becomes: step.becomes,
            capture: is_capture,
            ends_move: step.ends_move,
            outcome: None,
        }
    }
}

/// Target squares by origin.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Dests(pub BTreeMap<Square, SquareSet>);

impl Dests {
    /// Those of the plain steps and of castling.
    pub fn of(steps: impl IntoIterator<Item = rules::Step>) -> Self {
        let mut dests: BTreeMap<_, SquareSet> = BTreeMap::new();
        for step in steps {
            if let rules::Step { verb: None, from: Some(from), to: Some(to), .. } = step {
                dests.entry(from).or_default().insert(to);
            }
        }
        Self(dests)
    }
}
