//! Everywhere that each piece could ever get to, and more.
//!
//! At first every piece is taken to stay where it is, for good. Whatever move that would allow is then allowed, which
//! widens a range or makes a piece mortal, until nothing changes. No real move can be the first to leave those bounds.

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
    mortal: bool,
    /// Whether it is a Pawn that may capture, and so leave its file.
    strays: bool,
}

impl Unit {
    fn is_fixed(&self) -> bool {
        self.range == self.start && !self.mortal
    }

    /// Whether it is a Pawn that no other Pawn on its file can get past.
    fn holds_its_file(&self) -> bool {
        self.role == PAWN && !self.mortal && !self.strays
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
    /// `None` if a Pawn may promote or a King castle, when little could be ruled out.
    pub fn of(position: &Position) -> Option<Self> {
        let bits = &position.bits;
        let has_open_road = |color| !bits.of(color, PAWN).is_subset(ahead(!color, bits.occupied()));
        if !position.castling.is_empty() || Color::BOTH.into_iter().any(has_open_road) {
            return None;
        }
        let mut reach = Self { units: ArrayVec::new() };
        for (color, role) in Role::all(&KINDS).flat_map(|role| Color::BOTH.map(|color| (color, role))) {
            let starts = bits.of(color, role).into_iter().map(|cell| cell.bitboard());
            let unit = |start| Unit { color, role, start, range: start, mortal: false, strays: false };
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

    /// Allows every move that the present bounds allow, and tells whether that is news. `None` is a promotion.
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
            unit.mortal |= unit.role != KING && !unit.range.is_disjoint(theirs.threatened);
            match unit.role {
                PAWN => {
                    let captures = unit.attacks() & (theirs.exposed - ours.fixed);
                    unit.strays |= !captures.is_empty();
                    let oncoming = if unit.strays { BitBoard::EMPTY } else { theirs.file_holders };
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
