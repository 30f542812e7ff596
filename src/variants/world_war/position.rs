//! The position, what its pieces reach, and how a move changes it.

use cozy_chess::{get_between_rays, get_bishop_moves, get_king_moves, get_knight_moves};
use cozy_chess::{get_rook_moves, get_rook_rays};

use crate::board::bits::{BitBoard, Bits, Cell, Role, SIZE, cell, far_rank, forward, left, right, square, squares};
use crate::board::{Color, Kind, Offset};
use crate::notation::Setup;
use crate::rules::checks::royal_count;
use crate::rules::reasons::WAITING_SIDE_IN_CHECK;
use crate::rules::{Effect, Effects, Faults, NoEffects};

pub const INFANTRY: Role = Role::new(0);
pub const CAVALRY: Role = Role::new(1);
pub const ARMOR: Role = Role::new(2);
pub const FIGHTER: Role = Role::new(3);
pub const HELICOPTER: Role = Role::new(4);
pub const BOMBER: Role = Role::new(5);
pub const FLAG: Role = Role::new(6);
pub const KINDS: [Kind; 7] = [Kind(b'I'), Kind(b'C'), Kind(b'A'), Kind(b'P'), Kind(b'H'), Kind(b'B'), Kind(b'F')];

/// What Infantry can be exchanged for, by letter.
pub const EXCHANGES: [Role; 5] = [ARMOR, BOMBER, CAVALRY, HELICOPTER, FIGHTER];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CompactStep {
    /// The rearmost piece, in a blitz.
    pub from: Cell,
    /// Where the leader lands, in a blitz.
    pub to: Cell,
    pub blitz: bool,
    pub exchange: Option<Role>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WorldWar {
    pub(super) bits: Bits<7>,
    pub(super) side: Color,
    /// How many of each role White's whole army has, and Black's.
    pub(super) armies: [[u8; 7]; 2],
}

/// An unbroken line of one side's ground forces.
pub struct Formation {
    pub leader: Cell,
    /// The square just past the leader, unless that is off the board.
    pub landing: Option<Cell>,
}

/// The cells up to `distance` King steps away.
fn within(from: Cell, distance: u8) -> BitBoard {
    (1..distance).fold(get_king_moves(from), |area, _| {
        let wide = area | left(area) | right(area);
        wide | forward(Color::White, wide) | forward(Color::Black, wide)
    })
}

/// Where a piece goes if `stoppers` are the pieces that it cannot pass.
pub fn reach(role: Role, from: Cell, stoppers: BitBoard) -> BitBoard {
    let lines = || get_rook_moves(from, stoppers) | get_bishop_moves(from, stoppers);
    match role {
        ARMOR => lines() & within(from, 3),
        FIGHTER => get_knight_moves(from),
        HELICOPTER => get_rook_rays(from) & within(from, 2),
        BOMBER => lines(),
        _ => get_king_moves(from),
    }
}

impl WorldWar {
    pub(super) fn from_setup(setup: &Setup, armies: [[u8; 7]; 2], may_ignore_lock: bool) -> Result<Self, Faults> {
        let position = Self { bits: Bits::from_grid(&setup.grid, &KINDS), side: setup.turn, armies };
        let flags = Color::BOTH.iter().filter_map(|&color| royal_count(&setup.grid, KINDS[FLAG].of(color), 1..=1));
        let mut faults = Faults { findings: flags.collect(), ..Faults::default() };
        let waiting = !position.side;
        if faults.findings.is_empty() && !may_ignore_lock && !position.locks(waiting).is_empty() {
            let flag = square(position.flag(waiting));
            faults.findings.push(WAITING_SIDE_IN_CHECK.piece_on(flag).others(squares(position.locks(waiting))));
        }
        faults.or_accept(position)
    }

    pub(super) fn flag(&self, color: Color) -> Cell {
        self.bits.of(color, FLAG).next_square().expect("each side has a Flag, and no move captures one")
    }

    /// The pieces that stop a piece of this role and colour.
    pub(super) fn stoppers(&self, color: Color, role: Role) -> BitBoard {
        match role {
            BOMBER => self.bits.side(!color),
            FIGHTER | HELICOPTER => BitBoard::EMPTY,
            _ => self.bits.occupied(),
        }
    }

    /// The enemies that have this side's Flag under Radar Lock.
    pub(super) fn locks(&self, color: Color) -> BitBoard {
        self.captors(!color, self.flag(color))
    }

    /// The pieces of `by` that could capture on `target`. A blitz adds none, since its leader captures only what it
    /// could capture alone.
    pub(super) fn captors(&self, by: Color, target: Cell) -> BitBoard {
        let mut captors = get_king_moves(target) & get_rook_rays(target) & self.bits.of(by, INFANTRY);
        for role in [CAVALRY, ARMOR, FIGHTER, HELICOPTER, BOMBER, FLAG] {
            captors |= reach(role, target, self.stoppers(by, role)) & self.bits.of(by, role);
        }
        captors
    }

    pub(super) fn ground_forces(&self) -> BitBoard {
        let aircraft = self.bits.role(FIGHTER) | self.bits.role(HELICOPTER) | self.bits.role(BOMBER);
        self.bits.side(self.side) - aircraft
    }

    /// The mover's line that runs from `rear` in this direction. Its leader may be `rear` itself.
    pub(super) fn line(&self, rear: Cell, direction: Offset) -> Formation {
        let mut line = Formation { leader: rear, landing: None };
        for next in SIZE.ray(square(rear), direction).map(cell) {
            if !self.ground_forces().has(next) {
                line.landing = Some(next);
                break;
            }
            line.leader = next;
        }
        line
    }

    pub(super) fn leads_diagonal_captures(&self, leader: Cell) -> bool {
        (self.bits.role(CAVALRY) | self.bits.role(ARMOR)).has(leader)
    }

    pub(super) fn enters_far_rank(&self, from: Cell, to: Cell) -> bool {
        far_rank(self.side).has(to) && !far_rank(self.side).has(from)
    }

    /// The roles of which the side has fewer than a whole army.
    pub(super) fn lost(&self, color: Color) -> impl Iterator<Item = Role> {
        EXCHANGES
            .into_iter()
            .filter(move |&role| self.bits.of(color, role).len() < self.armies[color as usize][role].into())
    }

    /// Makes the move without passing the turn, and tells whether it captures.
    pub(super) fn make(&mut self, step: CompactStep, effects: &mut impl Effects) -> bool {
        let victim = self.bits.take(!self.side, step.to);
        if let Some(role) = victim {
            effects.report(Effect::Destroyed(square(step.to), KINDS[role].of(!self.side)));
        }
        let ahead = if step.blitz { get_between_rays(step.from, step.to) } else { BitBoard::EMPTY };
        let mut movers = ahead | step.from.bitboard();
        let mut vacancy = step.to;
        // From the leader back, each piece fills the square that the one before it left.
        while let Some(mover) = movers.into_iter().min_by_key(|&mover| (mover as u8).abs_diff(vacancy as u8)) {
            let role = self.bits.take(self.side, mover).expect("a blitz has no gap");
            self.bits.toggle(self.side, role, vacancy.bitboard());
            effects.report(Effect::Moved {
                from: square(mover),
                to: square(vacancy),
                piece: KINDS[role].of(self.side),
            });
            movers ^= mover.bitboard();
            vacancy = mover;
        }
        if let Some(role) = step.exchange {
            self.bits.toggle(self.side, INFANTRY, step.to.bitboard());
            self.bits.toggle(self.side, role, step.to.bitboard());
            effects.report(Effect::Placed(square(step.to), KINDS[role].of(self.side)));
        }
        victim.is_some()
    }

    pub(super) fn after(&self, step: CompactStep) -> Self {
        let mut after = self.clone();
        after.make(step, &mut NoEffects);
        after
    }
}
