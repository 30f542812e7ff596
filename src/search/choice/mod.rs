//! Which move is best? The answer is an opinion. docs/opponent.md has the method.

mod alpha_beta;
mod candidates;
mod level;
mod memo;
mod node;
mod ordering;
mod score;

use std::collections::HashSet;

use alpha_beta::Searcher;
use candidates::{Candidate, Lister, fill_in, sort};
pub use level::{Level, MAX_LEVEL};
use node::{Node, key_of};
pub use score::plies_to_the_end;
use score::{INFINITE, is_decisive};

use super::evaluation::Score;
use super::meter::{Meter, Stop};
use super::prospects::Prospects;
use super::question::Question;
use crate::budget::{Budget, Interrupted};
use crate::rules::Move;

/// What the side that is ahead takes off a move that brings an earlier position back.
const GOING_BACK: Score = 15;
/// In a game of long turns, so many beginnings are filled in.
const FILLED_TURNS: usize = 4;

/// What to choose, beside what a [`Question`] says of the game.
pub struct Wanted<'a, R: Prospects> {
    pub level: Level,
    /// How many moves need an exact score.
    pub count: usize,
    /// A move that needs one too.
    pub asked: Option<Vec<R::Step>>,
    /// The positions of the game that could stand again.
    pub earlier: Vec<&'a R>,
}

/// A move, and those that are expected to follow it.
pub struct Scored {
    pub score: Score,
    pub line: Vec<Move>,
}

pub struct Choice {
    /// The best first.
    pub best: Vec<Scored>,
    pub asked: Option<Scored>,
    pub depth: i32,
    pub nodes: u64,
}

/// Chooses for the side to move, in a game that is going on. If it is abandoned, it gives what it has so far.
pub fn choose<R: Prospects>(
    question: &Question<R>,
    wanted: Wanted<R>,
    budget: &mut Budget,
) -> Result<Choice, Interrupted> {
    let Wanted { level, count, asked, earlier } = wanted;
    let root = Node::new(question.position.clone(), question.clock);
    let searcher = Searcher::new(question, Meter::new(question.position, question.max_nodes, budget));
    let mut chooser = Chooser { root: &root, searcher, candidates: Vec::new(), max_depth: level.depth, depth: 0 };

    let is_ahead = question.position.evaluate() > 0;
    let stale: HashSet<_> = earlier.into_iter().filter(|_| is_ahead).map(key_of).collect();
    let bias = |key| level.misjudgement(key) - if stale.contains(&key) { GOING_BACK } else { 0 };
    let mut lister = Lister { root: &root, bias: &bias, reached: HashSet::new() };
    let asked = asked.and_then(|steps| lister.candidate(steps, &mut chooser.searcher));
    chooser.candidates.extend(asked.map(|asked| Candidate { is_asked: true, ..asked }));
    lister.add_moves(&mut chooser.candidates, &mut chooser.searcher);
    sort(&mut chooser.candidates);

    match chooser.run(count, question.max_nodes, &mut lister) {
        Ok(()) | Err(Interrupted::Abandoned) => Ok(chooser.choice(count)),
        Err(why) => Err(why),
    }
}

struct Chooser<'a, R: Prospects> {
    root: &'a Node<R>,
    searcher: Searcher<'a, R>,
    candidates: Vec<Candidate<R::Step>>,
    max_depth: i32,
    /// The depth of the candidates' scores.
    depth: i32,
}

