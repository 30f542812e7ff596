//! Runs the search over the sheets, in passes that grow wider.

use super::beam::{self, LEAST_WIDTH, Pass, Usage};
use super::costs::{self, Cost};
use super::evidence::Evidence;
use super::lattice::Agreement;
use super::ranking::{self, CLEAR_LEAD, Ranked};
use super::sheet::Sheet;
use super::strain::{Fit, Strain};
use super::written::{Slot, Written, is_numbered_from_mid_game};
use crate::budget::{Budget, Interrupted};
use crate::game::{Game, GameResult, History, Task, run_on};
use crate::rules::options;
use crate::search::{Meter, Prospects};

pub const DEFAULT_MAX_NODES: u64 = 5_000_000;

/// How many readings each pass keeps at a ply. The first has room for the likely single slips.
const WIDTHS: [usize; 3] = [700, 2000, 24_000];
/// Most slips of one sheet are put right by the other at once, and need not be carried along.
const WIDTHS_FOR_TWO: [usize; 3] = [100, 550, 8000];
/// A wider pass looks only for readings within this of the best so far.
const RIVALS: Cost = 60;
/// Slips within so many plies are close together.
const CLOSE_PLIES: usize = 12;
/// So many entries are taken for a time scramble.
const MAX_SCRAMBLE: usize = 8;

pub struct Proposals {
    pub ranked: Ranked,
    /// Whether they reach the end of the record. If not, there is only the one that gets furthest.
    pub is_complete: bool,
    /// Whether the nodes were too few for a pass that was called for.
    pub is_cut_short: bool,
    pub nodes: u64,
}

/// What is searched, and how far.
pub struct Propose<'a> {
    /// One or two.
    pub sheets: &'a [Vec<Written<'a>>],
    pub claimed: Option<GameResult>,
    /// Whether the first sheet is legal throughout as it is written.
    pub is_legal: bool,
    pub max_nodes: u64,
    pub budget: &'a mut Budget,
}

impl Propose<'_> {
    /// The proposals heed every rule but repetition.
    pub fn from(self, start: &Game) -> Result<Proposals, Interrupted> {
        run_on(start, self)
    }
}

impl Task for Propose<'_> {
    type Output = Result<Proposals, Interrupted>;

    fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> Self::Output {
        let Self { sheets, claimed, is_legal, max_nodes, budget } = self;
        let meter = &mut Meter::new(&history.now().core, max_nodes, budget);
        let read = |written| Sheet::read(written, sheets.len() > 1, game, meter);
        let sheets = &sheets.iter().map(Vec::as_slice).map(read).collect::<Result<Vec<_>, _>>()?;
        let clock_limit = game.options().get(&options::NO_CAPTURE_LIMIT);
        let lets_illegal_moves_stand = game.options().lets_illegal_moves_stand();
        let is_in_doubt = sheets.iter().all(|sheet| is_numbered_from_mid_game(sheet.written, game));
        let strain = if is_in_doubt { Strain::IN_DOUBT } else { Strain::START };
        let mut evidence = Evidence {
            start: history.now(),
            size: game.size(),
            clock_limit,
            lets_illegal_moves_stand,
            sheets,
            claimed,
            strain,
            scramble: 0..0,
        };

        let (mut pass, is_cut_short) = search(&mut evidence, meter)?;
        if is_legal
            && matches!(&sheets[..], [only] if only.entries.iter().all(|entry| !matches!(entry.slot, Slot::Empty)))
        {
            ranking::drop_needless_edits(&mut pass);
        }
        let ranked = ranking::rank(&evidence, &pass, meter)?;
        Ok(Proposals { ranked, is_complete: !pass.complete.is_empty(), is_cut_short, nodes: meter.nodes })
    }
}

