//! The steps of one move, judged one after another.

use super::effects::{Effect, NoEffects};
use super::false_marks::FalseMark;
use super::files_alone;
use super::finding::Finding;
use super::reasons::{EMPTY_TURN, GAME_OVER, NO_CASTLING, NO_PROMOTION, ONE_ACTION};
use super::rule_set::{Applied, Progress, Rules};
use super::step_effects::StepEffects;
use super::violation::Violation;
use crate::board::move_text::{read_move, read_step_fast};
use crate::board::token::{Form, Marks, Token};
use crate::board::{Piece, Size, Square};

/// A move that was played: its text in both forms, and what it did.
#[derive(Clone, Debug, Default)]
pub struct MoveRecord {
    pub canonical: String,
    pub notation: String,
    pub effects: Vec<Effect>,
    /// The net effects of each step. They are recorded only if the caller sets this to `Some` beforehand.
    pub steps: Option<Vec<StepEffects>>,
}

impl MoveRecord {
    /// The pieces that the move destroyed, in square order.
    pub fn casualties(&self) -> Vec<(Square, Piece)> {
        let destroyed = self.effects.iter().filter_map(|effect| match *effect {
            Effect::Destroyed(square, piece) => Some((square, piece)),
            _ => None,
        });
        let mut casualties: Vec<_> = destroyed.collect();
        casualties.sort_by_key(|(square, _)| *square);
        casualties
    }

    pub fn clear(&mut self) -> &mut Self {
        if let Some(steps) = &mut self.steps {
            steps.clear();
        }
        self.canonical.clear();
        self.notation.clear();
        self.effects.clear();
        self
    }

    /// Takes a legal step, and adds it to the record.
    pub fn apply<R: Rules>(&mut self, position: &mut R, state: &mut R::MoveState, step: R::Step) -> Applied {
        let canonical = R::canonical(step);
        for (text, step) in [(&mut self.canonical, canonical), (&mut self.notation, position.notation(step))] {
            if !text.is_empty() {
                text.push('/');
            }
            text.push_str(&step);
        }
        let Some(steps) = &mut self.steps else { return position.apply(state, step, &mut self.effects) };
        let grid = position.grid();
        let marks = position.details();
        let first = self.effects.len();
        let applied = position.apply(state, step, &mut self.effects);
        steps.push(StepEffects::new(canonical, &grid, &self.effects[first..], [&marks, &position.details()]));
        applied
    }
}

/// The tokens and steps of the latest move. It is kept between moves so that a replay does not allocate.
#[derive(Clone)]
pub struct Scratch<R: Rules> {
    pub tokens: Vec<Token>,
    pub steps: Vec<R::Step>,
}

impl<R: Rules> Default for Scratch<R> {
    fn default() -> Self {
        Self { tokens: Vec::new(), steps: Vec::new() }
    }
}

/// A move under way, on a copy of the position.
pub struct PartialMove<R: Rules> {
    pub position: R,
    pub state: R::MoveState,
    /// What the steps so far add up to.
    pub applied: Applied,
    /// The first mark in the move's text that is not true.
    pub false_mark: Option<FalseMark>,
}

impl<R: Rules> PartialMove<R> {
    pub fn new(position: &R) -> Self {
        let applied = Applied { progress: Progress::MustGoOn, resets_clock: false, irreversible: false };
        Self { position: position.clone(), state: R::MoveState::default(), applied, false_mark: None }
    }

    /// Takes a whole move, and ends it.
    pub fn whole(
        position: &R,
        text: &str,
        size: Size,
        ended_by: Option<&'static str>,
        scratch: &mut Scratch<R>,
        record: Option<&mut MoveRecord>,
    ) -> Result<Self, Box<Violation>> {
        let mut played = Self::new(position);
        played.take(text, size, ended_by, scratch, record)?;
        if played.applied.progress == Progress::MustGoOn {
            return Err(Violation::new(EMPTY_TURN, scratch.tokens.len() - 1, &played.position));
        }
        played.position.end_move();
        for token in &scratch.tokens {
            played.false_mark = played.false_mark.or_else(|| FalseMark::of_move(token.marks, &played.position));
        }
        Ok(played)
    }

