//! One best-first pass over the positions that can follow from a question's.

use std::ops::ControlFlow::{self, Break, Continue};

use super::frontier::Frontier;
use super::key::Key;
use super::meter::Meter;
use super::prospects::Prospects;
use super::question::{Link, Question};
use super::table::Table;
use crate::budget::Interrupted;
use crate::notation::MAX_COUNTER;
use crate::rules::{Applied, NoEffects, Progress, Rules};

/// The room for whole positions. While their list grows, it can take as much again.
const MAX_EXPANSION_BYTES: usize = 22 << 20;
/// What it takes to list a node's steps and to try a proof, in units of the budget.
const EXPANSION_COST: u64 = 4;
/// What a node takes on a crowded board, in the same units.
const CROWDED_NODE_COST: u64 = 6;
/// What a node pays for leaving its move unfinished, since most wins need no long moves.
const UNFINISHED_MOVE: u32 = 10;
/// Within this many plies of the limit, each ply costs `HASTE`, which makes a move that resets the clock worth seeking.
const LAST_PLIES: u32 = 30;
const HASTE: u32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchMode {
    /// Only promising steps, so running out of them proves nothing.
    Quick,
    /// Every step, and each position once.
    Thorough,
    /// Every step, and a position again whenever it is reached with a lower clock.
    AgainstTheClock,
}

pub enum Finish<S> {
    Won(Vec<Link<S>>),
    /// The nodes or the memory ran out.
    Spent,
    /// No position is left. `met_the_limit` tells whether the clock ended any line.
    Exhausted {
        met_the_limit: bool,
    },
}

/// A position, kept as a step from one that was expanded.
#[derive(Clone, Copy)]
struct Node<S> {
    clock: u32,
    /// The index of the expansion that made it, and the step. The start and the barred positions have none.
    origin: Option<(u32, Link<S>)>,
}

/// A node in full, from which steps are taken.
#[derive(Clone)]
struct Expansion<R: Rules> {
    position: R,
    state: R::MoveState,
    origin: Option<(u32, Link<R::Step>)>,
    depth: u32,
}

impl<R: Rules> Expansion<R> {
    fn begins_move(&self) -> bool {
        self.origin.is_none_or(|(_, link)| link.ends_move)
    }

    fn after(&self, step: R::Step) -> (R, R::MoveState, Applied) {
        let (mut position, mut state) = (self.position.clone(), self.state.clone());
        let applied = position.apply(&mut state, step, &mut NoEffects);
        (position, state, applied)
    }
}

pub struct Pass<'a, R: Prospects> {
    question: &'a Question<'a, R>,
    mode: SearchMode,
    /// The pass stops when the meter shows this many.
    max_nodes: u64,
    node_weight: u64,
    nodes: Table<Node<R::Step>>,
    /// For each node, whether it has been expanded.
    expanded: Vec<bool>,
    frontier: Frontier,
    expansions: Vec<Expansion<R>>,
    steps: Vec<R::Step>,
    met_the_limit: bool,
}

impl<'a, R: Prospects> Pass<'a, R> {
    const MAX_EXPANSIONS: usize = MAX_EXPANSION_BYTES / size_of::<Expansion<R>>();

    pub fn new(question: &'a Question<'a, R>, mode: SearchMode, max_nodes: u64) -> Self {
        let (mut nodes, mut frontier) = (Table::new(), Frontier::default());
        // A barred position passes for one that has been dealt with, at the best clock there is.
        for barred in &question.barred {
            nodes.add(Key::of(barred), Node { clock: 0, origin: None });
        }
        frontier.push(nodes.add(Key::of(question.position), Node { clock: question.clock, origin: None }), 0);
        let (expanded, expansions, steps) =
            (vec![false; question.barred.len() + 1], Vec::with_capacity(64), Vec::new());
        let node_weight = question.position.node_weight();
        Self {
            question,
            mode,
            max_nodes,
            node_weight,
            nodes,
            expanded,
            frontier,
            expansions,
            steps,
            met_the_limit: false,
        }
    }

    pub fn run(mut self, meter: &mut Meter) -> Result<Finish<R::Step>, Interrupted> {
        let node_cost = if self.node_weight > 1 { CROWDED_NODE_COST } else { self.question.position.move_cost() };
        while let Some(id) = self.frontier.pop() {
            if std::mem::replace(&mut self.expanded[id as usize], true) {
                continue;
            }
            let before = meter.nodes;
            let flow = self.expand(self.nodes[id], &mut meter.nodes);
            meter.spend((EXPANSION_COST + (meter.nodes - before) * node_cost) as usize)?;
            if let Break(finish) = flow {
                return Ok(finish);
            }
        }
        Ok(Finish::Exhausted { met_the_limit: self.met_the_limit })
    }

