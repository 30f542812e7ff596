//! The whole state, and the tags that carry it in position text.

use std::iter::repeat_n;

use super::pieces::{CIVILIAN, GUARD, PROPAGANDA, SPECIAL_FORCES};
use super::reasons::{ANGRY_NON_CIVILIAN, INFECTED_GUARD, ODD_RANKS, TAG_ON_MISSING, TOO_MANY_FORCES};
use super::status::Status;
use crate::board::{Color, Grid, Square, SquareSet};
use crate::notation::{Setup, StateWriter, SyntaxError};
use crate::rules::reasons::TAG_WITHOUT_PIECE;
use crate::rules::{Fact, FactValues, Faults, Finding};

pub const ANGRY: &str = "angry";
const BURROWED: &str = "burrowed";
const CONTAMINATED: &str = "contaminated";
pub const INFECTED: &str = "infected";
pub const STATUS: &str = "status";
const USED: &str = "used";
pub const TAGS: [&str; 6] = [ANGRY, BURROWED, CONTAMINATED, INFECTED, STATUS, USED];

/// In alphabetical order, which is the order of `burrow_slot`.
#[rustfmt::skip]
const BURROWS: [&str; 8] = [
    "b-dark", "b-dark-infected", "b-light", "b-light-infected",
    "w-dark", "w-dark-infected", "w-light", "w-light-infected",
];
/// In alphabetical order, which is the order of `Power::slot`.
const POWERS: [&str; 4] = ["b-bomb", "b-infiltrate", "w-bomb", "w-infiltrate"];

/// A limit on Special Forces, so that the `burrowed` tag stays within the limit on position text even if all of them
/// burrow. No move makes new ones, so checking the setup is enough.
const MAX_SPECIAL_FORCES: u32 = 1500;

/// What each player may do once in a game.
#[derive(Clone, Copy)]
pub enum Power {
    Bomb,
    Infiltrate,
}

impl Power {
    /// The index in `POWERS` and in `used`.
    pub fn slot(self, color: Color) -> usize {
        2 * usize::from(color == Color::White) + self as usize
    }
}

