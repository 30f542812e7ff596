//! Follows a game through frames that may each be wrong. A game costs the squares in which the frames disagree with it,
//! and a little for each move. The cheapest few are kept.

use std::iter::successors;

use super::explain::Explainer;
use super::games::{Games, NodeId};
use super::nearest::nearest_moves;
use super::observation::{BoardStatus, BoardVerdict};
use crate::board::{Sees, Sighting};
use crate::game::Position;
use crate::search::{Prospects, Stop};

type Cost = u32;

const WRONG_SQUARE: Cost = 10;
/// A frame with so many wrong squares is garbage. It costs every game the same, and so counts for nothing.
const GARBAGE: u32 = 9;
/// Less than the two squares that it explains, and more than one.
const MOVE: Cost = 12;
const FURTHER_STEP: Cost = 1;
const TAKEBACK: Cost = 32;
/// A move is certain once every game within this of the best has it. One clean frame is not enough, and two are.
const SURE_LEAD: Cost = 25;
/// Two games that reach one position can never be told apart again. Both count, unless one is a whole square behind.
const TIE: Cost = WRONG_SQUARE;
const MARGIN: Cost = 45;
const WIDTH: usize = 10;
/// So many moves are tried as the first of several between two frames.
const FIRST_MOVES: usize = 6;
/// For so many frames, the last move may still turn out to have been another.
const SECOND_THOUGHTS: usize = 6;

fn cost_of(wrong_squares: u32) -> Cost {
    WRONG_SQUARE * wrong_squares.min(GARBAGE)
}

fn cost_of_a_move(steps: u32) -> Cost {
    MOVE + FURTHER_STEP * (steps - 1)
}

#[derive(Clone, Copy)]
struct Reading {
    node: NodeId,
    cost: Cost,
    /// Its place in `Camera::trails`.
    trail: usize,
}

/// Where a reading stood at one frame.
#[derive(Clone, Copy)]
struct Trail {
    node: NodeId,
    cost: Cost,
    /// The same for the frame before.
    earlier: Option<usize>,
}

/// A reading as it would be after the next frame.
struct Candidate<R> {
    reading: Reading,
    /// The position after each move that it makes from `reading.node`.
    moves: Vec<Position<R>>,
    /// How many of the latest frames show the position after those.
    frames: usize,
}

pub struct Camera<'a, R: Prospects> {
    pub explainer: Explainer<'a, R>,
    /// The likeliest first.
    readings: Vec<Reading>,
    trails: Vec<Trail>,
}

impl<'a, R: Prospects> Camera<'a, R> {
    pub fn new(explainer: Explainer<'a, R>, present: NodeId) -> Self {
        let trails = vec![Trail { node: present, cost: 0, earlier: None }];
        Self { explainer, readings: vec![Reading { node: present, cost: 0, trail: 0 }], trails }
    }

    fn games(&self) -> &Games<R> {
        &self.explainer.games
    }

    /// Follows the last of the frames, having followed the others. If it stops, nothing has changed.
    pub fn follow(&mut self, frames: &[Sighting]) -> Result<(), Stop> {
        let Some(frame) = frames.last() else { return Ok(()) };
        let best = self.readings[0];
        // Only the best is taken back, since the others are still alive in their own right.
        let taken_back = self.explainer.before(&[best.node]).into_iter();
        let taken_back: Vec<_> = taken_back.map(|node| Reading { node, cost: best.cost + TAKEBACK, ..best }).collect();
        let (mut candidates, mut least) = (Vec::new(), Cost::MAX - MARGIN);
        for reading in [self.readings.clone(), taken_back].concat() {
            if reading.cost <= least + MARGIN {
                self.add_candidates(reading, frame, &mut candidates, &mut least)?;
            }
        }
        self.add_second_thoughts(frames, &mut candidates)?;
        candidates.sort_by_key(|candidate| candidate.reading.cost);
        self.readings = self.keep_the_cheapest(candidates)?;
        Ok(())
    }

