//! What the games that fit have in common, and how they go on from there.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::iter::successors;

use super::games::{Games, NodeId, START, distinct};
use crate::rules::{Move, Rules};

pub const MAX_CANDIDATES: usize = 20;

type Children = BTreeMap<NodeId, Vec<(NodeId, Move)>>;

/// A series of moves from the point at which the games part.
struct Branch<'a> {
    /// The branch without its last move, and that move.
    after: Option<(usize, &'a Move)>,
    /// One series of moves may lead to several nodes.
    nodes: Vec<NodeId>,
}

/// The moves that all the games to these `ends` begin with, `most_certain` at most, and how the games go on from there.
/// It lists one more than `MAX_CANDIDATES` at most, and none if there is only one game and all of it is certain.
pub fn list<R: Rules>(games: &Games<R>, ends: &[NodeId], most_certain: usize) -> (Vec<Move>, Vec<Vec<Move>>) {
    if let [end] = *ends
        && games[end].is_unique
        && games[end].ply <= most_certain
    {
        return (games.moves_to(end), Vec::new());
    }
    let children = children_toward(games, ends);
    let is_an_end = |nodes: &[NodeId]| nodes.iter().any(|node| ends.contains(node));
    let (mut certain, mut nodes) = (Vec::new(), vec![START]);
    while !is_an_end(&nodes)
        && certain.len() < most_certain
        && let [(next_move, next)] = &moves_from(&nodes, &children)[..]
    {
        certain.push(Move::clone(next_move));
        nodes.clone_from(next);
    }

    // A generator gives the usual move first, such as promotion to a Queen. So the games that stray least from its
    // first choices are listed first. Among equals the latest branch goes on, so that each is followed to its end.
    let mut branches = vec![Branch { after: None, nodes }];
    let mut waiting = BinaryHeap::from([(Reverse(0), 0)]);
    let mut lines = Vec::new();
    while lines.len() <= MAX_CANDIDATES
        && let Some((Reverse(strayed), branch)) = waiting.pop()
    {
        if is_an_end(&branches[branch].nodes) {
            let back = successors(branches[branch].after, |&(earlier, _)| branches[earlier].after);
            let mut line: Vec<_> = back.map(|(_, next_move)| next_move.clone()).collect();
            line.reverse();
            lines.push(line);
        }
        for (place, (next_move, nodes)) in moves_from(&branches[branch].nodes, &children).into_iter().enumerate() {
            waiting.push((Reverse(strayed + place), branches.len()));
            branches.push(Branch { after: Some((branch, next_move)), nodes });
        }
    }
    (certain, if lines.iter().all(Vec::is_empty) { Vec::new() } else { lines })
}

/// Each move that goes on from these nodes, with the nodes after it, in the order in which they were found.
fn moves_from<'a>(nodes: &[NodeId], children: &'a Children) -> Vec<(&'a Move, Vec<NodeId>)> {
    let mut by_move: BTreeMap<&Move, Vec<NodeId>> = BTreeMap::new();
    for (child, next_move) in nodes.iter().flat_map(|node| &children[node]) {
        by_move.entry(next_move).or_default().push(*child);
    }
    let mut moves: Vec<_> = by_move.into_iter().map(|(next_move, nodes)| (next_move, distinct(nodes))).collect();
    moves.sort_by_key(|(_, nodes)| nodes[0]);
    moves
}

/// For each node on a way to one of the ends, the moves that go on toward one, with the nodes after them.
fn children_toward<R: Rules>(games: &Games<R>, ends: &[NodeId]) -> Children {
    let mut children: Children = ends.iter().map(|&end| (end, Vec::new())).collect();
    let mut waiting = ends.to_vec();
    while let Some(node) = waiting.pop() {
        for way in &games[node].ways {
            if !children.contains_key(&way.parent) {
                waiting.push(way.parent);
            }
            children.entry(way.parent).or_default().push((node, R::whole_move(&way.steps)));
        }
    }
    children
}
