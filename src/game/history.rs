//! A game in progress: its position, its past and its outcome.

use std::borrow::Cow;

use foldhash::HashSet;

use super::any_game::{BadMove, Game};
use super::board::Board;
use super::draws::Draws;
use super::false_marks::FalseMarks;
use super::frame::Frame;
use super::legal_steps::{LegalSteps, NextSteps};
use super::notes::Notes;
use super::outcome::Outcome;
use super::past::{Past, Resume};
use super::sent_move::SentMove;
use super::snapshot::{PositionView, Snapshot};
use super::warning::Warning;
use crate::board::move_text::MAX_MOVE_BYTES;
use crate::board::{Color, Label, Setup, Size, Square};
use crate::budget::{Budget, Interrupted};
use crate::rules::{Applied, Ending, FalseMark, Finding, MoveRecord, NoEffects, Options, PartialMove, PositionError};
use crate::rules::{Progress, Rules, Scratch, Spec, Violation, judge_move_fast, reasons};
use crate::search::Question;
use crate::text::{Message, Value, quote};

#[derive(Clone)]
pub struct History<R: Rules> {
    now: Frame<R>,
    past: Past<R>,
    repetitions: u32,
    outcome: Option<Outcome>,
    notes: Notes,
    /// One for each move that was pushed.
    undos: Vec<Undo<R>>,
    options: Options,
    automatic: Draws,
    claimable: Draws,
    size: Size,
    scratch: Scratch<R>,
}

/// What it takes to take a move back.
#[derive(Clone)]
struct Undo<R: Rules> {
    before: Frame<R>,
    repetitions: u32,
    /// The whole past, if the move was irreversible and so cleared it.
    past: Option<Box<Past<R>>>,
}

