//! A game in progress, and as much of its past as a ruling can depend on.

use foldhash::HashMap;

use super::menu::NextSteps;
use super::steps::{Draft, Trace};
use super::{Menu, Outcome, OutsideEnding, Referee, Refusal, Resume, Scene, Violation, Written};
use crate::board::{Color, Counters, Fault, Grid, Setup, Size, Square, SquareSet, write_fields};
use crate::variants::common::{EMPTY_TURN, NO_CAPTURE_LIMIT, REPETITION};
use crate::variants::{Casualty, Ending, Finding, OptionSpec, Options, Progress, Rules};

#[derive(Clone)]
struct Frame<R> {
    position: R,
    counters: Counters,
}

impl<R: Rules> Frame<R> {
    /// `placement` is that of this position, where it is at hand.
    fn text(&self, placement: Option<&str>) -> String {
        let (position, mut text) = (&self.position, String::with_capacity(160));
        match placement {
            Some(placement) => text.push_str(placement),
            None => position.grid().write(&mut text),
        }
        write_fields(&mut text, position.side(), self.counters, |tags| position.write_tags(tags));
        text
    }
}

/// No game ever brings back a destroyed piece, so nothing before the last capture can recur.
struct Line<R: Rules> {
    now: Frame<R>,
    /// The position after the last capture, or the start.
    base: Frame<R>,
    /// As it was sent, while `base` is still the start.
    base_placement: Option<String>,
    /// The steps since `base`, each with whether it begins a move.
    history: Vec<(R::Step, bool)>,
    /// How often each position since `base` has stood. The keys are whole positions, so that a
    /// hash collision cannot become a ruling. It is empty until the second move after `base`.
    seen: HashMap<R, u32>,
    repetitions: u32,
    repetition_limit: u32,
    clock_limit: u32,
    size: Size,
    outcome: Option<Outcome>,
    trace: Trace<R>,
}

/// Reads and validates a position, and starts a game from it.
pub fn open<R: Rules>(text: &str, options: &Options) -> Result<Box<dyn Referee>, Box<Refusal>> {
    let spec = R::SPEC;
    let unread = |faults: Vec<Fault>| Box::new(Refusal { objections: faults.into(), board: None });
    let setup = Setup::parse(text, spec.dialect.letters, spec.tags).map_err(unread)?;
    let size = setup.grid.size();
    if !spec.any_board && size != spec.size {
        return Err(unread(vec![Fault::WrongSize { found: size, wanted: spec.size }]));
    }
    if !spec.any_board && text.contains('*') {
        let missing: Vec<_> = setup.grid.missing().iter().map(Fault::MissingSquare).collect();
        if !missing.is_empty() {
            return Err(unread(missing));
        }
    }
    let position = R::validate(&setup, options)
        .map_err(|objections| Box::new(Refusal { objections, board: Some((setup.grid.clone(), setup.turn)) }))?;
    let now = Frame { position, counters: setup.counters };
    let mut line = Box::new(Line {
        base: now.clone(),
        base_placement: Some(setup.placement.into()),
        now,
        history: Vec::new(),
        seen: HashMap::default(),
        repetitions: 1,
        repetition_limit: options.value(OptionSpec::REPETITION),
        clock_limit: options.value(OptionSpec::NO_CAPTURE_LIMIT),
        size,
        outcome: None,
        trace: Trace::default(),
    });
    line.judge_ending();
    Ok(line)
}

impl<R: Rules> Line<R> {
    fn judge_ending(&mut self) {
        let reached = |count: u32, limit: u32| limit != 0 && count >= limit;
        let clock = self.now.counters.clock;
        let ending = match self.now.position.ending() {
            Some(ending) => ending,
            None if reached(self.repetitions, self.repetition_limit) => {
                Ending::draw(Finding::from(REPETITION).count(self.repetitions))
            }
            None if reached(clock, self.clock_limit) => Ending::draw(Finding::from(NO_CAPTURE_LIMIT).count(clock)),
            None => return,
        };
        self.outcome = Some(Outcome::new(ending, self.turn()));
    }

