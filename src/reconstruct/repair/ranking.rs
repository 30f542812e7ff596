//! From a pass's lattice to different games, the likeliest first, each with its edits.

use std::collections::BTreeSet;

use foldhash::HashSet;

use super::beam::Pass;
use super::costs::Cost;
use super::evidence::Evidence;
use super::lattice::{EdgeId, Lattice, Path};
use super::plausible::{carelessness, habits};
use super::sheet::Sheet;
use super::spelling::Has;
use super::strain::Fit;
use crate::budget::Interrupted;
use crate::rules::Move;
use crate::search::{Meter, Prospects};

/// A reading is well ahead of others that cost this much more, which makes each a twentieth as likely.
pub const CLEAR_LEAD: Cost = 30;
/// So many readings are ranked, unless the game is so long that they would have more than `MAX_RANKED_PLIES` together.
const MAX_RANKED: usize = 1000;
const MAX_RANKED_PLIES: usize = 100_000;
/// More than any request may ask for, so that it can be told how many more tie.
pub const MAX_PROPOSALS: usize = 24;
/// A reading that costs this much more than the best is not worth showing.
const MARGIN: Cost = 100;
/// So many moves in a row that no sheet has right are too many to have been searched through.
const UNSEARCHED_RUN: usize = 3;

/// One way in which a sheet differs from a game. `ply` counts in the game, and `written` on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Shorthand { ply: usize, written: usize },
    Miswritten { ply: usize, written: usize },
    LeftOut { ply: usize },
    Extra { ply: usize, written: usize },
}

pub struct Proposal {
    pub moves: Vec<Move>,
    /// For each sheet, in order.
    pub differences: Vec<Vec<Difference>>,
    pub cost: u32,
}

pub struct Ranked {
    /// Different games, the likeliest first. There is one at least.
    pub proposals: Vec<Proposal>,
    /// The plies at which the first is not well ahead of every other reading.
    pub doubtful: Vec<usize>,
}

/// For a sheet that is legal as it is written: an edit must explain more than it costs.
pub fn drop_needless_edits<S: Copy>(pass: &mut Pass<S>) {
    let is_as_written = |path: &Path| {
        let mut taken =
            path.edges.iter().map(|&edge| (pass.lattice.edge(edge).agreement.taken[0], pass.lattice.steps(edge)));
        taken.all(|(taken, steps)| taken.dropped == 0 && (taken.has == Has::AsWritten || steps.is_empty()))
    };
    let best = pass.lattice.cheapest_paths(&pass.complete, 1, 0);
    if let Some(&last) = best.first().filter(|path| is_as_written(path)).and_then(|path| path.edges.last()) {
        pass.complete = vec![last];
        pass.lattice.keep_only_the_cheapest_edges();
    }
}

pub fn rank<R: Prospects>(
    evidence: &Evidence<R>,
    pass: &Pass<R::Step>,
    meter: &mut Meter,
) -> Result<Ranked, Interrupted> {
    let (lattice, last_edges) = (&pass.lattice, pass.last_edges());
    let count = if pass.complete.is_empty() {
        1
    } else {
        let plies = evidence.sheets.iter().map(|sheet| sheet.entries.len()).max().unwrap_or(0);
        (MAX_RANKED_PLIES / (plies + 1)).clamp(MAX_PROPOSALS, MAX_RANKED)
    };
    let paths = lattice.cheapest_paths(last_edges, count, MARGIN);
    let carelessness = carelessness(&paths, &evidence.start.core, lattice, meter)?;
    let weigh = |(path, carelessness): (_, Cost)| {
        let sheets = evidence.sheets.iter().enumerate();
        let habits: Cost = sheets.map(|(index, sheet)| habits::<R>(path, lattice, index, sheet)).sum();
        (path, (path.cost + carelessness).saturating_sub(habits))
    };
    let mut paths: Vec<(&Path, _)> = paths.iter().zip(carelessness).map(weigh).collect();
    paths.sort_by_key(|(_, cost)| *cost);

    // One game can be read from the sheets in several ways. The cheapest stands for them.
    let (mut games, mut proposals) = (HashSet::default(), Vec::new());
    for &(path, cost) in &paths {
        meter.spend(path.edges.len())?;
        let steps = path.edges.iter().map(|&edge| lattice.steps(edge)).filter(|steps| !steps.is_empty());
        let moves: Vec<_> = steps.map(R::whole_move).collect();
        if games.insert(moves.clone()) {
            let sheets = evidence.sheets.iter().enumerate();
            let differences = sheets.map(|(index, sheet)| differences(path, lattice, index, sheet)).collect();
            proposals.push(Proposal { moves, differences, cost });
        }
        if proposals.len() == MAX_PROPOSALS {
            break;
        }
    }
    let mut doubtful = doubtful(paths[0].0, lattice, last_edges);
    // A reading that fits worse may be played better, and so be a rival after all.
    for rival in proposals.iter().filter(|rival| rival.cost < proposals[0].cost + CLEAR_LEAD) {
        doubtful.extend(
            (0..proposals[0].moves.len()).filter(|&ply| rival.moves.get(ply) != Some(&proposals[0].moves[ply])),
        );
    }
    Ok(Ranked { proposals, doubtful: doubtful.into_iter().collect() })
}

/// The plies at which a reading that fits about as well has another move, or at which some were never tried.
/// Good play is too weak a sign to put a move beyond doubt, so only the fit counts here.
fn doubtful<S: Copy + PartialEq>(best: &Path, lattice: &Lattice<S>, last_edges: &[EdgeId]) -> BTreeSet<usize> {
    let rivals = lattice.edges_cheaper_than(best.cost + CLEAR_LEAD, last_edges);
    let differs = |&(edge, ply): &(EdgeId, usize)| {
        best.edges.get(ply).is_some_and(|&own| lattice.steps(own) != lattice.steps(edge))
    };
    let mut plies: BTreeSet<_> = rivals.filter(differs).map(|(_, ply)| ply).collect();
    let is_unread = |&edge: &EdgeId| lattice.edge(edge).agreement.fit != Fit::Right;
    for (first, run) in best.edges.windows(UNSEARCHED_RUN).enumerate() {
        if run.iter().all(is_unread) {
            plies.extend(first..first + UNSEARCHED_RUN);
        }
    }
    plies
}

fn differences<S: Copy>(path: &Path, lattice: &Lattice<S>, index: usize, sheet: &Sheet) -> Vec<Difference> {
    let (mut differences, mut entries) = (Vec::new(), sheet.entries.iter().map(|entry| entry.slot.written()));
    for (ply, &edge) in path.edges.iter().enumerate() {
        let taken = lattice.edge(edge).agreement.taken[index];
        let dropped = entries.by_ref().take(taken.dropped.into()).flatten();
        let extra = dropped.filter(|&written| !sheet.written[written].may_be_a_remark);
        differences.extend(extra.map(|written| Difference::Extra { ply, written }));
        differences.extend(match taken.has {
            // The edge that ends the game has no move.
            Has::Nothing if lattice.steps(edge).is_empty() => None,
            Has::Nothing => Some(Difference::LeftOut { ply }),
            has => match (has, entries.next().flatten()) {
                (_, None) => Some(Difference::LeftOut { ply }),
                (Has::InShorthand, Some(written)) => Some(Difference::Shorthand { ply, written }),
                (Has::Miswritten, Some(written)) => Some(Difference::Miswritten { ply, written }),
                _ => None,
            },
        });
    }
    differences
}
