//! Alpha-beta over steps, so that one search serves moves of one step and of several.
//! A score is for the side whose turn it is at that node.

use super::memo::{Bound, Entry, Memo};
use super::node::{Node, key_of};
use super::ordering::{Ordering, gaining};
use super::score::{INFINITE, MAX_EVALUATION, WIN, is_decisive};
use crate::rules::Progress;
use crate::search::{Meter, Prospects, Question, Score, Stop};

/// No line is followed further, in plies.
const MAX_PLIES: usize = 96;
/// The most steps that may prepare a move, such as a crowning and a shot. Their orders grow too fast beyond that.
const MAX_PREPARING_STEPS: usize = 2;
/// Near the leaves, a quiet move is taken to change the evaluation by no more than this for each ply.
const SWING: Score = 100;
/// Past the depth, a side answers threats for so many plies, and captures for so many.
const ANSWERING_PLIES: u32 = 4;
const CAPTURING_PLIES: u32 = 10;
/// Past the depth, only so many of the most damaging steps are tried.
const DAMAGING_STEPS: usize = 3;

pub struct Searcher<'a, R: Prospects> {
    pub meter: Meter<'a>,
    /// The search stops when the meter has reached this.
    pub node_limit: u64,
    memo: Memo,
    ordering: Ordering<R>,
    /// The keys of the root and of the positions since, between moves.
    path: Vec<u64>,
    /// The keys of the positions that would draw by repetition, sorted.
    barred: Vec<u64>,
    clock_limit: u32,
}

impl<'a, R: Prospects> Searcher<'a, R> {
    pub fn new(question: &Question<R>, meter: Meter<'a>) -> Self {
        let mut barred: Vec<_> = question.barred.iter().map(|&position| key_of(position)).collect();
        barred.sort_unstable();
        Self {
            meter,
            node_limit: question.max_nodes,
            memo: Memo::for_nodes(question.max_nodes),
            ordering: Ordering::new(MAX_PLIES + 2),
            path: vec![key_of(question.position)],
            barred,
            clock_limit: question.clock_limit,
        }
    }

    /// The score of a root move for the side that made it, with nothing searched.
    pub fn at_first_sight(&mut self, after: &Node<R>) -> Score {
        self.meter.count_step();
        -self.outcome(after).or_else(|| self.is_drawn(after, after.key()).then_some(0)).unwrap_or(self.evaluate(after))
    }

    /// The same after a search of so many more plies. It is exact if it is above `floor`.
    pub fn above(&mut self, after: &Node<R>, depth: i32, floor: Score) -> Result<Score, Stop> {
        if floor > -INFINITE {
            let score = -self.search(after, depth, -floor - 1, -floor)?;
            if score <= floor {
                return Ok(score);
            }
        }
        Ok(-self.search(after, depth, -INFINITE, -floor)?)
    }

    /// The moves that the search expects from here, as far as its table still knows them.
    pub fn expected_line(&self, mut node: Node<R>, plies: usize) -> Vec<Vec<R::Step>> {
        let (mut line, mut steps) = (Vec::new(), Vec::new());
        while line.len() < plies
            && let Some(place) = self.memo.get(node.key(), 0).and_then(|entry| entry.best)
            && let Some(&step) = node.steps().get(usize::from(place))
        {
            steps.push(step);
            node = node.child(step);
            if !node.is_in_a_move() {
                line.push(std::mem::take(&mut steps));
            }
        }
        line
    }

    pub fn list(&mut self, node: &Node<R>) -> Vec<R::Step> {
        let steps = node.steps();
        self.meter.count_steps(steps.len() / R::LISTED_STEPS_PER_NODE);
        steps
    }

    fn search(&mut self, node: &Node<R>, depth: i32, alpha: Score, beta: Score) -> Result<Score, Stop> {
        self.count_node()?;
        let key = node.key();
        if let Some(score) = self.ending(node, key) {
            return Ok(score);
        }
        if depth <= 0 || self.path.len() >= MAX_PLIES / 2 {
            return self.quiesce(node, 0, alpha, beta);
        }
        self.on_the_path(node, key, |searcher| searcher.search_steps(node, key, depth, alpha, beta))
    }

