//! Follows every game that fits, from one board to the next. A game is given up only at a board that it cannot explain
//! and another game can.

use super::afterwards::Afterwards;
use super::explain::Explainer;
use super::games::{Games, NodeId, START};
use super::midway::Midway;
use super::mishaps::other_ways_round;
use super::observation::{BoardStatus, BoardVerdict, Remark};
use super::signal::Signal;
use super::unseen::with_a_piece_unseen;
use crate::board::{Sees, Sighting, SquareSet};
use crate::budget::Interrupted;
use crate::search::{Prospects, Stop, unless_spent};

/// A game remembers this many of the boards that it took for lifted pieces.
const MAX_PASSED: usize = 4;
/// Moves that no board could have shown are supposed only until there are so many readings.
const MAX_SUPPOSED: usize = 64;
/// The nodes that may go to finding further explanations of a board that has one.
const SIDE_SEARCH_NODES: u64 = 20_000;
/// A game that goes on may be taken back to its start until each side has made ten moves.
const RESTART_PLIES: usize = 20;

/// The present position of one or more games that fit.
#[derive(Clone, PartialEq)]
struct Reading<'a> {
    node: NodeId,
    /// False while it is only a possibility, until a later board confirms it.
    is_confirmed: bool,
    /// The latest boards since the last that it showed in full.
    passed: Vec<&'a Sighting>,
}

impl<'a> Reading<'a> {
    fn new(node: NodeId, is_confirmed: bool) -> Self {
        Self { node, is_confirmed, passed: Vec::new() }
    }

    /// The same reading, once it has taken the board for one with pieces lifted.
    fn passing(&self, board: &'a Sighting) -> Self {
        let mut passed = self.passed.clone();
        if passed.last() != Some(&board) {
            passed.push(board);
        }
        if passed.len() > MAX_PASSED {
            passed.remove(0);
        }
        Self { passed, ..*self }
    }

    /// Whether it is only a possibility, and no later board has been held against it yet.
    fn is_untested(&self) -> bool {
        !self.is_confirmed && self.passed.is_empty()
    }
}

/// How one reading explains a board.
struct Fit<'a> {
    status: BoardStatus,
    /// The readings that it becomes.
    next: Vec<Reading<'a>>,
}

impl<'a> Fit<'a> {
    fn of(status: BoardStatus, nodes: Vec<NodeId>) -> Option<Self> {
        let next: Vec<_> = nodes.into_iter().map(|node| Reading::new(node, true)).collect();
        (!next.is_empty()).then_some(Self { status, next })
    }

    fn in_progress(reading: &Reading<'a>, board: &'a Sighting) -> Self {
        Self { status: BoardStatus::InProgress, next: vec![Reading { is_confirmed: false, ..reading.passing(board) }] }
    }

    fn add(&mut self, nodes: impl IntoIterator<Item = NodeId>, is_confirmed: bool) {
        self.next.extend(nodes.into_iter().map(|node| Reading::new(node, is_confirmed)));
    }
}

pub struct Follower<'a, R: Prospects> {
    explainer: Explainer<'a, R>,
    readings: Vec<Reading<'a>>,
    max_nodes: u64,
    /// No more moves than this can be certain, since a game that parts from the others there was not followed.
    most_certain: usize,
    /// How many moves had been played when only one game last fitted.
    settled_ply: usize,
    /// Once the players have left the game, no board changes it.
    afterwards: Option<Afterwards<'a>>,
}

impl<'a, R: Prospects> Follower<'a, R> {
    pub fn new(explainer: Explainer<'a, R>, present: NodeId) -> Self {
        Self {
            max_nodes: explainer.max_nodes,
            explainer,
            readings: vec![Reading::new(present, true)],
            most_certain: usize::MAX,
            settled_ply: 0,
            afterwards: None,
        }
    }

    /// The present node, if only one game fits and no board so far could come to mean something else.
    pub fn only_game(&self) -> Option<NodeId> {
        let [Reading { node, passed, .. }] = &self.readings[..] else { return None };
        let is_the_only_one = self.explainer.games[*node].is_unique && self.most_certain == usize::MAX;
        // The board that stopped the game is never settled, so that the next request stops there too.
        (passed.is_empty() && is_the_only_one && !self.has_stopped()).then_some(*node)
    }

    pub fn has_stopped(&self) -> bool {
        self.afterwards.is_some()
    }

    pub fn games(&self) -> &Games<R> {
        &self.explainer.games
    }

    pub fn nodes(&self) -> u64 {
        self.explainer.meter.nodes
    }

    pub fn most_certain(&self) -> usize {
        self.most_certain
    }

    /// The nodes in which the games that fit end.
    pub fn confirmed(&self) -> Vec<NodeId> {
        self.readings.iter().filter(|reading| reading.is_confirmed).map(|reading| reading.node).collect()
    }

