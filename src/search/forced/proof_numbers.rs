//! Depth-first proof-number search (Nagai, 2002), bounded by the winner's moves. It always works where the fewest
//! positions seem to stand between it and a proof or a refutation.

use super::shallow::{Shallow, is_shallow};
use super::tree::{Choice, Node, Reached, Tree};
use crate::search::meter::Stop;
use crate::search::prospects::Prospects;
use crate::search::table::{EntryId, Table};

const INFINITE: u32 = u32::MAX;
/// The room for the choices of the nodes that are not settled.
const MAX_OPEN_BYTES: usize = 48 << 20;

/// How far a node seems from being proved a win, and from being refuted. Zero is that it has been.
#[derive(Clone, Copy)]
pub struct Standing {
    proof: u32,
    disproof: u32,
    /// Once it is proved: how many moves the win has to spare.
    spare: u8,
}

impl Standing {
    const REFUTED: Self = Self { proof: INFINITE, disproof: 0, spare: 0 };

    fn of(won: Option<u8>) -> Self {
        won.map_or(Self::REFUTED, |spare| Self { proof: 0, disproof: INFINITE, spare })
    }

    pub fn won(self) -> Option<u8> {
        (self.proof == 0).then_some(self.spare)
    }

    pub fn is_refuted(self) -> bool {
        self.disproof == 0
    }

    pub fn is_settled(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }

    /// The number that the side to move wants at zero, and then the other.
    fn for_mover(self, is_attack: bool) -> (u32, u32) {
        if is_attack { (self.proof, self.disproof) } else { (self.disproof, self.proof) }
    }

    fn from_mover(own: u32, other: u32, is_attack: bool) -> Self {
        let (proof, disproof) = if is_attack { (own, other) } else { (other, own) };
        Self { proof, disproof, spare: 0 }
    }
}

struct Edge<S> {
    choice: Choice<S>,
    /// That of the node after it, when that was last looked at.
    standing: Standing,
}

/// What is proved of a position: a forced win takes `least` moves at least, and one is known that takes `most`.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub least: u8,
    pub most: Option<u8>,
}

struct Entry<S> {
    bounds: Bounds,
    /// For each number of moves that has been tried and is not settled, the choices that are not settled.
    open: Vec<Open<S>>,
}

struct Open<S> {
    moves: u8,
    /// The fewest moves that the wins against the other defences have to spare.
    spare: u8,
    edges: Vec<Edge<S>>,
}

impl<S> Open<S> {
    fn bytes(&self) -> usize {
        4 * size_of::<Self>() + self.edges.capacity() * size_of::<Edge<S>>()
    }
}

pub struct Prover<'a, R: Prospects> {
    pub tree: Tree<'a, R>,
    shallow: Shallow<R::Step>,
    table: Table<Entry<R::Step>>,
    open_bytes: usize,
    /// The reading of the meter at which the search pauses. A later one goes on where it was.
    until: u64,
}

impl<'a, R: Prospects> Prover<'a, R> {
    pub fn new(tree: Tree<'a, R>) -> Self {
        Self { tree, shallow: Shallow::new(), table: Table::new(), open_bytes: 0, until: 0 }
    }

    /// Searches until the node is settled or the meter shows `until`.
    pub fn search(&mut self, node: &Node<R>, until: u64) -> Result<Standing, Stop> {
        self.until = until;
        self.visit(node, Standing { proof: INFINITE, disproof: INFINITE, spare: 0 })
    }

    /// What has been proved of a node, with as much of a plain search as its proof left out of the table.
    pub fn bounds(&mut self, node: &Node<R>) -> Result<Bounds, Stop> {
        let known = self.table.find(self.tree.key(node)).map(|id| self.table[id].bounds).unwrap_or_default();
        let mut probe = node.within(known.most.unwrap_or(node.moves).min(node.moves));
        if !is_shallow(&self.tree, &probe) {
            probe.moves = 1;
        }
        let is_probed = is_shallow(&self.tree, &probe) && (probe.moves > 0 || !self.tree.is_attack(node));
        if !is_probed {
            return Ok(known);
        }
        Ok(match self.shallow.search(&mut self.tree, &probe)? {
            Some(spare) => Bounds { least: probe.moves - spare, most: Some(probe.moves - spare) },
            None => Bounds { least: known.least.max(probe.moves + 1), ..known },
        })
    }

