//! The positions that a search has met, and how it came to each.

use super::key::Key;
use super::question::Link;

pub type NodeId = u32;

const VACANT: NodeId = NodeId::MAX;
const FIRST_SLOTS: usize = 256;

pub struct Node<S> {
    pub key: Key,
    /// The node before this one, and the step from it. A root has none.
    pub origin: Option<(NodeId, Link<S>)>,
    pub clock: u32,
}

pub struct Tree<S> {
    nodes: Vec<Node<S>>,
    /// Open addressing, never more than half full.
    slots: Vec<NodeId>,
}

impl<S: Copy> Tree<S> {
    pub fn new() -> Self {
        Self { nodes: Vec::with_capacity(FIRST_SLOTS / 2), slots: vec![VACANT; FIRST_SLOTS] }
    }

    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node<S>>() + self.slots.len() * size_of::<NodeId>()
    }

    pub fn node(&self, id: NodeId) -> &Node<S> {
        &self.nodes[id as usize]
    }

    pub fn find(&self, key: Key) -> Option<&Node<S>> {
        self.nodes.get(self.slots[self.slot_for(key)] as usize)
    }

    /// From now on, `find` gives this node for its key.
    pub fn add(&mut self, node: Node<S>) -> NodeId {
        if 2 * self.nodes.len() == self.slots.len() {
            self.slots = vec![VACANT; 2 * self.slots.len()];
            (0..self.nodes.len() as NodeId).for_each(|id| self.index(id));
        }
        let id = self.nodes.len() as NodeId;
        self.nodes.push(node);
        self.index(id);
        id
    }

    /// The steps from the root to a node.
    pub fn line_to(&self, id: NodeId) -> Vec<Link<S>> {
        let origins = std::iter::successors(self.node(id).origin, |&(parent, _)| self.node(parent).origin);
        let mut line: Vec<_> = origins.map(|(_, link)| link).collect();
        line.reverse();
        line
    }

    fn index(&mut self, id: NodeId) {
        let slot = self.slot_for(self.node(id).key);
        self.slots[slot] = id;
    }

    fn slot_for(&self, key: Key) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = key.slot() & mask;
        while self.slots[slot] != VACANT && self.node(self.slots[slot]).key != key {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