impl<R: Prospects> Chooser<'_, R> {
    fn run(&mut self, count: usize, max_nodes: u64, lister: &mut Lister<R>) -> Result<(), Interrupted> {
        if !R::SPEC.countable {
            // A third of the nodes finds the best beginnings, a third at most fills them in, and the rest compares the turns.
            let kept = count.max(FILLED_TURNS);
            self.until(max_nodes / 3, |chooser| chooser.deepen(kept))?;
            let mut place = 0..;
            self.candidates.retain(|candidate| place.next() < Some(kept) || candidate.is_asked);
            self.until(max_nodes / 3 * 2, |chooser| chooser.fill_in_turns(lister))?;
        }
        self.until(max_nodes, |chooser| chooser.deepen(count))
    }

    /// Does the work, or as much of it as there are nodes for.
    fn until(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> Result<(), Stop>) -> Result<(), Interrupted> {
        self.searcher.node_limit = nodes;
        let done = work(self);
        sort(&mut self.candidates);
        super::meter::unless_spent(done)
    }

    fn fill_in_turns(&mut self, lister: &mut Lister<R>) -> Result<(), Stop> {
        for place in 0..self.candidates.len() {
            let mut steps = self.candidates[place].steps.clone();
            let filled = fill_in(self.root, &mut steps, &mut self.searcher);
            if let Some(mut turn) = lister.candidate(steps, &mut self.searcher) {
                // Until the two are searched, the longer turn is the better by the least amount.
                let beginning = &self.candidates[place];
                let inherited = beginning.score.map(|score| score + Score::from(!is_decisive(score)));
                turn.score = turn.score.filter(|&score| is_decisive(score)).or(inherited);
                turn.bias = beginning.bias;
                self.candidates.push(turn);
            }
            filled?;
        }
        Ok(())
    }

    /// Searches one ply deeper each time, until the best `count` are wins or losses that a deeper search would not hasten.
    fn deepen(&mut self, count: usize) -> Result<(), Stop> {
        for depth in 1..=self.max_depth {
            self.search_to(depth, count)?;
            let is_settled = |candidate: &Candidate<_>| {
                candidate.score.and_then(plies_to_the_end).is_some_and(|plies| plies as i32 + 2 <= depth)
            };
            if self.candidates.iter().take(count).all(is_settled) {
                break;
            }
        }
        Ok(())
    }

    /// If the nodes run out, the new scores are kept as long as the moves that were best before have theirs.
    fn search_to(&mut self, depth: i32, count: usize) -> Result<(), Stop> {
        let asked = self.candidates.iter().position(|candidate| candidate.is_asked);
        self.candidates[..=asked.unwrap_or(0)].rotate_right(1);
        let mut scores = Vec::new();
        let searched = self.score_each(depth, count, &mut scores);
        if searched.is_ok() || scores.len() >= count + usize::from(asked.is_some()) {
            scores.resize(self.candidates.len(), None);
            self.candidates.iter_mut().zip(scores).for_each(|(candidate, score)| candidate.score = score);
            self.depth = depth;
        }
        sort(&mut self.candidates);
        searched
    }

    fn score_each(&mut self, depth: i32, count: usize, scores: &mut Vec<Option<Score>>) -> Result<(), Stop> {
        let mut best: Vec<Score> = Vec::new();
        for candidate in &self.candidates {
            let to_beat = best.get(count - 1).copied().unwrap_or(-INFINITE);
            let floor = if is_decisive(to_beat) { to_beat } else { to_beat - candidate.bias };
            let score = self.searcher.above(&self.root.with_steps(&candidate.steps).ended(), depth - 1, floor)?;
            let score = (score > floor).then(|| candidate.biased(score));
            if let Some(score) = score {
                best.insert(best.partition_point(|&other| other >= score), score);
            }
            scores.push(score);
        }
        Ok(())
    }

    fn choice(&self, count: usize) -> Choice {
        let scored = |candidate: &Candidate<R::Step>| {
            let after = self.root.with_steps(&candidate.steps).ended();
            let answers = self.searcher.expected_line(after, (self.depth as usize).saturating_sub(1));
            let line = [&candidate.steps].into_iter().chain(&answers).map(|steps| R::whole_move(steps)).collect();
            Some(Scored { score: candidate.score?, line })
        };
        Choice {
            best: self.candidates.iter().take(count).filter_map(scored).collect(),
            asked: self.candidates.iter().find(|candidate| candidate.is_asked).and_then(scored),
            depth: self.depth,
            nodes: self.searcher.meter.nodes,
        }
    }
}
