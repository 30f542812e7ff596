//! The positions that a pass has met, and how it came to each.

use hashbrown::HashTable;

use super::key::Key;
use super::question::Link;

pub type NodeId = u32;

/// With their index and their places in the frontier, so many nodes take 64 MiB.
const MAX_NODES: usize = 1 << 20;
/// Most searches end within this many nodes.
const FIRST_NODES: usize = 512;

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
    /// The latest node for each key.
    index: HashTable<NodeId>,
}

impl<S: Copy> Tree<S> {
    pub fn new() -> Self {
        Self {
            nodes: Vec::with_capacity(FIRST_NODES),
            expanded: Vec::with_capacity(FIRST_NODES),
            index: HashTable::with_capacity(FIRST_NODES),
        }
    }

    pub fn has_room_for(&self, nodes: usize) -> bool {
        self.nodes.len() + nodes <= MAX_NODES
    }

    pub fn find(&self, key: Key) -> Option<&Node<S>> {
        let id = self.index.find(key.short(), |&id| self.nodes[id as usize].key == key)?;
        Some(&self.nodes[*id as usize])
    }

    /// From now on, `find` gives this node for its key.
    pub fn add(&mut self, node: Node<S>) -> NodeId {
        let id = self.nodes.len() as NodeId;
        self.nodes.push(node);
        self.expanded.push(false);
        let key_of = |id: &NodeId| self.nodes[*id as usize].key;
        self.index.entry(node.key.short(), |other| key_of(other) == node.key, |other| key_of(other).short()).insert(id);
        id
    }

    /// Hands out a node to be expanded, but only once.
    pub fn take_for_expansion(&mut self, id: NodeId) -> Option<Node<S>> {
        let was_expanded = std::mem::replace(&mut self.expanded[id as usize], true);
        (!was_expanded).then(|| self.nodes[id as usize])
    }
}
