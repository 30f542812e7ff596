//! Engagement Chess.

mod generate;
mod judge;
mod position;

pub use position::Engagement;
use position::{Goal, KINDS, KING, PAWN, Phase, SIZE, Step, Turn};

use super::common::{NOT_A_STEP, royal_count};
use super::step::long_algebraic;
use super::{Casualty, Details, Ending, Fact, Finding, Objections, OptionSpec, Options};
use super::{Progress, Rules, Spec, StepFacts};
use crate::board::token::{Dialect, Form, Token, Verb};
use crate::board::{Color, Grid, Label, Setup};

pub mod reasons {
    reasons! {
        MUST_CROWN = "succession/due",
        NOT_DUE = "succession/not-due",
        WRONG_HEIR = "succession/wrong-heir",
        NOW_THE_KING = "no-piece/crowned",
        ALREADY_ACTED = "already-acted",
        LATE_FIRE = "phase-order/fire",
        LATE_PIECE_MOVE = "phase-order/piece-move",
        LATE_PAWN_CAPTURE = "phase-order/pawn-capture",
        IMMOBILISED = "immobilised",
        PAWN_FIRES = "artillery/pawn",
        NOTHING_IN_RANGE = "artillery/no-target",
        PAWN_DIAGONAL = "cannot-capture/pawn",
        PAWN_LONG_CAPTURE = "pawn-long-capture",
        KING_CAPTURED = "king-captured",
        NO_PIECE_TO_CROWN = "king-captured/no-heir",
        ANNIHILATION = "annihilation",
        NO_MOVES = "no-moves",
    }
}

const GOAL: OptionSpec = OptionSpec::choice("goal", &["annihilation", "king", "pieces"]);
const CROWN: Verb = Verb::new("crown", 1, "crown:c1");
const FIRE: Verb = Verb::new("fire", 1, "fire:c3");

impl Rules for Engagement {
    type Step = Step;
    type Turn = Turn;

    const SPEC: &'static Spec = &Spec {
        id: "engagement",
        start: "6p5r1k/7pp2n1q1/8pp2bbr/9pp2n1/10pp3/11pp2/P11pp1/PP11pp/1PP11p/2PP11/3PP10/1N2PP9/RBB2PP8/1Q1N2PP7/K1R5P6 w - - 0 1",
        reconstructed: true,
        size: SIZE,
        any_board: false,
        a1_is_light: true,
        territories: false,
        dialect: Dialect { letters: &KINDS, verbs: &[CROWN, FIRE], arrow: None, short_forms: false },
        promotion: false,
        tags: &[],
        options: &[OptionSpec::repetition(5), OptionSpec::no_capture_limit(150), GOAL],
        countable: false,
    };

    fn validate(setup: &Setup, options: &Options) -> Result<Self, Objections> {
        let goal = match GOAL.choice_name(options.value(GOAL.name)) {
            Some("king") => Goal::King,
            Some("pieces") => Goal::Pieces,
            _ => Goal::Annihilation,
        };
        let kings = [(setup.turn, 0..=1), (!setup.turn, 1..=1)].into_iter();
        let findings = kings.filter_map(|(color, allowed)| royal_count(&setup.grid, KING.of(color), allowed));
        let objections = Objections { findings: findings.collect(), ..Objections::default() };
        objections.or_accept(Self { grid: setup.grid.clone(), side: setup.turn, goal })
    }

    fn grid(&self) -> Grid {
        self.grid.clone()
    }

    fn side(&self) -> Color {
        self.side
    }

    fn implied_step(&self, first: &Token) -> Option<Step> {
        let heirs = self.heirs();
        let written = matches!(first.form, Form::Special { verb, .. } if *verb == CROWN);
        heirs.first().filter(|_| heirs.len() == 1 && !written).map(Step::Crown)
    }

    fn judge(&self, turn: &Turn, token: &Token) -> Result<Step, Finding> {
        let step = match token.form {
            Form::Plain { from, to } => Step::Move(from, to),
            Form::Special { verb, first, .. } if *verb == CROWN => Step::Crown(first),
            Form::Special { first, .. } => Step::Fire(first),
            _ => return Err(NOT_A_STEP.into()),
        };
        self.judge_step(turn, step, token.named).map(|()| step)
    }

    fn apply(&mut self, turn: &mut Turn, step: Step, casualties: &mut Vec<Casualty>) -> Progress {
        self.make(turn, step, casualties);
        if turn.phase == Phase::Start { Progress::MustGoOn } else { Progress::MayEnd }
    }

    fn end_move(&mut self) {
        self.side = !self.side;
    }

    fn steps(&self, turn: &Turn, steps: &mut Vec<Step>) {
        self.list_steps(turn, steps);
    }

    fn step_facts(step: Step) -> StepFacts {
        let facts = match step {
            Step::Crown(heir) => StepFacts::special(CROWN.name, heir, None),
            Step::Fire(gun) => StepFacts::special(FIRE.name, gun, None),
            Step::Move(from, to) => StepFacts::plain(from, to),
        };
        // Only the player ends a turn.
        StepFacts { ends_move: false, ..facts }
    }

    fn captures(&self, step: Step) -> bool {
        match step {
            Step::Crown(_) => false,
            Step::Fire(_) => true,
            Step::Move(_, to) => !self.grid.is_vacant(to),
        }
    }

    fn notation(&self, step: Step) -> Label {
        let Step::Move(from, to) = step else { return Self::step_facts(step).canonical() };
        long_algebraic(self.grid.kind(from).filter(|&kind| kind != PAWN), from, to, self.captures(step))
    }

    fn ending(&self) -> Option<Ending> {
        let reason = match self.goal {
            Goal::King if self.lacks_king() => reasons::KING_CAPTURED,
            Goal::Pieces if self.lacks_king() && self.heirs().is_empty() => reasons::NO_PIECE_TO_CROWN,
            _ if self.has_turn() => return None,
            _ if self.grid.squares_of(self.side).next().is_none() => reasons::ANNIHILATION,
            _ => reasons::NO_MOVES,
        };
        Some(Ending::win(!self.side, reason))
    }

    fn details(&self) -> Details {
        let pieces = self.grid.pieces();
        let immobilised = pieces.filter(|&(at, piece)| self.is_immobilised(at, piece.color())).map(|(at, _)| at);
        let heirs = Some(self.heirs()).filter(|heirs| !heirs.is_empty());
        Details {
            marks: vec![("immobilised", immobilised.collect())],
            facts: heirs.map(|heirs| Fact::new("heirs", self.side, heirs)).into_iter().collect(),
            ..Details::default()
        }
    }
}
