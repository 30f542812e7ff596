//! All the games that have fitted the boards. They share their beginnings, and they share a node again where they
//! reach one position and nothing that a later ruling depends on tells them apart.

use std::hash::BuildHasher;
use std::iter::successors;
use std::ops::Index;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::board::{Grid, Size};
use crate::budget::Interrupted;
use crate::game::{Draws, Position};
use crate::rules::{Move, Rules};
use crate::search::Meter;

pub type NodeId = usize;

pub const START: NodeId = 0;
/// So many earlier positions are compared in one unit of work.
const COMPARISONS_PER_UNIT: usize = 32;

/// A move that leads to a node.
#[derive(Clone, PartialEq)]
pub struct Way<S> {
    pub parent: NodeId,
    pub steps: Vec<S>,
}

/// A position in one or more of the games.
pub struct Node<R: Rules> {
    pub position: Position<R>,
    /// Only the start has none.
    pub ways: Vec<Way<R::Step>>,
    pub ply: usize,
    /// Why the game is over here, if it is.
    pub ended_by: Option<&'static str>,
    /// Whether only one game leads here.
    pub is_unique: bool,
    repetitions: u32,
}

pub struct Games<R: Rules> {
    nodes: Vec<Node<R>>,
    /// The nodes that a new move may join. Those of moves that were taken back are not among them.
    open: HashTable<NodeId>,
    /// How many moves the nodes hold.
    ways: usize,
    pub size: Size,
    draws: Draws,
}

impl<R: Rules> Index<NodeId> for Games<R> {
    type Output = Node<R>;

    fn index(&self, id: NodeId) -> &Node<R> {
        &self.nodes[id]
    }
}

fn hash<R: Rules>(position: &Position<R>) -> u64 {
    FixedState::default().hash_one(&position.core)
}

impl<R: Rules> Games<R> {
    pub fn new(start: Position<R>, size: Size, draws: Draws) -> Self {
        let mut games = Self { nodes: Vec::new(), open: HashTable::new(), ways: 0, size, draws };
        let ended_by = games.ending(&start, 1);
        games.nodes.push(Node { position: start, ways: Vec::new(), ply: 0, ended_by, is_unique: true, repetitions: 1 });
        games
    }

    /// Adds legal moves to the start, and gives the node after them.
    pub fn add_history<'m>(
        &mut self,
        moves: impl Iterator<Item = &'m [R::Step]>,
        ended_by: Option<&'static str>,
        meter: &mut Meter,
    ) -> Result<NodeId, Interrupted> {
        let mut node = START;
        for steps in moves {
            self.open.clear();
            node = self.add(node, steps.to_vec(), meter)?;
        }
        self.nodes[node].ended_by = ended_by.or(self[node].ended_by);
        Ok(node)
    }

    /// How many moves are kept.
    pub fn len(&self) -> usize {
        self.ways
    }

    pub fn grid(&self, node: NodeId) -> Grid {
        self[node].position.core.grid()
    }

    /// From now on, a new move may join only these nodes and those that are added after them.
    pub fn open_only(&mut self, nodes: impl Iterator<Item = NodeId>) {
        self.open.clear();
        for node in nodes {
            self.open.insert_unique(hash(&self.nodes[node].position), node, |&node| hash(&self.nodes[node].position));
        }
    }

    /// Adds a legal move to a game that is going on, and gives the node after it.
    pub fn add(&mut self, parent: NodeId, steps: Vec<R::Step>, meter: &mut Meter) -> Result<NodeId, Interrupted> {
        let (position, ply) = (self[parent].position.after_steps(steps.iter().copied()), self[parent].ply + 1);
        meter.spend(steps.len() + position.core.move_cost() as usize)?;
        let way = Way { parent, steps };
        let past_is_forgotten = position.counters.clock == 0 || self.draws.repetitions == 0;
        let is_twin = |&other: &NodeId| {
            let other = &self[other];
            other.ply == ply && other.position == position && (past_is_forgotten || other.ways[0].parent == parent)
        };
        let position_hash = hash(&position);
        if let Some(&twin) = self.open.find(position_hash, is_twin) {
            let is_unique = self[parent].is_unique;
            let node = &mut self.nodes[twin];
            node.is_unique &= is_unique;
            meter.spend(node.ways.len() / COMPARISONS_PER_UNIT)?;
            if !node.ways.contains(&way) {
                node.ways.push(way);
                node.is_unique = false;
                self.ways += 1;
            }
            return Ok(twin);
        }

        let reversible_moves = if past_is_forgotten { 0 } else { ply.min(position.counters.clock as usize) };
        meter.spend(reversible_moves / COMPARISONS_PER_UNIT)?;
        let stood = self.back_from(parent).take(reversible_moves).find(|node| node.position.core == position.core);
        let repetitions = stood.map_or(1, |node| node.repetitions + 1);
        let (id, ended_by, is_unique) = (self.nodes.len(), self.ending(&position, repetitions), self[parent].is_unique);
        self.nodes.push(Node { position, ways: vec![way], ply, ended_by, is_unique, repetitions });
        self.open.insert_unique(position_hash, id, |&node| hash(&self.nodes[node].position));
        self.ways += 1;
        Ok(id)
    }

    /// From now on, the games that led to `twin` lead to `node` too. The two have one position and one ply.
    pub fn join(&mut self, node: NodeId, twin: NodeId) {
        for way in self[twin].ways.clone() {
            if !self[node].ways.contains(&way) {
                self.nodes[node].ways.push(way);
                self.ways += 1;
                // Any later node may go on from it.
                self.nodes[node..].iter_mut().for_each(|later| later.is_unique = false);
            }
        }
    }

    fn ending(&self, position: &Position<R>, repetitions: u32) -> Option<&'static str> {
        let draw = || self.draws.reached(repetitions, position.counters.clock).next();
        position.core.board_outcome().map(|outcome| outcome.finding).or_else(draw).map(|finding| finding.reason.rule())
    }

    /// The nodes of the first game that led to this one, from it back to the start.
    fn back_from(&self, node: NodeId) -> impl Iterator<Item = &Node<R>> {
        successors(Some(&self[node]), |node| Some(&self[node.ways.first()?.parent]))
    }

    /// That game's moves.
    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        let ways = self.back_from(node).filter_map(|node| node.ways.first());
        let mut moves: Vec<_> = ways.map(|way| R::whole_move(&way.steps)).collect();
        moves.reverse();
        moves
    }

    /// The nodes one move before any of these, each once.
    pub fn parents(&self, nodes: &[NodeId]) -> Vec<NodeId> {
        distinct(nodes.iter().flat_map(|&node| &self[node].ways).map(|way| way.parent).collect())
    }
}

pub fn distinct(mut nodes: Vec<NodeId>) -> Vec<NodeId> {
    nodes.sort_unstable();
    nodes.dedup();
    nodes
}
