//! Counts a search's nodes, and spends from the request's budget as it goes.

use super::prospects::Prospects;
use crate::budget::{Budget, Interrupted};

/// Listing this many steps takes as long as applying one.
const LISTED_STEPS_PER_NODE: u64 = 8;

/// Why a search did not finish.
pub enum Stop {
    /// The nodes or the memory ran out.
    Spent,
    Interrupted(Interrupted),
}

impl From<Interrupted> for Stop {
    fn from(why: Interrupted) -> Self {
        Self::Interrupted(why)
    }
}

/// For a search that only adds to what is known, and so may run out of nodes.
pub fn unless_spent<T: Default>(searched: Result<T, Stop>) -> Result<T, Interrupted> {
    match searched {
        Ok(found) => Ok(found),
        Err(Stop::Spent) => Ok(T::default()),
        Err(Stop::Interrupted(why)) => Err(why),
    }
}

pub struct Meter<'a> {
    budget: &'a mut Budget,
    max_nodes: u64,
    pub nodes: u64,
    paid_nodes: u64,
    node_weight: u64,
    /// In units of the budget.
    node_cost: u64,
}

impl<'a> Meter<'a> {
    /// For a search that starts at this position.
    pub fn new(position: &impl Prospects, max_nodes: u64, budget: &'a mut Budget) -> Self {
        let node_weight = position.node_weight();
        let node_cost = position.move_cost().div_ceil(node_weight);
        Self { budget, max_nodes, nodes: 0, paid_nodes: 0, node_weight, node_cost }
    }

    /// Counts one step that is judged or applied.
    pub fn count_step(&mut self) {
        self.count_steps(1);
    }

    pub fn count_steps(&mut self, steps: usize) {
        self.nodes = (self.nodes + steps as u64 * self.node_weight).min(self.max_nodes);
    }

    pub fn count_listing(&mut self, steps: usize) {
        self.nodes = (self.nodes + self.node_weight + steps as u64 / LISTED_STEPS_PER_NODE).min(self.max_nodes);
    }

    /// How many more steps may be applied.
    pub fn steps_left(&self) -> u64 {
        (self.max_nodes - self.nodes) / self.node_weight
    }

    pub fn is_spent(&self) -> bool {
        self.nodes >= self.max_nodes
    }

    /// Pays for the nodes that were counted since the last time.
    pub fn pay(&mut self) -> Result<(), Interrupted> {
        let unpaid = self.nodes - std::mem::replace(&mut self.paid_nodes, self.nodes);
        self.budget.spend(unpaid * self.node_cost)
    }

    /// Pays, and stops the search if the meter has reached `most` nodes or its own limit.
    pub fn stop_at(&mut self, most: u64) -> Result<(), Stop> {
        self.pay()?;
        if self.nodes >= most.min(self.max_nodes) { Err(Stop::Spent) } else { Ok(()) }
    }

    /// Pays for work that counts as no node.
    pub fn spend(&mut self, units: usize) -> Result<(), Interrupted> {
        self.budget.spend(units as u64)
    }
}
