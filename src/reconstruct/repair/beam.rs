//! One pass through the record, ply by ply, which keeps the cheapest readings alive. A slip is tried at every move, so
//! by the time that a move proves illegal, the reading that mends its cause is among them.

use std::collections::hash_map::Entry;
use std::ops::Range;

use foldhash::HashMap;

use super::costs::{Cost, RESULT_CONTRADICTED};
use super::cursor::{Advance, Cursor};
use super::lattice::{EdgeId, Has, Lattice, START, Taken};
use super::matching::{Collector, Matcher, Testimonies, Testimony};
use super::sheet::Sheet;
use crate::board::Size;
use crate::budget::Interrupted;
use crate::game::{GameResult, Position};
use crate::rules::Rules;
use crate::search::Meter;

/// No reading is kept that costs this much more than the best: about three slips.
const MARGIN: Cost = 220;
/// The lattice's lists can take twice this while they grow.
pub const MAX_LATTICE_BYTES: usize = 32 << 20;

// With enough edits, any text is any game. So each slip strains a sheet's reading, each move that is right eases it, and a
// reading that is strained too far is given up: three slips in a row can be mended, and in the long run one in six moves.
const STRAIN_OF_A_SLIP: u8 = 5;
/// For a move on which no sheet has anything that can be read.
const STRAIN_OF_A_BLANK: u8 = 2;
const MAX_STRAIN: u8 = 16;
/// What is cheaper than this is a habit of the writer's, such as not saying which Rook, and no slip.
const LEAST_SLIP: Cost = 40;

/// What a pass is given.
pub struct Evidence<'a, R> {
    pub start: &'a Position<R>,
    pub size: Size,
    /// The clock at which the game is drawn. Zero is never.
    pub clock_limit: u32,
    /// One or two.
    pub sheets: &'a [Sheet<'a>],
    pub claimed: Option<GameResult>,
}

/// What a pass has found.
pub struct Pass<S> {
    pub lattice: Lattice<S>,
    /// The last edge of each reading that reaches the end of the record.
    pub complete: Vec<EdgeId>,
    /// The reading that gets furthest and is not in doubt at that point.
    pub furthest: EdgeId,
}

/// A reading up to some ply.
struct Reading<R> {
    position: Position<R>,
    cursors: [Cursor; 2],
    strain: [u8; 2],
    /// Its node in the lattice. While it is only a candidate, that of the reading that it continues.
    node: EdgeId,
    cost: Cost,
}

struct Candidate<R> {
    reading: Reading<R>,
    steps: Range<usize>,
    taken: [Taken; 2],
}

/// The candidates for the next ply, by cost. Once there are enough, the limit falls.
struct NextPly<R: Rules> {
    width: usize,
    least: Cost,
    limit: Cost,
    /// From `least` on.
    by_cost: Vec<Vec<Candidate<R>>>,
    /// How many candidates are within the limit.
    count: usize,
    steps: Vec<R::Step>,
}

/// Offers the moves that continue one reading in one way.
struct Offer<'a, R: Rules> {
    next_ply: &'a mut NextPly<R>,
    parent: &'a Reading<R>,
    advances: [Option<Advance>; 2],
    /// What each sheet's entry costs in the spelling that is tried.
    spelling_costs: [Cost; 2],
}

impl<R: Rules> Collector<R> for Offer<'_, R> {
    fn limit(&self) -> Cost {
        self.next_ply.limit
    }

    fn found(&mut self, steps: &[R::Step], position: Position<R>, cost: Cost, testimonies: &Testimonies) {
        let Reading { mut cursors, mut strain, node, .. } = *self.parent;
        let mut taken = [Taken::default(); 2];
        for (index, advance) in self.advances.iter().enumerate() {
            let (Some(advance), testimony) = (advance, &testimonies[index]) else { continue };
            let has = match advance.entry {
                Some(_) if advance.is_in_place && testimony.is_as_written => Has::AsWritten,
                Some(_) => Has::Miswritten,
                None => Has::Nothing,
            };
            (cursors[index], taken[index]) = (advance.next, Taken { dropped: advance.dropped, has });
            strain[index] = if advance.cost + self.spelling_costs[index] + testimony.slips >= LEAST_SLIP {
                strain[index] + STRAIN_OF_A_SLIP
            } else if testimonies.iter().all(Testimony::is_silent) {
                strain[index] + STRAIN_OF_A_BLANK
            } else {
                strain[index].saturating_sub(1)
            };
        }
        if strain.iter().all(|&strain| strain <= MAX_STRAIN) {
            self.next_ply.add(Reading { position, cursors, strain, node, cost }, steps, taken);
        }
    }
}

