//! Engagement Chess.

mod evaluation;
mod generate;
mod judge;
mod position;
mod prospects;
mod reasons;
mod rulebook;
mod sight;
mod spec;
#[cfg(test)]
mod tests;

pub use position::Engagement;
use position::{CompactStep, Goal, KING, PAWN, Phase, TurnState};
use spec::{CROWN, FIRE, GOAL, IMMOBILISED};

use crate::board::{Color, Grid, Kind, Label, Piece, Square, SquareSet};
use crate::notation::Setup;
use crate::notation::token::{Form, Token, Verb};
use crate::rules::checks::royal_count;
use crate::rules::reasons::NOT_A_STEP;
use crate::rules::{Applied, BoardOutcome, Details, Effects, Fact, FactValues, Faults, Finding, Options, Progress};
use crate::rules::{Rules, Spec, Step, long_algebraic};

impl Rules for Engagement {
    type Step = CompactStep;
    type MoveState = TurnState;

    const SPEC: &'static Spec = &spec::SPEC;

    fn validate(setup: &Setup, options: &Options) -> Result<Self, Faults> {
        let kings = [(setup.turn, 0..=1), (!setup.turn, 1..=1)].into_iter();
        let findings = kings.filter_map(|(color, allowed)| royal_count(&setup.grid, KING.of(color), allowed));
        let faults = Faults { findings: findings.collect(), ..Faults::default() };
        faults.or_accept(Self { grid: setup.grid.clone(), side: setup.turn, goal: options.get(&GOAL) })
    }

    fn grid(&self) -> Grid {
        self.grid.clone()
    }

    fn side(&self) -> Color {
        self.side
    }

    fn implied_step(&self, first: &Token) -> Option<CompactStep> {
        let heirs = self.heirs();
        let written = matches!(first.form, Form::Special { verb, .. } if *verb == CROWN);
        if written || heirs.len() != 1 {
            return None;
        }
        heirs.first().map(CompactStep::Crown)
    }

    fn judge(&self, turn: &TurnState, token: &Token) -> Result<CompactStep, Finding> {
        let step = match token.form {
            Form::Plain { from, to } => CompactStep::Move(from, to),
            Form::Special { verb, first, .. } if *verb == CROWN => CompactStep::Crown(first),
            Form::Special { first, .. } => CompactStep::Fire(first),
            _ => return Err(NOT_A_STEP.into()),
        };
        self.judge_step(turn, step, token.named)?;
        Ok(step)
    }

    fn apply(&mut self, turn: &mut TurnState, step: CompactStep, effects: &mut impl Effects) -> Applied {
        let captures = self.captures(step);
        self.make(turn, step, effects);
        Applied::by_capture(if turn.phase == Phase::Start { Progress::MustGoOn } else { Progress::MayEnd }, captures)
    }

    fn end_move(&mut self) {
        self.side = !self.side;
    }

    fn steps(&self, turn: &TurnState, steps: &mut Vec<CompactStep>) {
        self.list_steps(turn, steps);
    }

    fn move_cost(&self) -> u64 {
        2 + u64::from(self.grid.population()) / 8
    }

    fn expand(step: CompactStep) -> Step {
        let facts = match step {
            CompactStep::Crown(heir) => Step::special(CROWN.name, heir, None),
            CompactStep::Fire(gun) => Step::special(FIRE.name, gun, None),
            CompactStep::Move(from, to) => Step::plain(from, to),
        };
        // Only the player ends a turn.
        Step { ends_move: false, ..facts }
    }

    fn captures(&self, step: CompactStep) -> bool {
        match step {
            CompactStep::Crown(_) => false,
            CompactStep::Fire(_) => true,
            CompactStep::Move(_, to) => !self.grid.is_vacant(to),
        }
    }

    fn notation(&self, step: CompactStep) -> Label {
        let CompactStep::Move(from, to) = step else { return Self::expand(step).canonical() };
        long_algebraic(self.grid.kind(from).filter(|&kind| kind != PAWN), from, to, self.captures(step))
    }

    fn board_outcome(&self) -> Option<BoardOutcome> {
        let reason = match self.goal {
            Goal::King if self.lacks_king() => reasons::KING_CAPTURED,
            Goal::Pieces if self.lacks_king() && self.heirs().is_empty() => reasons::NO_PIECE_TO_CROWN,
            _ if self.has_turn() => return None,
            _ if self.grid.squares_of(self.side).next().is_none() => reasons::ANNIHILATION,
            _ => reasons::NO_MOVES,
        };
        Some(BoardOutcome::win(!self.side, reason))
    }

    fn details(&self) -> Details {
        let pieces = self.grid.pieces();
        let immobilised = pieces.filter(|&(at, piece)| self.is_immobilised(at, piece.color())).map(|(at, _)| at);
        Details { marks: vec![(IMMOBILISED.mark, immobilised.collect())], ..Details::default() }
    }

    fn facts(&self) -> Vec<Fact> {
        let heirs = self.heirs();
        if heirs.is_empty() {
            return Vec::new();
        }
        vec![Fact::new("heirs", self.side, FactValues::Notation, heirs)]
    }

    fn has_verb(kind: Kind, verb: &Verb) -> bool {
        *verb == FIRE && kind != PAWN
    }

    fn attackers(&self, by: Color, target: Square, victim: Kind) -> SquareSet {
        self.captors(by, target, victim)
    }

    fn premoves(&self, from: Square, piece: Piece) -> SquareSet {
        sight::open_reach(piece.kind(), from)
    }
}
