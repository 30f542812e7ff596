//! The ways in which one game could have come to what a board shows.

use super::games::{Games, NodeId, distinct};
use super::midway::{self, Midway};
use super::mishaps::attempted_move;
use super::seek::seek;
use crate::board::Sighting;
use crate::game::BadMove;
use crate::rules::{Circumstances, PartialMove, Scratch};
use crate::search::{Meter, Prospects, Stop};

/// With their positions, so many moves take under 100 MiB.
const MAX_KEPT_MOVES: usize = 100_000;

pub struct Explainer<'m, R: Prospects> {
    pub games: Games<R>,
    pub meter: Meter<'m>,
    /// The reading of the meter at which the search that is under way must stop.
    pub max_nodes: u64,
    pub max_gap: u32,
    pub allows_takebacks: bool,
}

impl<R: Prospects> Explainer<'_, R> {
    fn check(&mut self) -> Result<(), Stop> {
        self.meter.stop_at(self.max_nodes)
    }

    pub fn shows(&self, board: &Sighting, node: NodeId) -> bool {
        board.shows(&self.games.grid(node))
    }

    /// The nodes one move before any of these, if a move may be taken back.
    pub fn before(&self, nodes: &[NodeId]) -> Vec<NodeId> {
        if self.allows_takebacks { self.games.parents(nodes) } else { Vec::new() }
    }

    /// The nodes that show the board after exactly so many moves.
    pub fn after_moves(&mut self, from: NodeId, board: &Sighting, moves: u32) -> Result<Vec<NodeId>, Stop> {
        if self.games[from].ended_by.is_some() {
            return Ok(Vec::new());
        }
        let mut reached = Vec::new();
        'series: for series in seek(&self.games[from].position, board, moves, &mut self.meter, self.max_nodes)? {
            if self.games.len() >= MAX_KEPT_MOVES {
                return Err(Stop::Spent);
            }
            let mut node = from;
            for steps in series {
                if self.games[node].ended_by.is_some() {
                    continue 'series;
                }
                node = self.games.add(node, steps, &mut self.meter)?;
            }
            reached.push(node);
        }
        Ok(distinct(reached))
    }

    /// The nodes that show the board after the fewest moves that do, from `least` up to the gap.
    pub fn after_fewest(&mut self, from: NodeId, board: &Sighting, least: u32) -> Result<Vec<NodeId>, Stop> {
        for moves in least..=self.max_gap {
            let reached = self.after_moves(from, board, moves)?;
            if !reached.is_empty() {
                return Ok(reached);
            }
        }
        Ok(Vec::new())
    }

    /// The nodes that show the board once the last move is taken back, or another is made in its place.
    pub fn after_a_takeback(&mut self, node: NodeId, board: &Sighting) -> Result<Vec<NodeId>, Stop> {
        let mut reached = Vec::new();
        for parent in self.before(&[node]) {
            if self.shows(board, parent) {
                reached.push(parent);
            } else {
                reached.extend(self.after_moves(parent, board, 1)?);
            }
        }
        Ok(reached)
    }

    /// The nodes that show the board if the last move was caught before it was finished, and then frames were missed.
    pub fn after_an_unfinished_move(&mut self, node: NodeId, board: &Sighting) -> Result<Vec<NodeId>, Stop> {
        let (now, mut reached) = (self.games.grid(node), Vec::new());
        for parent in self.before(&[node]) {
            // What the unfinished move had taken off its squares has not come back.
            let before = self.games.grid(parent);
            let differences = board.differences(&before);
            if before.differences(&now).iter().any(|square| now.is_vacant(square) && differences.contains(square)) {
                reached.extend(self.after_moves(parent, board, 2)?);
            }
        }
        Ok(reached)
    }

    /// The nodes that show the board if some of the `passed` ones, which looked like lifted pieces, showed whole moves.
    /// A capture and a recapture can look like that.
    pub fn by_way_of(&mut self, passed: &[&Sighting], from: NodeId, board: &Sighting) -> Result<Vec<NodeId>, Stop> {
        let mut reached = Vec::new();
        for passed in passed {
            let mut next = self.after_fewest(from, passed, 2)?;
            for node in reached {
                if passed.shows_part_of(&self.games.grid(node)) {
                    next.push(node);
                }
                next.extend(self.after_fewest(node, passed, 1)?);
            }
            reached = distinct(next);
        }
        let mut ends = Vec::new();
        for node in reached {
            if self.shows(board, node) {
                ends.push(node);
            } else {
                ends.extend(self.after_fewest(node, board, 1)?);
            }
        }
        Ok(ends)
    }

    /// The latest of the nodes before this one that show the board.
    pub fn earlier(&mut self, node: NodeId, board: &Sighting) -> Result<Vec<NodeId>, Stop> {
        let mut nodes = self.before(&[node]);
        while !nodes.is_empty() && !nodes.iter().any(|&node| self.shows(board, node)) {
            self.meter.count_steps(nodes.len());
            self.check()?;
            nodes = self.before(&nodes);
        }
        nodes.retain(|&node| self.shows(board, node));
        Ok(nodes)
    }

    /// Whether the board shows pieces lifted or a part of a move: the next one, or one in place of the last.
    pub fn midway(&mut self, node: NodeId, board: &Sighting) -> Result<Option<Midway>, Stop> {
        for parent in self.before(&[node]) {
            if self.midway_from(parent, board)? == Some(Midway::OfAStep) {
                return Ok(Some(Midway::OfAStep));
            }
        }
        self.midway_from(node, board)
    }

    fn midway_from(&mut self, node: NodeId, board: &Sighting) -> Result<Option<Midway>, Stop> {
        if board.shows_part_of(&self.games.grid(node)) {
            return Ok(Some(Midway::OfAStep));
        }
        if self.games[node].ended_by.is_some() {
            return Ok(None);
        }
        let found = midway::of_some_step(&self.games[node].position.core, board, &mut self.meter);
        self.check().map(|()| found)
    }

    /// The move against the rules that the board shows, if it shows one.
    pub fn bad_move(&self, node: NodeId, board: &Sighting) -> Option<BadMove> {
        let text = attempted_move(&self.games.grid(node), board, R::SPEC)?;
        let (node, scratch) = (&self.games[node], &mut Scratch::default());
        let circumstances = Circumstances { ended_by: node.ended_by, ..Circumstances::on(self.games.size) };
        let judged = PartialMove::whole(&node.position.core, text.as_str().into(), circumstances, scratch, None);
        let violation = judged.err().filter(|violation| !violation.is_unreadable())?;
        Some(BadMove { text, violation })
    }
}
