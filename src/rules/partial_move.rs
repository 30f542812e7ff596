//! The steps of one move, judged one after another.

use super::effects::NoEffects;
use super::false_marks::FalseMark;
use super::files_alone;
use super::finding::Finding;
use super::played::Played;
use super::reasons::{EMPTY_TURN, GAME_OVER, NO_CASTLING, NO_PROMOTION, ONE_ACTION};
use super::rule_set::{Applied, Progress, Rules};
use super::standing::{self, standing_step};
use super::violation::Violation;
use super::whole_move::GivenMove;
use crate::board::Size;
use crate::notation::letters::Letters;
use crate::notation::move_text::{MAX_MOVE_BYTES, MoveParseError, Unreadable, read_move, read_step_fast};
use crate::notation::token::{Form, Marks, Token};

/// What the judging of a move depends on, beside the position.
#[derive(Clone, Copy)]
pub struct Circumstances {
    pub size: Size,
    /// The piece letters that the move is written in, unless they are the English ones.
    pub letters: Option<Letters>,
    /// Why the game is over, if it is.
    pub ended_by: Option<&'static str>,
}

impl Circumstances {
    /// Those of a game that is going on, in English letters.
    pub fn on(size: Size) -> Self {
        Self { size, letters: None, ended_by: None }
    }
}

/// The tokens and steps of the latest move. It is kept between moves so that a replay does not allocate.
#[derive(Clone)]
pub struct Scratch<R: Rules> {
    tokens: Vec<Token>,
    pub steps: Vec<R::Step>,
}

impl<R: Rules> Default for Scratch<R> {
    fn default() -> Self {
        Self { tokens: Vec::new(), steps: Vec::new() }
    }
}

/// A move under way, on a copy of the position.
#[derive(Clone)]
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
        given: GivenMove,
        circumstances: Circumstances,
        scratch: &mut Scratch<R>,
        record: Option<&mut Played>,
    ) -> Result<Self, Violation> {
        let mut played = Self::new(position);
        played.take(given, circumstances, scratch, record)?;
        if played.applied.progress == Progress::MustGoOn {
            return Err(Violation::new(EMPTY_TURN, scratch.tokens.len().saturating_sub(1), &played.position));
        }
        played.position.end_move();
        for token in &scratch.tokens {
            played.false_mark = played.false_mark.or_else(|| FalseMark::of_move(token.marks, &played.position));
        }
        Ok(played)
    }

    /// Carries out an illegal move of one step as it is written, if that can be done, and ends it.
    pub fn standing(
        position: &R,
        given: GivenMove,
        circumstances: Circumstances,
        scratch: &mut Scratch<R>,
        mut record: Option<&mut Played>,
    ) -> Option<Self> {
        read::<R>(given, circumstances, &mut scratch.tokens).ok().filter(|()| circumstances.ended_by.is_none())?;
        let [token] = scratch.tokens[..] else { return None };
        let (step, mut played) = (standing_step(position, &token)?, Self::new(position));
        played.apply(step, record.as_deref_mut().map(Played::clear));
        played.position.end_move();
        if let Some(record) = record {
            record.notation = standing::notation(position, step).to_string();
        }
        scratch.steps = vec![step];
        Some(played)
    }

    /// Takes some steps, and leaves them in `scratch`. All are read before any is judged.
    pub fn take(
        &mut self,
        given: GivenMove,
        circumstances: Circumstances,
        scratch: &mut Scratch<R>,
        mut record: Option<&mut Played>,
    ) -> Result<(), Violation> {
        let Scratch { tokens, steps } = scratch;
        steps.clear();
        if let Some(record) = &mut record {
            record.clear();
        }
        read::<R>(given, circumstances, tokens).map_err(|error| Violation::unreadable(error, &self.position))?;
        if let Some(reason) = circumstances.ended_by {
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
                Form::Files { from, to } => files_alone::resolve(&self.position, token, (from, to))
                    .map_err(|unresolved| unresolved.violation(index, &self.position))?,
                _ => judge(&self.position, &self.state, token).map_err(refuse)?,
            };
            if matches!(token.form, Form::Files { .. }) && token.becomes.is_some() && !R::SPEC.promotion {
                return Err(refuse(Finding::from(NO_PROMOTION).to(R::expand(step).to)));
            }
            self.false_mark = self.false_mark.or(FalseMark::of_step(token.marks, &self.position, step));
            self.apply(step, record.as_deref_mut());
            steps.push(step);
        }
        Ok(())
    }

    /// Takes a step that is known to be legal.
    pub fn apply(&mut self, step: R::Step, record: Option<&mut Played>) {
        let applied = match record {
            Some(record) => record.apply(&mut self.position, &mut self.state, step),
            None => self.position.apply(&mut self.state, step, &mut NoEffects),
        };
        self.applied.progress = applied.progress;
        self.applied.resets_clock |= applied.resets_clock;
        self.applied.irreversible |= applied.irreversible;
    }
}

