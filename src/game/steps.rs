//! The steps of one move, judged one after another.

use super::{Violation, Written};
use crate::board::Size;
use crate::board::token::{Form, Token, read_move};
use crate::variants::common::{GAME_OVER, NO_CASTLING, NO_PROMOTION, ONE_ACTION};
use crate::variants::{Casualty, Finding, Progress, Rules};

/// What a move leaves behind. It is kept between moves so that a replay does not allocate.
pub struct Trace<R: Rules> {
    pub tokens: Vec<Token>,
    pub steps: Vec<R::Step>,
    pub casualties: Vec<Casualty>,
}

impl<R: Rules> Default for Trace<R> {
    fn default() -> Self {
        Self { tokens: Vec::new(), steps: Vec::new(), casualties: Vec::new() }
    }
}

/// A move under way, on a copy of the position.
pub struct Draft<R: Rules> {
    pub position: R,
    pub turn: R::Turn,
    pub progress: Progress,
}

impl<R: Rules> Draft<R> {
    pub fn new(position: &R) -> Self {
        Self { position: position.clone(), turn: R::Turn::default(), progress: Progress::MustGoOn }
    }

    /// Takes the steps in `text`. All are read before any is judged. `ended_by` is why the game is over, if it is.
    pub fn take(
        &mut self,
        text: &str,
        size: Size,
        ended_by: Option<&'static str>,
        trace: &mut Trace<R>,
        mut written: Option<&mut Written>,
    ) -> Result<(), Box<Violation>> {
        trace.steps.clear();
        trace.casualties.clear();
        read_move(text, &R::SPEC.dialect, size, &mut trace.tokens)
            .map_err(|misread| Violation::unreadable(misread, &self.position))?;
        if let Some(reason) = ended_by {
            return Err(Violation::new(Finding::from(GAME_OVER).term(reason), 0, &self.position));
        }
        if let Some(step) = trace.tokens.first().and_then(|first| self.position.implied_step(first)) {
            self.apply(step, trace, written.as_deref_mut());
        }
        for index in 0..trace.tokens.len() {
            let judged = self.judge(&trace.tokens[index]);
            let step = judged.map_err(|finding| Violation::new(finding, index, &self.position))?;
            self.apply(step, trace, written.as_deref_mut());
        }
        Ok(())
    }

    fn judge(&self, token: &Token) -> Result<R::Step, Finding> {
        let promotes = token.becomes.is_some() && !R::SPEC.promotion;
        match token.form {
            _ if self.progress == Progress::Ended => Err(ONE_ACTION.into()),
            Form::Castling => Err(NO_CASTLING.into()),
            Form::Plain { from, to } if promotes => Err(NO_PROMOTION.step(from, to)),
            Form::Short { to, .. } if promotes => Err(NO_PROMOTION.at(to)),
            Form::Special { verb, first, .. } if promotes && verb.choices.is_empty() => Err(NO_PROMOTION.at(first)),
            _ => self.position.judge(&self.turn, token),
        }
    }

    fn apply(&mut self, step: R::Step, trace: &mut Trace<R>, written: Option<&mut Written>) {
        if let Some(Written { canonical, notation }) = written {
            for (text, label) in
                [(canonical, R::step_facts(step).canonical()), (notation, self.position.notation(step))]
            {
                if trace.steps.is_empty() {
                    text.clear();
                } else {
                    text.push('/');
                }
                text.push_str(&label);
            }
        }
        trace.steps.push(step);
        self.progress = self.position.apply(&mut self.turn, step, &mut trace.casualties);
    }
}
