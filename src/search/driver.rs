//! A best-first search. If it runs out of positions, there is no win.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::key::Key;
use super::prospects::Prospects;
use super::question::{Answer, Link, Question};
use super::tree::{Node, Tree};
use crate::budget::{Budget, Interrupted};
use crate::rules::{NoEffects, Progress, Reason};

const EXHAUSTED: Reason = Reason("unwinnable_exhausted");
/// Half of what a search may hold, since its lists grow by doubling.
const MAX_BYTES: usize = 48 << 20;

/// Returns the answer, and how many nodes it took.
pub fn search<R: Prospects>(
    question: &Question<R>,
    budget: &mut Budget,
) -> Result<(Answer<R::Step>, u64), Interrupted> {
    let &Question { position, winner, clock, clock_limit, max_nodes, .. } = question;
    if let Some(reason) = position.proof(winner) {
        return Ok((Answer::Proof(reason), 0));
    }
    let mut tree = Tree::new();
    for barred in &question.barred {
        tree.add(Node { key: Key::of(barred), origin: None, clock: 0 });
    }
    let root = tree.add(Node { key: Key::of(position), origin: None, clock });
    let mut open = vec![(root, position.clone(), R::MoveState::default(), 0)];
    let mut queue = BinaryHeap::from([(Reverse(0), 0)]);
    let (mut steps, mut nodes, mut cut_short) = (Vec::new(), 0, false);
    while let Some((_, index)) = queue.pop() {
        let (id, position, state, depth) = open[index].clone();
        let begins_move = tree.node(id).origin.is_none_or(|(_, link)| link.ends_move);
        if begins_move && (position.ending().is_some() || position.proof(winner).is_some()) {
            continue;
        }
        steps.clear();
        position.steps(&state, &mut steps);
        budget.spend(steps.len() as u64 * position.move_cost())?;
        for &step in &steps {
            if nodes == max_nodes || tree.bytes() + size_of_val(&open[..]) > MAX_BYTES {
                return Ok((Answer::Unknown, nodes));
            }
            nodes += 1;
            let (mut after, mut state) = (position.clone(), state.clone());
            let applied = after.apply(&mut state, step, &mut NoEffects);
            let clock = if applied.resets_clock { 0 } else { tree.node(id).clock.saturating_add(begins_move.into()) };
            for ends_move in [true, false] {
                if applied.progress == if ends_move { Progress::MustGoOn } else { Progress::Ended } {
                    continue;
                }
                let (mut after, link) = (after.clone(), Link { step, ends_move });
                if ends_move {
                    after.end_move();
                    if after.has_won(winner) {
                        return Ok((Answer::Line([tree.line_to(id), vec![link]].concat()), nodes));
                    }
                    if clock_limit != 0 && clock >= clock_limit {
                        cut_short = true;
                        continue;
                    }
                }
                let key = if ends_move { Key::of(&after) } else { Key::of(&(&after, &state)) };
                if tree.find(key).is_none() {
                    let child = tree.add(Node { key, origin: Some((id, link)), clock });
                    queue.push((Reverse(4 * after.distance(winner) + depth + u32::from(!ends_move)), open.len()));
                    open.push((child, after, if ends_move { Default::default() } else { state.clone() }, depth + 1));
                }
            }
        }
    }
    Ok((if cut_short { Answer::Unknown } else { Answer::Proof(EXHAUSTED) }, nodes))
}