pub fn start<R: Rules>(
    setup: &Setup,
    mut options: Options,
    assumed_start: bool,
) -> Result<Box<dyn Game>, PositionError> {
    (R::SPEC.options_of_start)(setup, &mut options);
    let position = R::validate(setup, &options).map_err(|faults| PositionError::refused(R::SPEC, setup, &faults))?;
    let mut notes = Notes { assumed_start, ..Notes::default() };
    if position.dropped_rights_of_a_sister_variant(setup) {
        notes.warn(Warning::new("rights-dropped").with("text", quote(setup.castling)));
    }
    let now = Frame { position, counters: setup.counters };
    let mut history = Box::new(History {
        past: Past::new(now.clone(), setup.placement),
        now,
        repetitions: 1,
        outcome: None,
        notes,
        undos: Vec::new(),
        automatic: Draws::automatic(&options),
        claimable: Draws::claimable(&options),
        options,
        size: setup.grid.size(),
        scratch: Scratch::default(),
    });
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

    /// Asks a search for a win by `winner` that runs into none of these draws.
    pub(super) fn question(&self, winner: Color, draws: Draws, max_nodes: u64) -> Question<'_, R> {
        let (position, clock, barred) = (&self.now.position, self.now.counters.clock, self.one_short_of(draws));
        Question { position, winner, clock, clock_limit: draws.clock, barred, max_nodes }
    }

    /// The positions that would reach one of these draws by standing once more.
    pub(super) fn one_short_of(&self, draws: Draws) -> Vec<&R> {
        let would_draw = self.past.counts().filter(|&(_, count)| draws.is_reached(count + 1, 0));
        would_draw.map(|(position, _)| position).collect()
    }

    /// Move text as the rules read it, whatever piece letters the game is written in.
    pub fn readable<'t>(&self, text: &'t str) -> Result<Cow<'t, str>, Box<Violation>> {
        match self.notes.letters {
            Some(letters) if text.len() <= MAX_MOVE_BYTES => {
                letters.read(text).map(Cow::Owned).ok_or_else(|| Violation::in_other_letters(text, &self.now.position))
            }
            _ => Ok(Cow::Borrowed(text)),
        }
    }

    /// Adds what the rules do not know: how the move was written, and where the game began.
    fn in_context(&self, sent: &str, mut violation: Box<Violation>) -> Box<Violation> {
        violation.assumed_start = self.notes.assumed_start;
        if self.notes.letters.is_some() { violation.quoting(sent) } else { violation }
    }

    fn judge_ending(&mut self) {
        if let Some(ending) = self.now.position.ending() {
            self.end(Outcome::new(ending, self.now.turn()));
        } else if let Some(draw) = self.automatic.reached(self.repetitions, self.now.counters.clock).next() {
            self.end(Outcome::new(Ending::draw(draw), self.now.turn()));
        }
    }

    /// Plays a move of one legal step in one of the commonest forms, in place, without looking for an ending.
    /// It gives false for any other text, which is then for `play_in_any_form`.
    #[inline(always)]
    fn play_fast(&mut self, text: &str, record: Option<&mut MoveRecord>) -> bool {
        if self.outcome.is_some() || self.notes.letters.is_some() {
            return false;
        }
        let (position, state) = (&mut self.now.position, &mut R::MoveState::default());
        let Some((step, marks)) = judge_move_fast(position, text, self.size) else { return false };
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
        self.count_move(applied, &[step]);
        true
    }

    /// Plays a whole move in any form, without looking for an ending.
    #[inline(never)]
    fn play_in_any_form(&mut self, text: &str, record: Option<&mut MoveRecord>) -> Result<(), Box<Violation>> {
        let played = self.judge_move(text, record)?;
        self.adopt(played, text);
        Ok(())
    }

    /// Plays a whole move on a copy of the position. Its steps are left in `scratch`.
    fn judge_move(&mut self, text: &str, record: Option<&mut MoveRecord>) -> Result<PartialMove<R>, Box<Violation>> {
        let readable = self.readable(text)?;
        let played =
            PartialMove::whole(&self.now.position, &readable, self.size, self.ended_by(), &mut self.scratch, record);
        played.map_err(|violation| self.in_context(text, violation))
    }

    fn adopt(&mut self, played: PartialMove<R>, text: &str) {
        self.now.position = played.position;
        if let Some(mark) = played.false_mark {
            self.note_false_mark(mark, text);
        }
        let steps = std::mem::take(&mut self.scratch.steps);
        self.count_move(played.applied, &steps);
        self.scratch.steps = steps;
    }

    /// Call it after the move is made, and before the counters advance.
    #[cold]
    fn note_false_mark(&mut self, mark: FalseMark, text: &str) {
        let (mover, move_number) = (!self.now.turn(), self.now.counters.move_number);
        let first = || FalseMarks { mark, text: text.into(), mover, move_number, count: 0 };
        self.notes.false_marks.get_or_insert_with(first).count += 1;
    }

    /// Brings the counters and the past up to date with the move that has led to the position.
    #[inline(always)]
    fn count_move(&mut self, applied: Applied, steps: &[R::Step]) {
        self.now.counters.advance(!self.now.turn(), applied.resets_clock);
        self.repetitions = self.past.add(&self.now, applied, steps);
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
            let taken = begun.take(&self.readable(text)?, self.size, self.ended_by(), &mut Scratch::default(), record);
            taken.map_err(|violation| self.in_context(text, violation))?;
        }
        Ok(begun)
    }
}

impl<R: Rules> Game for History<R> {
    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn spec(&self) -> &'static Spec {
        R::SPEC
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn board(&self) -> &dyn Board {
        &self.now
    }

    fn notes(&self) -> &Notes {
        &self.notes
    }

    fn notes_mut(&mut self) -> &mut Notes {
        &mut self.notes
    }

    fn play(&mut self, text: &str, mut record: Option<&mut MoveRecord>) -> Result<(), Box<Violation>> {
        if !self.play_fast(text, record.as_deref_mut()) {
            self.play_in_any_form(text, record)?;
        }
        self.judge_ending();
        Ok(())
    }