    /// Takes the steps in `text`. All are read before any is judged. `ended_by` is why the game is over, if it is.
    pub fn take(
        &mut self,
        text: &str,
        size: Size,
        ended_by: Option<&'static str>,
        scratch: &mut Scratch<R>,
        mut record: Option<&mut MoveRecord>,
    ) -> Result<(), Box<Violation>> {
        let Scratch { tokens, steps } = scratch;
        steps.clear();
        if let Some(record) = &mut record {
            record.clear();
        }
        // Try again with spelled-out pieces as letters. If that fails too, report the error in the text as it was sent.
        if let Err(error) = read_move(text, &R::SPEC.dialect, size, tokens)
            && read_move(&R::SPEC.with_letters(text), &R::SPEC.dialect, size, tokens).is_err()
        {
            return Err(Violation::unreadable(error, &self.position));
        }
        if let Some(reason) = ended_by {
            return Err(Violation::new(Finding::from(GAME_OVER).term("ending", reason), 0, &self.position));
        }
        if let Some(step) = tokens.first().and_then(|first| self.position.implied_step(first)) {
            self.apply(step, record.as_deref_mut());
            steps.push(step);
        }
        for (index, token) in tokens.iter().enumerate() {
            let refuse = |finding| Violation::new(finding, index, &self.position);
            let step = match token.form {
                _ if self.applied.progress == Progress::Ended => return Err(refuse(ONE_ACTION.into())),
                Form::Files { from, to } => files_alone::resolve(&self.position, token, (from, to), index)?,
                _ => judge(&self.position, &self.state, token).map_err(refuse)?,
            };
            if matches!(token.form, Form::Files { .. }) && token.becomes.is_some() && !R::SPEC.promotion {
                return Err(refuse(Finding::from(NO_PROMOTION).to(R::step_facts(step).to)));
            }
            self.false_mark = self.false_mark.or(FalseMark::of_step(token.marks, &self.position, step));
            self.apply(step, record.as_deref_mut());
            steps.push(step);
        }
        Ok(())
    }

    fn apply(&mut self, step: R::Step, record: Option<&mut MoveRecord>) {
        let applied = match record {
            Some(record) => record.apply(&mut self.position, &mut self.state, step),
            None => self.position.apply(&mut self.state, step, &mut NoEffects),
        };
        self.applied.progress = applied.progress;
        self.applied.resets_clock |= applied.resets_clock;
        self.applied.irreversible |= applied.irreversible;
    }
}

/// The fast path for a move that is one legal step in a common form, as nearly all are.
/// `None` does not mean that the move is illegal, only that [`PartialMove`] must judge it.
#[inline(always)]
pub fn judge_move_fast<R: Rules>(position: &R, text: &str, size: Size) -> Option<(R::Step, Marks)> {
    let size = if R::SPEC.any_board { size } else { R::SPEC.size };
    let token = read_step_fast(text, &R::SPEC.dialect, size).filter(|token| position.implied_step(token).is_none())?;
    let step = judge(position, &R::MoveState::default(), &token).ok()?;
    Some((step, token.marks))
}

/// The step that a token stands for, if it is legal. It is for searches, which need no reason where it is not.
#[inline]
pub fn legal_step<R: Rules>(position: &R, state: &R::MoveState, token: &Token) -> Option<R::Step> {
    match token.form {
        Form::Files { .. } if token.becomes.is_some() && !R::SPEC.promotion => None,
        Form::Files { from, to } => files_alone::resolve(position, token, (from, to), 0).ok(),
        _ => judge(position, state, token).ok(),
    }
}

/// The variant's ruling on a step, unless it is of a kind that the variant does not have.
#[inline(always)]
fn judge<R: Rules>(position: &R, state: &R::MoveState, token: &Token) -> Result<R::Step, Finding> {
    let promotes = token.becomes.is_some() && !R::SPEC.promotion;
    match token.form {
        Form::Castling(_) if R::SPEC.castling.is_none() => Err(NO_CASTLING.into()),
        Form::Plain { from, to } if promotes => Err(NO_PROMOTION.step(from, to)),
        Form::Short { to, .. } if promotes => Err(NO_PROMOTION.target(to)),
        Form::Special { verb, first, .. } if promotes && verb.choices.is_empty() => Err(NO_PROMOTION.target(first)),
        _ => position.judge(state, token),
    }
}