    fn advance(&mut self, position: R) {
        let destroyed = !self.trace.casualties.is_empty();
        self.now.counters.advance(self.now.position.side(), destroyed);
        self.repetitions = 1;
        if destroyed {
            self.now.position = position;
            self.trace.casualties.sort_by_key(|(square, _)| *square);
            self.base = self.now.clone();
            self.base_placement = None;
            self.history.clear();
            self.seen.clear();
        } else {
            // One move cannot repeat a position, since the other side is to move.
            if !self.history.is_empty() {
                if self.seen.is_empty() {
                    self.seen.extend([&self.base, &self.now].map(|frame| (frame.position.clone(), 1)));
                }
                self.repetitions = *self.seen.entry(position.clone()).and_modify(|count| *count += 1).or_insert(1);
            }
            self.now.position = position;
            self.history.extend(self.trace.steps.iter().enumerate().map(|(index, &step)| (step, index == 0)));
        }
        self.judge_ending();
    }

    fn draft(&self, partial: Option<&str>) -> Result<Draft<R>, Box<Violation>> {
        let mut draft = Draft::new(&self.now.position);
        if let Some(text) = partial {
            draft.take(text, self.size, self.outcome.as_ref().map(Outcome::reason), &mut Trace::default(), None)?;
        }
        Ok(draft)
    }
}

impl<R: Rules> Referee for Line<R> {
    fn reserve(&mut self, moves: usize) {
        if moves > 2 {
            self.seen.reserve(moves);
            self.history.reserve(moves);
        }
    }

    fn play(&mut self, text: &str, written: Option<&mut Written>) -> Result<(), Box<Violation>> {
        let mut draft = Draft::new(&self.now.position);
        draft.take(text, self.size, self.outcome.as_ref().map(Outcome::reason), &mut self.trace, written)?;
        if draft.progress == Progress::MustGoOn {
            return Err(Violation::new(EMPTY_TURN, self.trace.tokens.len().saturating_sub(1), &draft.position));
        }
        draft.position.end_move();
        self.advance(draft.position);
        Ok(())
    }

    fn casualties(&self) -> &[Casualty] {
        &self.trace.casualties
    }

    fn end(&mut self, ending: OutsideEnding) -> bool {
        let going = self.outcome.is_none();
        self.outcome.get_or_insert_with(|| ending.outcome(&self.now.position));
        going
    }

    fn position(&self) -> String {
        self.now.text(None)
    }

    fn grid(&self) -> Grid {
        self.now.position.grid()
    }

    fn turn(&self) -> Color {
        self.now.position.side()
    }

    fn move_number(&self) -> u32 {
        self.now.counters.move_number
    }

    fn check(&self) -> Option<(Square, SquareSet)> {
        self.now.position.check()
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    fn repetitions(&self) -> u32 {
        self.repetitions
    }

    fn resume(&self) -> Resume {
        if self.repetition_limit == 0 {
            return Resume { position: self.now.text(None), moves: String::new() };
        }
        let mut moves = String::with_capacity(5 * self.history.len());
        for &(step, begins_move) in &self.history {
            if !moves.is_empty() {
                moves.push(if begins_move { ' ' } else { '/' });
            }
            moves.push_str(&R::step_facts(step).canonical());
        }
        Resume { position: self.base.text(self.base_placement.as_deref()), moves }
    }

    fn menu(&self, partial: Option<&str>, from: Option<Square>) -> Result<Box<dyn Menu>, Box<Violation>> {
        Ok(Box::new(NextSteps::new(self.draft(partial)?, self.outcome.is_some(), from)))
    }

    fn scene(&self, partial: Option<&str>) -> Result<Scene, Box<Violation>> {
        let Draft { mut position, progress, .. } = self.draft(partial)?;
        let mut is_over = self.outcome.is_some();
        if progress == Progress::Ended {
            position.end_move();
            is_over = position.ending().is_some();
        }
        let mut details = position.details();
        if is_over {
            details.facts.iter_mut().filter(|fact| fact.lists_moves).for_each(|fact| fact.values.clear());
        }
        Ok(Scene { grid: position.grid(), details, check: position.check() })
    }

    fn perft(&self, depth: u32) -> Option<u64> {
        R::SPEC.countable.then(|| super::perft::perft(&self.now.position, depth))
    }
}
