//! The candidates for the next ply, of which the cheapest are kept.

use std::collections::hash_map::Entry;
use std::ops::Range;

use foldhash::HashMap;

use super::costs::Cost;
use super::cursor::Cursor;
use super::lattice::{Agreement, EdgeId, Lattice};
use super::strain::Strain;
use crate::game::Position;
use crate::rules::Rules;

/// A reading up to some ply.
pub struct Reading<R> {
    pub position: Position<R>,
    pub cursors: [Cursor; 2],
    pub strain: Strain,
    /// Its node in the lattice. While it is only a candidate, that of the reading that it continues.
    pub node: EdgeId,
    pub cost: Cost,
}

struct Candidate<R> {
    reading: Reading<R>,
    steps: Range<usize>,
    agreement: Agreement,
}

/// Once there are enough candidates, the limit on their cost falls.
pub struct NextPly<R: Rules> {
    width: usize,
    least: Cost,
    limit: Cost,
    /// From `least` on.
    by_cost: Vec<Vec<Candidate<R>>>,
    /// How many candidates are within the limit.
    count: usize,
    steps: Vec<R::Step>,
}

impl<R: Rules> NextPly<R> {
    pub fn new(width: usize, least: Cost, limit: Cost) -> Self {
        let by_cost = (least..=limit).map(|_| Vec::new()).collect();
        Self { width, least, limit, by_cost, count: 0, steps: Vec::new() }
    }

    /// The highest cost that a candidate may have.
    pub fn limit(&self) -> Cost {
        self.limit
    }

    pub fn add(&mut self, reading: Reading<R>, steps: &[R::Step], agreement: Agreement) {
        let bucket = &mut self.by_cost[(reading.cost - self.least) as usize];
        if bucket.len() < self.width {
            let first_step = self.steps.len();
            self.steps.extend(steps);
            bucket.push(Candidate { reading, steps: first_step..self.steps.len(), agreement });
            self.count += 1;
        }
        while self.count >= self.width && self.limit > self.least {
            self.count -= self.by_cost[(self.limit - self.least) as usize].len();
            self.limit -= 1;
        }
    }

    /// Moves the cheapest candidates into the lattice, and gives them in order of cost.
    pub fn settle(self, lattice: &mut Lattice<R::Step>) -> Vec<Reading<R>> {
        let candidates = self.by_cost.iter().flatten().take(self.width);
        let mut nodes = HashMap::with_capacity_and_hasher(candidates.clone().count(), Default::default());
        let mut new_nodes = Vec::new();
        for Candidate { reading, steps, agreement } in candidates {
            let mut add = |into| lattice.add(reading.node, reading.cost, &self.steps[steps.clone()], *agreement, into);
            new_nodes.push(match nodes.entry((&reading.position.core, reading.cursors)) {
                Entry::Vacant(place) => Some(*place.insert(add(None))),
                Entry::Occupied(known) => {
                    add(Some(*known.get()));
                    None
                }
            });
        }
        let candidates = self.by_cost.into_iter().flatten().zip(new_nodes);
        candidates.filter_map(|(candidate, node)| Some(Reading { node: node?, ..candidate.reading })).collect()
    }
}