    /// The frame that first showed a turn of many steps may have hidden some, and the true turn was then not found.
    /// So the best reading's last move is sought again from the latest frame, and held against all the frames since.
    fn add_second_thoughts(&mut self, frames: &[Sighting], candidates: &mut Vec<Candidate<R>>) -> Result<(), Stop> {
        let (best, shown) = (self.readings[0], self.frames_since_the_last_move());
        let Some(trail) = self.trail_of(&best).nth(shown).filter(|_| shown < SECOND_THOUGHTS) else { return Ok(()) };
        let (Trail { node, cost, .. }, frames) = (self.trails[trail], &frames[frames.len() - shown - 1..]);
        let Explainer { games, meter, max_nodes, .. } = &mut self.explainer;
        if games[node].ended_by.is_some() || frames[shown].shows(&games.grid(best.node)) {
            return Ok(());
        }
        for next in nearest_moves(&games[node].position, &frames[shown], meter, *max_nodes)? {
            let grid = next.after.core.grid();
            let of_frames: Cost = frames.iter().map(|frame| cost_of(frame.differences(&grid).len())).sum();
            let reading = Reading { node, cost: cost + cost_of_a_move(next.steps) + of_frames, trail };
            candidates.push(Candidate { reading, moves: vec![next.after], frames: frames.len() });
        }
        Ok(())
    }

    /// How many frames the best reading has stood still for, up to `SECOND_THOUGHTS`.
    fn frames_since_the_last_move(&self) -> usize {
        let best = &self.readings[0];
        self.trail_of(best).take(SECOND_THOUGHTS).take_while(|&trail| self.trails[trail].node == best.node).count()
    }

    /// The reading as it stands, and after the moves that bring it nearer to the frame. `least` is the cost of the cheapest candidate.
    fn add_candidates(
        &mut self,
        reading: Reading,
        frame: &Sighting,
        candidates: &mut Vec<Candidate<R>>,
        least: &mut Cost,
    ) -> Result<(), Stop> {
        let Explainer { games, meter, max_nodes, max_gap, .. } = &mut self.explainer;
        let mut add = |cost: Cost, wrong: u32, moves| {
            let reading = Reading { cost: cost + cost_of(wrong), ..reading };
            candidates.push(Candidate { reading, moves, frames: 1 });
            reading.cost
        };
        let wrong = frame.differences(&games.grid(reading.node)).len();
        *least = add(reading.cost, wrong, Vec::new()).min(*least);
        let mut series =
            if games[reading.node].ended_by.is_none() { vec![(wrong, reading.cost, Vec::new())] } else { Vec::new() };
        for _ in 0..*max_gap {
            let mut longer = Vec::new();
            for (wrong_before, cost, moves) in series {
                // Several moves at once are dear to look for, and can be caught up on at the next frame. So they must be able to lead.
                if cost + MOVE > *least + if moves.is_empty() { MARGIN } else { 0 } {
                    continue;
                }
                let from = moves.last().unwrap_or(&games[reading.node].position);
                for next in nearest_moves(from, frame, meter, *max_nodes)? {
                    let cost = cost + cost_of_a_move(next.steps);
                    let longer_moves = [&moves[..], &[next.after]].concat();
                    // A second move must explain something, and no move explains garbage.
                    if next.wrong < GARBAGE && (moves.is_empty() || next.wrong < wrong_before) {
                        *least = add(cost, next.wrong, longer_moves.clone()).min(*least);
                    }
                    longer.push((next.wrong, cost, longer_moves));
                }
            }
            let goes_on = |moves: &[Position<R>]| moves.last().is_some_and(|last| last.core.board_outcome().is_none());
            longer.retain(|(wrong, _, moves)| (1..2 * GARBAGE).contains(wrong) && goes_on(moves));
            longer.sort_by_key(|&(wrong, ..)| wrong);
            longer.truncate(FIRST_MOVES);
            series = longer;
        }
        Ok(())
    }

    /// `candidates` are in order of cost. Those that come to one position go on as one.
    fn keep_the_cheapest(&mut self, candidates: Vec<Candidate<R>>) -> Result<Vec<Reading>, Stop> {
        let (mut kept, least) = (Vec::<Reading>::new(), candidates[0].reading.cost);
        for Candidate { reading, moves, frames } in
            candidates.into_iter().take_while(|it| it.reading.cost <= least + MARGIN)
        {
            let from = &self.games()[reading.node];
            let (core, ply) = (&moves.last().unwrap_or(&from.position).core, from.ply + moves.len());
            let twin = kept.iter().find(|other| self.games()[other.node].position.core == *core).copied();
            // A twin with another count of moves has gone to and fro, which is just what noise looks like.
            let ties = |twin: Reading| reading.cost < twin.cost + TIE && self.games()[twin.node].ply == ply;
            if !twin.map_or(kept.len() < WIDTH, ties) {
                continue;
            }
            match (self.play(reading.node, &moves)?, twin) {
                (Some(node), Some(twin)) => self.explainer.games.join(twin.node, node),
                (Some(node), None) => kept.push(self.with_a_trail(Reading { node, ..reading }, frames)),
                (None, _) => {}
            }
        }
        // A draw may have ended the game before each of the moves, and standing still have been too dear.
        if kept.is_empty() {
            kept.push(self.with_a_trail(self.readings[0], 1));
        }
        Ok(kept)
    }

