//! The tree of a game in which one side must win within so many moves, walked step by step.

use foldhash::HashSet;

use crate::board::Color;
use crate::notation::MAX_COUNTER;
use crate::rules::{NoEffects, Progress, Rules};
use crate::search::key::Key;
use crate::search::meter::{Meter, Stop};
use crate::search::prospects::Prospects;
use crate::search::question::Question;

/// No line is followed for more steps than this, which keeps the stack small. Only turns of many steps can reach it.
const MAX_STEPS: u8 = 200;

/// A step, or `None` to end a turn that may end.
pub type Choice<S> = Option<S>;

/// A game that is going on, between two moves or within one.
#[derive(Clone)]
pub struct Node<R: Rules> {
    pub position: R,
    /// How many moves the winner may still finish.
    pub moves: u8,
    state: R::MoveState,
    /// Where the move stands, once it has begun.
    progress: Option<Progress>,
    /// Within a move, it is the clock as it would be after the move.
    clock: u32,
    /// How many steps have led here.
    steps: u8,
}

impl<R: Rules> Node<R> {
    pub fn root(question: &Question<R>, moves: u8) -> Self {
        let position = question.position.clone();
        Self { position, moves, state: R::MoveState::default(), progress: None, clock: question.clock, steps: 0 }
    }

    pub fn begins_move(&self) -> bool {
        self.progress.is_none()
    }

    pub fn may_end_move(&self) -> bool {
        self.progress == Some(Progress::MayEnd)
    }

    pub fn within(&self, moves: u8) -> Self {
        Self { moves, ..self.clone() }
    }
}

pub enum Reached<R: Rules> {
    /// The winner has won, with so many moves to spare.
    Won(u8),
    /// The game is over in another way, the defender may claim a draw, or the moves are used up.
    Lost,
    Node(Node<R>),
}

pub struct Tree<'a, R> {
    pub winner: Color,
    pub meter: Meter<'a>,
    pub max_nodes: u64,
    clock_limit: u32,
    /// From this clock on, the limit is within reach of the longest line.
    clock_matters_from: u32,
    barred: HashSet<&'a R>,
    /// Whether a check stands already at the root, so that any first move could mate.
    has_ignored_check: bool,
}

impl<'a, R: Prospects> Tree<'a, R> {
    pub fn new(question: &Question<'a, R>, within: u8, meter: Meter<'a>, max_nodes: u64) -> Self {
        let clock_limit = if question.clock_limit == 0 { u32::MAX } else { question.clock_limit };
        let clock_matters_from = clock_limit.saturating_sub(2 * u32::from(within) + 1);
        let barred = question.barred.iter().copied().collect();
        let has_ignored_check = question.position.has_ignored_check();
        Self { winner: question.winner, meter, max_nodes, clock_limit, clock_matters_from, barred, has_ignored_check }
    }

    pub fn is_attack(&self, node: &Node<R>) -> bool {
        node.position.side() == self.winner
    }

    /// Nodes with one key have the same wins, whatever the line to them. A shortest win never repeats a position of its
    /// own, so only the game's earlier positions can draw it, and they are the same in every line.
    pub fn key(&self, node: &Node<R>) -> Key {
        let clock = if node.clock >= self.clock_matters_from { node.clock } else { u32::MAX };
        Key::of(&(&node.position, &node.state, node.progress.map(|progress| progress as u8), clock))
    }

    /// Lists the steps that are worth trying. The winner's last move is spent only on those that could win.
    pub fn list(&mut self, node: &Node<R>, steps: &mut Vec<R::Step>) -> Result<(), Stop> {
        steps.clear();
        if node.moves == 1 && self.is_attack(node) && !(self.has_ignored_check && node.steps == 0) {
            node.position.finishing_steps(&node.state, steps);
        } else {
            node.position.steps(&node.state, steps);
        }
        self.meter.count_listing(steps.len());
        if node.steps >= MAX_STEPS { Err(Stop::Spent) } else { self.meter.stop_at(self.max_nodes) }
    }

    /// The same steps, after the choice of ending the turn if there is one.
    pub fn choices(&mut self, node: &Node<R>) -> Result<Vec<Choice<R::Step>>, Stop> {
        let mut steps = Vec::new();
        self.list(node, &mut steps)?;
        Ok(node.may_end_move().then_some(None).into_iter().chain(steps.into_iter().map(Some)).collect())
    }

    pub fn after(&mut self, node: &Node<R>, choice: Choice<R::Step>) -> Reached<R> {
        self.meter.count_step();
        let mut next = Node { steps: node.steps + 1, ..node.clone() };
        if let Some(step) = choice {
            let applied = next.position.apply(&mut next.state, step, &mut NoEffects);
            let ticked = (node.clock + u32::from(node.begins_move())).min(MAX_COUNTER);
            next.clock = if applied.resets_clock { 0 } else { ticked };
            if applied.progress != Progress::Ended {
                next.progress = Some(applied.progress);
                return Reached::Node(next);
            }
        }
        next.moves -= u8::from(self.is_attack(node));
        next.position.end_move();
        (next.state, next.progress) = (R::MoveState::default(), None);

        if next.moves == 0 && (self.is_attack(&next) || !next.position.may_have_only_losing_moves()) {
            return if next.position.has_won(self.winner) { Reached::Won(0) } else { Reached::Lost };
        }
        match next.position.board_outcome() {
            Some(ending) if ending.winner == Some(self.winner) => Reached::Won(next.moves),
            Some(_) => Reached::Lost,
            None if next.clock >= self.clock_limit || self.barred.contains(&next.position) => Reached::Lost,
            None => Reached::Node(next),
        }
    }
}
