//! The series of so many moves that lead from a position to what a board shows.

use std::ops::ControlFlow::{self, Break, Continue};

use foldhash::HashSet;

use crate::board::Sighting;
use crate::game::{Position, Walker};
use crate::search::{Key, Meter, Prospects, Stop};

/// A board that more series than this lead to tells too little to be followed.
const MAX_SERIES: usize = 10_000;

/// Whole moves, each as its steps.
pub type Series<S> = Vec<Vec<S>>;

/// Every series of exactly `moves` moves, from a game that is going on. Draws by repetition or by the move limit are
/// left to the caller. A turn's steps are given in only one of their orders. It stops when the meter shows `max_nodes`.
pub fn seek<R: Prospects>(
    from: &Position<R>,
    board: &Sighting,
    moves: u32,
    meter: &mut Meter,
    max_nodes: u64,
) -> Result<Vec<Series<R::Step>>, Stop> {
    if moves > 1 && !from.core.could_change(board.change_from(&from.core.grid()), moves) {
        return Ok(Vec::new());
    }
    let mut seeker = Seeker { board, later: moves - 1, meter, max_nodes, found: Vec::new(), tried: HashSet::default() };
    match from.walk(&mut seeker) {
        Continue(()) => Ok(seeker.found),
        Break(stop) => Err(stop),
    }
}

struct Seeker<'a, 'm, R: Prospects> {
    board: &'a Sighting,
    /// How many moves are to follow the one that is walked.
    later: u32,
    meter: &'a mut Meter<'m>,
    max_nodes: u64,
    found: Vec<Series<R::Step>>,
    /// The sets of steps that have been taken in some order, each as the sum of its steps' keys.
    tried: HashSet<u64>,
}

impl<R: Prospects> Seeker<'_, '_, R> {
    fn go_on_from(&mut self, steps: &[R::Step], after: &Position<R>) -> Result<(), Stop> {
        let grid = after.core.grid();
        if self.later == 0 {
            if self.board.shows(&grid) {
                self.found.push(vec![steps.to_vec()]);
            }
        } else if after.core.could_change(self.board.change_from(&grid), self.later)
            && after.core.board_outcome().is_none()
        {
            for mut series in seek(after, self.board, self.later, self.meter, self.max_nodes)? {
                series.insert(0, steps.to_vec());
                self.found.push(series);
            }
        }
        if self.found.len() > MAX_SERIES { Err(Stop::Spent) } else { Ok(()) }
    }
}

fn as_flow(result: Result<(), Stop>) -> ControlFlow<Stop> {
    result.map_or_else(Break, Continue)
}

impl<R: Prospects> Walker<R> for Seeker<'_, '_, R> {
    type Stop = Stop;

    fn prune(
        &mut self,
        so_far: &[R::Step],
        core: &R,
        state: &R::MoveState,
        steps: &mut Vec<R::Step>,
    ) -> ControlFlow<Stop> {
        self.meter.count_listing(steps.len());
        core.keep_leading_to(self.board, self.later, state, steps);
        if !so_far.is_empty() {
            let add = |sum: u64, step: &R::Step| sum.wrapping_add(Key::of(&R::expand(*step).canonical()).short());
            let taken = so_far.iter().fold(0, add);
            steps.retain(|step| self.tried.insert(add(taken, step)));
        }
        self.meter.count_steps(steps.len());
        as_flow(self.meter.stop_at(self.max_nodes))
    }

    fn whole_move(&mut self, steps: &[R::Step], after: Position<R>) -> ControlFlow<Stop> {
        as_flow(self.go_on_from(steps, &after))
    }
}
