//! Asks for the repairs of a record that has a bad move.

use super::audit::Audited;
use super::read::record::Record;
use crate::budget::{Budget, Interrupted, Limit, Nodes};
use crate::reconstruct::repair::{DEFAULT_MAX_NODES, DEFAULT_REPAIRS, Repairs, Scoresheets, repair};

/// The repairs of one record.
pub struct Proposed {
    /// `None` if no nodes were left for them.
    pub repairs: Option<Repairs>,
    /// The limit that kept the search from its usual work.
    pub limit: Option<Limit>,
}

/// Repairs take their `nodes` from an account of their own, so that they can never leave a later game's flag fall unjudged.
pub fn propose(
    record: &Record,
    audited: &Audited,
    nodes: &mut Nodes,
    budget: &mut Budget,
) -> Result<Proposed, Interrupted> {
    let (allowed, limit) = nodes.allowed();
    if allowed == 0 {
        return Ok(Proposed { repairs: None, limit: Some(limit) });
    }
    let sheet = record.as_a_scoresheet(true);
    let sheets = Scoresheets { sheets: vec![sheet], claimed: audited.verdict.claimed_result() };
    std::mem::swap(&mut budget.nodes, nodes);
    let found = repair(&audited.game.rewound(), &sheets, DEFAULT_REPAIRS, allowed.min(DEFAULT_MAX_NODES), budget);
    std::mem::swap(&mut budget.nodes, nodes);
    let is_cut_short = allowed < DEFAULT_MAX_NODES && nodes.allowed().0 == 0;
    Ok(Proposed { repairs: Some(found?), limit: is_cut_short.then_some(limit) })
}