fn read<R: Rules>(
    given: GivenMove,
    circumstances: Circumstances,
    tokens: &mut Vec<Token>,
) -> Result<(), MoveParseError> {
    let (dialect, size) = (&R::SPEC.dialect, circumstances.size);
    let mut read_text = |text: &str| {
        // Try again with spelled-out pieces as letters. If that fails too, report the error in the text as it was sent.
        read_move(text, dialect, size, tokens)
            .or_else(|error| read_move(&R::SPEC.with_letters(text), dialect, size, tokens).map_err(|_| error))
    };
    match (given, circumstances.letters) {
        (GivenMove::Text(text), Some(letters)) if text.len() <= MAX_MOVE_BYTES => {
            let other_letters = || MoveParseError { step: 0, text: text.trim().into(), why: Unreadable::OtherLetters };
            read_text(&letters.read(text).ok_or_else(other_letters)?).map_err(|error| {
                let as_sent = text.split('/').nth(error.step).unwrap_or(text);
                MoveParseError { text: as_sent.trim().into(), ..error }
            })
        }
        (GivenMove::Text(text), _) => read_text(text),
        (GivenMove::Steps(steps), _) => {
            tokens.clear();
            for (index, step) in steps.iter().enumerate() {
                let foreign = || MoveParseError { step: index, text: step.to_string(), why: Unreadable::Syntax };
                tokens.push(step.token(dialect, size).ok_or_else(foreign)?);
            }
            Ok(())
        }
    }
}

/// The fast path for text that is one legal step in a common form, as nearly all moves are.
/// `None` does not mean that the move is illegal, only that [`PartialMove`] must judge it.
///
/// The functions that a routine move goes through, from its reading to its place in the history, are marked `inline(always)`.
/// Else they hand each other small structs through memory, and an audit takes about 1.3 times as long.
#[inline(always)]
pub fn judge_move_fast<R: Rules>(position: &R, text: &str, size: Size) -> Option<(R::Step, Marks)> {
    let token = read_step_fast(text, &R::SPEC.dialect, size).filter(|token| position.implied_step(token).is_none())?;
    let step = judge(position, &R::MoveState::default(), &token).ok()?;
    Some((step, token.marks))
}

/// The step that a token stands for, if it is legal. It is for searches, which need no reason where it is not.
pub fn legal_step<R: Rules>(position: &R, state: &R::MoveState, token: &Token) -> Option<R::Step> {
    match token.form {
        Form::Files { .. } if token.becomes.is_some() && !R::SPEC.promotion => None,
        Form::Files { from, to } => files_alone::resolve(position, token, (from, to)).ok(),
        _ => judge(position, state, token).ok(),
    }
}

/// The variant's ruling on a step, unless it is of a kind that the variant does not have.
#[inline(always)] // See `judge_move_fast`.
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
