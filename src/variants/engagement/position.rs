//! The position, the state of a turn, and how a step changes them.

use crate::board::{Color, DIAGONAL, Grid, KING_STEPS, KNIGHT_LEAPS, Kind, ORTHOGONAL};
use crate::board::{Offset, Size, Square, SquareSet};
use crate::rules::{Effect, Effects};

pub const SIZE: Size = Size::new(15, 15);

pub const KING: Kind = Kind(b'K');
pub const QUEEN: Kind = Kind(b'Q');
pub const ROOK: Kind = Kind(b'R');
pub const BISHOP: Kind = Kind(b'B');
pub const KNIGHT: Kind = Kind(b'N');
pub const PAWN: Kind = Kind(b'P');
pub const KINDS: [Kind; 6] = [KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN];
const SUCCESSION: [Kind; 5] = [QUEEN, ROOK, BISHOP, KNIGHT, PAWN];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    Annihilation,
    King,
    Pieces,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompactStep {
    Crown(Square),
    Fire(Square),
    Move(Square, Square),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Phase {
    #[default]
    Start,
    Artillery,
    /// The one piece move, or capture by a Pawn.
    Main,
    Pawns,
}

impl Phase {
    pub fn of_move(kind: Kind, from: Square, to: Square) -> Self {
        let straight = from.file() == to.file() || from.rank() == to.rank();
        if kind == PAWN && !straight { Self::Pawns } else { Self::Main }
    }
}

#[derive(Clone, Default, Hash)]
pub struct TurnState {
    /// The phase of the latest step.
    pub phase: Phase,
    /// Where the units that have acted now stand.
    pub acted: SquareSet,
    /// Where the King was crowned in this turn, and what it was before.
    pub crowned: Option<(Square, Kind)>,
}

impl TurnState {
    /// Phases come in order, and each has at most one step, except that any number of Pawns may move.
    pub fn allows(&self, phase: Phase) -> bool {
        phase > self.phase || phase == Phase::Pawns
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Engagement {
    pub(super) grid: Grid,
    pub(super) side: Color,
    pub(super) goal: Goal,
}

/// The directions of a piece, and how many times it may repeat one.
pub fn gait(piece: Kind) -> (&'static [Offset], usize) {
    match piece {
        QUEEN => (&KING_STEPS, usize::MAX),
        ROOK => (&ORTHOGONAL, usize::MAX),
        BISHOP => (&DIAGONAL, usize::MAX),
        KNIGHT => (&KNIGHT_LEAPS, 1),
        _ => (&KING_STEPS, 1),
    }
}

impl Engagement {
    pub(super) fn lacks_king(&self) -> bool {
        !self.grid.has(KING.of(self.side))
    }

    /// The units of which one must be crowned now; none if no succession is due.
    pub(super) fn heirs(&self) -> SquareSet {
        if self.goal == Goal::King || !self.lacks_king() {
            return SquareSet::default();
        }
        let eligible = SUCCESSION.into_iter().filter(|&kind| kind != PAWN || self.goal == Goal::Annihilation);
        let first = eligible.map(|kind| kind.of(self.side)).find(|&piece| self.grid.has(piece));
        first.map(|piece| self.grid.find(piece)).unwrap_or_default()
    }

    /// The enemy Pawns exactly two squares from a unit of this colour.
    pub(super) fn immobilisers(&self, square: Square, color: Color) -> impl Iterator<Item = Square> {
        let ring = KING_STEPS.into_iter().filter_map(move |(files, ranks)| SIZE.shift(square, (2 * files, 2 * ranks)));
        ring.filter(move |&pawn| self.grid.holds(pawn, PAWN.of(!color)))
    }

    pub(super) fn is_immobilised(&self, square: Square, color: Color) -> bool {
        // It takes two Pawns.
        self.immobilisers(square, color).nth(1).is_some()
    }

    /// The enemy Pawns that a piece of this kind on `gun` could capture by moving.
    pub(super) fn in_range(&self, gun: Square, kind: Kind) -> SquareSet {
        let (directions, range) = gait(kind);
        let first_met = |&direction| SIZE.ray(gun, direction).take(range).find(|&met| !self.grid.is_vacant(met));
        directions.iter().filter_map(first_met).filter(|&met| self.grid.holds(met, PAWN.of(!self.side))).collect()
    }

    pub(super) fn make(&mut self, turn: &mut TurnState, step: CompactStep, effects: &mut impl Effects) {
        const IS_THERE: &str = "a legal step has its unit";
        match step {
            CompactStep::Crown(heir) => {
                turn.crowned = Some((heir, self.grid.kind(heir).expect(IS_THERE)));
                self.grid.put(heir, KING.of(self.side));
                effects.report(Effect::Placed(heir, KING.of(self.side)));
            }
            CompactStep::Fire(gun) => {
                for target in self.in_range(gun, self.grid.kind(gun).expect(IS_THERE)) {
                    self.destroy(target, effects);
                }
                turn.phase = Phase::Artillery;
                turn.acted.insert(gun);
            }
            CompactStep::Move(from, to) => {
                let piece = self.grid.take(from).expect(IS_THERE);
                self.destroy(to, effects);
                self.grid.put(to, piece);
                effects.report(Effect::Moved { from, to, piece });
                turn.phase = Phase::of_move(piece.kind(), from, to);
                turn.acted.insert(to);
            }
        }
    }

    fn destroy(&mut self, square: Square, effects: &mut impl Effects) {
        if let Some(victim) = self.grid.take(square) {
            effects.report(Effect::Destroyed(square, victim));
        }
    }
}
