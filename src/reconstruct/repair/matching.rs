//! The legal moves that could have been written as the sheets have it, each with what that costs.

use std::cell::LazyCell;

use super::costs::{ALSO_FITS, AMBIGUOUS, CHEAPEST_OTHER_MOVE, Cost, FALSE_MARK, LEAST_SLIP};
use super::costs::{NEEDLESS_ORIGIN, STOOD, STOOD_EASILY_MISSED, STRAY_STEP, UNRELATED};
use super::miswriting::{self, Described};
use super::sheet::Sheet;
use super::spelling::{Clue, Has, Spelling};
use crate::board::{Grid, Size};
use crate::game::Position;
use crate::notation::token::{Form, Marks, Token};
use crate::rules::standing::{is_easily_missed, standing_step};
use crate::rules::{FalseMark, NoEffects, Progress, Rules, legal_step};
use crate::search::Meter;

/// What one sheet says of the move, and how well the steps so far agree with it.
#[derive(Clone, Copy, Default)]
pub struct Testimony<'a> {
    /// `None` where the sheet has no word on this move, or none that can be read.
    sheet: Option<&'a Sheet<'a>>,
    /// The steps that are still to be matched.
    clues: &'a [Clue],
    marks: Marks,
    pub has: Has,
    /// What the dearest of its slips or false marks costs.
    pub worst: Cost,
}

impl<'a> Testimony<'a> {
    pub fn new(sheet: &'a Sheet<'a>, spelling: &'a Spelling) -> Self {
        let sheet = (!spelling.clues.is_empty()).then_some(sheet);
        Self { sheet, clues: &spelling.clues, marks: Marks::default(), has: spelling.has, worst: 0 }
    }

    pub fn is_silent(&self) -> bool {
        self.sheet.is_none()
    }

    fn slip(&mut self, cost: Cost) -> Cost {
        self.has = Has::Miswritten;
        self.doubt(cost)
    }

    /// For what speaks against the move, and needs no edit.
    fn doubt(&mut self, cost: Cost) -> Cost {
        self.worst = self.worst.max(cost);
        cost
    }
}

pub type Testimonies<'a> = [Testimony<'a>; 2];

/// Takes the moves that are found.
pub trait Collector<R: Rules> {
    /// The highest cost that is still of interest. It may fall as moves are found.
    fn limit(&self) -> Cost;
    fn found(&mut self, steps: &[R::Step], after: Position<R>, cost: Cost, testimonies: &Testimonies);
}

/// A move under way.
struct Midway<'a, R: Rules> {
    core: &'a R,
    state: &'a R::MoveState,
    has_reset_clock: bool,
    /// Whether the steps so far are a whole move already.
    may_end: bool,
    cost: Cost,
    testimonies: Testimonies<'a>,
}

pub struct Matcher<'a, 'm, R: Rules, C> {
    pub before: &'a Position<R>,
    /// The first steps of `before`, once they have been listed.
    pub first_steps: &'a mut Vec<R::Step>,
    pub size: Size,
    pub steps: &'a mut Vec<R::Step>,
    pub collector: &'a mut C,
    pub meter: &'a mut Meter<'m>,
}

impl<R: Rules, C: Collector<R>> Matcher<'_, '_, R, C> {
    /// `cost` is what the game up to here and the way of reading the sheets cost.
    pub fn find(&mut self, testimonies: Testimonies, cost: Cost) {
        let (before, state) = (self.before, &R::MoveState::default());
        self.extend(&Midway { core: &before.core, state, has_reset_clock: false, may_end: false, cost, testimonies });
    }