    pub fn follow(&mut self, board: &'a Sighting) -> Result<BoardVerdict, Interrupted> {
        let verdict = self.verdict_on(board)?;
        let told = self.readings.iter().filter(|reading| reading.is_confirmed);
        let differences = told.map(|reading| board.differences(&self.games().grid(reading.node)));
        Ok(BoardVerdict { differs: differences.min_by_key(SquareSet::len).unwrap_or_default(), ..verdict })
    }

    fn verdict_on(&mut self, board: &'a Sighting) -> Result<BoardVerdict, Interrupted> {
        if let Some(afterwards) = &mut self.afterwards {
            return Ok(afterwards.follow(board, R::SPEC));
        }
        self.explainer.meter.spend(self.readings.len())?;
        self.explainer.games.open_only(self.readings.iter().map(|reading| reading.node));
        if let Some(node) = self.only_game() {
            self.settled_ply = self.games()[node].ply;
        }
        let before = (self.readings.clone(), self.most_certain);
        let verdict = match self.try_to_follow(board) {
            Ok(verdict) => verdict,
            Err(Stop::Spent) => {
                BoardVerdict { remark: Some(Remark::OutOfNodes), ..BoardVerdict::of(BoardStatus::Unknown) }
            }
            Err(Stop::Interrupted(why)) => return Err(why),
        };
        let leaves_no_trace = self.readings == before.0 && self.most_certain == before.1 && !self.has_stopped();
        Ok(BoardVerdict { leaves_no_trace, ..verdict })
    }

    fn try_to_follow(&mut self, board: &'a Sighting) -> Result<BoardVerdict, Stop> {
        self.explainer.max_nodes = self.max_nodes;
        let mut fits = Vec::with_capacity(self.readings.len());
        for reading in &self.readings {
            fits.push(fit_without_a_gap(&mut self.explainer, reading, board)?);
        }
        let first_status = |fits: &[Option<Fit>]| fits.iter().flatten().map(|fit| fit.status).min();
        let best = first_status(&fits);
        if best == Some(BoardStatus::InProgress) {
            return Ok(self.wait(board));
        }

        // A board that fits nothing must leave nodes for the others. So all the searches over a gap share three
        // quarters of the nodes, and those of one board take half of what is left of that.
        let nodes = self.nodes();
        self.explainer.max_nodes = nodes + (self.max_nodes / 4 * 3).saturating_sub(nodes) / 2;
        let has_moved_on = best.is_some_and(|best| best < BoardStatus::Takeback);
        for (reading, fit) in self.readings.iter().zip(&mut fits) {
            if reading.is_untested() && has_moved_on {
                // A supposed move is borne out only by the next one.
                fit.take_if(|fit| fit.status == BoardStatus::Takeback);
            } else if fit.is_none() {
                match fit_over_a_gap(&mut self.explainer, reading, board) {
                    Err(Stop::Spent) if best.is_none() => return self.without_a_fit(board, Some(Remark::OutOfNodes)),
                    Err(Stop::Spent) => self.most_certain = self.most_certain.min(self.settled_ply),
                    found => *fit = found?,
                }
            }
        }
        if first_status(&fits).is_none_or(|status| status == BoardStatus::InProgress) {
            self.allow_for_an_unseen_piece(&mut fits, board)?;
        }
        self.explainer.max_nodes = self.explainer.max_nodes.min(self.nodes() + SIDE_SEARCH_NODES);
        self.add_hidden_moves(&mut fits, board)?;

        match best.or_else(|| first_status(&fits)) {
            Some(BoardStatus::InProgress) => Ok(self.wait(board)),
            Some(BoardStatus::Takeback) if best.is_none() && self.is_set_up_again(board) => {
                self.afterwards = Some(Afterwards::Over);
                Ok(BoardVerdict { remark: Some(Remark::SetUpAgain), ..BoardVerdict::of(BoardStatus::Unknown) })
            }
            Some(status) => {
                self.advance(fits.into_iter().flatten().flat_map(|fit| fit.next).collect());
                Ok(BoardVerdict::of(status))
            }
            None => self.without_a_fit(board, None),
        }
    }

