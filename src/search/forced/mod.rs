//! Can a side win by force? docs/winnable.md has the method.

mod line;
mod proof_numbers;
mod shallow;
mod tree;

use proof_numbers::Prover;
use tree::{Node, Reached, Tree};

use super::meter::{Meter, Stop, unless_spent};
use super::prospects::Prospects;
use super::question::Question;
use crate::budget::{Budget, Interrupted};

/// The nodes of the first round. Each later one has half as many again.
const FIRST_ROUND: u64 = 2_000;
/// For each node that goes to the next length that is not refuted, so many go to the longest that is of interest.
const DEEP_SHARE: u64 = 4;
/// This share of the nodes, up to `MAX_LINE_NODES`, is kept back to read a line from a proof.
const LINE_SHARE: u64 = 10;
const MAX_LINE_NODES: u64 = 50_000;
/// Only the many orders of many preparing steps make more keys than this.
const MAX_KEYS: usize = 10_000;

/// A whole move, as its steps.
pub type CompactMove<S> = Vec<S>;

pub struct Win<S> {
    /// It takes at most this many of the winner's moves.
    pub moves: u8,
    pub line: Vec<CompactMove<S>>,
    pub keys: Vec<CompactMove<S>>,
    /// Whether it is proved that no win is faster, and that there is no other key.
    pub is_shortest: bool,
}

pub struct Proved<S> {
    pub win: Option<Win<S>>,
    /// There is no forced win within this many moves.
    pub refuted: u8,
    pub nodes: u64,
}

/// Looks for a forced win within so many of the winner's moves. The question's clock limit and barred positions are
/// those at which the defender has a draw.
pub fn prove<R: Prospects>(
    question: &Question<R>,
    within: u8,
    budget: &mut Budget,
) -> Result<Proved<R::Step>, Interrupted> {
    if question.position.proof_at_the_start(question.winner).is_some() {
        return Ok(Proved { win: None, refuted: within, nodes: 0 });
    }
    let meter = Meter::new(question.position, question.max_nodes, budget);
    let max_nodes = question.max_nodes - (question.max_nodes / LINE_SHARE).min(MAX_LINE_NODES);
    let prover = Prover::new(Tree::new(question, within, meter, max_nodes));
    let mut driver =
        Driver { question, prover, least: u16::from(question.position.side() == question.winner), most: None };
    unless_spent(driver.find_the_length(within))?;
    let refuted = driver.least.saturating_sub(1) as u8;
    let win = match driver.most {
        Some(moves) => unless_spent(driver.read_the_win(moves))?,
        None => None,
    };
    Ok(Proved { win, refuted, nodes: driver.prover.tree.meter.nodes })
}

struct Driver<'a, R: Prospects> {
    question: &'a Question<'a, R>,
    prover: Prover<'a, R>,
    /// A forced win takes this many moves at least, and one is known that takes `most`.
    /// It is 256 once 255 moves are refuted.
    least: u16,
    most: Option<u8>,
}

impl<R: Prospects> Driver<'_, R> {
    fn root(&self, moves: u8) -> Node<R> {
        Node::root(self.question, moves)
    }

    /// Closes in on the length from both sides. A long win is often found far sooner than all shorter ones are refuted.
    fn find_the_length(&mut self, within: u8) -> Result<(), Stop> {
        let mut round = FIRST_ROUND;
        loop {
            let until = self.prover.tree.meter.nodes + round;
            while self.is_open(within) && self.try_length(self.least as u8, until)? {}
            if !self.is_open(within) {
                return Ok(());
            }
            self.try_length(self.most.map_or(within, |most| most - 1), until + DEEP_SHARE * round)?;
            round += round / 2;
        }
    }

    fn is_open(&self, within: u8) -> bool {
        self.least <= u16::from(within) && self.most != Some(self.least as u8)
    }

    /// Searches for a win in so many moves until the meter shows `until`, and tells whether that settled it.
    fn try_length(&mut self, moves: u8, until: u64) -> Result<bool, Stop> {
        let standing = self.prover.search(&self.root(moves), until)?;
        if let Some(spare) = standing.won() {
            self.most = Some(moves - spare);
        } else if standing.is_refuted() {
            self.least = u16::from(moves) + 1;
        }
        Ok(standing.is_settled())
    }

    /// The line comes first, from the nodes that were kept back for it. The other keys get what is left.
    fn read_the_win(&mut self, moves: u8) -> Result<Option<Win<R::Step>>, Stop> {
        let root = self.root(moves);
        self.prover.tree.max_nodes = self.question.max_nodes;
        let Some(line) = self.prover.line_from(&root)? else { return Ok(None) };
        let is_to_move = root.position.side() == self.question.winner;
        let mut win = Win { moves, keys: Vec::new(), is_shortest: self.least == u16::from(moves), line };
        win.keys.extend(win.line.first().filter(|_| is_to_move).cloned());
        if is_to_move && win.is_shortest && R::SPEC.countable {
            win.is_shortest = unless_spent(self.add_keys(&root, &mut Vec::new(), &mut win.keys).map(|()| true))?;
        }
        Ok(Some(win))
    }

    /// Adds each winning move that begins with the steps in `so_far`, which have led to `node`.
    fn add_keys(
        &mut self,
        node: &Node<R>,
        so_far: &mut CompactMove<R::Step>,
        keys: &mut Vec<CompactMove<R::Step>>,
    ) -> Result<(), Stop> {
        let mut steps = Vec::new();
        self.prover.tree.list(node, &mut steps)?;
        for step in steps {
            so_far.push(step);
            let wins = match self.prover.tree.after(node, Some(step)) {
                Reached::Won(_) => true,
                Reached::Lost => false,
                Reached::Node(next) if next.begins_move() => self.prover.search(&next, u64::MAX)?.won().is_some(),
                Reached::Node(next) => self.add_keys(&next, so_far, keys).map(|()| false)?,
            };
            if wins && keys[0] != *so_far {
                keys.push(so_far.clone());
            }
            so_far.pop();
        }
        if keys.len() > MAX_KEYS { Err(Stop::Spent) } else { Ok(()) }
    }
}