impl<R: Rules> NextPly<R> {
    fn add(&mut self, reading: Reading<R>, steps: &[R::Step], taken: [Taken; 2]) {
        let first_step = self.steps.len();
        self.steps.extend(steps);
        let bucket = &mut self.by_cost[(reading.cost - self.least) as usize];
        if bucket.len() < self.width {
            bucket.push(Candidate { reading, steps: first_step..self.steps.len(), taken });
            self.count += 1;
        }
        while self.count >= self.width && self.limit > self.least {
            self.count -= self.by_cost[(self.limit - self.least) as usize].len();
            self.limit -= 1;
        }
    }

    /// Moves the cheapest candidates into the lattice, and gives them in order of cost.
    fn settle(&mut self, lattice: &mut Lattice<R::Step>) -> Vec<Reading<R>> {
        let candidates = self.by_cost.iter().flatten().take(self.width);
        let mut nodes =
            HashMap::with_capacity_and_hasher(self.width.min(candidates.clone().count()), Default::default());
        let mut new_nodes = Vec::new();
        for Candidate { reading, steps, taken } in candidates {
            let mut add = |into| lattice.add(reading.node, reading.cost, &self.steps[steps.clone()], *taken, into);
            new_nodes.push(match nodes.entry((&reading.position.core, reading.cursors)) {
                Entry::Vacant(place) => Some(*place.insert(add(None))),
                Entry::Occupied(known) => {
                    add(Some(*known.get()));
                    None
                }
            });
        }
        let candidates = std::mem::take(&mut self.by_cost).into_iter().flatten();
        self.steps.clear();
        candidates
            .zip(new_nodes)
            .filter_map(|(candidate, node)| Some(Reading { node: node?, ..candidate.reading }))
            .collect()
    }

    fn begin(&mut self, least: Cost, limit: Cost) {
        (self.least, self.limit, self.count) = (least, limit, 0);
        self.by_cost.resize_with((limit - least) as usize + 1, Vec::new);
    }
}

/// Keeps `width` readings at each ply, none of which costs more than `max_cost`.
pub fn run<R: Rules>(
    evidence: &Evidence<R>,
    width: usize,
    mut max_cost: Cost,
    meter: &mut Meter,
) -> Result<Pass<R::Step>, Interrupted> {
    let mut pass = Pass { lattice: Lattice::new(), complete: Vec::new(), furthest: START };
    let start =
        Reading { position: evidence.start.clone(), cursors: Default::default(), strain: [0; 2], node: START, cost: 0 };
    let (mut readings, mut furthest_progress) = (vec![start], 0);
    let mut next_ply = NextPly { width, least: 0, limit: 0, by_cost: Vec::new(), count: 0, steps: Vec::new() };
    let (mut first_steps, mut steps) = (Vec::new(), Vec::new());

    while let Some(best) = readings.first().filter(|best| best.cost <= max_cost) {
        let progress = best.cursors[0].progress() + best.cursors[1].progress();
        if (best.strain == [0; 2] || best.cost == 0) && progress > furthest_progress {
            (pass.furthest, furthest_progress) = (best.node, progress);
        }
        next_ply.begin(best.cost, max_cost.min(best.cost + MARGIN));
        for reading in &readings {
            if let Some((cost, taken)) = evidence.ending(reading).filter(|(cost, _)| *cost <= max_cost) {
                pass.complete.push(pass.lattice.add(reading.node, cost, &[], taken, None));
                max_cost = max_cost.min(cost + MARGIN);
            }
            if reading.cost <= next_ply.limit && evidence.goes_on(reading) {
                first_steps.clear();
                evidence.continue_reading(reading, &mut next_ply, (&mut first_steps, &mut steps), meter);
                meter.pay()?;
            }
        }
        if meter.is_spent() || pass.lattice.bytes() > MAX_LATTICE_BYTES {
            // Those that have ended so far have only passed over the last entries, and better ones were still to come.
            pass.complete.clear();
            break;
        }
        readings = next_ply.settle(&mut pass.lattice);
    }
    Ok(pass)
}

