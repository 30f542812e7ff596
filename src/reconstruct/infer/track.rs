//! Follows a game through all the boards, in its variant's own types.

use super::afterwards::Afterwards;
use super::camera::Camera;
use super::continuations;
use super::explain::Explainer;
use super::follow::Follower;
use super::games::{Games, NodeId};
use super::observation::{BoardStatus, BoardVerdict, Observation, Remark, Source};
use super::signal::Signal;
use crate::board::Sighting;
use crate::budget::{Budget, Interrupted};
use crate::game::{Draws, Game, History, Task, run_on};
use crate::rules::Move;
use crate::search::{Meter, Prospects, Stop};

/// What the boards show, before the referee has replayed it.
#[derive(Default)]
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

        // Two turns of one side can be shared out in countless ways, where a turn has many steps.
        let max_gap = if R::SPEC.countable { observation.max_gap } else { observation.max_gap.min(2) };
        let (max_nodes, allows_takebacks) = (observation.max_nodes, ended_by.is_none());
        let explainer = Explainer { games, meter, max_nodes, max_gap, allows_takebacks };
        match observation.source {
            Source::Board => track_boards(Follower::new(explainer, present), present, observation.boards),
            Source::Camera => track_frames(Camera::new(explainer, present), observation.boards),
        }
    }
}

impl Tracked {
    /// What the games to these `ends` have in common, before anything is known of the boards.
    fn of_games<R: Prospects>(games: &Games<R>, ends: &[NodeId], most_certain: usize) -> Self {
        let (moves, candidates) = continuations::list(games, ends, most_certain);
        let end_alike = || ends.iter().all(|&end| games[end].position.core == games[ends[0]].position.core);
        let (candidates_transpose, has_lost_candidates) =
            (candidates.len() > 1 && end_alike(), most_certain != usize::MAX);
        Self { moves, candidates, candidates_transpose, has_lost_candidates, ..Self::default() }
    }
}

fn track_boards<'a, R: Prospects>(
    mut follower: Follower<'a, R>,
    present: NodeId,
    boards: &'a [Sighting],
) -> Result<Tracked, Interrupted> {
    let (mut settled, mut settled_node) = (0, present);
    let mut verdicts: Vec<BoardVerdict> = Vec::with_capacity(boards.len());
    for (index, board) in boards.iter().enumerate() {
        let verdict = match verdicts.last() {
            // A board may be sent many times over, and one search is enough.
            Some(last) if last.leaves_no_trace && boards[index - 1] == *board => last.clone(),
            _ => follower.follow(board)?,
        };
        verdicts.push(verdict);
        if let Some(node) = follower.only_game() {
            (settled, settled_node) = (index + 1, node);
        }
    }
    Ok(Tracked {
        has_stopped: follower.has_stopped(),
        verdicts,
        settled,
        settled_moves: follower.games().moves_to(settled_node),
        nodes: follower.nodes(),
        ..Tracked::of_games(follower.games(), &follower.confirmed(), follower.most_certain())
    })
}

fn track_frames<R: Prospects>(mut camera: Camera<R>, frames: &[Sighting]) -> Result<Tracked, Interrupted> {
    // Kings in the centre end the game, once a second frame shows that they are no noise.
    let signal = |frame| Signal::seen(frame, R::SPEC);
    let end = frames.windows(2).position(|pair| signal(&pair[0]).is_some() && signal(&pair[0]) == signal(&pair[1]));
    let (of_the_game, afterwards) = frames.split_at(end.unwrap_or(frames.len()));
    for count in 1..=of_the_game.len() {
        match camera.follow(&of_the_game[..count]) {
            Ok(()) => {}
            Err(Stop::Spent) => break,
            Err(Stop::Interrupted(why)) => return Err(why),
        }
    }
    let mut verdicts = camera.verdicts(of_the_game);
    let (games, ends, followed) = (&camera.explainer.games, camera.ends(), verdicts.len());
    let out_of_nodes = BoardVerdict { remark: Some(Remark::OutOfNodes), ..BoardVerdict::of(BoardStatus::Unknown) };
    verdicts.resize(of_the_game.len(), out_of_nodes);
    if let Some(first) = afterwards.first() {
        let mut signalling = Afterwards::Signalling(first, None);
        verdicts.extend(
            afterwards.iter().map(|frame| BoardVerdict { leaves_no_trace: false, ..signalling.follow(frame, R::SPEC) }),
        );
    }
    let last = games.grid(ends[0]);
    for (verdict, frame) in verdicts.iter_mut().zip(frames).skip(followed) {
        verdict.differs = frame.differences(&last);
    }

    let mut tracked = Tracked::of_games(games, &ends, usize::MAX);
    if !tracked.candidates.is_empty() {
        let likeliest = games.moves_to(ends[0]).split_off(tracked.moves.len());
        tracked.candidates.retain(|other| *other != likeliest);
        tracked.candidates.insert(0, likeliest);
    }
    let (settled, node) = camera.settled(tracked.moves.len());
    let (settled_moves, nodes) = (games.moves_to(node), camera.explainer.meter.nodes);
    Ok(Tracked { has_stopped: end.is_some(), verdicts, settled, settled_moves, nodes, ..tracked })
}
