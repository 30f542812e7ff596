//! Runs the search over the sheets, in passes that grow wider.

use super::beam::{self, Evidence, MAX_LATTICE_BYTES, Pass};
use super::costs::{self, Cost};
use super::lattice::Edge;
use super::ranking::{self, Proposal};
use super::sheet::{Scoresheets, Sheet};
use crate::budget::{Budget, Interrupted};
use crate::game::{Game, History, Task, run_on};
use crate::rules::{Rules, options};
use crate::search::{Meter, Prospects};

pub const DEFAULT_MAX_NODES: u64 = 5_000_000;

/// How many readings each pass keeps at a ply. The first has room for the likely single slips.
const WIDTHS: [usize; 3] = [550, 1600, 24_000];
/// About how many nodes a reading takes at a ply.
const NODES_PER_READING: u64 = 3;
/// Slips within so many plies are close together.
const CLOSE_PLIES: usize = 12;
const LEAST_WIDTH: usize = 4;
/// What the readings that are alive at one ply may hold.
const MAX_BEAM_BYTES: usize = 4 << 20;

pub struct Proposals {
    /// Different games, the likeliest first. There is one at least.
    pub proposals: Vec<Proposal>,
    /// Whether they reach the end of the record. If not, there is only the one that gets furthest.
    pub is_complete: bool,
    pub nodes: u64,
}

/// The proposals heed every rule but repetition. `is_legal` is whether the first sheet is legal throughout as it is written.
pub fn propose(
    start: &Game,
    record: &Scoresheets,
    is_legal: bool,
    max_nodes: u64,
    budget: &mut Budget,
) -> Result<Proposals, Interrupted> {
    run_on(start, Propose { record, is_legal, max_nodes, budget })
}

struct Propose<'a> {
    record: &'a Scoresheets<'a>,
    is_legal: bool,
    max_nodes: u64,
    budget: &'a mut Budget,
}

impl Task for Propose<'_> {
    type Output = Result<Proposals, Interrupted>;

    fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> Self::Output {
        let Self { record, is_legal, max_nodes, budget } = self;
        let meter = &mut Meter::new(&history.now().core, max_nodes, budget);
        let sheets = record
            .sheets
            .iter()
            .map(|written| Sheet::read::<R>(written, game, meter))
            .collect::<Result<Vec<_>, _>>()?;
        let evidence = Evidence {
            start: history.now(),
            size: game.size(),
            clock_limit: game.options().get(&options::NO_CAPTURE_LIMIT),
            sheets: &sheets,
            claimed: record.claimed,
        };
        let pass = search(&evidence, is_legal, meter)?;
        let is_complete = !pass.complete.is_empty();
        let proposals = ranking::proposals(&evidence, &pass, meter)?;
        Ok(Proposals { proposals, is_complete, nodes: meter.nodes })
    }
}

/// Makes wider passes for as long as the best reading leaves room for a better one.
fn search<R: Rules>(evidence: &Evidence<R>, is_legal: bool, meter: &mut Meter) -> Result<Pass<R::Step>, Interrupted> {
    // A record that agrees with itself in everything needs no search, and one that is all blanks allows none.
    let mut best = beam::run(evidence, LEAST_WIDTH, 0, meter)?;
    if !best.complete.is_empty() || !evidence.sheets.iter().any(Sheet::says_anything) {
        return Ok(best);
    }
    let mut last_width = 0;
    for wanted in WIDTHS {
        let width = wanted.min(affordable_width(evidence, meter)).max(LEAST_WIDTH);
        if width <= last_width {
            break;
        }
        last_width = width;
        let max_cost = least_cost(&best).map_or(Cost::MAX / 2, |cost| cost + costs::MAX_OVERSIGHTS);
        let pass = beam::run(evidence, width, max_cost, meter)?;
        let is_confirmed = least_cost(&pass) == least_cost(&best);
        if is_better(&pass, &best) {
            best = pass;
        }
        // A narrow pass that has lost the true reading mends the symptoms, and that shows: it needs a far-fetched edit,
        // or several close together. Two are believed once a wider pass has found nothing better.
        let plausible = if is_confirmed { 2 * costs::LEFT_OUT } else { costs::PAIR_LEFT_OUT };
        if is_never_dearer(&best, 1, costs::LEFT_OUT) && is_never_dearer(&best, CLOSE_PLIES, plausible) {
            break;
        }
    }
    if is_legal && evidence.sheets.len() == 1 {
        ranking::drop_needless_edits(&mut best);
    }
    Ok(best)
}

/// The widest pass that the nodes and the memory allow.
fn affordable_width<R: Rules>(evidence: &Evidence<R>, meter: &Meter) -> usize {
    let longest = evidence.sheets.iter().map(|sheet| sheet.entries.len()).max().unwrap_or(0).max(1);
    let spellings = evidence.sheets[0].entries.iter().filter_map(|entry| entry.spellings.first());
    let steps = spellings.map(|spelling| spelling.tokens.len()).sum::<usize>().max(longest);
    let by_nodes = (meter.steps_left() / NODES_PER_READING) as usize / steps;
    let by_lattice = MAX_LATTICE_BYTES / (longest * size_of::<Edge>() + steps * size_of::<R::Step>());
    by_nodes.min(by_lattice).min(MAX_BEAM_BYTES / size_of::<R>())
}

fn least_cost<S: Copy>(pass: &Pass<S>) -> Option<Cost> {
    pass.complete.iter().map(|&edge| pass.lattice.edge(edge).cost).min()
}

fn is_better<S: Copy>(pass: &Pass<S>, other: &Pass<S>) -> bool {
    let reach = |pass: &Pass<S>| pass.lattice.cheapest_paths(&[pass.furthest], 1, 0)[0].edges.len();
    match (least_cost(pass), least_cost(other)) {
        (None, None) => reach(pass) > reach(other),
        (cost, other_cost) => cost.unwrap_or(Cost::MAX) <= other_cost.unwrap_or(Cost::MAX),
    }
}

/// Whether there is a complete reading, and the best one costs at most `limit` in any `plies` in a row.
fn is_never_dearer<S: Copy>(pass: &Pass<S>, plies: usize, limit: Cost) -> bool {
    let Some(path) = pass.lattice.cheapest_paths(&pass.complete, 1, 0).pop() else { return false };
    let costs: Vec<Cost> = [0].into_iter().chain(path.edges.iter().map(|&edge| pass.lattice.edge(edge).cost)).collect();
    (0..costs.len()).all(|ply| costs[ply] - costs[ply.saturating_sub(plies)] <= limit)
}