    /// The reading, once it has stood where it is for so many more frames.
    fn with_a_trail(&mut self, mut reading: Reading, frames: usize) -> Reading {
        for _ in 0..frames {
            self.trails.push(Trail { node: reading.node, cost: reading.cost, earlier: Some(reading.trail) });
            reading.trail = self.trails.len() - 1;
        }
        reading
    }

    /// Adds the moves to the games, each in every way that leads to its position. `None` if a draw ends the game first.
    fn play(&mut self, mut node: NodeId, moves: &[Position<R>]) -> Result<Option<NodeId>, Stop> {
        for after in moves {
            // The games would merge any twins, where only those that tie may be.
            self.explainer.games.open_only(std::iter::empty());
            let reached = self.explainer.after_moves(node, &Sighting::new(&after.core.grid(), Sees::Pieces), 1)?;
            let Some(next) = reached.into_iter().find(|&next| self.games()[next].position.core == after.core) else {
                return Ok(None);
            };
            node = next;
        }
        Ok(Some(node))
    }

    /// The places in `trails` of a reading, from the latest frame back to before the first.
    fn trail_of(&self, reading: &Reading) -> impl Iterator<Item = usize> {
        successors(Some(reading.trail), |&trail| self.trails[trail].earlier)
    }

    /// The nodes in which the likely games end, the likeliest first.
    pub fn ends(&self) -> Vec<NodeId> {
        let best = &self.readings[0];
        let likely = self.readings.iter().filter(|reading| reading.cost < best.cost + SURE_LEAD);
        // No frame has borne out a move that the latest one was the first to show.
        let before = self.trail_of(best).nth(1).map(|trail| self.trails[trail].node);
        let before = before.filter(|&node| self.games()[node].ply < self.games()[best.node].ply);
        likely.map(|reading| reading.node).chain(before).collect()
    }

    /// What the likeliest game makes of each frame that was followed.
    pub fn verdicts(&self, frames: &[Sighting]) -> Vec<BoardVerdict> {
        let mut nodes: Vec<_> = self.trail_of(&self.readings[0]).map(|trail| self.trails[trail].node).collect();
        nodes.reverse();
        let verdict = |(pair, frame): (&[NodeId], &Sighting)| {
            let differs = frame.differences(&self.games().grid(pair[1]));
            let status = match pair {
                _ if differs.len() >= GARBAGE => BoardStatus::Unknown,
                [before, now] if before == now => BoardStatus::Unchanged,
                [before, now] if self.games()[*before].ply < self.games()[*now].ply => BoardStatus::Moved,
                _ => BoardStatus::Takeback,
            };
            BoardVerdict { differs, ..BoardVerdict::of(status) }
        };
        nodes.windows(2).zip(frames).map(verdict).collect()
    }

    /// How many frames every reading has taken alike, and where they all stood then, at most `most_plies` into the game.
    /// Those of the last move are not among them while it may still be sought again.
    pub fn settled(&self, most_plies: usize) -> (usize, NodeId) {
        let open = Some(self.frames_since_the_last_move()).filter(|&shown| shown < SECOND_THOUGHTS).unwrap_or(1);
        let mut trails: Vec<_> = self.readings.iter().map(|reading| self.trail_of(reading).skip(open)).collect();
        let mut frames = self.trail_of(&self.readings[0]).skip(open).count();
        while let Some(places) = trails.iter_mut().map(Iterator::next).collect::<Option<Vec<_>>>() {
            let node = self.trails[places[0]].node;
            frames -= 1;
            if places.iter().all(|&place| place == places[0]) && self.games()[node].ply <= most_plies {
                return (frames, node);
            }
        }
        (0, self.trails[0].node)
    }
}
