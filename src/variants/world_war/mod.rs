//! World War Chess.

mod army;
mod evaluation;
mod generate;
mod judge;
mod position;
mod prospects;
mod reasons;
mod rulebook;
mod spec;
mod symbols;
#[cfg(test)]
mod tests;

pub use position::WorldWar;
use position::{BOMBER, CompactStep, FIGHTER, FLAG, HELICOPTER, KINDS, reach};
use spec::BLITZ;

use crate::board::bits::{BitBoard, cell, role_of, square, squares};
use crate::board::{Color, Grid, Kind, Label, Piece, Square, SquareSet};
use crate::notation::Setup;
use crate::notation::token::{Form, Token, Verb};
use crate::rules::reasons::{CHECKMATE, NOT_A_STEP, STALEMATE};
use crate::rules::{Applied, BoardOutcome, Effects, Fact, FactValues, Faults, Finding, Options, Progress};
use crate::rules::{Reason, Rules, Spec, Step, checks, write_becomes};

/// A step's two squares, and whether it is a blitz.
fn squares_of(token: &Token) -> Option<(Square, Square, bool)> {
    match token.form {
        Form::Plain { from, to } => Some((from, to, false)),
        Form::Special { first, second: Some(to), .. } => Some((first, to, true)),
        _ => None,
    }
}

impl Rules for WorldWar {
    type Step = CompactStep;
    type MoveState = ();

    const SPEC: &'static Spec = &spec::SPEC;

    fn validate(setup: &Setup, options: &Options) -> Result<Self, Faults> {
        Self::from_setup(setup, army::counts(&options.get(&army::ARMY)), options.lets_illegal_moves_stand())
    }

    fn grid(&self) -> Grid {
        self.bits.to_grid(&KINDS)
    }

    fn side(&self) -> Color {
        self.side
    }

    fn judge(&self, _: &(), token: &Token) -> Result<CompactStep, Finding> {
        let (from, to, blitz) = squares_of(token).ok_or(NOT_A_STEP)?;
        let role = checks::acting_role(&self.bits, &KINDS, from, token.named, self.side)?;
        self.judge_move(role, from, to, blitz, token.becomes)
    }

    fn as_it_stands(&self, token: &Token) -> Option<CompactStep> {
        let (from, to, blitz) = squares_of(token)?;
        checks::acting_role(&self.bits, &KINDS, from, None, self.side).ok()?;
        self.any_move(from, to, blitz, token.becomes)
    }

    fn apply(&mut self, _: &mut (), step: CompactStep, effects: &mut impl Effects) -> Applied {
        Applied::by_capture(Progress::Ended, self.make(step, effects))
    }

    fn end_move(&mut self) {
        self.side = !self.side;
    }

    fn steps(&self, _: &(), steps: &mut Vec<CompactStep>) {
        self.list_moves(steps);
    }

    fn move_cost(&self) -> u64 {
        // Under Radar Lock, every move may have to be tried.
        u64::from(self.bits.occupied().len() / 8).max(2)
    }

    fn expand(step: CompactStep) -> Step {
        Step {
            verb: step.blitz.then_some(BLITZ.name),
            becomes: step.exchange.map(|role| KINDS[role]),
            ..Step::plain(square(step.from), square(step.to))
        }
    }

    fn captures(&self, step: CompactStep) -> bool {
        self.bits.occupied().has(step.to)
    }

    fn notation(&self, step: CompactStep) -> Label {
        let mut text = square(step.from).label();
        text.push(if step.blitz { '>' } else { '-' });
        square(step.to).write(&mut text);
        if let Some(victim) = self.bits.role_at(step.to) {
            text.push('x');
            text.push(KINDS[victim].letter());
        }
        write_becomes(Self::expand(step).becomes, &mut text);
        text
    }

    fn board_outcome(&self) -> Option<BoardOutcome> {
        if !self.has_legal_move() {
            return Some(match self.check() {
                Some((flag, locks)) => BoardOutcome::win(!self.side, Finding::from(CHECKMATE).check(flag, locks)),
                None => BoardOutcome::draw(STALEMATE),
            });
        }
        (!self.ends_only_if_stuck()).then(|| BoardOutcome::draw(reasons::INSUFFICIENT_MATERIAL))
    }

    fn ends_only_if_stuck(&self) -> bool {
        let forces = self.bits.occupied() - self.bits.role(FLAG);
        forces.len() > 1 || !forces.is_subset(self.bits.role(FIGHTER))
    }

    fn lacks_material(&self, side: Color) -> Option<Reason> {
        (self.bits.side(side).len() == 1).then_some(reasons::ONLY_FLAG)
    }

    fn check(&self) -> Option<(Square, SquareSet)> {
        let locks = self.locks(self.side);
        (!locks.is_empty()).then(|| (square(self.flag(self.side)), squares(locks)))
    }

    fn facts(&self) -> Vec<Fact> {
        let letters = |color| self.lost(color).map(|role| KINDS[role].letter());
        Color::BOTH.map(|color| Fact::new("exchangeable", color, FactValues::Notation, letters(color))).into()
    }

    fn has_verb(kind: Kind, _: &Verb) -> bool {
        ![FIGHTER, HELICOPTER, BOMBER].contains(&role_of(kind, &KINDS))
    }

    fn attackers(&self, by: Color, target: Square, _: Kind) -> SquareSet {
        squares(self.captors(by, cell(target)))
    }

    fn premoves(&self, from: Square, piece: Piece) -> SquareSet {
        squares(reach(role_of(piece.kind(), &KINDS), cell(from), BitBoard::EMPTY))
    }
}
