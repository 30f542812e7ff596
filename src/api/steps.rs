//! The steps that may come next, as answers list them.

use serde::{Serialize, Serializer};

use super::context::Context;
use super::error::Result;
use super::state::{Outcome, State};
use crate::board::{Label, Square, SquareSet};
use crate::game::{Game, LegalStep, LegalSteps};

/// The work of describing and writing one step.
const STEP_COST: u64 = 4;
/// The work of playing a step that ends the game on a copy of it, and of wording the outcome.
const OUTCOME_COST: u64 = 40;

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
    /// How the game ends, if the move ends with this step and that ends the game. Else null.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub outcome: Option<Outcome>,
}

impl Step {
    /// `steps` are some of those that may follow `partial`, or steps of the side that is not to move.
    pub fn list(
        steps: &[LegalStep],
        game: &dyn Game,
        partial: Option<&str>,
        context: &mut Context,
    ) -> Result<Vec<Self>> {
        let mut list: Vec<_> = steps.iter().map(Self::new).collect();
        let last_steps = game.last_steps(partial, &mut context.budget)?;
        for step in list.iter_mut().filter(|step| last_steps.contains(&step.canonical)) {
            context.budget.spend(OUTCOME_COST)?;
            let mut after = game.copy();
            let text = partial.into_iter().chain([step.canonical.as_str()]).collect::<Vec<_>>().join("/");
            step.outcome = after.play(&text, None).ok().and_then(|()| State::new(&*after, context.lang).outcome);
        }
        Ok(list)
    }

    fn new(&LegalStep { facts, canonical, notation, capture }: &LegalStep) -> Self {
        Self {
            canonical,
            notation,
            kind: facts.kind(),
            from: facts.from.map(Square::label),
            to: facts.to.map(Square::label),
            becomes: facts.becomes.map(|kind| kind.letter()),
            capture,
            ends_move: facts.ends_move,
            outcome: None,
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
