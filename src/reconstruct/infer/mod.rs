//! Which moves lead to what a board shows? docs/infer.md has the method.

mod afterwards;
mod continuations;
mod explain;
mod follow;
mod games;
mod midway;
mod mishaps;
mod question;
mod seek;
mod signal;

pub use continuations::MAX_CANDIDATES;
use follow::Follower;
use games::Games;
pub use question::{Question, Remark, Status, Verdict};

use crate::budget::{Budget, Interrupted};
use crate::game::{Draws, Game, History, Task, run_on};
use crate::search::{Meter, Prospects};

pub const DEFAULT_MAX_NODES: u64 = 1_000_000;

pub struct Inference {
    /// The game from its start, as far as it is certain.
    pub moves: Vec<String>,
    /// Where several continuations fit: one more than `MAX_CANDIDATES` at most.
    pub candidates: Vec<Vec<String>>,
    /// Whether there are candidates and all lead to one position, so that no later board can tell them apart.
    pub candidates_transpose: bool,
    /// Whether there may be candidates that were not followed.
    pub has_lost_candidates: bool,
    /// Whether the players have left the game, so that no later board is followed.
    pub has_stopped: bool,
    pub verdicts: Vec<Verdict>,
    /// After so many boards, `settled_moves` was all that there was to know.
    pub settled: usize,
    pub settled_moves: Vec<String>,
    pub nodes: u64,
}

/// `start` is the game before the question's moves.
pub fn infer(start: &dyn Game, question: &Question, budget: &mut Budget) -> Result<Inference, Interrupted> {
    run_on(start, Asked { question, budget })
}

struct Asked<'a> {
    question: &'a Question<'a>,
    budget: &'a mut Budget,
}

impl Task for Asked<'_> {
    type Output = Result<Inference, Interrupted>;

    fn run<R: Prospects>(self, start: &History<R>) -> Self::Output {
        let Self { question, budget } = self;
        let mut meter = Meter::new(&start.frame().position, question.max_nodes, budget);
        let mut games = Games::new(start.frame().clone(), start.size(), Draws::automatic(start.options()));
        let present = games.add_history(question.moves, question.ended_by, &mut meter)?;

        let mut follower = Follower::new(games, present, question, meter);
        let (mut settled, mut settled_node) = (0, present);
        let mut verdicts: Vec<Verdict> = Vec::with_capacity(question.boards.len());
        for (index, board) in question.boards.iter().enumerate() {
            let verdict = match verdicts.last() {
                // A camera shows each board many times over, and one search is enough.
                Some(last) if last.leaves_no_trace && question.boards[index - 1] == *board => last.clone(),
                _ => follower.follow(board)?,
            };
            verdicts.push(verdict);
            if let Some(node) = follower.only_game() {
                (settled, settled_node) = (index + 1, node);
            }
        }

        let (games, ends, nodes) = (follower.games(), follower.told(), follower.nodes());
        let (moves, candidates) = continuations::list(games, &ends, follower.most_certain());
        let candidates_transpose =
            candidates.len() > 1 && ends.iter().all(|&end| games[end].frame.position == games[ends[0]].frame.position);
        let settled_moves = games.moves_to(settled_node);
        let has_lost_candidates = follower.most_certain() != usize::MAX;
        Ok(Inference {
            moves,
            candidates,
            candidates_transpose,
            has_lost_candidates,
            has_stopped: follower.has_stopped(),
            verdicts,
            settled,
            settled_moves,
            nodes,
        })
    }
}
