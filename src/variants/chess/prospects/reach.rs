//! An upper bound on the squares that each piece could ever reach.
//!
//! Start by assuming that no piece ever moves or is captured. Then allow every move that is possible under that
//! assumption, which widens a piece's range or makes it capturable, and repeat until nothing changes. No real game
//! can leave these bounds, because the first move to do so would have been allowed.

use arrayvec::ArrayVec;

use super::spread::{ahead, flood, one_step, pawn_captures};
use crate::board::Color;
use crate::board::bits::{BitBoard, Role, far_rank, forward};
use crate::rules::chess_set::{KINDS, KING, PAWN};
use crate::variants::chess::position::Position;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Unit {
    color: Color,
    pub role: Role,
    start: BitBoard,
    /// Where it may come to stand.
    pub range: BitBoard,
    /// Whether it may be captured.
    capturable: bool,
    /// Whether it is a Pawn that may capture, and so leave its file.
    may_change_file: bool,
}

impl Unit {
    fn is_fixed(&self) -> bool {
        self.range == self.start && !self.capturable
    }

    /// Whether it is a Pawn that no other Pawn on its file can get past.
    fn holds_its_file(&self) -> bool {
        self.role == PAWN && !self.capturable && !self.may_change_file
    }

    /// Where it may come to attack. A slider's range holds all but the last square of each line, so one step is enough.
    pub fn attacks(&self) -> BitBoard {
        if self.role == PAWN { pawn_captures(self.color, self.range) } else { one_step(self.role, self.range) }
    }
}

/// What one side's units add up to.
#[derive(Default)]
struct Army {
    /// The units that never move and are never captured.
    fixed: BitBoard,
    /// Attacked by fixed units, and so for ever closed to the enemy King.
    guarded: BitBoard,
    /// Where a unit other than the King may stand.
    exposed: BitBoard,
    /// Where it may capture.
    threatened: BitBoard,
    /// The starts of the Pawns that hold their files.
    file_holders: BitBoard,
}

pub struct Reach {
    units: ArrayVec<Unit, 64>,
}

impl Reach {
    /// `None` if a Pawn may promote or a King castle, since the bounds would then rule out very little.
    pub fn of(position: &Position) -> Option<Self> {
        let bits = &position.bits;
        let has_open_road = |color| !bits.of(color, PAWN).is_subset(ahead(!color, bits.occupied()));
        if !position.castling.is_empty() || Color::BOTH.into_iter().any(has_open_road) {
            return None;
        }
        let mut reach = Self { units: ArrayVec::new() };
        for (color, role) in Role::all(&KINDS).flat_map(|role| Color::BOTH.map(|color| (color, role))) {
            let starts = bits.of(color, role).into_iter().map(|cell| cell.bitboard());
            let unit = |start| Unit { color, role, start, range: start, capturable: false, may_change_file: false };
            reach.units.extend(starts.map(unit));
        }
        // A Pawn that may be captured en passant is as good as on the square that it passed.
        if let Some(passed) = position.en_passant.map(|cell| cell.bitboard()) {
            let victim = reach.units.iter_mut().find(|unit| unit.start == forward(!position.side, passed))?;
            victim.range |= passed;
        }
        while reach.widen()? {}
        Some(reach)
    }

    pub fn of_side(&self, color: Color) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(move |unit| unit.color == color)
    }

    fn army(&self, color: Color) -> Army {
        let mut army = Army::default();
        for unit in self.of_side(color) {
            if unit.is_fixed() {
                army.fixed |= unit.start;
                army.guarded |= unit.attacks();
            }
            if unit.role != KING {
                army.exposed |= unit.range;
                army.threatened |= unit.attacks();
            }
            if unit.holds_its_file() {
                army.file_holders |= unit.start;
            }
        }
        army
    }

    /// Allows every move that the present bounds allow, and tells whether they changed.
    /// `None` means that a Pawn may promote.
    fn widen(&mut self) -> Option<bool> {
        let mut armies = Color::BOTH.map(|color| self.army(color));
        let walls = armies[0].fixed | armies[1].fixed;
        for king in self.units.iter().filter(|unit| unit.role == KING) {
            let steps = king.attacks() - armies[!king.color as usize].guarded;
            armies[king.color as usize].threatened |= steps;
        }
        let mut changed = false;
        for unit in &mut self.units {
            let (before, ours, theirs) = (*unit, &armies[unit.color as usize], &armies[!unit.color as usize]);
            unit.capturable |= unit.role != KING && !unit.range.is_disjoint(theirs.threatened);
            match unit.role {
                PAWN => {
                    let captures = unit.attacks() & (theirs.exposed - ours.fixed);
                    unit.may_change_file |= !captures.is_empty();
                    let oncoming = if unit.may_change_file { BitBoard::EMPTY } else { theirs.file_holders };
                    unit.range = march(unit.color, unit.range | captures, walls | oncoming);
                    if !unit.range.is_disjoint(far_rank(unit.color)) {
                        return None;
                    }
                }
                KING => unit.range = flood(KING, unit.range, walls | theirs.guarded),
                role => unit.range = flood(role, unit.range, walls),
            }
            changed |= *unit != before;
        }
        Some(changed)
    }
}

/// Where Pawns get by going straight ahead, short of `stops`.
fn march(color: Color, pawns: BitBoard, stops: BitBoard) -> BitBoard {
    (0..6).fold(pawns, |range, _| range | (forward(color, range) - stops))
}