    /// The same for an illegal move that was made as a sheet has it.
    pub fn find_standing(&mut self, mut testimonies: Testimonies, cost: Cost) {
        if cost + STOOD_EASILY_MISSED > self.collector.limit() {
            return;
        }
        let (core, state) = (&self.before.core, &R::MoveState::default());
        let standing = testimonies.map(|testimony| {
            let [Clue::Token(token)] = testimony.clues else { return None };
            if legal_step(core, state, token).is_some() { None } else { standing_step(core, token) }
        });
        self.meter.count_steps(2);
        let Some(step) = standing[0].or(standing[1]) else { return };
        let own_cost = if is_easily_missed(core, step) { STOOD_EASILY_MISSED } else { STOOD };
        testimonies.iter_mut().for_each(|testimony| _ = testimony.doubt(own_cost));
        let midway = Midway { core, state, has_reset_clock: false, may_end: false, cost: cost + own_cost, testimonies };
        self.take(&midway, step, standing, [None; 2], &LazyCell::new(|| core.grid()));
    }

    fn extend(&mut self, midway: &Midway<R>) {
        let Some(allowance) = self.collector.limit().checked_sub(midway.cost) else { return };
        if self.meter.is_spent() {
            return;
        }
        self.meter.count_step();
        let Midway { core, state, .. } = *midway;
        let next_tokens = midway.testimonies.map(|testimony| testimony.clues.first().and_then(Clue::token));
        // A step that needs no writing comes before any that is written.
        let is_first = self.steps.is_empty();
        let implied = next_tokens.map(|token| if is_first { core.implied_step(token?) } else { None });
        let written = [0, 1].map(|sheet| implied[sheet].or_else(|| legal_step(core, state, next_tokens[sheet]?)));

        let grid = LazyCell::new(|| core.grid());
        // Nearly all readings have no allowance for another slip, and this spares them the listing of their moves.
        if let Some(sheet) = next_tokens.iter().position(Option::is_some)
            && allowance < if written[sheet].is_some() { CHEAPEST_OTHER_MOVE } else { AMBIGUOUS }
        {
            if let Some(step) = written[sheet] {
                self.take(midway, step, written, implied, &grid);
            }
            return;
        }
        let mut steps = if is_first { std::mem::take(self.first_steps) } else { Vec::new() };
        if steps.is_empty() {
            core.steps(state, &mut steps);
        }
        self.meter.count_listing(steps.len());
        for &step in &steps {
            let facts = R::expand(step);
            let at_least = |sheet: usize| match next_tokens[sheet] {
                Some(token) if written[sheet] != Some(step) => miswriting::at_least(token, &facts),
                _ => 0,
            };
            if at_least(0) + at_least(1) <= allowance {
                self.take(midway, step, written, implied, &grid);
            }
        }
        if is_first {
            *self.first_steps = steps;
        }
    }

