//! How each piece moves and captures, and what missing squares do to a leap.

use crate::board::{Color, DIAGONAL, Grid, KNIGHT_LEAPS, Kind, ORTHOGONAL, Offset, Square, SquareSet};

pub const PRESIDENT: Kind = Kind(b'P');
pub const JOINT_CHIEFS: Kind = Kind(b'J');
pub const GUARD: Kind = Kind(b'G');
pub const SPECIAL_FORCES: Kind = Kind(b'F');
pub const MARINE: Kind = Kind(b'M');
pub const RANGER: Kind = Kind(b'R');
pub const AIRBORNE: Kind = Kind(b'A');
pub const CARRIER: Kind = Kind(b'V');
pub const TERRORIST: Kind = Kind(b'T');
pub const CIVILIAN: Kind = Kind(b'C');
pub const HACKER: Kind = Kind(b'H');
pub const PROPAGANDA: Kind = Kind(b'I');
pub const TACTICAL_NUKE: Kind = Kind(b'N');
pub const STRATEGIC_NUKE: Kind = Kind(b'S');
pub const CHEMICAL: Kind = Kind(b'X');
pub const BIOLOGICAL: Kind = Kind(b'B');

#[rustfmt::skip]
pub const KINDS: [Kind; 16] = [
    PRESIDENT, JOINT_CHIEFS, GUARD, SPECIAL_FORCES, MARINE, RANGER, AIRBORNE, CARRIER,
    TERRORIST, CIVILIAN, HACKER, PROPAGANDA, TACTICAL_NUKE, STRATEGIC_NUKE, CHEMICAL, BIOLOGICAL,
];
pub const DRAFTED_AS: [Kind; 3] = [AIRBORNE, MARINE, RANGER];

/// A set of the five basic moves, with one bit for each. Betza's notation for fairy pieces calls them atoms,
/// and gives them these letters.
pub type Atoms = u8;
const NONE: Atoms = 0;
/// Wazir: one square along a rank or file.
const W: Atoms = 1;
/// Ferz: one square diagonally.
const F: Atoms = 2;
/// Dabbaba: a leap of two squares along a rank or file.
const D: Atoms = 4;
/// Alfil: a leap of two squares diagonally.
const A: Atoms = 8;
/// The Knight's leap.
const N: Atoms = 16;
pub const ANY: Atoms = W | F | D | A | N;

const OFFSETS: [(Atoms, &[Offset]); 5] = [
    (W, &ORTHOGONAL),
    (F, &DIAGONAL),
    (D, &[(-2, 0), (0, -2), (0, 2), (2, 0)]),
    (A, &[(-2, -2), (-2, 2), (2, -2), (2, 2)]),
    (N, &KNIGHT_LEAPS),
];

/// How a kind of piece moves to an empty square, and how it captures.
pub struct Gait {
    pub moves: Atoms,
    pub captures: Atoms,
}

pub fn gait(kind: Kind) -> Gait {
    let (moves, captures) = match kind {
        PRESIDENT | JOINT_CHIEFS | GUARD | AIRBORNE => (W | F, W | F),
        SPECIAL_FORCES => (W | F | D | A, W | F | D | A),
        MARINE => (F | D | A, F | D | A),
        RANGER => (W | N, W | N),
        CARRIER => (F, N | D | A),
        TERRORIST => (W | F, F | A),
        CIVILIAN => (W, NONE),
        _ => (W | F, NONE),
    };
    Gait { moves, captures }
}

pub fn atom(from: Square, to: Square) -> Atoms {
    match (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())) {
        (0, 1) | (1, 0) => W,
        (1, 1) => F,
        (0, 2) | (2, 0) => D,
        (2, 2) => A,
        (1, 2) | (2, 1) => N,
        _ => NONE,
    }
}

/// The squares on the board at these atoms from `from`, missing ones included.
pub fn reach(grid: &Grid, from: Square, atoms: Atoms) -> impl Iterator<Item = Square> {
    let size = grid.size();
    let chosen = OFFSETS.into_iter().filter(move |(atom, _)| atom & atoms != NONE);
    chosen.flat_map(move |(_, offsets)| size.around(from, offsets))
}

/// The missing squares that bar this leap, if any do. A Carrier's shot is never barred.
pub fn barring_squares(grid: &Grid, kind: Kind, from: Square, to: Square) -> Option<[Square; 2]> {
    if kind == CARRIER || from.distance(to) != 2 {
        return None;
    }
    // The midpoint, rounded down and up: one square for a D or A leap, two for an N leap.
    let (files, ranks) = (from.file() + to.file(), from.rank() + to.rank());
    let passed = [Square::new(files / 2, ranks / 2), Square::new(files.div_ceil(2), ranks.div_ceil(2))];
    passed.iter().all(|&square| grid.is_missing(square)).then_some(passed)
}

/// The pieces of `color` that threaten `target`, whatever the status and whatever stands there.
pub fn threats(grid: &Grid, color: Color, target: Square) -> SquareSet {
    let threatens = |&from: &Square| {
        grid.piece(from).is_some_and(|piece| {
            let in_reach = gait(piece.kind()).captures & atom(from, target) != NONE;
            piece.color() == color && in_reach && barring_squares(grid, piece.kind(), from, target).is_none()
        })
    };
    reach(grid, target, ANY).filter(threatens).collect()
}
