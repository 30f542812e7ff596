//! One pass through the record, ply by ply, which keeps the cheapest readings alive. A slip is tried at every move, so
//! by the time that a move proves illegal, the reading that mends its cause is among them.

use super::costs::Cost;
use super::cursor::Cursor;
use super::evidence::{Evidence, Room};
use super::frontier::{NextPly, Reading};
use super::lattice::{Edge, EdgeId, Lattice, START};
use super::lookahead::trouble_ahead;
use super::sheet::Entry;
use crate::budget::Interrupted;
use crate::search::{Meter, Prospects};

pub const LEAST_WIDTH: usize = 4;
/// No reading is kept that costs this much more than the best: about four slips.
const MARGIN: Cost = 280;
/// The lattice's lists can take twice this while they grow.
const MAX_LATTICE_BYTES: usize = 32 << 20;
/// What the readings that are alive at one ply may hold.
const MAX_BEAM_BYTES: usize = 4 << 20;
/// About how many nodes a reading takes at a ply, until a pass has seen for itself.
const NODES_PER_READING: u64 = 3;
/// Where blanks follow each other, only one in so many of the width goes on, so that all its moves have room.
const MOVES_IN_A_POSITION: usize = 40;
const MAX_READINGS_AT_A_BLANK: usize = 150;
const WIDTH_IN_A_SCRAMBLE: usize = 3000;

/// What a pass has found.
pub struct Pass<S> {
    pub lattice: Lattice<S>,
    /// The last edge of each reading that reaches the end of the record.
    pub complete: Vec<EdgeId>,
    /// The reading that gets furthest and is not in doubt at that point.
    pub furthest: EdgeId,
}

impl<S> Pass<S> {
    /// Where its readings end: the complete ones, or else the one that gets furthest.
    pub fn last_edges(&self) -> &[EdgeId] {
        if self.complete.is_empty() { std::slice::from_ref(&self.furthest) } else { &self.complete }
    }
}

/// How much of its nodes and memory a pass has used, on how many readings.
#[derive(Default)]
pub struct Usage {
    nodes: u64,
    readings: u64,
    bytes: usize,
}

impl Usage {
    /// The width at which the nodes and the memory last for so many more plies.
    pub fn affordable_width<R: Prospects>(&self, plies: usize, meter: &Meter) -> usize {
        // A few readings at the start say little, so the usual figure counts as a thousand of them.
        let (nodes, readings) = (self.nodes + 1000 * NODES_PER_READING, self.readings + 1000);
        let by_nodes = (meter.steps_left() as f64 * readings as f64 / nodes as f64) as usize;
        let by_lattice = MAX_LATTICE_BYTES.saturating_sub(self.bytes) / (size_of::<Edge>() + 2 * size_of::<R::Step>());
        // A few more plies than the sheets have may be needed.
        (by_nodes.min(by_lattice) / (plies + 4)).min(MAX_BEAM_BYTES / size_of::<R>())
    }
}

/// Keeps `width` readings at each ply, or fewer if the nodes would not last. None costs more than `max_cost`.
pub fn run<R: Prospects>(
    evidence: &Evidence<R>,
    width: usize,
    mut max_cost: Cost,
    meter: &mut Meter,
) -> Result<Pass<R::Step>, Interrupted> {
    let mut pass = Pass { lattice: Lattice::new(), complete: Vec::new(), furthest: START };
    let (position, cursors) = (evidence.start.clone(), Default::default());
    let mut readings =
        vec![Reading { position, cursors, strain: evidence.strain, node: START, cost: evidence.first_cost() }];
    let (mut usage, mut furthest_progress) = (Usage::default(), 0);
    let mut room = Room { first_steps: Vec::new(), steps: Vec::new() };

    while let Some(best) = readings.first().filter(|best| best.cost <= max_cost) {
        let progress = best.cursors[0].progress() + best.cursors[1].progress();
        if best.strain.is_borne_out() && progress > furthest_progress {
            (pass.furthest, furthest_progress) = (best.node, progress);
        }
        let plies_left = ahead(evidence, best).map(<[Entry]>::len).max().unwrap_or(0);
        let is_in_a_scramble = evidence.scramble.contains(&best.cursors[0].progress());
        let affordable = usage.affordable_width::<R>(plies_left, meter);
        let width = width.max(if is_in_a_scramble { WIDTH_IN_A_SCRAMBLE } else { 0 }).min(affordable).max(LEAST_WIDTH);
        let mut next_ply = NextPly::new(width, best.cost, max_cost.min(best.cost + MARGIN));
        if is_in_a_scramble || is_among_blanks(evidence, best) {
            keep_promising(
                &mut readings,
                (width / MOVES_IN_A_POSITION).clamp(1, MAX_READINGS_AT_A_BLANK),
                evidence,
                meter,
            );
        }

        let steps_left = meter.steps_left();
        for reading in &readings {
            if let Some((cost, agreement)) = evidence.ending(reading).filter(|(cost, _)| *cost <= max_cost) {
                pass.complete.push(pass.lattice.add(reading.node, cost, &[], agreement, None));
                max_cost = max_cost.min(cost + MARGIN);
            }
            if reading.cost <= next_ply.limit() && evidence.goes_on(reading) {
                evidence.continue_reading(reading, &mut next_ply, &mut room, meter);
                meter.pay()?;
            }
        }
        if meter.is_spent() || pass.lattice.bytes() > MAX_LATTICE_BYTES {
            // Unless the best has ended, those that have only passed over the last entries, and better ones were to come.
            if plies_left > 0 {
                pass.complete.clear();
            }
            break;
        }
        readings = next_ply.settle(&mut pass.lattice);
        usage.nodes += steps_left - meter.steps_left();
        usage.readings += readings.len() as u64;
        usage.bytes = pass.lattice.bytes();
    }
    Ok(pass)
}

/// For each sheet, the entries that the reading has not come to.
fn ahead<'a, R>(evidence: &Evidence<'a, R>, reading: &Reading<R>) -> impl Iterator<Item = &'a [Entry]> + use<'a, R> {
    evidence.sheets.iter().zip(reading.cursors).map(|(sheet, cursor)| &sheet.entries[cursor.progress()..])
}

/// Whether no sheet says anything of the next move, nor of two of the four before it.
fn is_among_blanks<R>(evidence: &Evidence<R>, best: &Reading<R>) -> bool {
    evidence.sheets.iter().zip(best.cursors).all(|(sheet, cursor)| {
        let (behind, ahead) = sheet.entries.split_at(cursor.progress());
        let blanks = behind.iter().rev().take(4).filter(|entry| entry.is_blank()).count();
        ahead.first().is_none_or(|next| next.is_blank() && blanks >= 2)
    })
}

/// Keeps the readings from which most of the later moves can be played, in their order.
fn keep_promising<R: Prospects>(
    readings: &mut Vec<Reading<R>>,
    count: usize,
    evidence: &Evidence<R>,
    meter: &mut Meter,
) {
    if readings.len() <= count {
        return;
    }
    readings.truncate(count * MOVES_IN_A_POSITION);
    readings.sort_by_cached_key(|Reading { position, cursors, cost, .. }| {
        let of_sheet = |(sheet, cursor): (_, &Cursor)| {
            trouble_ahead(&position.core, sheet, cursor.progress(), evidence.size, meter)
        };
        cost + evidence.sheets.iter().zip(cursors).map(of_sheet).sum::<Cost>()
    });
    readings.truncate(count);
    readings.sort_by_key(|reading| reading.cost);
}
