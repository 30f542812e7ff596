//! Chess and Chess960, by the FIDE Laws.

mod arrays;
mod evaluation;
mod fen;
mod generate;
mod judge;
mod laws;
mod material;
mod position;
mod prospects;
mod reasons;
mod rulebook;
mod san;
mod sight;
mod spec;
mod standing;
#[cfg(test)]
mod tests;

use std::hash::Hash;
use std::marker::PhantomData;

use fen::Array;
use position::{CompactStep, Position, Special};

use crate::board::bits::{cell, role_of, square, squares};
use crate::board::{Color, Grid, Kind, Label, Piece, Square, SquareSet};
use crate::notation::token::{Form, Token};
use crate::notation::{Setup, StateWriter};
use crate::rules::chess_set::{KINDS, PAWN};
use crate::rules::reasons::{CHECKMATE, NOT_A_STEP, STALEMATE};
use crate::rules::san::ShortMove;
use crate::rules::{Applied, BoardOutcome, Effects, Faults, Finding, Options, Reason, Rules, Spec, Step, checks};

pub type Chess = ChessRules<Orthodox>;
pub type Chess960 = ChessRules<Shuffled>;

/// What tells chess from Chess960: where the pieces start, and so how castling is set up and written.
pub trait StartingArray: Clone + Eq + Hash + Send + Sync + 'static {
    const ARRAY: Array;
    const SPEC: &'static Spec;
}

/// The starting array of chess.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Orthodox;

impl StartingArray for Orthodox {
    const ARRAY: Array = Array::Orthodox;
    const SPEC: &'static Spec = &spec::CHESS;
}

/// Any starting array of Chess960.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shuffled;

impl StartingArray for Shuffled {
    const ARRAY: Array = Array::Shuffled;
    const SPEC: &'static Spec = &spec::CHESS960;
}

/// A position under the FIDE Laws.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ChessRules<A: StartingArray>(Position, PhantomData<A>);

impl<A: StartingArray> Rules for ChessRules<A> {
    type Step = CompactStep;
    type MoveState = ();

    const SPEC: &'static Spec = A::SPEC;

    fn validate(setup: &Setup, options: &Options) -> Result<Self, Faults> {
        let mut position = Position::from_setup(setup, A::ARRAY, options.lets_illegal_moves_stand())?;
        position.minor_pieces_draw = options.laws().is_some_and(|laws| laws.minor_pieces_draw);
        Ok(Self(position, PhantomData))
    }

    fn grid(&self) -> Grid {
        self.0.bits.to_grid(&KINDS)
    }

    fn side(&self) -> Color {
        self.0.side
    }

    fn write_state(&self, state: &mut StateWriter) {
        self.0.write_rights(A::ARRAY, &mut state.rights);
    }

    #[inline(always)] // See `judge_move_fast`.
    fn judge(&self, _: &(), token: &Token) -> Result<CompactStep, Finding> {
        let position = &self.0;
        match token.form {
            Form::Castling(wing) => position.judge_castling(wing, None, A::ARRAY),
            Form::Plain { from, to } => {
                let role = checks::acting_role(&position.bits, &KINDS, from, token.named, position.side)?;
                position.judge_squares(role, from, to, token.becomes, A::ARRAY)
            }
            Form::Short { file, rank, to } => {
                let short = ShortMove { kind: token.named.unwrap_or(KINDS[PAWN]), file, rank, to };
                position.resolve(&short, token.marks.capture, token.becomes)
            }
            Form::Files { .. } | Form::Special { .. } => Err(NOT_A_STEP.into()),
        }
    }

    fn as_it_stands(&self, token: &Token) -> Option<CompactStep> {
        self.0.as_it_stands(token, A::ARRAY)
    }

    #[inline(always)] // See `judge_move_fast`.
    fn apply(&mut self, _: &mut (), step: CompactStep, effects: &mut impl Effects) -> Applied {
        self.0.make(step, effects)
    }

    fn end_move(&mut self) {
        self.0.end_move();
    }

    fn steps(&self, _: &(), steps: &mut Vec<CompactStep>) {
        self.0.list_moves(steps);
    }

    fn count_moves(&self) -> Option<u64> {
        Some(self.0.count_legal_moves().into())
    }

    fn expand(step: CompactStep) -> Step {
        let castles = step.special == Special::Castle;
        let to = if castles && A::ARRAY == Array::Orthodox { step.castled()[0] } else { step.to };
        Step { becomes: san::promoted_to(step), castles, is_uci: true, ..Step::plain(square(step.from), square(to)) }
    }

    fn captures(&self, step: CompactStep) -> bool {
        self.0.captures(step)
    }

    fn notation(&self, step: CompactStep) -> Label {
        self.0.san(step)
    }

    fn board_outcome(&self) -> Option<BoardOutcome> {
        if self.0.has_legal_move() {
            return self.0.draw_by_material().map(BoardOutcome::draw);
        }
        Some(match self.check() {
            Some((king, checkers)) => BoardOutcome::win(!self.0.side, Finding::from(CHECKMATE).check(king, checkers)),
            None => BoardOutcome::draw(STALEMATE),
        })
    }

    fn ends_only_if_stuck(&self) -> bool {
        self.0.draw_by_material().is_none()
    }

    fn lacks_material(&self, side: Color) -> Option<Reason> {
        self.0.lacks_material(side)
    }

    fn check(&self) -> Option<(Square, SquareSet)> {
        let checkers = self.0.checkers(self.0.side);
        (!checkers.is_empty()).then(|| (square(self.0.king(self.0.side)), squares(checkers)))
    }

    fn attackers(&self, by: Color, target: Square, _: Kind) -> SquareSet {
        squares(self.0.attackers(by, cell(target), self.0.bits.occupied()))
    }

    fn premoves(&self, from: Square, piece: Piece) -> SquareSet {
        let mut targets = squares(Position::premoves(piece.color(), role_of(piece.kind(), &KINDS), cell(from)));
        let castles = self.0.castles(piece.color()).map(Self::expand);
        targets.extend(castles.filter(|castle| castle.from == Some(from)).filter_map(|castle| castle.to));
        targets
    }
}
