//! From a pass's lattice to different games, the likeliest first, each with its edits.

use foldhash::{HashMap, HashSet};

use super::beam::{Evidence, Pass};
use super::costs::{self, Cost, MAX_OVERSIGHTS};
use super::lattice::{EdgeId, Has, Lattice, Path};
use super::sheet::Sheet;
use crate::budget::Interrupted;
use crate::rules::{Move, NoEffects};
use crate::search::Meter;
use crate::search::Prospects;

/// So many readings are ranked, unless the game is so long that they would have more than `MAX_RANKED_PLIES` together.
const MAX_RANKED: usize = 300;
const MAX_RANKED_PLIES: usize = 400_000;
/// More than any request may ask for, so that it can be told how many more tie.
pub const MAX_PROPOSALS: usize = 24;
/// A reading that costs this much more than the best is not worth showing.
const MARGIN: Cost = 100;

/// One fault of a sheet. `ply` counts in the repaired game, and `entry` on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Miswritten { ply: usize, entry: usize },
    LeftOut { ply: usize },
    Extra { ply: usize, entry: usize },
}

pub struct Proposal {
    pub moves: Vec<Move>,
    /// For each sheet, in order.
    pub slips: Vec<Vec<Slip>>,
    pub cost: u32,
}

/// For a sheet that is legal as it is written: an edit must explain more than it costs.
pub fn drop_needless_edits<S: Copy>(pass: &mut Pass<S>) {
    let is_as_written = |path: &Path| {
        let mut taken = path.edges.iter().map(|&edge| (pass.lattice.edge(edge).taken[0], pass.lattice.steps(edge)));
        taken.all(|(taken, steps)| taken.dropped == 0 && (taken.has == Has::AsWritten || steps.is_empty()))
    };
    let best = pass.lattice.cheapest_paths(&pass.complete, 1, 0);
    if let Some(&last) = best.first().filter(|path| is_as_written(path)).and_then(|path| path.edges.last()) {
        pass.complete = vec![last];
        pass.lattice.keep_only_the_cheapest_edges();
    }
}

pub fn proposals<R: Prospects>(
    evidence: &Evidence<R>,
    pass: &Pass<R::Step>,
    meter: &mut Meter,
) -> Result<Vec<Proposal>, Interrupted> {
    let lattice = &pass.lattice;
    let mut paths = if pass.complete.is_empty() {
        lattice.cheapest_paths(&[pass.furthest], 1, 0)
    } else {
        let plies = evidence.sheets.iter().map(|sheet| sheet.entries.len()).max().unwrap_or(0);
        lattice.cheapest_paths(&pass.complete, MAX_RANKED.min(MAX_RANKED_PLIES / (plies + 1)).max(1), MARGIN)
    };
    if paths.len() > 1 {
        add_oversights(&mut paths, &evidence.start.core, lattice, meter)?;
    }
    paths.sort_by_key(|path| path.cost);

    // One game can be read from the sheets in several ways. The cheapest stands for them.
    let (mut games, mut proposals) = (HashSet::default(), Vec::new());
    for path in &paths {
        meter.spend(path.edges.len())?;
        let steps = path.edges.iter().map(|&edge| lattice.steps(edge)).filter(|steps| !steps.is_empty());
        let moves: Vec<_> = steps.map(R::whole_move).collect();
        if games.insert(moves.clone()) {
            let sheets = evidence.sheets.iter().enumerate();
            let slips = sheets.map(|(index, sheet)| slips(path, lattice, index, sheet)).collect();
            proposals.push(Proposal { moves, slips, cost: path.cost });
        }
        if proposals.len() == MAX_PROPOSALS {
            break;
        }
    }
    Ok(proposals)
}

/// Adds to each path's cost how much more carelessly its players play than those of the most careful one.
fn add_oversights<R: Prospects>(
    paths: &mut [Path],
    start: &R,
    lattice: &Lattice<R::Step>,
    meter: &mut Meter,
) -> Result<(), Interrupted> {
    // The paths share most of their edges.
    let mut known = HashMap::<EdgeId, Cost>::default();
    let mut oversights = Vec::new();
    for path in paths.iter() {
        meter.spend(path.edges.len() * start.move_cost() as usize)?;
        let (mut core, mut total) = (start.clone(), 0);
        for &edge in &path.edges {
            let Some(&first) = lattice.steps(edge).first() else { continue };
            total += *known.entry(edge).or_insert_with(|| costs::oversight(core.oversight(first)));
            let mut state = R::MoveState::default();
            for &step in lattice.steps(edge) {
                core.apply(&mut state, step, &mut NoEffects);
            }
            core.end_move();
        }
        oversights.push(total);
    }
    let least = oversights.iter().copied().min().unwrap_or(0);
    for (path, total) in paths.iter_mut().zip(oversights) {
        path.cost += (total - least).min(MAX_OVERSIGHTS);
    }
    Ok(())
}

fn slips<S: Copy>(path: &Path, lattice: &Lattice<S>, index: usize, sheet: &Sheet) -> Vec<Slip> {
    let (mut slips, mut entry) = (Vec::new(), 0);
    for (ply, &edge) in path.edges.iter().enumerate() {
        let taken = lattice.edge(edge).taken[index];
        for _ in 0..taken.dropped {
            if !sheet.entries[entry].written.may_be_a_remark {
                slips.push(Slip::Extra { ply, entry });
            }
            entry += 1;
        }
        match taken.has {
            Has::AsWritten => entry += 1,
            Has::Miswritten => {
                slips.push(Slip::Miswritten { ply, entry });
                entry += 1;
            }
            // The edge that ends the game has no move.
            Has::Nothing if lattice.steps(edge).is_empty() => {}
            Has::Nothing => slips.push(Slip::LeftOut { ply }),
        }
    }
    slips
}