    /// For a board that shows no whole move in any game.
    fn allow_for_an_unseen_piece(&mut self, fits: &mut [Option<Fit<'a>>], board: &'a Sighting) -> Result<(), Stop> {
        let is_midway = fits.iter().any(Option::is_some);
        for (reading, fit) in self.readings.iter().zip(fits) {
            // A piece that is off for one board is in somebody's hand. One that stays off while play goes on is not seen.
            let earlier = reading.passed.iter().rev().copied().find(|&earlier| earlier != board);
            if earlier.is_some() || !is_midway {
                let reached = unless_spent(with_a_piece_unseen(&mut self.explainer, reading.node, board, earlier))?;
                let next: Vec<_> = reached.into_iter().map(|node| Reading::new(node, true).passing(board)).collect();
                if !next.is_empty() {
                    *fit = Some(Fit { status: BoardStatus::Moved, next });
                }
            }
        }
        Ok(())
    }

    /// Whether the board shows the start of a game that is over, or too far on to be begun anew.
    fn is_set_up_again(&self, board: &Sighting) -> bool {
        let is_played =
            |&node: &NodeId| self.games()[node].ended_by.is_some() || self.games()[node].ply >= RESTART_PLIES;
        self.explainer.shows(board, START) && self.confirmed().iter().any(is_played)
    }

    /// Adds the games in which more was played than the first explanation of a board has it.
    fn add_hidden_moves(&mut self, fits: &mut [Option<Fit<'a>>], board: &Sighting) -> Result<(), Stop> {
        let explainer = &mut self.explainer;
        let mut room = MAX_SUPPOSED.saturating_sub(self.readings.len());
        for (reading, fit) in self.readings.iter().zip(fits) {
            let (node, Some(fit)) = (reading.node, fit) else { continue };
            // Two moves can pass for a takeback, above all where pieces look alike.
            if fit.status == BoardStatus::Takeback && explainer.max_gap >= 2 {
                fit.add(unless_spent(explainer.after_moves(node, board, 2))?, true);
                fit.add(unless_spent(explainer.by_way_of(&reading.passed, node, board))?, true);
            }
            // Where pieces look alike a move can change nothing, as when a King and a Rook swap squares.
            if fit.status == BoardStatus::Unchanged && board.sees() != Sees::Pieces {
                let found = unless_spent(explainer.after_moves(node, board, 1).map(Some))?;
                let is_whole = found.is_some();
                let mut unseen = found.unwrap_or_default();
                unseen.retain(|&node| self.readings.iter().all(|known| known.node != node));
                if !is_whole || unseen.len() > room {
                    self.most_certain = self.most_certain.min(self.settled_ply);
                }
                unseen.truncate(room);
                room -= unseen.len();
                fit.add(unseen, false);
            }
        }
        Ok(())
    }

    fn wait(&mut self, board: &'a Sighting) -> BoardVerdict {
        self.readings = self.readings.iter().map(|reading| reading.passing(board)).collect();
        BoardVerdict::of(BoardStatus::InProgress)
    }

    fn advance(&mut self, mut next: Vec<Reading<'a>>) {
        if !next.iter().any(|reading| reading.is_confirmed) {
            for reading in &mut next {
                reading.is_confirmed = reading.passed.is_empty();
            }
        }
        next.sort_by_key(|reading| (reading.node, !reading.is_confirmed));
        next.dedup_by_key(|reading| reading.node);
        self.readings = next;
    }

    /// The verdict on a board that no game leads to. `remark` is the one to make if there is no better.
    fn without_a_fit(&mut self, board: &'a Sighting, remark: Option<Remark>) -> Result<BoardVerdict, Stop> {
        self.explainer.max_nodes = self.max_nodes;
        let (told, games) = (self.confirmed(), &self.explainer.games);
        // A violation is told only if it is the same in every game that fits.
        let bad_move = self.explainer.bad_move(told[0], board).filter(|first| {
            let is_the_same = |&node| {
                self.explainer.bad_move(node, board).is_some_and(|bad| bad.violation.rule == first.violation.rule)
            };
            told[1..].iter().all(is_the_same)
        });
        let status = if bad_move.is_some() { BoardStatus::Illegal } else { BoardStatus::Unknown };
        let verdict =
            BoardVerdict { bad_move: bad_move.map(|bad| (bad, games[told[0]].ply)), ..BoardVerdict::of(status) };

        if let Some(remark) = self.stop_at_a_signal(&told, board)? {
            return Ok(BoardVerdict { remark: Some(remark), ..verdict });
        }
        let is_turned = unless_spent(self.fits_another_way_round(told[0], board))?;
        Ok(BoardVerdict { remark: is_turned.then_some(Remark::WrongWayRound).or(remark), ..verdict })
    }

    /// If the board has both Kings in the centre, it is the last that is followed.
    fn stop_at_a_signal(&mut self, told: &[NodeId], board: &'a Sighting) -> Result<Option<Remark>, Stop> {
        let games = &self.explainer.games;
        let alone = told.iter().find_map(|&node| Signal::alone(&games.grid(node), board, R::SPEC));
        // Before the first move, the board may still show how the previous game was left.
        let is_of_this_game = |signal: &Signal| {
            told.iter().any(|&node| node != START) || signal.is_near(&games.grid(START), board, R::SPEC)
        };
        let Some(signal) = alone.or_else(|| Signal::seen(board, R::SPEC).filter(is_of_this_game)) else {
            return Ok(None);
        };
        self.doubt_a_last_step_to_the_centre(told);
        if alone.is_none() {
            self.add_last_moves(told, signal, board)?;
        }
        let result = signal.result(board, R::SPEC);
        self.afterwards = Some(Afterwards::Signalling(board, result));
        Ok(Some(Remark::Kings { result, is_alone: alone.is_some() }))
    }

    /// A piece that seems pushed aside by the signal may instead have made a move whose frame was missed.
    fn add_last_moves(&mut self, told: &[NodeId], signal: Signal, board: &Sighting) -> Result<(), Stop> {
        for &node in told {
            if let Some(undone) = signal.undone(&self.games().grid(node), board, R::SPEC) {
                let reached = unless_spent(self.explainer.after_fewest(node, &undone, 1))?;
                self.readings.retain(|reading| !reached.contains(&reading.node));
                self.readings.extend(reached.into_iter().map(|node| Reading::new(node, true)));
            }
        }
        Ok(())
    }

    /// The first King to be put in the centre may have got there by what looked like a legal move.
    fn doubt_a_last_step_to_the_centre(&mut self, told: &[NodeId]) {
        let games = &self.explainer.games;
        for &node in told {
            let now = games.grid(node);
            for parent in self.explainer.before(&[node]) {
                let king = R::SPEC.royal.of(games[parent].position.core.side());
                let is_new = |&square| now.holds(square, king) && !games.grid(parent).holds(square, king);
                if R::SPEC.centre.iter().any(is_new) {
                    self.readings.retain(|reading| reading.node != parent);
                    self.readings.push(Reading::new(parent, true));
                }
            }
        }
    }

    fn fits_another_way_round(&mut self, node: NodeId, board: &Sighting) -> Result<bool, Stop> {
        let grid = self.explainer.games.grid(node);
        let differences = board.differences(&grid).len();
        for other in other_ways_round(board, grid.size()) {
            self.explainer.meter.count_step();
            // An array that is nearly its own mirror image must not make every slip look like this.
            let is_nearer = other.differences(&grid).len() < differences;
            if is_nearer && (other.shows(&grid) || !self.explainer.after_moves(node, &other, 1)?.is_empty()) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The first explanation that needs no missed frame.
fn fit_without_a_gap<'a, R: Prospects>(
    explainer: &mut Explainer<R>,
    reading: &Reading<'a>,
    board: &'a Sighting,
) -> Result<Option<Fit<'a>>, Stop> {
    let node = reading.node;
    if explainer.shows(board, node) {
        let is_confirmed = reading.is_confirmed || !reading.passed.is_empty();
        return Ok(Some(Fit { status: BoardStatus::Unchanged, next: vec![Reading::new(node, is_confirmed)] }));
    }
    if let Some(fit) = Fit::of(BoardStatus::Moved, explainer.after_moves(node, board, 1)?) {
        return Ok(Some(fit));
    }
    if let Some(mut fit) = Fit::of(BoardStatus::Takeback, explainer.after_a_takeback(node, board)?) {
        // A piece that has just moved, and is lifted as a victim, can look as if it had captured instead.
        if board.shows_part_of(&explainer.games.grid(node)) {
            fit.next.push(reading.passing(board));
        }
        return Ok(Some(fit));
    }
    let is_midway = explainer.midway(node, board)? == Some(Midway::OfAStep);
    Ok(is_midway.then(|| Fit::in_progress(reading, board)))
}

/// The explanations that need missed frames.
fn fit_over_a_gap<'a, R: Prospects>(
    explainer: &mut Explainer<R>,
    reading: &Reading<'a>,
    board: &'a Sighting,
) -> Result<Option<Fit<'a>>, Stop> {
    let node = reading.node;
    let mut reached = explainer.after_fewest(node, board, 2)?;
    reached.extend(unless_spent(explainer.by_way_of(&reading.passed, node, board))?);
    let finished = match explainer.max_gap {
        1 => Vec::new(),
        _ => unless_spent(explainer.after_an_unfinished_move(node, board))?,
    };
    let mut fit = Fit::of(BoardStatus::Moved, reached);
    if fit.is_none() {
        fit = Fit::of(BoardStatus::Takeback, explainer.earlier(node, board)?);
    }
    // One move may be made while the next has begun.
    let midway = explainer.midway(node, board)?.map(|_| Fit::in_progress(reading, board));
    let Some(mut fit) = fit else {
        // That the last move was unfinished is only one way to read the board, so the game as it stands is told too.
        let mut fit = Fit::of(BoardStatus::Takeback, finished);
        if let Some(fit) = &mut fit {
            fit.next.push(reading.passing(board));
        }
        return Ok(midway.or(fit));
    };
    fit.add(finished, false);
    fit.next.extend(midway.into_iter().flat_map(|midway| midway.next));
    Ok(Some(fit))
}
