//! Which steps to try first: the table's, then captures that gain, then quiet steps by how they have done elsewhere.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::board::Square;
use crate::rules::Rules;
use crate::search::{Evaluation, Score};

const FROM_THE_TABLE: i32 = i32::MAX;
const GAINING: i32 = 1 << 20;
const KILLER: i32 = GAINING - 1;
/// No step's merit is beyond this.
const MAX_MERIT: i32 = 1 << 13;
const SQUARES: usize = 256;

/// A step, by its place in the position's list. The greater is tried first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked {
    rank: i32,
    place: Reverse<usize>,
    pub gain: Option<Score>,
}

impl Ranked {
    pub fn place(self) -> usize {
        self.place.0
    }

    /// Whether nothing speaks for the step, so that it may be searched less or not at all.
    pub fn is_unpromising(self) -> bool {
        self.rank < KILLER
    }
}

pub struct Ordering<R: Rules> {
    /// For each ply, the last quiet step that refuted a move there.
    killers: Vec<Option<R::Step>>,
    /// For each side and pair of squares, how often a quiet step between them has refuted a move, or failed to.
    merits: Vec<i16>,
}

impl<R: Evaluation> Ordering<R> {
    pub fn new(plies: usize) -> Self {
        Self { killers: vec![None; plies], merits: vec![0; 2 * SQUARES * SQUARES] }
    }

    pub fn rank(&self, position: &R, steps: &[R::Step], ply: usize, best: Option<usize>) -> BinaryHeap<Ranked> {
        let rank = |(place, &step)| {
            let gain = position.gain(step);
            let rank = match gain {
                _ if best == Some(place) => FROM_THE_TABLE,
                Some(gain @ 0..) => GAINING + gain,
                Some(loss) => loss - MAX_MERIT / 8,
                None if self.killers[ply] == Some(step) => KILLER,
                None => self.merits[slot(position, step)].into(),
            };
            Ranked { rank, place: Reverse(place), gain }
        };
        steps.iter().enumerate().map(rank).collect()
    }

    /// Notes that a quiet step refuted a move, after others had failed to.
    pub fn reward(&mut self, position: &R, step: R::Step, failed: &[R::Step], ply: usize, depth: i32) {
        self.killers[ply] = Some(step);
        let bonus = (16 * depth * depth).min(MAX_MERIT / 4);
        for (step, change) in failed.iter().map(|&step| (step, -bonus)).chain([(step, bonus)]) {
            // The old merit fades as the new is added, which keeps it within its limit.
            let merit = &mut self.merits[slot(position, step)];
            *merit += (change - i32::from(*merit) * bonus / MAX_MERIT) as i16;
        }
    }
}

/// The steps that gain something at first sight, the most first.
pub fn gaining<R: Evaluation>(position: &R, steps: &[R::Step]) -> BinaryHeap<Ranked> {
    let rank = |(place, &step)| {
        let gain = position.gain(step).filter(|&gain| gain >= 0)?;
        Some(Ranked { rank: GAINING + gain, place: Reverse(place), gain: Some(gain) })
    };
    steps.iter().enumerate().filter_map(rank).collect()
}

fn slot<R: Rules>(position: &R, step: R::Step) -> usize {
    let step = R::expand(step);
    let [from, to] = [step.from, step.to].map(|square| square.map_or(0, Square::index));
    (position.side() as usize * SQUARES + from) * SQUARES + to
}
