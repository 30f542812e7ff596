//! World War Chess.

mod generate;
mod judge;
mod position;

pub use position::WorldWar;
use position::{FIGHTER, FLAG, KINDS, Move};

use super::common::{self, CHECKMATE, NOT_A_STEP, STALEMATE};
use super::step::write_becomes;
use super::{Casualty, Details, Ending, Fact, Finding, Objections, OptionSpec, Options};
use super::{Progress, Reason, Rules, Spec, StepFacts};
use crate::board::bits::{self, cell, square, squares};
use crate::board::token::{Dialect, Form, Token, Verb};
use crate::board::{Color, Grid, Label, Setup, Square, SquareSet};

pub mod reasons {
    reasons! {
        BLITZ_HINT = "own-piece/blitz-hint",
        LEADER_MEETS_AIRCRAFT = "own-piece/blitz",
        INFANTRY_DIAGONAL = "cannot-capture/infantry",
        AIRCRAFT_AT_REAR = "blitz-formation/aircraft",
        NOT_IN_LINE = "blitz-formation/not-in-line",
        ALONE = "blitz-formation/alone",
        NO_ROOM = "blitz-formation/edge",
        WRONG_LANDING = "blitz-formation/landing",
        BLITZ_CAPTURE = "blitz-capture",
        NOT_INFANTRY = "exchange/not-infantry",
        NOT_ENTERING = "exchange/not-entering",
        NEVER_LOST = "exchange/never-lost",
        NOT_LOST = "exchange/not-lost",
        INSUFFICIENT_MATERIAL = "insufficient-material",
        ONLY_FLAG = "timeout/only-flag",
    }
}

const BLITZ: Verb = Verb::new("blitz", 2, "blitz:a1c3");

impl Rules for WorldWar {
    type Step = Move;
    type Turn = ();

    const SPEC: &'static Spec = &Spec {
        id: "world-war",
        start: "aphbfhpa/ciiiiiic/8/8/8/8/CIIIIIIC/APHBFHPA w - - 0 1",
        reconstructed: true,
        size: bits::SIZE,
        any_board: false,
        a1_is_light: false,
        territories: false,
        dialect: Dialect { letters: &KINDS, verbs: &[BLITZ], arrow: Some(&BLITZ), short_forms: false },
        promotion: true,
        tags: &[],
        options: &[OptionSpec::repetition(0), OptionSpec::no_capture_limit(0)],
        countable: true,
    };

    fn validate(setup: &Setup, _: &Options) -> Result<Self, Objections> {
        Self::from_setup(setup)
    }

    fn grid(&self) -> Grid {
        self.bits.to_grid(&KINDS)
    }

    fn side(&self) -> Color {
        self.side
    }

    fn judge(&self, _: &(), token: &Token) -> Result<Move, Finding> {
        let (from, to, blitz) = match token.form {
            Form::Plain { from, to } => (from, to, false),
            Form::Special { first, second: Some(to), .. } => (first, to, true),
            _ => return Err(NOT_A_STEP.into()),
        };
        let found = self.bits.piece_at(cell(from)).map(|(color, role)| KINDS[role].of(color));
        common::actor(found, from, token.named, self.side)?;
        self.judge_move(from, to, blitz, token.becomes)
    }

    fn apply(&mut self, _: &mut (), step: Move, casualties: &mut Vec<Casualty>) -> Progress {
        if let Some(victim) = self.make(step) {
            casualties.push((square(step.to), KINDS[victim].of(!self.side)));
        }
        Progress::Ended
    }

    fn end_move(&mut self) {
        self.side = !self.side;
    }

    fn steps(&self, _: &(), steps: &mut Vec<Move>) {
        self.list_moves(steps);
    }

    fn step_facts(step: Move) -> StepFacts {
        StepFacts {
            verb: step.blitz.then_some(BLITZ.name),
            becomes: step.exchange.map(|role| KINDS[usize::from(role)]),
            ..StepFacts::plain(square(step.from), square(step.to))
        }
    }

    fn captures(&self, step: Move) -> bool {
        self.bits.occupied().has(step.to)
    }

    fn notation(&self, step: Move) -> Label {
        let mut text = square(step.from).label();
        text.push(if step.blitz { '>' } else { '-' });
        square(step.to).write(&mut text);
        if let Some(victim) = self.bits.role_at(step.to) {
            text.push('x');
            text.push(KINDS[victim].letter());
        }
        write_becomes(Self::step_facts(step).becomes, &mut text);
        text
    }

    fn ending(&self) -> Option<Ending> {
        if !self.has_legal_move() {
            return Some(match self.check() {
                Some((flag, locks)) => Ending::win(!self.side, Finding::from(CHECKMATE).focus(flag).others(locks)),
                None => Ending::draw(STALEMATE),
            });
        }
        let forces = self.bits.occupied() - self.bits.role(FLAG);
        let dead = forces.is_subset(self.bits.role(FIGHTER)) && forces.len() <= 1;
        dead.then(|| Ending::draw(reasons::INSUFFICIENT_MATERIAL))
    }

    fn cannot_win(&self, side: Color) -> Option<Reason> {
        (self.bits.side(side).len() == 1).then_some(reasons::ONLY_FLAG)
    }

    fn check(&self) -> Option<(Square, SquareSet)> {
        let locks = self.locks(self.side);
        (!locks.is_empty()).then(|| (square(self.flag(self.side)), squares(locks)))
    }

    fn details(&self) -> Details {
        let lost = |color| Fact::new("exchangeable", color, self.lost(color).map(|role| KINDS[role].letter()));
        Details { facts: Color::BOTH.map(lost).into(), ..Details::default() }
    }
}