/// The index in `BURROWS` and in `burrowed` for Special Forces that burrowed from a square of this shade.
pub fn burrow_slot(color: Color, square: Square, infected: bool) -> usize {
    4 * usize::from(color == Color::White) + 2 * usize::from(!square.is_like_a1()) + usize::from(infected)
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Unconventional {
    pub(super) grid: Grid,
    pub(super) side: Color,
    pub(super) status: Status,
    pub(super) angry: SquareSet,
    pub(super) infected: SquareSet,
    pub(super) contaminated: SquareSet,
    pub(super) burrowed: [u16; 8],
    pub(super) used: [bool; 4],
}

impl Unconventional {
    pub(super) fn from_setup(setup: &Setup) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let errors = &mut faults.syntax;
        let mut position = Self {
            grid: setup.grid.clone(),
            side: setup.turn,
            status: Status::Blue,
            angry: setup.squares(ANGRY, errors),
            infected: setup.squares(INFECTED, errors),
            contaminated: setup.squares(CONTAMINATED, errors),
            burrowed: [0; 8],
            used: [false; 4],
        };
        for slot in setup.choices(BURROWED, &BURROWS, errors) {
            position.burrowed[slot] += 1;
        }
        for slot in setup.choices(USED, &POWERS, errors) {
            position.used[slot] = true;
        }
        if let Some(value) = setup.tag(STATUS) {
            match Status::ALL.into_iter().find(|status| status.id() == value) {
                Some(status) => position.status = status,
                None => errors.push(SyntaxError::TagValue { tag: STATUS, value: value.into(), known: &Status::IDS }),
            }
        }
        position.find_faults(&mut faults.findings);
        faults.or_accept(position)
    }

    fn find_faults(&self, findings: &mut Vec<Finding>) {
        let ranks = self.grid.size().ranks;
        if !ranks.is_multiple_of(2) {
            findings.push(Finding::from(ODD_RANKS).count(ranks.into()));
        }
        let on_board: u32 = Color::BOTH.iter().map(|&color| self.grid.count(SPECIAL_FORCES.of(color))).sum();
        if on_board + self.burrowed_units() > MAX_SPECIAL_FORCES {
            findings.push(Finding::from(TOO_MANY_FORCES).count(MAX_SPECIAL_FORCES));
        }
        for (tag, squares) in [(ANGRY, self.angry), (CONTAMINATED, self.contaminated), (INFECTED, self.infected)] {
            findings.extend(squares.iter().filter_map(|square| {
                let reason = match (tag, self.grid.kind(square)) {
                    _ if self.grid.is_missing(square) => TAG_ON_MISSING,
                    (ANGRY | INFECTED, None) => TAG_WITHOUT_PIECE,
                    (ANGRY, Some(kind)) if kind != CIVILIAN => ANGRY_NON_CIVILIAN,
                    (INFECTED, Some(GUARD)) => INFECTED_GUARD,
                    _ => return None,
                };
                Some(reason.target(square).literal("tag", tag))
            }));
        }
    }

    /// The status as it limits this side: one level lower while the enemy has Propaganda.
    pub(super) fn effective_status(&self, color: Color) -> Status {
        let restrained = self.grid.has(PROPAGANDA.of(!color));
        Status::ALL[(self.status as usize).saturating_sub(restrained.into())]
    }

    pub(super) fn burrowed_units(&self) -> u32 {
        self.burrowed.iter().copied().map(u32::from).sum()
    }

    fn burrows(&self) -> impl Iterator<Item = &'static str> {
        BURROWS.into_iter().zip(self.burrowed).flat_map(|(name, count)| repeat_n(name, count.into()))
    }

    fn powers_used(&self) -> impl Iterator<Item = &'static str> {
        POWERS.into_iter().zip(self.used).filter(|(_, used)| *used).map(|(name, _)| name)
    }

    pub(super) fn write_marks(&self, tags: &mut StateWriter) {
        tags.squares(ANGRY, self.angry);
        tags.values(BURROWED, self.burrows());
        tags.squares(CONTAMINATED, self.contaminated);
        tags.squares(INFECTED, self.infected);
        tags.values(STATUS, (self.status != Status::Blue).then(|| self.status.id()));
        tags.values(USED, self.powers_used());
    }

    pub(super) fn describe(&self) -> Vec<Fact> {
        let of = |color| move |value: &'static str| value.strip_prefix(if color == Color::White { "w-" } else { "b-" });
        let mut facts = vec![Fact::new(STATUS, None, FactValues::Terms, [self.status.id()])];
        facts.extend(
            Color::BOTH.map(|c| Fact::new("effective-status", c, FactValues::Terms, [self.effective_status(c).id()])),
        );
        facts.extend(Color::BOTH.map(|c| Fact::new(BURROWED, c, FactValues::Terms, self.burrows().filter_map(of(c)))));
        facts.extend(
            Color::BOTH.map(|c| Fact::new(USED, c, FactValues::Notation, self.powers_used().filter_map(of(c)))),
        );
        facts
    }

    /// The slot of the mover's unit that would surface on this square, and whether it is infected. Healthy ones go first.
    pub(super) fn surfacing_unit(&self, square: Square) -> Option<(usize, bool)> {
        let slots = [false, true].map(|infected| (burrow_slot(self.side, square, infected), infected));
        slots.into_iter().find(|&(slot, _)| self.burrowed[slot] > 0)
    }

    /// Whether any of the side's Special Forces are burrowed.
    pub(super) fn has_burrowed(&self, color: Color) -> bool {
        let (black, white) = self.burrowed.split_at(BURROWS.len() / 2);
        let counts = if color == Color::White { white } else { black };
        counts.iter().any(|&count| count > 0)
    }
}