    /// `written` is the step that each sheet has here, if that is legal; `implied` says where it is one that needs no writing.
    fn take(
        &mut self,
        midway: &Midway<R>,
        step: R::Step,
        written: [Option<R::Step>; 2],
        implied: [Option<R::Step>; 2],
        grid: &LazyCell<Grid, impl FnOnce() -> Grid>,
    ) {
        let (core, mut testimonies, mut cost) = (midway.core, midway.testimonies, midway.cost);
        for (index, testimony) in testimonies.iter_mut().enumerate() {
            let Some(sheet) = testimony.sheet else { continue };
            // An implied step uses up no token.
            if implied[index] == Some(step) {
                continue;
            }
            let Some((clue, later)) = testimony.clues.split_first() else {
                cost += testimony.slip(STRAY_STEP);
                continue;
            };
            if written[index] != Some(step) {
                let described = Described::new(core, grid, step);
                let slips = match clue {
                    Clue::Token(token) => match miswriting::of_token(token, &described, R::SPEC, self.size) {
                        0 if written[index].is_some() => ALSO_FITS,
                        0 => AMBIGUOUS,
                        slips => slips,
                    },
                    Clue::Pattern(pattern) => miswriting::of_pattern(pattern, &described, grid, self.size),
                };
                // A whole move that has nothing to do with its entry is tried as a scribbled one.
                if slips >= UNRELATED && self.steps.is_empty() && later.is_empty() {
                    return;
                }
                cost += if slips < LEAST_SLIP && clue.token().is_none() { slips } else { testimony.slip(slips) };
            }
            if cost > self.collector.limit() {
                return;
            }
            cost += testimony.doubt(evidence_of_step(clue, sheet, core, step));
            testimony.clues = later;
            testimony.marks.check |= clue.marks().check;
            testimony.marks.mate |= clue.marks().mate;
        }
        // Where no sheet says anything, a turn is taken to be as short as it can be.
        if midway.may_end && testimonies.iter().all(Testimony::is_silent) {
            cost += STRAY_STEP;
        }
        if cost > self.collector.limit() || self.meter.is_spent() {
            return;
        }

        self.meter.count_step();
        let (mut core, mut state) = (core.clone(), midway.state.clone());
        let applied = core.apply(&mut state, step, &mut NoEffects);
        let has_reset_clock = midway.has_reset_clock || applied.resets_clock;
        self.steps.push(step);
        if applied.progress != Progress::Ended {
            let may_end = applied.progress == Progress::MayEnd;
            let is_all_read = testimonies.iter().all(|testimony| testimony.clues.is_empty());
            // Once the sheets are read to the end, any further step is a stray one.
            let is_too_costly = may_end && is_all_read && cost + STRAY_STEP > self.collector.limit();
            if !is_too_costly {
                self.extend(&Midway { core: &core, state: &state, has_reset_clock, may_end, cost, testimonies });
            }
        }
        if applied.progress != Progress::MustGoOn {
            self.end_move(core, has_reset_clock, cost, testimonies);
        }
        self.steps.pop();
    }

    fn end_move(&mut self, core: R, resets_clock: bool, mut cost: Cost, mut testimonies: Testimonies) {
        let after = self.before.ended_in(core, resets_clock);
        for testimony in &mut testimonies {
            let Some(sheet) = testimony.sheet else { continue };
            if !testimony.clues.is_empty() {
                cost += testimony.slip(STRAY_STEP * testimony.clues.len() as Cost);
            }
            cost += testimony.doubt(evidence_of_move(testimony.marks, sheet, &after.core));
        }
        if cost <= self.collector.limit() {
            self.collector.found(self.steps, after, cost, &testimonies);
        }
    }
}

/// What the capture mark, and an origin that is given, say against the step.
fn evidence_of_step<R: Rules>(clue: &Clue, sheet: &Sheet, core: &R, step: R::Step) -> Cost {
    let needs_a_mark = match clue {
        Clue::Token(token) => !matches!(token.form, Form::Files { .. } | Form::Special { .. }),
        Clue::Pattern(pattern) => pattern.is_descriptive,
    };
    let of_capture = match FalseMark::of_step(clue.marks(), core, step) {
        Some(_) => FALSE_MARK,
        None if needs_a_mark && !clue.marks().capture && core.captures(step) => sheet.unmarked_capture,
        None => 0,
    };
    let names_an_origin = matches!(clue.token(),
        Some(Token { form: Form::Short { file, rank, .. }, named: Some(_), .. }) if file.or(*rank).is_some());
    // Without an origin, the notation is at most a piece letter, a file and a rank, as in Nf3.
    let is_needless =
        || core.notation(step).bytes().filter(|byte| byte.is_ascii_alphanumeric() && *byte != b'x').count() <= 3;
    of_capture + if names_an_origin && is_needless() { NEEDLESS_ORIGIN } else { 0 }
}

/// What the marks of check and mate say against a move that has led to `position`.
fn evidence_of_move<R: Rules>(marks: Marks, sheet: &Sheet, core: &R) -> Cost {
    match FalseMark::of_move(marks, core) {
        Some(FalseMark::Mate) => FALSE_MARK,
        _ if marks.mate => 0,
        Some(_) => FALSE_MARK,
        None if !marks.check && sheet.unmarked_check > 0 && core.check().is_some() => sheet.unmarked_check,
        None => 0,
    }
}
