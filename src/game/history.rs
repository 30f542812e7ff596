//! A game in progress, and as much of its past as a ruling can depend on.

use super::any_game::{BadMove, Game, Resume};
use super::false_marks::FalseMarks;
use super::frame::Frame;
use super::legal_steps::{LegalSteps, NextSteps};
use super::outcome::Outcome;
use super::outside_ending::OutsideEnding;
use super::seen::Seen;
use super::sent_move::SentMove;
use super::snapshot::{Snapshot, Standing};
use super::warning::Warning;
use super::winnable::{self, Searched};
use crate::board::{Color, Counters, Grid, Setup, Size, Square, SquareSet};
use crate::budget::{Budget, Interrupted};
use crate::rules::{Applied, Ending, FalseMark, Finding, MoveRecord, Options, PartialMove, PositionError};
use crate::rules::{
    NoEffects, Progress, Reason, Rules, Scratch, Spec, Violation, judge_move_fast, options, reasons, write_position,
};
use crate::search::{Prospects, Question};
use crate::text::{Message, Value, quote};

/// The counts at which a game is drawn, or may be claimed drawn. Zero is never.
#[derive(Clone, Copy)]
struct Draws {
    repetitions: u32,
    clock: u32,
}

impl Draws {
    /// The same as `reached`, for the check after every move. Zero wraps to a count that is never reached.
    fn is_reached(self, repetitions: u32, clock: u32) -> bool {
        repetitions > self.repetitions.wrapping_sub(1) || clock > self.clock.wrapping_sub(1)
    }

    fn reached(self, repetitions: u32, clock: u32) -> impl Iterator<Item = Finding> {
        let counts =
            [(reasons::REPETITION, repetitions, self.repetitions), (reasons::NO_CAPTURE_LIMIT, clock, self.clock)];
        let reached = counts.into_iter().filter(|&(_, count, limit)| limit != 0 && count >= limit);
        reached.map(|(reason, count, _)| Finding::from(reason).count(count))
    }
}

/// Nothing from before an irreversible move can recur, so the history starts after the last one.
#[derive(Clone)]
pub struct History<R: Rules> {
    now: Frame<R>,
    /// The positions from the last reset of the clock up to `base`. They cannot recur, but their placements can.
    before_base: Vec<Frame<R>>,
    /// The position after the last irreversible move, or the start.
    base: Frame<R>,
    /// As it was sent, while `base` is still the start.
    base_placement: Option<String>,
    /// The steps since `base`, each with whether it begins a move.
    steps: Vec<(R::Step, bool)>,
    /// The positions since `base`. It is empty until a move is made from `base`.
    seen: Seen<R>,
    repetitions: u32,
    outcome: Option<Outcome>,
    ending: Option<OutsideEnding>,
    warnings: Vec<Warning>,
    false_marks: Option<FalseMarks>,
    options: Options,
    automatic: Draws,
    claimed: Draws,
    assumed_start: bool,
    size: Size,
    move_cost: u64,
    scratch: Scratch<R>,
}

pub fn start<R: Prospects>(setup: &Setup, options: Options, is_assumed: bool) -> Result<Box<dyn Game>, PositionError> {
    let position = R::validate(setup, &options).map_err(|faults| PositionError::refused(R::SPEC, setup, &faults))?;
    let now = Frame { position, counters: setup.counters };
    let mut history = Box::new(History {
        before_base: Vec::new(),
        false_marks: None,
        base: now.clone(),
        base_placement: Some(setup.placement.into()),
        steps: Vec::new(),
        seen: Seen::new(),
        repetitions: 1,
        outcome: None,
        ending: None,
        warnings: Vec::new(),
        automatic: Draws {
            repetitions: options.get(&options::REPETITION),
            clock: options.get(&options::NO_CAPTURE_LIMIT),
        },
        claimed: Draws {
            repetitions: options.get(&options::CLAIM_REPETITION),
            clock: options.get(&options::CLAIM_LIMIT),
        },
        options,
        assumed_start: is_assumed,
        size: setup.grid.size(),
        move_cost: now.position.move_cost(),
        scratch: Scratch::default(),
        now,
    });
    if history.now.position.dropped_rights_of_a_sister_game(setup) {
        history.warnings.push(Warning::new("rights-dropped").with("text", quote(setup.castling)));
    }
    history.judge_ending();
    Ok(history)
}

