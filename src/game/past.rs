//! As much of a game's past as a ruling can depend on. Nothing from before an irreversible move can recur,
//! so it starts after the last of those.

use super::frame::Frame;
use super::seen::Seen;
use crate::rules::{Applied, Rules, write_position};

/// Beyond this many moves, growing step by step costs little, and the moves may never be played.
const MAX_RESERVED: usize = 256;

/// The shortest history that is judged as the whole game would be.
pub struct Resume {
    pub position: String,
    /// Canonical moves, separated by spaces.
    pub moves: String,
}

#[derive(Clone, Copy)]
struct PastStep<S> {
    step: S,
    begins_move: bool,
}

#[derive(Clone)]
pub struct Past<R: Rules> {
    /// The position after the last irreversible move, or the start.
    base: Frame<R>,
    /// The placement of `base` as it was sent, while that is still the start. It saves writing it again.
    base_placement: Option<String>,
    /// The positions from the last reset of the clock up to `base`. They cannot recur, but their placements can.
    before_base: Vec<Frame<R>>,
    /// The steps since `base`.
    steps: Vec<PastStep<R::Step>>,
    /// The positions since `base`. It is empty until a move is made from `base`.
    seen: Seen<R>,
}

impl<R: Rules> Past<R> {
    pub fn new(start: Frame<R>, placement: &str) -> Self {
        let base_placement = Some(placement.into());
        Self { base: start, base_placement, before_base: Vec::new(), steps: Vec::new(), seen: Seen::new() }
    }

    pub fn reserve(&mut self, moves: usize) {
        if moves > 2 {
            self.steps.reserve(moves.min(MAX_RESERVED));
            self.seen.reserve(moves + 2);
        }
    }

    /// Adds the move that has led to `now`, and gives how often that position has stood.
    #[inline(always)]
    pub fn add(&mut self, now: &Frame<R>, applied: Applied, steps: &[R::Step]) -> u32 {
        if applied.irreversible {
            if applied.resets_clock {
                self.before_base.clear();
            } else {
                self.keep_positions_since_base();
            }
            self.base = now.clone();
            self.base_placement = None;
            self.steps.clear();
            self.seen.clear();
            return 1;
        }
        if self.seen.is_empty() {
            self.seen.add(&self.base.position, self.base.position.fingerprint());
        }
        self.steps.extend(steps.iter().enumerate().map(|(index, &step)| PastStep { step, begins_move: index == 0 }));
        self.seen.add(&now.position, now.position.fingerprint())
    }

    #[cold]
    fn keep_positions_since_base(&mut self) {
        let positions: Vec<_> = self.since_base().collect();
        self.before_base.extend(positions);
    }

    /// Takes back the last move, which led to `now` and was not irreversible.
    pub fn remove_last(&mut self, now: &R) {
        let first_step = self.steps.iter().rposition(|past| past.begins_move).unwrap_or(0);
        self.steps.truncate(first_step);
        self.seen.remove_last(now);
    }

    /// `base`, and the position after each move since.
    pub fn since_base(&self) -> impl Iterator<Item = Frame<R>> {
        let mut moves = self.steps.chunk_by(|_, next| !next.begins_move);
        std::iter::successors(Some(self.base.clone()), move |frame| {
            Some(frame.after_steps(moves.next()?.iter().map(|past| past.step)))
        })
    }

    /// Every position that could have the present placement.
    pub fn since_the_clock_was_reset(&self) -> impl Iterator<Item = Frame<R>> {
        self.before_base.iter().cloned().chain(self.since_base())
    }

    /// Each position that can recur, with how often it has stood. One may come more than once.
    pub fn counts(&self) -> impl Iterator<Item = (&R, u32)> {
        self.seen.counts().chain(self.seen.is_empty().then_some((&self.base.position, 1)))
    }

    /// `None` where no move has been made since `base`.
    pub fn resume(&self) -> Option<Resume> {
        if self.steps.is_empty() {
            return None;
        }
        let mut moves = String::with_capacity(5 * self.steps.len());
        for past in &self.steps {
            if !moves.is_empty() {
                moves.push(if past.begins_move { ' ' } else { '/' });
            }
            moves.push_str(&R::canonical(past.step));
        }
        let position = write_position(&self.base.position, self.base.counters, self.base_placement.as_deref());
        Some(Resume { position, moves })
    }
}
