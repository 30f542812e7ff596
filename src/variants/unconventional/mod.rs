//! Unconventional Warfare Chess.

mod escalation;
mod generate;
mod infection;
mod judge;
mod pieces;
mod position;
mod resolve;
mod step;
mod weapons;

use pieces::{JOINT_CHIEFS, KINDS, PRESIDENT};
pub use position::Unconventional;
use step::{Step, VERBS};

use super::common::{NOT_A_STEP, STALEMATE};
use super::step::long_algebraic;
use super::{Casualty, Details, Ending, Finding, Objections, OptionSpec, Options};
use super::{Progress, Rules, Spec, StepFacts};
use crate::board::token::{Dialect, Token};
use crate::board::{Color, Grid, Label, Setup, Size, TagWriter};

pub mod reasons {
    reasons! {
        STARTS_ON_MISSING = "no-piece/missing-square",
        WRONG_PIECE = "wrong-piece",
        NOT_ANGRY = "not-angry",
        ONCE_PER_GAME = "once-per-game",
        STRIKE_MOVEMENT = "movement/strike",
        STRIKE_STRAIGHT = "cannot-capture/strike",
        TARGET_MISSING = "missing-square/target",
        LEAP_BARRED = "missing-square/leap",
        RANGER_IMMUNE = "ranger-immune",
        NOTHING_TO_STRIKE = "no-target/strike",
        NOTHING_TO_HACK = "no-target/hack",
        NOTHING_TO_INFILTRATE = "no-target/infiltrate",
        NOTHING_TO_PURGE = "no-target/purge",
        STATUS_TOO_LOW = "escalation",
        STATUS_LOWERED = "escalation/propaganda",
        JAMMED = "jammed",
        WEAPON_GUARDED = "weapon-guarded",
        DROP_AT_HOME = "drop-square/territory",
        DROP_OCCUPIED = "drop-square/occupied",
        DROP_THREATENED = "drop-square/threatened",
        NOTHING_BURROWED = "surface-square/nothing-burrowed",
        SURFACE_ABROAD = "surface-square/territory",
        SURFACE_OCCUPIED = "surface-square/occupied",
        SURFACE_COLOUR = "surface-square/colour",
        MUTUAL_DESTRUCTION = "mutual-destruction",
        LEADERS_CAPTURED = "leaders-captured",
        ODD_RANKS = "position/odd-ranks",
        TAG_ON_MISSING = "position/tag-on-missing-square",
        ANGRY_NON_CIVILIAN = "position/angry-non-civilian",
        INFECTED_GUARD = "position/infected-guard",
    }
}

impl Rules for Unconventional {
    type Step = Step;
    type Turn = ();

    const SPEC: &'static Spec = &Spec {
        id: "unconventional",
        start: "xnjpisb/vaghgaf/cmrcmrc/1c1c1c1/7/7/7/7/1C1C1C1/CMRCMRC/VAGHGAF/XNJPISB w - - 0 1",
        reconstructed: true,
        size: Size::new(7, 12),
        any_board: true,
        a1_is_light: false,
        territories: true,
        dialect: Dialect { letters: &KINDS, verbs: &VERBS, arrow: None, short_forms: false },
        promotion: false,
        tags: &position::TAGS,
        options: &[OptionSpec::repetition(0), OptionSpec::no_capture_limit(0)],
        countable: true,
    };

    fn validate(setup: &Setup, _: &Options) -> Result<Self, Objections> {
        Self::from_setup(setup)
    }

    fn grid(&self) -> Grid {
        self.grid.clone()
    }

    fn side(&self) -> Color {
        self.side
    }

    fn write_tags(&self, tags: &mut TagWriter) {
        self.write_state(tags);
    }

    fn judge(&self, _: &(), token: &Token) -> Result<Step, Finding> {
        let step = Step::read(token).ok_or(NOT_A_STEP)?;
        self.judge_step(step, token.named).map(|()| step)
    }

    fn apply(&mut self, _: &mut (), step: Step, casualties: &mut Vec<Casualty>) -> Progress {
        self.resolve(step, casualties);
        if step.facts().ends_move { Progress::Ended } else { Progress::MustGoOn }
    }

    fn end_move(&mut self) {
        self.side = !self.side;
    }

    fn steps(&self, _: &(), steps: &mut Vec<Step>) {
        self.list_steps(steps);
    }

    fn step_facts(step: Step) -> StepFacts {
        step.facts()
    }

    fn captures(&self, step: Step) -> bool {
        let is_enemy = |square| self.grid.color(square) == Some(!self.side);
        match step {
            Step::Move(_, to) | Step::Strike(_, Some(to)) => is_enemy(to),
            Step::Hack(..) | Step::Purge(_) => true,
            Step::Bomb(from) => self.bomb_victims(from).any(is_enemy),
            Step::Launch(from, target) => self.launch_victims(from, target).any(is_enemy),
            _ => false,
        }
    }

    fn notation(&self, step: Step) -> Label {
        let Step::Move(from, to) = step else { return step.facts().canonical() };
        long_algebraic(self.grid.kind(from), from, to, self.captures(step))
    }

    fn ending(&self) -> Option<Ending> {
        let has_leader = |color| [PRESIDENT, JOINT_CHIEFS].iter().any(|leader| self.grid.has(leader.of(color)));
        match Color::BOTH.map(has_leader) {
            [false, false] => Some(Ending::draw(reasons::MUTUAL_DESTRUCTION)),
            [true, false] => Some(Ending::win(Color::White, reasons::LEADERS_CAPTURED)),
            [false, true] => Some(Ending::win(Color::Black, reasons::LEADERS_CAPTURED)),
            [true, true] => (!self.has_action()).then(|| Ending::draw(STALEMATE)),
        }
    }

    fn details(&self) -> Details {
        self.describe()
    }
}
