//! One repair, and its edits.

use super::ranking::{Difference, Proposal};
use super::written::Scoresheets;
use crate::game::Line;

/// One legal game that a record could be.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repair {
    /// Its moves.
    pub line: Line,
    /// For each sheet: its slips, each with what mends it, in order. Shorthand is no slip.
    pub edits: Vec<Vec<Edit>>,
    /// All that turns the first sheet into these moves: its edits, and one more for each move in shorthand.
    pub rewrites: Vec<Edit>,
    /// Under `illegal_moves=stand`: the plies, from zero, at which it has an illegal move that stood.
    pub stood: Vec<usize>,
    /// The lower, the likelier. Equal costs are equally likely, and 23 more is about a tenth as likely.
    pub cost: u32,
    /// Whether it reaches the end of the record.
    pub is_complete: bool,
}

/// One change to a written record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// From zero, in the repaired game.
    pub ply: usize,
    /// The move as it is written. `None` where one is inserted.
    pub written: Option<String>,
    /// The move that is proposed. `None` where one is deleted.
    pub notation: Option<String>,
}

impl Edit {
    /// `replace`, `insert` or `delete`.
    pub fn kind(&self) -> &'static str {
        self.choose(["replace", "insert", "delete"])
    }

    pub(crate) fn choose<T>(&self, [replace, insert, delete]: [T; 3]) -> T {
        match (&self.written, &self.notation) {
            (Some(_), Some(_)) => replace,
            (None, _) => insert,
            (Some(_), None) => delete,
        }
    }
}

impl Repair {
    pub(super) fn new(line: Line, proposal: &Proposal, record: &Scoresheets, is_complete: bool) -> Self {
        let edits_of = |sheet: usize, with_shorthand: bool| {
            let text = |written: usize| Some(record.sheets[sheet][written].sent.text.to_owned());
            let played = |ply: usize| line.notation.get(ply).cloned();
            let edits = proposal.differences[sheet].iter().filter_map(|difference| match *difference {
                Difference::Shorthand { .. } if !with_shorthand => None,
                Difference::Shorthand { ply, written } | Difference::Miswritten { ply, written } => {
                    Some(Edit { ply, written: text(written), notation: played(ply) })
                }
                Difference::LeftOut { ply } => Some(Edit { ply, written: None, notation: played(ply) }),
                Difference::Extra { ply, written } => Some(Edit { ply, written: text(written), notation: None }),
            });
            edits.filter(|edit| is_complete || edit.ply < line.moves.len()).collect()
        };
        let edits = (0..proposal.differences.len()).map(|sheet| edits_of(sheet, false)).collect();
        let rewrites = edits_of(0, true);
        Self { line, edits, rewrites, stood: Vec::new(), cost: proposal.cost, is_complete }
    }
}
