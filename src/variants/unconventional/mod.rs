//! Unconventional Warfare Chess.

mod escalation;
mod evaluation;
mod generate;
mod infection;
mod judge;
mod pieces;
mod position;
mod prospects;
mod reasons;
mod resolve;
mod rulebook;
mod spec;
mod status;
mod step;
mod symbols;
#[cfg(test)]
mod tests;
mod weapons;

use pieces::{JOINT_CHIEFS, PRESIDENT, gait, reach, threats};
pub use position::Unconventional;
use position::{ANGRY, INFECTED};
use step::CompactStep;

use crate::board::{Color, Grid, Kind, Label, Piece, Square, SquareSet};
use crate::notation::token::{Form, Token, Verb};
use crate::notation::{Setup, StateWriter};
use crate::rules::reasons::{NOT_A_STEP, STALEMATE};
use crate::rules::{Applied, BoardOutcome, Details, Effects, Fact, Faults, Finding, Options, Progress, Rules, Spec};
use crate::rules::{Step, long_algebraic};

impl Rules for Unconventional {
    type Step = CompactStep;
    type MoveState = ();

    const SPEC: &'static Spec = &spec::SPEC;

    fn validate(setup: &Setup, _: &Options) -> Result<Self, Faults> {
        Self::from_setup(setup)
    }

    fn grid(&self) -> Grid {
        self.grid.clone()
    }

    fn side(&self) -> Color {
        self.side
    }

    fn write_state(&self, tags: &mut StateWriter) {
        self.write_marks(tags);
    }

    fn judge(&self, _: &(), token: &Token) -> Result<CompactStep, Finding> {
        let step = CompactStep::read(token).ok_or(NOT_A_STEP)?;
        self.judge_step(step, token.named)?;
        Ok(step)
    }

    fn apply(&mut self, _: &mut (), step: CompactStep, effects: &mut impl Effects) -> Applied {
        let destroyed = self.resolve(step, effects);
        Applied::by_capture(if step.facts().ends_move { Progress::Ended } else { Progress::MustGoOn }, destroyed)
    }

    fn end_move(&mut self) {
        self.side = !self.side;
    }

    fn steps(&self, _: &(), steps: &mut Vec<CompactStep>) {
        self.list_steps(steps);
    }

    fn move_cost(&self) -> u64 {
        4 + u64::from(self.grid.population() + self.burrowed_units()) / 4
    }

    fn expand(step: CompactStep) -> Step {
        step.facts()
    }

    fn captures(&self, step: CompactStep) -> bool {
        let is_enemy = |square| self.grid.color(square) == Some(!self.side);
        match step {
            CompactStep::Move(_, to) | CompactStep::Strike(_, Some(to)) => is_enemy(to),
            CompactStep::Hack(..) | CompactStep::Purge(_) => true,
            CompactStep::Bomb(from) => self.bomb_victims(from).any(is_enemy),
            CompactStep::Launch(from, target) => self.launch_victims(from, target).any(is_enemy),
            _ => false,
        }
    }

    fn notation(&self, step: CompactStep) -> Label {
        let CompactStep::Move(from, to) = step else { return step.facts().canonical() };
        long_algebraic(self.grid.kind(from), from, to, self.captures(step))
    }

    fn board_outcome(&self) -> Option<BoardOutcome> {
        let has_leader = |color| [PRESIDENT, JOINT_CHIEFS].iter().any(|leader| self.grid.has(leader.of(color)));
        match Color::BOTH.map(has_leader) {
            [false, false] => Some(BoardOutcome::draw(reasons::MUTUAL_DESTRUCTION)),
            [true, false] => Some(BoardOutcome::win(Color::White, reasons::LEADERS_CAPTURED)),
            [false, true] => Some(BoardOutcome::win(Color::Black, reasons::LEADERS_CAPTURED)),
            [true, true] => (!self.has_action()).then(|| BoardOutcome::draw(STALEMATE)),
        }
    }

    fn details(&self) -> Details {
        Details { marks: vec![(INFECTED, self.infected), (ANGRY, self.angry)], contaminated: self.contaminated }
    }

    fn facts(&self) -> Vec<Fact> {
        self.describe()
    }

    fn has_verb(kind: Kind, verb: &'static Verb) -> bool {
        let anywhere = Square::new(0, 0);
        let form = Form::Special { verb, first: anywhere, second: Some(anywhere) };
        let step = CompactStep::read(&Token { becomes: Some(kind), ..Token::new(form) });
        step.and_then(judge::performers).is_some_and(|(kinds, _)| kinds.contains(&kind))
    }

    fn attackers(&self, by: Color, target: Square, _: Kind) -> SquareSet {
        threats(&self.grid, by, target)
    }

    fn premoves(&self, from: Square, piece: Piece) -> SquareSet {
        let gait = gait(piece.kind());
        reach(&self.grid, from, gait.moves | gait.captures).filter(|&to| !self.grid.is_missing(to)).collect()
    }
}