impl<R: Rules> History<R> {
    pub fn frame(&self) -> &Frame<R> {
        &self.now
    }

    pub fn size(&self) -> Size {
        self.size
    }

    fn judge_ending(&mut self) {
        if let Some(ending) = self.now.position.ending() {
            self.end_by(ending);
        } else if self.is_drawn_by_counts() {
            let draw = self.automatic.reached(self.repetitions, self.now.counters.clock).next();
            draw.into_iter().for_each(|finding| self.end_by(Ending::draw(finding)));
        }
    }

    fn is_drawn_by_counts(&self) -> bool {
        self.automatic.is_reached(self.repetitions, self.now.counters.clock)
    }

    #[cold]
    fn end_by(&mut self, ending: Ending) {
        self.outcome = Some(self.with_its_history(Outcome::new(ending, self.now.position.side())));
    }

    /// A draw by repetition names the moves at which the position stood.
    fn with_its_history(&self, outcome: Outcome) -> Outcome {
        if outcome.finding.reason != reasons::REPETITION {
            return outcome;
        }
        let standings = self.since_base().filter(|frame| frame.position == self.now.position);
        let numbers = standings.map(|frame| Value::from(frame.counters.move_number)).collect();
        let message = Message::new("stood-at").with("side", self.now.position.side());
        outcome.because(Some(message.with("numbers", Value::All(numbers))))
    }

    /// `base`, and the position after each of `steps`' moves.
    fn since_base(&self) -> impl Iterator<Item = Frame<R>> {
        let mut moves = self.steps.chunk_by(|_, (_, begins_move)| !begins_move);
        std::iter::successors(Some(self.base.clone()), move |frame| {
            let (mut frame, mut state) = (frame.clone(), R::MoveState::default());
            frame.counters.advance(frame.position.side(), false);
            for &(step, _) in moves.next()? {
                frame.position.apply(&mut state, step, &mut NoEffects);
            }
            frame.position.end_move();
            Some(frame)
        })
    }

    /// Call it after the move is made, and before the counters advance.
    #[cold]
    fn note_false_mark(&mut self, mark: FalseMark, text: &str) {
        let (mover, move_number) = (!self.now.position.side(), self.now.counters.move_number);
        let first = || FalseMarks { mark, text: text.into(), mover, move_number, count: 0 };
        self.false_marks.get_or_insert_with(first).count += 1;
    }

    /// Plays a move of one legal step in a usual form, without looking for an ending. False for any other text.
    #[inline(always)]
    fn play_fast(&mut self, text: &str, record: Option<&mut MoveRecord>) -> bool {
        let (position, state) = (&mut self.now.position, &mut R::MoveState::default());
        let (None, Some((step, marks))) = (&self.outcome, judge_move_fast(position, text, self.size)) else {
            return false;
        };
        let false_capture = FalseMark::of_step(marks, position, step);
        let applied = match record {
            Some(record) => record.clear().apply(position, state, step),
            None => position.apply(state, step, &mut NoEffects),
        };
        debug_assert!(applied.progress != Progress::MustGoOn, "{text} is no special step");
        position.end_move();
        if let Some(mark) = false_capture.or_else(|| FalseMark::of_move(marks, position)) {
            self.note_false_mark(mark, text);
        }
        self.note_move(applied, &[step]);
        true
    }

    /// Takes account of the move that has led to the position.
    #[inline(always)]
    fn note_move(&mut self, applied: Applied, steps: &[R::Step]) {
        self.now.counters.advance(!self.now.position.side(), applied.resets_clock);
        if applied.irreversible {
            if applied.resets_clock {
                self.before_base.clear();
            } else {
                self.keep_positions_since_base();
            }
            (self.base, self.base_placement, self.repetitions) = (self.now.clone(), None, 1);
            self.steps.clear();
            self.seen.clear();
        } else {
            if self.seen.is_empty() {
                self.seen.add(&self.base.position, self.base.position.fingerprint());
            }
            self.repetitions = self.seen.add(&self.now.position, self.now.position.fingerprint());
            self.steps.extend(steps.iter().enumerate().map(|(index, &step)| (step, index == 0)));
        }
    }

