//! Modern Warfare Chess.

mod evaluation;
mod generate;
mod judge;
mod position;
mod prospects;
mod reasons;
mod rulebook;
mod san;
mod sight;
mod spec;
#[cfg(test)]
mod tests;

use position::CompactStep;
pub use position::MwChess;
use spec::{DOUBLE_STEP, DoubleStep, MOVED, SUPPRESSED};

use crate::board::bits::{cell, role_of, square, squares};
use crate::board::{Color, Grid, Kind, Label, Piece, Square, SquareSet};
use crate::notation::token::{Form, Token};
use crate::notation::{Setup, StateWriter};
use crate::rules::chess_set::{KINDS, KING, ROOK};
use crate::rules::reasons::{CHECKMATE, NOT_A_STEP, STALEMATE};
use crate::rules::{Applied, BoardOutcome, Details, Effect, Effects, Fact, FactValues, Faults, Finding, Options};
use crate::rules::{Progress, Reason, Rules, Spec, Step, checks};

impl Rules for MwChess {
    type Step = CompactStep;
    type MoveState = ();

    const SPEC: &'static Spec = &spec::SPEC;

    fn validate(setup: &Setup, options: &Options) -> Result<Self, Faults> {
        Self::from_setup(setup, options.get(&DOUBLE_STEP) == DoubleStep::FirstMove, options.lets_illegal_moves_stand())
    }

    fn grid(&self) -> Grid {
        self.bits.to_grid(&KINDS)
    }

    fn side(&self) -> Color {
        self.side
    }

    fn write_state(&self, tags: &mut StateWriter) {
        tags.squares(MOVED, squares(self.moved));
    }

    fn judge(&self, _: &(), token: &Token) -> Result<CompactStep, Finding> {
        match token.form {
            Form::Plain { from, to } => {
                let role = checks::acting_role(&self.bits, &KINDS, from, token.named, self.side)?;
                self.judge_move(CompactStep::new(role, cell(from), cell(to)))
            }
            Form::Short { file, rank, to } => self.resolve(token.named, (file, rank), to, token.marks.capture),
            _ => Err(NOT_A_STEP.into()),
        }
    }

    fn as_it_stands(&self, token: &Token) -> Option<CompactStep> {
        let Form::Plain { from, to } = token.form else { return None };
        let role = checks::acting_role(&self.bits, &KINDS, from, None, self.side).ok()?;
        let is_barred = (self.bits.side(self.side) | self.bits.role(KING)).has(cell(to));
        (!is_barred).then(|| CompactStep::new(role, cell(from), cell(to)))
    }

    fn apply(&mut self, _: &mut (), step: CompactStep, effects: &mut impl Effects) -> Applied {
        let (from, to) = (square(step.from()), square(step.to()));
        let victim = self.make(step);
        if let Some(victim) = victim {
            effects.report(Effect::Destroyed(to, KINDS[victim].of(!self.side)));
        }
        effects.report(Effect::Moved { from, to, piece: KINDS[step.role()].of(self.side) });
        Applied::by_capture(Progress::Ended, victim.is_some())
    }

    fn end_move(&mut self) {
        self.side = !self.side;
    }

    fn steps(&self, _: &(), steps: &mut Vec<CompactStep>) {
        self.list_moves(steps);
    }

    fn count_moves(&self) -> Option<u64> {
        Some(if self.poliwin().is_some() { 0 } else { self.count_legal_moves().into() })
    }

    fn expand(step: CompactStep) -> Step {
        Step::plain(square(step.from()), square(step.to()))
    }

    fn captures(&self, step: CompactStep) -> bool {
        self.bits.occupied().has(step.to())
    }

    fn notation(&self, step: CompactStep) -> Label {
        self.san(step)
    }

    fn board_outcome(&self) -> Option<BoardOutcome> {
        let stuck = !self.has_legal_move();
        if stuck && let Some((king, checkers)) = self.check() {
            return Some(BoardOutcome::win(!self.side, Finding::from(CHECKMATE).check(king, checkers)));
        }
        match self.poliwin() {
            Some((winner, queen)) => Some(BoardOutcome::win(winner, reasons::POLIWIN.piece_on(square(queen)))),
            None => stuck.then(|| BoardOutcome::draw(STALEMATE)),
        }
    }

    fn ends_only_if_stuck(&self) -> bool {
        self.poliwin().is_none()
    }

    fn lacks_material(&self, side: Color) -> Option<Reason> {
        let harmless = self.bits.role(KING) | self.bits.role(ROOK);
        self.bits.side(side).is_subset(harmless).then_some(reasons::ONLY_KING_AND_ROOKS)
    }

    fn check(&self) -> Option<(Square, SquareSet)> {
        let checkers = self.checkers(self.side);
        (!checkers.is_empty()).then(|| (square(self.king(self.side)), squares(checkers)))
    }

    fn details(&self) -> Details {
        let suppressed = self.suppressed(Color::White) | self.suppressed(Color::Black);
        Details { marks: vec![(SUPPRESSED, squares(suppressed)), (MOVED, squares(self.moved))], ..Details::default() }
    }

    fn facts(&self) -> Vec<Fact> {
        let wins = |(id, color)| {
            let mut wins: Vec<_> = self.poliwin_moves(color).into_iter().map(Self::expand).collect();
            wins.sort_unstable();
            Fact::new(id, color, FactValues::Moves, wins.into_iter().map(Step::canonical))
        };
        [("poliwin-moves", self.side), ("poliwin-threats", !self.side)].map(wins).into()
    }

    fn attackers(&self, by: Color, target: Square, victim: Kind) -> SquareSet {
        squares(self.captors(by, cell(target), role_of(victim, &KINDS)))
    }

    fn premoves(&self, from: Square, piece: Piece) -> SquareSet {
        squares(self.open_reach(piece.color(), role_of(piece.kind(), &KINDS), cell(from)))
    }
}
