//! The nodes that wait to be expanded, and whose turn it is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::key::Key;
use super::prospects::Niches;
use super::table::EntryId as NodeId;

/// Niches that share a counter only delay each other.
const COUNTERS: usize = 1 << 18;
/// A niche is divided into bands of distance this wide, so that progress within it starts afresh.
const BAND: u32 = 4;
/// What a node pays for each one before it in its band.
const CROWDING: u32 = 20;

/// The cheapest node first and, among equals, the newest.
#[derive(Default)]
struct Queue(BinaryHeap<(Reverse<u32>, NodeId)>);

impl Queue {
    fn push(&mut self, id: NodeId, cost: u32) {
        self.0.push((Reverse(cost), id));
    }

    fn pop(&mut self) -> Option<NodeId> {
        self.0.pop().map(|(_, id)| id)
    }
}

/// Queues that take turns. One goes by cost alone; in the others, a node also pays for those before it in its niche.
#[derive(Default)]
pub struct Frontier {
    by_cost: Queue,
    by_niche: [Queue; 2],
    crowds: Vec<u16>,
    turn: usize,
}

impl Frontier {
    pub fn push(&mut self, id: NodeId, cost: u32) {
        self.by_cost.push(id, cost);
    }

    /// Gives a node that was pushed a further chance in each of its niches.
    pub fn push_in_niches(&mut self, id: NodeId, cost: u32, distance: u32, niches: Niches) {
        self.crowds.resize(COUNTERS, 0);
        for (index, (queue, niche)) in self.by_niche.iter_mut().zip(niches).enumerate() {
            let crowd = &mut self.crowds[Key::of(&(index, niche, distance / BAND)).short() as usize % COUNTERS];
            queue.push(id, cost + CROWDING * u32::from(*crowd));
            *crowd = crowd.saturating_add(1);
        }
    }

    /// A node may come once from each queue. `None` means that every node has come.
    pub fn pop(&mut self) -> Option<NodeId> {
        self.turn = (self.turn + 1) % (self.by_niche.len() + 1);
        self.by_niche.get_mut(self.turn).and_then(Queue::pop).or_else(|| self.by_cost.pop())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cheapest_comes_first_and_among_equals_the_newest() {
        let mut queue = Queue::default();
        [(2, 7), (3, 5), (4, 7), (6, 5), (7, 9)].into_iter().for_each(|(id, cost)| queue.push(id, cost));
        assert_eq!([queue.pop(), queue.pop(), queue.pop()], [6, 3, 4].map(Some));
        queue.push(8, 5);
        assert_eq!([queue.pop(), queue.pop(), queue.pop(), queue.pop()], [Some(8), Some(2), Some(7), None]);
    }
}