    fn play_until_refused<'m>(
        &mut self,
        moves: &mut dyn Iterator<Item = SentMove<'m>>,
        budget: &mut Budget,
    ) -> Result<(usize, Option<BadMove>), Interrupted> {
        self.past.reserve(moves.size_hint().0);
        let move_cost = self.now.move_cost();
        // True while the last move may have mated or stalemated, and nobody has looked.
        let (mut plies, mut is_unjudged) = (0, false);
        for sent in moves {
            let text = sent.text_in(self);
            budget.spend(move_cost + sent.reading_cost())?;
            if self.play_fast(&text, None) {
                is_unjudged = self.now.position.ends_only_if_stuck()
                    && !self.automatic.is_reached(self.repetitions, self.now.counters.clock);
            } else {
                if std::mem::take(&mut is_unjudged) {
                    self.judge_ending();
                }
                if let Err(violation) = self.play_in_any_form(&text, None) {
                    return Ok((plies, Some(BadMove { text: text.into(), violation })));
                }
            }
            if !is_unjudged {
                self.judge_ending();
            }
            plies += 1;
        }
        if is_unjudged {
            self.judge_ending();
        }
        Ok((plies, None))
    }

    fn push(&mut self, text: &str, record: &mut MoveRecord) -> Result<(), Box<Violation>> {
        let played = self.judge_move(text, Some(record))?;
        let past = played.applied.irreversible.then(|| Box::new(self.past.clone()));
        self.undos.push(Undo { before: self.now.clone(), repetitions: self.repetitions, past });
        self.adopt(played, text);
        self.judge_ending();
        Ok(())
    }

    fn pop(&mut self) {
        let Some(Undo { before, repetitions, past }) = self.undos.pop() else { return };
        match past {
            Some(past) => self.past = *past,
            None => self.past.remove_last(&self.now.position),
        }
        self.now = before;
        self.repetitions = repetitions;
        self.outcome = None;
    }

    #[cold]
    fn end(&mut self, mut outcome: Outcome) {
        // A draw by repetition names the moves at which the position stood.
        if outcome.finding.reason == reasons::REPETITION {
            let standings = self.past.since_base().filter(|frame| frame.position == self.now.position);
            let numbers = Value::All(standings.map(|frame| Value::from(frame.counters.move_number)).collect());
            outcome =
                outcome.because(Some(Message::new("stood-at").with("side", self.now.turn()).with("numbers", numbers)));
        }
        self.outcome = Some(outcome);
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    fn repetitions(&self) -> u32 {
        self.repetitions
    }

    fn repeats_in_a_row(&self) -> bool {
        // Two moves by each side are the shortest way back to a position.
        let frames: Vec<_> = self.past.since_base().collect();
        let in_a_row = frames.iter().rev().step_by(4).take_while(|frame| frame.position == self.now.position);
        in_a_row.count() == self.repetitions as usize
    }

    fn look_alikes(&self) -> Vec<String> {
        let grid = self.now.grid();
        let earlier = self.past.since_the_clock_was_reset();
        let alike = earlier.filter(|frame| frame.position != self.now.position && frame.grid() == grid);
        alike.map(|frame| frame.position()).collect()
    }

    fn claimable(&self) -> Vec<Finding> {
        let reached = self.claimable.reached(self.repetitions, self.now.counters.clock);
        if self.outcome.is_none() { reached.collect() } else { Vec::new() }
    }

    fn resume(&self) -> Option<Resume> {
        let counts_repetitions = self.automatic.repetitions != 0 || self.claimable.repetitions != 0;
        if counts_repetitions { self.past.resume() } else { None }
    }

    fn legal_steps(&self, partial: Option<&str>, from: Option<Square>) -> Result<Box<dyn LegalSteps>, Box<Violation>> {
        Ok(Box::new(NextSteps::new(self.begin_move(partial, None)?, self.outcome.is_some(), from)))
    }

    fn last_steps(&self, partial: Option<&str>, budget: &mut Budget) -> Result<Vec<Label>, Interrupted> {
        let begun = self.begin_move(partial, None).ok();
        let Some(begun) = begun.filter(|begun| self.outcome.is_none() && begun.applied.progress != Progress::Ended)
        else {
            return Ok(Vec::new());
        };
        let mut steps = Vec::new();
        begun.position.steps(&begun.state, &mut steps);
        budget.spend(steps.len() as u64 * self.now.move_cost())?;
        let would_repeat: HashSet<_> = self.one_short_of(self.automatic).into_iter().collect();
        steps.retain(|&step| {
            let mut position = begun.position.clone();
            let applied = position.apply(&mut begun.state.clone(), step, &mut NoEffects);
            let after = self.now.ended_in(position, begun.applied.resets_clock || applied.resets_clock);
            let is_drawn = self.automatic.is_reached(1, after.counters.clock) || would_repeat.contains(&after.position);
            applied.progress != Progress::MustGoOn && (is_drawn || after.position.ending().is_some())
        });
        Ok(steps.into_iter().map(R::canonical).collect())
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
            // The move is not counted yet, so a draw by repetition or by the move limit does not show.
            is_over = position.ending().is_some();
        }
        Ok(Box::new(PositionView::new(position, is_over)))
    }
}