    #[cold]
    fn keep_positions_since_base(&mut self) {
        let positions: Vec<_> = self.since_base().collect();
        self.before_base.extend(positions);
    }

    /// Plays a move in any form, without looking for an ending.
    #[inline(never)]
    fn play_any(&mut self, text: &str, record: Option<&mut MoveRecord>) -> Result<(), Box<Violation>> {
        let played =
            PartialMove::whole(&self.now.position, text, self.size, self.ended_by(), &mut self.scratch, record)?;
        let steps = std::mem::take(&mut self.scratch.steps);
        self.now.position = played.position;
        if let Some(mark) = played.false_mark {
            self.note_false_mark(mark, text);
        }
        self.note_move(played.applied, &steps);
        self.scratch.steps = steps;
        Ok(())
    }

    /// The positions that would draw the game by standing once more.
    fn on_the_brink(&self) -> Vec<&R> {
        let base = self.seen.is_empty().then_some((&self.base.position, 1));
        let draws = |count: u32| self.automatic.is_reached(count + 1, 0);
        self.seen.counts().chain(base).filter(|&(_, count)| draws(count)).map(|(position, _)| position).collect()
    }

    fn ended_by(&self) -> Option<&'static str> {
        self.outcome.as_ref().map(Outcome::reason)
    }

    fn begin_move(
        &self,
        partial: Option<&str>,
        record: Option<&mut MoveRecord>,
    ) -> Result<PartialMove<R>, Box<Violation>> {
        let mut begun = PartialMove::new(&self.now.position);
        if let Some(text) = partial {
            begun.take(text, self.size, self.ended_by(), &mut Scratch::default(), record)?;
        }
        Ok(begun)
    }
}

impl<R: Prospects> Game for History<R> {
    fn spec(&self) -> &'static Spec {
        R::SPEC
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn assumed_start(&self) -> bool {
        self.assumed_start
    }

    fn reserve(&mut self, moves: usize) {
        // Beyond this, growing step by step costs little, and the moves may never be played.
        const MOST: usize = 256;
        if moves > 2 {
            self.steps.reserve(moves.min(MOST));
            self.seen.reserve(moves + 1);
        }
    }

    fn pay_for(&self, text: &str, budget: &mut Budget) -> Result<(), Interrupted> {
        // A step is written in five bytes or more.
        budget.spend(self.move_cost + text.len() as u64 / 8)
    }

    fn play(&mut self, text: &str, mut record: Option<&mut MoveRecord>) -> Result<(), Box<Violation>> {
        if !self.play_fast(text, record.as_deref_mut()) {
            self.play_any(text, record)?;
        }
        self.judge_ending();
        Ok(())
    }

