//! Follows a game through all the boards, in its variant's own types.

use super::continuations;
use super::follow::Follower;
use super::games::Games;
use super::observation::{BoardVerdict, Observation};
use crate::budget::{Budget, Interrupted};
use crate::game::{Draws, Game, History, Task, run_on};
use crate::rules::Move;
use crate::search::{Meter, Prospects};

/// What the boards show, before the referee has replayed it.
pub struct Tracked {
    /// The game from its start, as far as it is certain.
    pub moves: Vec<Move>,
    /// Where several continuations fit: one more than `MAX_CANDIDATES` at most.
    pub candidates: Vec<Vec<Move>>,
    /// Whether there are candidates and all lead to one position, so that no later board can tell them apart.
    pub candidates_transpose: bool,
    /// Whether there may be candidates that were not followed.
    pub has_lost_candidates: bool,
    /// Whether the players have left the game, so that no later board is followed.
    pub has_stopped: bool,
    pub verdicts: Vec<BoardVerdict>,
    /// After so many boards, `settled_moves` was all that there was to know.
    pub settled: usize,
    pub settled_moves: Vec<Move>,
    pub nodes: u64,
}

/// `game` is as it stood before the first board was seen.
pub fn track(game: &Game, observation: &Observation, budget: &mut Budget) -> Result<Tracked, Interrupted> {
    run_on(game, Track { observation, budget })
}

struct Track<'a> {
    observation: &'a Observation<'a>,
    budget: &'a mut Budget,
}

impl Task for Track<'_> {
    type Output = Result<Tracked, Interrupted>;

    fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> Self::Output {
        let (Self { observation, budget }, start) = (self, history.position_at(0).clone());
        let mut meter = Meter::new(&start.core, observation.max_nodes, budget);
        let mut games = Games::new(start, game.size(), Draws::automatic(game.options()));
        // Once the game is ended from outside, no move can be made or taken back.
        let ended_by = game.notes().ending.as_ref().and(game.outcome()).map(|outcome| outcome.reason.id());
        let present = games.add_history(history.moves_from(0), ended_by, &mut meter)?;

        let mut follower = Follower::new(games, present, observation, ended_by.is_none(), meter);
        let (mut settled, mut settled_node) = (0, present);
        let mut verdicts: Vec<BoardVerdict> = Vec::with_capacity(observation.boards.len());
        for (index, board) in observation.boards.iter().enumerate() {
            let verdict = match verdicts.last() {
                // A camera shows each board many times over, and one search is enough.
                Some(last) if last.leaves_no_trace && observation.boards[index - 1] == *board => last.clone(),
                _ => follower.follow(board)?,
            };
            verdicts.push(verdict);
            if let Some(node) = follower.only_game() {
                (settled, settled_node) = (index + 1, node);
            }
        }

        let (games, ends) = (follower.games(), follower.confirmed());
        let (moves, candidates) = continuations::list(games, &ends, follower.most_certain());
        let end_alike = || ends.iter().all(|&end| games[end].position.core == games[ends[0]].position.core);
        Ok(Tracked {
            moves,
            candidates_transpose: candidates.len() > 1 && end_alike(),
            candidates,
            has_lost_candidates: follower.most_certain() != usize::MAX,
            has_stopped: follower.has_stopped(),
            verdicts,
            settled,
            settled_moves: games.moves_to(settled_node),
            nodes: follower.nodes(),
        })
    }
}