impl<R: Rules> Evidence<'_, R> {
    /// What the reading costs if the game ends with it, and what is then left on each sheet.
    fn ending(&self, reading: &Reading<R>) -> Option<(Cost, [Taken; 2])> {
        let (mut cost, mut taken) = (reading.cost, [Taken::default(); 2]);
        for (index, sheet) in self.sheets.iter().enumerate() {
            let (cost_of_the_rest, dropped) = reading.cursors[index].ending(sheet)?;
            cost += cost_of_the_rest;
            taken[index].dropped = dropped;
        }
        let result = reading
            .position
            .core
            .board_outcome()
            .map(|outcome| outcome.winner.map_or(GameResult::Draw, GameResult::Win));
        if self.claimed.zip(result).is_some_and(|(claimed, result)| claimed != result) {
            cost += RESULT_CONTRADICTED;
        }
        Some((cost, taken))
    }

    /// Whether the game is still going, and the sheets have more of it.
    fn goes_on(&self, Reading { position, cursors, .. }: &Reading<R>) -> bool {
        self.sheets.iter().zip(cursors).any(|(sheet, cursor)| cursor.progress() < sheet.entries.len())
            && (self.clock_limit == 0 || position.counters.clock < self.clock_limit)
            && (position.core.ends_only_if_stuck() || position.core.board_outcome().is_none())
    }

    /// Tries every way of reading the sheets' next entries. `lists` is room for the matcher.
    fn continue_reading(
        &self,
        parent: &Reading<R>,
        next_ply: &mut NextPly<R>,
        (first_steps, steps): (&mut Vec<R::Step>, &mut Vec<R::Step>),
        meter: &mut Meter,
    ) {
        let allowance = next_ply.limit - parent.cost;
        self.for_each_way(0, parent, allowance, |first| {
            self.for_each_way(1, parent, allowance - first.cost(), |second| {
                let cost = parent.cost + first.cost() + second.cost();
                let advances = [first.advance, second.advance];
                let collector = &mut Offer {
                    next_ply,
                    parent,
                    advances,
                    spelling_costs: [first.spelling_cost, second.spelling_cost],
                };
                let mut matcher =
                    Matcher { before: &parent.position, first_steps, size: self.size, steps, collector, meter };
                matcher.find([first.testimony, second.testimony], cost);
            });
        });
    }

    /// Each entry that one sheet may have the next move in, in each of its spellings.
    fn for_each_way(&self, index: usize, parent: &Reading<R>, allowance: Cost, mut visit: impl FnMut(Way)) {
        let Some(sheet) = self.sheets.get(index) else { return visit(Way::default()) };
        for advance in parent.cursors[index].advances(sheet, self.sheets.len() > 1, allowance) {
            let Some(entry) = advance.entry else {
                visit(Way { advance: Some(advance), ..Way::default() });
                continue;
            };
            for spelling in
                sheet.entries[entry].spellings.iter().filter(|spelling| advance.cost + spelling.cost <= allowance)
            {
                visit(Way {
                    advance: Some(advance),
                    spelling_cost: spelling.cost,
                    testimony: Testimony::new(sheet, spelling),
                });
            }
        }
    }
}

/// One way to read one sheet at one ply. The default is that of a sheet that is not there.
#[derive(Clone, Copy, Default)]
struct Way<'a> {
    advance: Option<Advance>,
    spelling_cost: Cost,
    testimony: Testimony<'a>,
}

impl Way<'_> {
    fn cost(&self) -> Cost {
        self.advance.map_or(0, |advance| advance.cost) + self.spelling_cost
    }
}