/// Makes wider passes for as long as the best reading leaves room for a better one. It also tells if the nodes ran out first.
fn search<R: Prospects>(evidence: &mut Evidence<R>, meter: &mut Meter) -> Result<(Pass<R::Step>, bool), Interrupted> {
    // A record that agrees with itself in everything needs no edit, and one that is all blanks allows no search.
    let mut best = beam::run(evidence, WIDTHS[0], CLEAR_LEAD, meter)?;
    if least_cost(&best) == Some(0) || !evidence.sheets.iter().any(Sheet::says_anything) {
        return Ok((best, meter.is_spent()));
    }
    let plies = evidence.sheets.iter().map(|sheet| sheet.entries.len()).max().unwrap_or(0);
    let (widths, mut last_width) = (if evidence.sheets.len() == 1 { WIDTHS } else { WIDTHS_FOR_TWO }, 0);
    for wanted in widths {
        let width = wanted.min(Usage::default().affordable_width::<R>(plies, meter)).max(LEAST_WIDTH);
        if width <= last_width {
            return Ok((best, true));
        }
        last_width = width;
        let max_cost = least_cost(&best).map_or(Cost::MAX / 4, |cost| cost + RIVALS);
        let pass = beam::run(evidence, width, max_cost, meter)?;
        let is_confirmed = least_cost(&pass).is_some() && least_cost(&pass) == least_cost(&best) && wanted > widths[0];
        if is_better(&pass, &best) {
            best = pass;
        }
        // A narrow pass that has lost the true reading mends the symptoms, and that shows: it needs a far-fetched edit,
        // or several close together. Two are believed once a wider pass has found nothing better.
        let plausible = if is_confirmed { 2 * costs::LEFT_OUT } else { 2 * costs::NEIGHBOUR };
        let is_plausible = is_never_dearer(&best, 1, costs::LEFT_OUT) && is_never_dearer(&best, CLOSE_PLIES, plausible);
        if width == wanted && (is_plausible || has_every_move_right(&best)) {
            return Ok((best, false));
        }
        if wanted == widths[0] && evidence.sheets.len() == 1 {
            try_a_scramble(evidence, &mut best, width, meter)?;
        }
    }
    Ok((best, meter.is_spent() || last_width <= widths[1]))
}

/// Nonsense is mended more cheaply, at first, by inventing moves that make sense of it. So where the best reading first
/// falls apart, this makes a pass that may not. If that does better, the later passes take it for a scramble too.
fn try_a_scramble<R: Prospects>(
    evidence: &mut Evidence<R>,
    best: &mut Pass<R::Step>,
    width: usize,
    meter: &mut Meter,
) -> Result<(), Interrupted> {
    // A sheet that falls apart at once is more likely of another start.
    let Some(entry) = first_breakdown(best).filter(|&entry| entry >= MAX_SCRAMBLE) else { return Ok(()) };
    // Its first move may have been legal by chance.
    evidence.scramble = entry - 1..entry + MAX_SCRAMBLE;
    let pass = beam::run(evidence, width, least_cost(best).unwrap_or(Cost::MAX / 4), meter)?;
    if !pass.complete.is_empty() && is_better(&pass, best) {
        *best = pass;
    } else {
        evidence.scramble = 0..0;
    }
    Ok(())
}

/// The entry from which on half the moves of the best reading are wrong, or at which it stops.
fn first_breakdown<S: Copy>(pass: &Pass<S>) -> Option<usize> {
    let edges = pass.lattice.cheapest_paths(pass.last_edges(), 1, 0).pop()?.edges;
    let plies: Vec<_> = edges.iter().map(|&edge| pass.lattice.edge(edge).agreement).collect();
    let is_wrong = |ply: &Agreement| ply.fit >= Fit::Slip;
    let breaks_down =
        |run: &[Agreement]| is_wrong(&run[0]) && 2 * run.iter().filter(|ply| is_wrong(ply)).count() >= run.len();
    let ply = plies.windows(MAX_SCRAMBLE).position(breaks_down).or(pass.complete.is_empty().then_some(plies.len()))?;
    Some(plies[..ply].iter().map(|ply| ply.taken[0].entries()).sum())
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

fn has_every_move_right<S: Copy>(pass: &Pass<S>) -> bool {
    let best = pass.lattice.cheapest_paths(&pass.complete, 1, 0).pop();
    best.is_some_and(|path| path.edges.iter().all(|&edge| pass.lattice.edge(edge).agreement.fit == Fit::Right))
}

/// Whether there is a complete reading, and the best one costs at most `limit` in any `plies` in a row.
fn is_never_dearer<S: Copy>(pass: &Pass<S>, plies: usize, limit: Cost) -> bool {
    let Some(path) = pass.lattice.cheapest_paths(&pass.complete, 1, 0).pop() else { return false };
    let costs: Vec<Cost> = [0].into_iter().chain(path.edges.iter().map(|&edge| pass.lattice.edge(edge).cost)).collect();
    (0..costs.len()).all(|ply| costs[ply] - costs[ply.saturating_sub(plies)] <= limit)
}