    fn search_steps(&mut self, node: &Node<R>, key: u64, depth: i32, alpha: Score, beta: Score) -> Result<Score, Stop> {
        let (ply, is_main_line) = (self.path.len(), beta - alpha > 1);
        let known = self.memo.get(key, ply);
        if let Some(score) = known.filter(|_| !is_main_line).and_then(|entry| entry.settles(depth, alpha, beta)) {
            return Ok(score);
        }
        let is_pressed = node.position.is_pressed();
        let may_prune = !is_main_line && !is_pressed && !is_decisive(beta);
        let may_pass = may_prune && !node.is_in_a_move() && node.position.has_spare_move();
        if may_pass && let Some(score) = self.without_moving(node, depth, beta)? {
            return Ok(score);
        }

        let steps = self.list(node);
        let mut best = match node.progress {
            Progress::MayEnd => -self.search(&node.clone().ended(), depth - 1, -beta, -alpha)?,
            _ if steps.is_empty() => return Ok(self.when_stuck(node)),
            _ => -INFINITE,
        };
        let mut best_place = known.and_then(|entry| entry.best).map(usize::from);
        let mut ranked = self.ordering.rank(&node.position, &steps, ply, best_place);
        let (mut tried, mut quiet_failures) = (0, Vec::new());
        while best < beta
            && let Some(next) = ranked.pop()
        {
            if may_prune && next.is_unpromising() && tried > 3 + 2 * depth * depth && !is_decisive(best) {
                break;
            }
            let step = steps[next.place()];
            let child = node.child(step);
            if child.steps_taken > MAX_PREPARING_STEPS {
                continue;
            }
            // A threat is searched a ply deeper, and a late step with nothing for it less deep.
            let (depth_for_it, reduction) = match () {
                () if child.position.is_pressed() => (depth + i32::from(next.gain.is_none_or(|gain| gain >= 0)), 0),
                () if is_pressed || !next.is_unpromising() => (depth, 0),
                () => (depth, late_reduction(depth, tried, is_main_line)),
            };
            let floor = alpha.max(best);
            let mut score = INFINITE;
            if reduction > 0 {
                score = self.search_child(&child, depth_for_it - reduction, floor, floor + 1)?;
            }
            if score > floor && tried > 0 && is_main_line {
                score = self.search_child(&child, depth_for_it, floor, floor + 1)?;
            }
            if score > floor {
                score = self.search_child(&child, depth_for_it, floor, beta)?;
            }
            tried += 1;
            best = best.max(score);
            if score > floor {
                best_place = Some(next.place());
            }
            match next.gain {
                None if score >= beta => self.ordering.reward(&node.position, step, &quiet_failures, ply, depth),
                None => quiet_failures.push(step),
                Some(_) => {}
            }
        }

        let bound = match best {
            _ if best >= beta => Bound::AtLeast,
            _ if best > alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        let best_place = best_place.and_then(|place| place.try_into().ok());
        self.memo.put(key, ply, Entry { score: best as i16, bound, depth: depth as i8, best: best_place });
        Ok(best)
    }

    /// The score for the side that took the step. A move uses up a ply only once it has ended.
    fn search_child(&mut self, child: &Node<R>, depth: i32, alpha: Score, beta: Score) -> Result<Score, Stop> {
        if child.is_in_a_move() {
            self.search(child, depth, alpha, beta)
        } else {
            Ok(-self.search(child, depth - 1, -beta, -alpha)?)
        }
    }

    /// A score of `beta` or more, if the side to move is so far ahead that it would have it even after a pass.
    fn without_moving(&mut self, node: &Node<R>, depth: i32, beta: Score) -> Result<Option<Score>, Stop> {
        let standing = self.evaluate(node);
        if depth <= 4 && standing - SWING * depth >= beta {
            return Ok(Some(standing));
        }
        if depth < 2 || standing < beta {
            return Ok(None);
        }
        let after_a_pass = self.search_child(&node.clone().ended(), depth - 3 - depth / 4, beta - 1, beta)?;
        Ok((after_a_pass >= beta).then_some(beta))
    }

    /// Follows captures until the position is quiet. `past` is how many plies the line is past its depth.
    fn quiesce(&mut self, node: &Node<R>, past: u32, alpha: Score, beta: Score) -> Result<Score, Stop> {
        let must_answer = past < ANSWERING_PLIES && node.position.is_pressed();
        let mut best = match node.progress {
            Progress::MayEnd => self.quiesce_child(&node.clone().ended(), past, alpha, beta)?,
            _ if must_answer => -INFINITE,
            _ => self.evaluate(node),
        };
        if best >= beta || past >= CAPTURING_PLIES || node.steps_taken > MAX_PREPARING_STEPS {
            return Ok(best);
        }
        let (standing, steps) = (best, self.list(node));
        if steps.is_empty() && !node.is_in_a_move() {
            return Ok(self.outcome(node).unwrap_or(0));
        }
        let (mut ranked, width) = match must_answer {
            true => (self.ordering.rank(&node.position, &steps, self.path.len(), None), steps.len()),
            false => (gaining(&node.position, &steps), DAMAGING_STEPS),
        };
        for next in std::iter::from_fn(|| ranked.pop()).take(width) {
            let is_too_little = !must_answer && next.gain.is_some_and(|gain| standing + gain + 2 * SWING <= alpha);
            // One answer that holds is enough, unless a capture does better.
            let is_answered = next.gain.is_none() && !is_decisive(best);
            if best >= beta || is_too_little || is_answered {
                break;
            }
            best = best.max(self.quiesce_child(&node.child(steps[next.place()]), past, alpha.max(best), beta)?);
        }
        Ok(best)
    }

    fn quiesce_child(&mut self, child: &Node<R>, past: u32, alpha: Score, beta: Score) -> Result<Score, Stop> {
        self.count_node()?;
        if child.is_in_a_move() {
            return self.quiesce(child, past, alpha, beta);
        }
        // Captures repeat nothing, so the path only counts the ply.
        self.path.push(0);
        let ending = if child.position.ends_only_if_stuck() { None } else { self.outcome(child) };
        let score = ending.map_or_else(|| self.quiesce(child, past + 1, -beta, -alpha), Ok);
        self.path.pop();
        Ok(-score?)
    }

    fn on_the_path<T>(&mut self, node: &Node<R>, key: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let length = self.path.len();
        if !node.is_in_a_move() {
            self.path.push(key);
        }
        let found = search(self);
        self.path.truncate(length);
        found
    }

    fn count_node(&mut self) -> Result<(), Stop> {
        self.meter.count_step();
        self.meter.stop_at(self.node_limit)
    }

    /// The score of a game that is over, as far as that shows without listing the steps.
    fn ending(&self, node: &Node<R>, key: u64) -> Option<Score> {
        match () {
            () if node.is_in_a_move() => None,
            () if self.is_drawn(node, key) => Some(self.outcome(node).unwrap_or(0)),
            () if node.position.ends_only_if_stuck() => None,
            () => self.outcome(node),
        }
    }

    /// A position that the line itself repeats counts too, since what was best once would be best again.
    fn is_drawn(&self, node: &Node<R>, key: u64) -> bool {
        let is_out_of_moves = self.clock_limit != 0 && node.clock >= self.clock_limit;
        is_out_of_moves || self.path.contains(&key) || self.barred.binary_search(&key).is_ok()
    }

    /// For a node that is not on the path.
    fn outcome(&self, node: &Node<R>) -> Option<Score> {
        let win = WIN - self.path.len() as Score;
        let winner = node.position.board_outcome()?.winner;
        Some(winner.map_or(0, |winner| if winner == node.position.side() { win } else { -win }))
    }

    /// The same for the last node of the path, which has no step.
    fn when_stuck(&self, node: &Node<R>) -> Score {
        self.outcome(node).map_or(0, |score| score + score.signum())
    }

    /// A lead fades to half as the limit on moves nears, which makes the leader get on with it.
    fn evaluate(&self, node: &Node<R>) -> Score {
        let score = i64::from(node.position.evaluate().clamp(-MAX_EVALUATION, MAX_EVALUATION));
        let (clock, limit) = (i64::from(node.clock), i64::from(self.clock_limit));
        (if limit == 0 { score } else { score - score * clock.min(limit) / (2 * limit) }) as Score
    }
}

/// How many plies less a step is searched, when so many have been tried before it.
fn late_reduction(depth: i32, tried: i32, is_main_line: bool) -> i32 {
    if depth < 3 || tried < 2 {
        return 0;
    }
    let plies = 1 + (depth.ilog2() * tried.ilog2() / 4) as i32 - i32::from(is_main_line);
    plies.min(depth - 2)
}