    fn play_all<'m>(
        &mut self,
        moves: &mut dyn Iterator<Item = SentMove<'m>>,
        budget: &mut Budget,
    ) -> Result<(usize, Option<BadMove>), Interrupted> {
        // A mate or a stalemate is looked for only where no legal move follows.
        let (mut plies, mut may_be_stuck) = (0, false);
        for sent in moves {
            let text = self.text_of(sent);
            self.pay_for(&text, budget)?;
            if self.play_fast(&text, None) {
                may_be_stuck = self.now.position.ends_only_if_stuck() && !self.is_drawn_by_counts();
                if !may_be_stuck {
                    self.judge_ending();
                }
            } else {
                if std::mem::take(&mut may_be_stuck) {
                    self.judge_ending();
                }
                if let Err(violation) = self.play_any(&text, None) {
                    return Ok((plies, Some(BadMove { text: text.into(), violation })));
                }
                self.judge_ending();
            }
            plies += 1;
        }
        if may_be_stuck {
            self.judge_ending();
        }
        Ok((plies, None))
    }

    fn judge(&self, text: &str) -> Result<(), Box<Violation>> {
        PartialMove::whole(&self.now.position, text, self.size, self.ended_by(), &mut Scratch::default(), None)
            .map(drop)
    }

    fn end(&mut self, ending: OutsideEnding, outcome: Outcome) {
        self.outcome = Some(self.with_its_history(outcome));
        self.ending = Some(ending);
    }

    fn warn(&mut self, warning: Warning) {
        self.warnings.push(warning);
    }

    fn position(&self) -> String {
        self.now.text()
    }

    fn grid(&self) -> Grid {
        self.now.position.grid()
    }

    fn turn(&self) -> Color {
        self.now.position.side()
    }

    fn counters(&self) -> Counters {
        self.now.counters
    }

    fn check(&self) -> Option<(Square, SquareSet)> {
        self.now.position.check()
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    fn ending(&self) -> Option<&OutsideEnding> {
        self.ending.as_ref()
    }

    fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    fn false_marks(&self) -> Option<&FalseMarks> {
        self.false_marks.as_ref()
    }

    fn lacks_material(&self, side: Color) -> Option<Reason> {
        self.now.position.lacks_material(side)
    }

    fn has_lone_minor(&self, side: Color) -> bool {
        self.now.position.has_lone_minor(side)
    }

    fn look_alikes(&self) -> Vec<String> {
        let (position, grid) = (&self.now.position, self.now.position.grid());
        let earlier = self.before_base.iter().cloned().chain(self.since_base());
        let alike = earlier.filter(|frame| frame.position != *position && frame.position.grid() == grid);
        alike.map(|frame| frame.text()).collect()
    }

    fn repetitions(&self) -> u32 {
        self.repetitions
    }

    fn claimable(&self) -> Vec<Finding> {
        let reached = self.claimed.reached(self.repetitions, self.now.counters.clock);
        reached.filter(|_| self.outcome.is_none()).collect()
    }

    fn resume(&self) -> Option<Resume> {
        if self.steps.is_empty() || (self.automatic.repetitions == 0 && self.claimed.repetitions == 0) {
            return None;
        }
        let mut moves = String::with_capacity(5 * self.steps.len());
        for &(step, begins_move) in &self.steps {
            if !moves.is_empty() {
                moves.push(if begins_move { ' ' } else { '/' });
            }
            moves.push_str(&R::canonical(step));
        }
        let position = write_position(&self.base.position, self.base.counters, self.base_placement.as_deref());
        Some(Resume { position, moves })
    }

    fn legal_steps(&self, partial: Option<&str>, from: Option<Square>) -> Result<Box<dyn LegalSteps>, Box<Violation>> {
        Ok(Box::new(NextSteps::new(self.begin_move(partial, None)?, self.outcome.is_some(), from)))
    }

    fn first_steps(&self) -> Box<dyn LegalSteps> {
        Box::new(NextSteps::new(PartialMove::new(&self.now.position), self.outcome.is_some(), None))
    }

    fn snapshot(&self) -> Box<dyn Snapshot> {
        Box::new(Standing::new(self.now.position.clone(), self.outcome.is_some()))
    }

    fn snapshot_after(
        &self,
        partial: Option<&str>,
        record: Option<&mut MoveRecord>,
    ) -> Result<Box<dyn Snapshot>, Box<Violation>> {
        let PartialMove { mut position, applied, .. } = self.begin_move(partial, record)?;
        let mut is_over = self.outcome.is_some();
        if applied.progress == Progress::Ended {
            position.end_move();
            is_over = position.ending().is_some();
        }
        Ok(Box::new(Standing::new(position, is_over)))
    }

    fn perft(&self, depth: u32) -> Option<u64> {
        R::SPEC.countable.then(|| crate::rules::perft(&self.now.position, depth))
    }

    fn winnable(&self, side: Color, max_nodes: u64, budget: &mut Budget) -> Result<Searched, Interrupted> {
        if let Some(outcome) = &self.outcome {
            return Ok(winnable::after_the_end(outcome, side));
        }
        let question = Question {
            position: &self.now.position,
            winner: side,
            clock: self.now.counters.clock,
            clock_limit: self.automatic.clock,
            barred: self.on_the_brink(),
            max_nodes,
        };
        winnable::answer(&question, budget, |line| {
            let mut game = self.clone();
            line.iter().try_for_each(|text| game.play(text, None)).ok().and(game.outcome)
        })
    }
}