    /// Works on a node until one of its numbers reaches that in `limits`.
    fn visit(&mut self, node: &Node<R>, limits: Standing) -> Result<Standing, Stop> {
        let id = self.entry(node)?;
        let Bounds { least, most } = self.table[id].bounds;
        if let Some(most) = most.filter(|&most| most <= node.moves) {
            return Ok(Standing::of(Some(node.moves - most)));
        }
        if node.moves < least {
            return Ok(Standing::REFUTED);
        }

        let standing = if is_shallow(&self.tree, node) {
            Standing::of(self.shallow.search(&mut self.tree, node)?)
        } else {
            let mut open = self.take_open(id, node)?;
            let standing = self.visit_edges(node, &mut open, limits)?;
            if !standing.is_settled() {
                self.open_bytes += open.bytes();
                self.table[id].open.push(open);
            }
            standing
        };
        let entry = &mut self.table[id];
        if let Some(spare) = standing.won() {
            entry.bounds.most = Some(entry.bounds.most.unwrap_or(u8::MAX).min(node.moves - spare));
        } else if standing.is_refuted() {
            entry.bounds.least = entry.bounds.least.max(node.moves.saturating_add(1));
        }
        if entry.open.is_empty() {
            entry.open = Vec::new();
        }
        Ok(standing)
    }

    fn entry(&mut self, node: &Node<R>) -> Result<EntryId, Stop> {
        let key = self.tree.key(node);
        match self.table.find(key) {
            Some(id) => Ok(id),
            None if self.table.has_room_for(1) && self.open_bytes < MAX_OPEN_BYTES => {
                Ok(self.table.add(key, Entry { bounds: Bounds::default(), open: Vec::new() }))
            }
            None => Err(Stop::Spent),
        }
    }

    /// The node's choices as the last visit left them, or else new ones.
    fn take_open(&mut self, id: EntryId, node: &Node<R>) -> Result<Open<R::Step>, Stop> {
        let opens = &mut self.table[id].open;
        if let Some(place) = opens.iter().position(|open| open.moves == node.moves) {
            let open = opens.swap_remove(place);
            self.open_bytes -= open.bytes();
            return Ok(open);
        }
        let is_attack = self.tree.is_attack(node);
        let choices = self.tree.choices(node)?;
        let mut open = Open { moves: node.moves, spare: node.moves, edges: Vec::with_capacity(choices.len()) };
        for choice in choices {
            let standing = match self.tree.after(node, choice) {
                Reached::Won(spare) => Standing::of(Some(spare)),
                Reached::Lost => Standing::REFUTED,
                Reached::Node(next) => self.first_impression(&next)?,
            };
            open.edges.push(Edge { choice, standing });
            if standing.for_mover(is_attack).0 == 0 {
                break;
            }
        }
        Ok(open)
    }

    /// The standing of a node that has not been visited.
    fn first_impression(&mut self, node: &Node<R>) -> Result<Standing, Stop> {
        let is_attack = self.tree.is_attack(node);
        if is_attack && R::SPEC.countable {
            let wins_at_once = self.shallow.search(&mut self.tree, &node.within(1))?.is_some();
            if wins_at_once || node.moves == 1 {
                return Ok(Standing::of(wins_at_once.then_some(node.moves - 1)));
            }
        }
        // To refute an attacker, each of its moves must be answered.
        let disproof = node.position.count_moves().filter(|_| is_attack).map_or(1, |moves| moves as u32);
        Ok(Standing { proof: node.position.resistance(self.tree.winner).max(1), disproof: disproof.max(1), spare: 0 })
    }

    fn visit_edges(&mut self, node: &Node<R>, open: &mut Open<R::Step>, limits: Standing) -> Result<Standing, Stop> {
        let is_attack = self.tree.is_attack(node);
        let (own_limit, other_limit) = limits.for_mover(is_attack);
        // A choice that has failed its mover is never looked at again.
        let has_failed = |edge: &mut Edge<_>| edge.standing.for_mover(is_attack).1 == 0;
        loop {
            for failed in open.edges.extract_if(.., has_failed) {
                open.spare = open.spare.min(failed.standing.spare);
            }
            // The mover needs one choice to work, and the other side needs all to fail.
            let (mut best, mut own, mut second, mut other) = (0, INFINITE, INFINITE, 0u32);
            for (place, edge) in open.edges.iter().enumerate() {
                let numbers = edge.standing.for_mover(is_attack);
                other = other.saturating_add(numbers.1).min(INFINITE - 1);
                if numbers.0 < own {
                    (best, own, second) = (place, numbers.0, own);
                } else {
                    second = second.min(numbers.0);
                }
            }
            let Some(edge) = open.edges.get_mut(best) else {
                return Ok(Standing::of((!is_attack).then_some(open.spare)));
            };
            if own == 0 {
                return Ok(edge.standing);
            }
            if own >= own_limit || other >= other_limit || self.tree.meter.nodes >= self.until {
                return Ok(Standing::from_mover(own, other, is_attack));
            }

            // Staying until it is a quarter worse than the second best saves much going back and forth.
            let own_limit = own_limit.min(second.saturating_add(second / 4 + 1));
            let other_limit = other_limit - (other - edge.standing.for_mover(is_attack).1);
            self.tree.meter.stop_at(self.tree.max_nodes)?;
            let Reached::Node(next) = self.tree.after(node, edge.choice) else {
                unreachable!("the edge is not settled")
            };
            edge.standing = self.visit(&next, Standing::from_mover(own_limit, other_limit, is_attack))?;
        }
    }
}
