//! The whole moves among which the player chooses. Where a turn has billions of forms, it builds a few good ones.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::alpha_beta::Searcher;
use super::node::Node;
use super::score::{INFINITE, is_decisive};
use crate::rules::Progress;
use crate::search::{Prospects, Score, Stop};

/// Of the steps that only prepare a move, such as a crowning or a shot, so many are followed up at a time.
const BEAM: usize = 4;
/// No move is prepared by more steps than this.
const MAX_PREPARING_STEPS: usize = 8;

#[derive(Clone)]
pub struct Candidate<S> {
    pub steps: Vec<S>,
    /// With the bias. `None` where it is only known to be below the scores that are wanted.
    pub score: Option<Score>,
    /// What is added to the search's score, unless that is a win, a loss or a draw.
    pub bias: Score,
    /// Whether it is the move that the caller asked about.
    pub is_asked: bool,
}

impl<S> Candidate<S> {
    pub fn biased(&self, score: Score) -> Score {
        if score == 0 || is_decisive(score) { score } else { score + self.bias }
    }
}

/// Puts the best first, and keeps the order of the rest.
pub fn sort<S>(candidates: &mut [Candidate<S>]) {
    candidates.sort_by_key(|candidate| Reverse(candidate.score));
}

/// Makes candidates, and knows which positions they lead to.
pub struct Lister<'a, R: Prospects> {
    pub root: &'a Node<R>,
    /// The bias for the move that leads to a key.
    pub bias: &'a dyn Fn(u64) -> Score,
    pub reached: HashSet<u64>,
}

impl<R: Prospects> Lister<'_, R> {
    /// The move with its score at first sight, unless another has led to the same position.
    pub fn candidate(&mut self, steps: Vec<R::Step>, searcher: &mut Searcher<R>) -> Option<Candidate<R::Step>> {
        let after = self.root.with_steps(&steps).ended();
        let key = after.key();
        let mut candidate = Candidate { steps, score: None, bias: (self.bias)(key), is_asked: false };
        candidate.score = Some(candidate.biased(searcher.at_first_sight(&after)));
        self.reached.insert(key).then_some(candidate)
    }

    /// Adds the moves as far as their steps are worth a search. There is one at least, however few the nodes.
    pub fn add_moves(&mut self, candidates: &mut Vec<Candidate<R::Step>>, searcher: &mut Searcher<R>) {
        let mut beam = vec![Vec::new()];
        for _ in 0..=MAX_PREPARING_STEPS {
            let mut prepared = Vec::new();
            for beginning in beam {
                let node = self.root.with_steps(&beginning);
                for step in searcher.list(&node) {
                    if searcher.meter.is_spent() && !candidates.is_empty() {
                        return;
                    }
                    let (child, steps) = (node.child(step), [&beginning[..], &[step]].concat());
                    if child.is_in_a_move() {
                        searcher.meter.count_step();
                        prepared.push((child.position.evaluate(), steps.clone()));
                    }
                    if child.progress != Progress::MustGoOn {
                        candidates.extend(self.candidate(steps, searcher));
                    }
                }
            }
            prepared.sort_by_key(|&(score, _)| Reverse(score));
            beam = prepared.into_iter().take(BEAM).map(|(_, steps)| steps).collect();
        }
    }
}

/// Adds to a turn, one by one, the steps that improve it against the enemy's most damaging answers.
pub fn fill_in<R: Prospects>(root: &Node<R>, turn: &mut Vec<R::Step>, searcher: &mut Searcher<R>) -> Result<(), Stop> {
    let mut node = root.with_steps(turn);
    let mut best = searcher.above(&node.clone().ended(), 0, -INFINITE)?;
    while node.progress == Progress::MayEnd {
        let (mut legal, mut improving) = (searcher.list(&node), Vec::new());
        for &step in &legal {
            improving.push((searcher.above(&node.with_steps(&[step]).ended(), 0, best)?, step));
        }
        improving.retain(|&(score, _)| score > best);
        improving.sort_by_key(|&(score, _)| Reverse(score));
        let length = turn.len();
        // Each was good by itself, and is tried again beside those that have been taken.
        for (_, step) in improving {
            if legal.contains(&step) {
                let next = node.with_steps(&[step]);
                let score = searcher.above(&next.clone().ended(), 0, best)?;
                if score > best {
                    turn.push(step);
                    (legal, node, best) = (searcher.list(&next), next, score);
                }
            }
        }
        if turn.len() == length {
            break;
        }
    }
    Ok(())
}
