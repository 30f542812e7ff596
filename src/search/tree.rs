//! The positions that a pass has met, and how it came to each.

use std::hint::black_box;

use super::key::Key;
use super::question::Link;

pub type NodeId = u32;

/// With their slots and their places in the frontier, so many nodes take 64 MiB.
const MAX_NODES: usize = 1 << 20;
const FIRST_SLOTS: usize = 1024;
/// A slot holds a node's id and, above it, some bits of its key. They spare most looks at a node, which miss the cache.
const ID_BITS: u32 = MAX_NODES as u32 - 1;
const TAG_BITS: u32 = !ID_BITS & u32::MAX >> 1;
const VACANT: u32 = u32::MAX;

/// A position, kept as a step from one that was expanded.
#[derive(Clone, Copy)]
pub struct Node<S> {
    pub key: Key,
    pub clock: u32,
    /// The index of the expansion that made it, and the step. The start and the barred positions have none.
    pub origin: Option<(u32, Link<S>)>,
}

pub struct Tree<S> {
    nodes: Vec<Node<S>>,
    expanded: Vec<bool>,
    /// Open addressing, never more than half full.
    slots: Vec<u32>,
}

impl<S: Copy> Tree<S> {
    pub fn new() -> Self {
        let room = FIRST_SLOTS / 2;
        Self { nodes: Vec::with_capacity(room), expanded: Vec::with_capacity(room), slots: vec![VACANT; FIRST_SLOTS] }
    }

    pub fn has_room_for(&self, nodes: usize) -> bool {
        self.nodes.len() + nodes <= MAX_NODES
    }

    pub fn find(&self, key: Key) -> Option<&Node<S>> {
        let entry = self.slots[self.slot_for(key)];
        (entry != VACANT).then(|| &self.nodes[(entry & ID_BITS) as usize])
    }

    /// Brings what `find` will look at into the cache. The misses of many keys then overlap.
    pub fn warm_up(&self, keys: impl Iterator<Item = Key> + Clone) {
        let entry = |key: Key| self.slots[key.slot() & (self.slots.len() - 1)];
        black_box(keys.clone().fold(0, |all, key| all ^ entry(key)));
        let id = |key: Key| if (entry(key) ^ key.tag()) & TAG_BITS == 0 { entry(key) & ID_BITS } else { 0 };
        black_box(keys.filter_map(|key| self.nodes.get(id(key) as usize)).fold(0, |all, node| all ^ node.clock));
    }

    /// From now on, `find` gives this node for its key.
    pub fn add(&mut self, node: Node<S>) -> NodeId {
        if 2 * self.nodes.len() == self.slots.len() {
            self.slots = vec![VACANT; 2 * self.slots.len()];
            (0..self.nodes.len()).for_each(|id| self.index(id));
        }
        let id = self.nodes.len();
        self.nodes.push(node);
        self.expanded.push(false);
        self.index(id);
        id as NodeId
    }

    /// Hands out a node to be expanded, but only once.
    pub fn claim(&mut self, id: NodeId) -> Option<Node<S>> {
        let was_expanded = std::mem::replace(&mut self.expanded[id as usize], true);
        (!was_expanded).then(|| self.nodes[id as usize])
    }

    fn index(&mut self, id: usize) {
        let key = self.nodes[id].key;
        let slot = self.slot_for(key);
        self.slots[slot] = key.tag() & TAG_BITS | id as NodeId;
    }

    fn slot_for(&self, key: Key) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = key.slot() & mask;
        let is_its_own =
            |entry| (entry ^ key.tag()) & TAG_BITS == 0 && self.nodes[(entry & ID_BITS) as usize].key == key;
        while self.slots[slot] != VACANT && !is_its_own(self.slots[slot]) {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