    fn count_node(&self, nodes: &mut u64) -> ControlFlow<Finish<R::Step>> {
        // A step can make two children.
        let has_room = self.nodes.has_room_for(2);
        if *nodes + self.node_weight > self.max_nodes || !has_room || self.expansions.len() == Self::MAX_EXPANSIONS {
            return Break(Finish::Spent);
        }
        *nodes += self.node_weight;
        Continue(())
    }

    fn expand(&mut self, node: Node<R::Step>, nodes: &mut u64) -> ControlFlow<Finish<R::Step>> {
        if node.origin.is_some() {
            self.count_node(nodes)?;
        }
        let Some(parent) = self.rebuild(node) else { return Continue(()) };
        let index = self.keep(parent.clone());
        self.steps.clear();
        parent.position.steps(&parent.state, &mut self.steps);
        if self.mode == SearchMode::Quick {
            parent.position.keep_promising(self.question.winner, &mut self.steps);
        }
        // The clock counts moves, so it runs on only at a move's first step.
        let ticked = (node.clock + u32::from(parent.begins_move())).min(MAX_COUNTER);
        for nth in 0..self.steps.len() {
            self.count_node(nodes)?;
            let step = self.steps[nth];
            let (mut position, state, applied) = parent.after(step);
            let clock = if applied.resets_clock { 0 } else { ticked };
            let child = |ends_move| Node { clock, origin: Some((index, Link { step, ends_move })) };
            if self.goes_on(applied.progress) {
                // The progress keeps the key apart from that of the same position between moves.
                let key = Key::of(&(&position, &state, applied.progress as u8));
                self.offer(key, child(false), &position, parent.depth + UNFINISHED_MOVE);
            }
            if applied.progress != Progress::MustGoOn {
                position.end_move();
                if position.has_won(self.question.winner) {
                    return Break(Finish::Won(self.line_to(index, Link { step, ends_move: true })));
                } else if self.question.plies_left(clock) == 0 {
                    self.met_the_limit = true;
                } else {
                    self.offer(Key::of(&position), child(true), &position, parent.depth);
                }
            }
        }
        Continue(())
    }

    /// Whether to follow a move past a step that leaves it at this point.
    fn goes_on(&self, progress: Progress) -> bool {
        progress == Progress::MustGoOn || (progress == Progress::MayEnd && self.mode != SearchMode::Quick)
    }

    /// Rebuilds a node's position from its parent's, unless the game is over there or the win is proved to be gone.
    fn rebuild(&self, node: Node<R::Step>) -> Option<Expansion<R>> {
        let Some((parent, link)) = node.origin else {
            let position = self.question.position.clone();
            return Some(Expansion { position, state: Default::default(), origin: None, depth: 0 });
        };
        let parent = &self.expansions[parent as usize];
        let (mut position, mut state, applied) = parent.after(link.step);
        if link.ends_move {
            position.end_move();
            state = Default::default();
            if position.board_outcome().is_some()
                || (applied.irreversible && position.proof(self.question.winner).is_some())
            {
                return None;
            }
        }
        Some(Expansion { position, state, origin: node.origin, depth: parent.depth + 1 })
    }

    fn keep(&mut self, expansion: Expansion<R>) -> u32 {
        let index = self.expansions.len();
        if index == self.expansions.capacity() {
            self.expansions.reserve_exact(index.min(Self::MAX_EXPANSIONS - index));
        }
        self.expansions.push(expansion);
        index as u32
    }

    /// Queues a node, unless its position is known.
    fn offer(&mut self, key: Key, node: Node<R::Step>, position: &R, depth: u32) {
        let is_as_good = |known| self.mode != SearchMode::AgainstTheClock || self.nodes[known].clock <= node.clock;
        if self.nodes.find(key).is_some_and(is_as_good) {
            return;
        }
        let (id, winner) = (self.nodes.add(key, node), self.question.winner);
        self.expanded.push(false);
        if self.mode == SearchMode::AgainstTheClock {
            return self.frontier.push(id, node.clock);
        }
        let haste = HASTE * LAST_PLIES.saturating_sub(self.question.plies_left(node.clock));
        let distance = position.distance(winner) + haste;
        self.frontier.push(id, distance + depth);
        if self.mode == SearchMode::Thorough {
            self.frontier.push_in_niches(id, distance + depth, distance, position.niches(winner));
        }
    }

    fn line_to(&self, parent: u32, last: Link<R::Step>) -> Vec<Link<R::Step>> {
        let origins = std::iter::successors(Some((parent, last)), |&(index, _)| self.expansions[index as usize].origin);
        let mut line: Vec<_> = origins.map(|(_, link)| link).collect();
        line.reverse();
        line
    }
}
