//! The repairs of a miswritten record, as answers list them.

use serde::Serialize;

use crate::api::context::Context;
use crate::arbiter::NoRuling;
use crate::pgn::{Heading, write_repair};
use crate::reconstruct::repair::{self, Edit};
use crate::rules::Move;

/// One legal game that a record could be.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Repair {
    /// Canonical moves, all legal but for those in `stood`.
    moves: Vec<Move>,
    /// The sheet's slips, each with what mends it, in order. Shorthand is no slip.
    edits: Vec<RepairEdit>,
    /// All that turns the written moves into `moves`: the edits, and one more for each move in shorthand.
    rewrites: Vec<RepairEdit>,
    /// With `second`: the edits of that sheet, unless it had to be set aside.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    second_edits: Option<Vec<RepairEdit>>,
    /// Under `illegal_moves=stand`: the plies, from zero, at which it has an illegal move that stood. Left out where there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    stood: Vec<usize>,
    /// The lower, the likelier. Equal costs are equally likely, and 23 more is about a tenth as likely.
    cost: u32,
    /// Whether it reaches the end of the record.
    complete: bool,
    /// The game, with the comments, NAGs and variations of the record.
    pgn: String,
}

/// One change to a written record.
#[derive(Serialize, utoipa::ToSchema)]
pub struct RepairEdit {
    /// `replace`, `insert` or `delete`.
    kind: &'static str,
    /// From zero, in the repaired game.
    ply: usize,
    /// The move as it is written; null for an insertion.
    #[schema(required)]
    written: Option<String>,
    /// The move that is proposed; null for a deletion.
    #[schema(required)]
    notation: Option<String>,
}

impl Repair {
    pub fn list(repairs: Vec<repair::Repair>, heading: Heading, context: &mut Context) -> Result<Vec<Self>, NoRuling> {
        repairs.into_iter().map(|repair| Self::new(repair, heading, context)).collect()
    }

    fn new(repair: repair::Repair, heading: Heading, context: &mut Context) -> Result<Self, NoRuling> {
        let pgn = write_repair(&repair, heading, &mut context.budget)?;
        let write = |edit: Edit| RepairEdit {
            kind: edit.kind(),
            ply: edit.ply,
            written: edit.written,
            notation: edit.notation,
        };
        let mut sheets = repair.edits.into_iter().map(|edits| edits.into_iter().map(write).collect());
        let (edits, second_edits) = (sheets.next().unwrap_or_default(), sheets.next());
        let rewrites = repair.rewrites.into_iter().map(write).collect();
        Ok(Self {
            moves: repair.line.moves,
            edits,
            rewrites,
            second_edits,
            stood: repair.stood,
            cost: repair.cost,
            complete: repair.is_complete,
            pgn,
        })
    }
}
