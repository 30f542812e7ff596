//! One position, looked at from either side: what it shows, what attacks what, and where a piece may go.

use super::legal_steps::{LegalStep, LegalSteps, NextSteps};
use crate::board::{Color, Grid, Kind, Square, SquareSet};
use crate::rules::reasons::ROYAL_VICTIM;
use crate::rules::{Details, Fact, FactValues, PartialMove, Rules, Scratch, Violation};

/// All that a picture of a position shows.
pub struct Scene {
    pub grid: Grid,
    pub details: Details,
    pub facts: Vec<Fact>,
    pub check: Option<(Square, SquareSet)>,
}

/// A position without its past.
pub trait Snapshot {
    fn scene(&self) -> Scene;
    /// The pieces of `by` that could capture the enemy on the square. Where there is none, `victim` is put there.
    fn attackers(&self, by: Color, square: Square, victim: Option<Kind>) -> SquareSet;
    /// Every square on which `by` has attackers.
    fn attacks(&self, by: Color) -> SquareSet;
    /// Each piece of the side that is not to move, with the squares that it could go to after some reply.
    fn premoves(&self) -> Vec<(Square, SquareSet)>;
    /// The first steps of the piece on `from`, as if its side were to move and the game were not over.
    fn steps_of(&self, from: Square) -> Vec<LegalStep>;
    /// Why a plain step is illegal, on the same terms.
    fn violation(&self, from: Square, to: Square) -> Option<Box<Violation>>;
}

pub(super) struct PositionView<R> {
    position: R,
    grid: Grid,
    is_over: bool,
}

impl<R: Rules> PositionView<R> {
    pub fn new(position: R, is_over: bool) -> Self {
        Self { grid: position.grid(), position, is_over }
    }

    /// The position with the owner of this piece to move, and the King that it could then capture.
    fn for_the_owner_of(&self, square: Square) -> (R, Option<Square>) {
        let mut position = self.position.clone();
        let is_waiting = self.grid.color(square) == Some(!position.side());
        if is_waiting {
            position.pass();
        }
        (position, self.position.check().filter(|_| is_waiting).map(|(royal, _)| royal))
    }
}

impl<R: Rules> Snapshot for PositionView<R> {
    fn scene(&self) -> Scene {
        let mut facts = self.position.facts();
        let moves = facts.iter_mut().filter(|fact| self.is_over && fact.kind == FactValues::Moves);
        moves.for_each(|fact| fact.values.clear());
        Scene { grid: self.grid.clone(), details: self.position.details(), facts, check: self.position.check() }
    }

    fn attackers(&self, by: Color, square: Square, victim: Option<Kind>) -> SquareSet {
        let enemy = self.grid.piece(square).filter(|piece| piece.color() != by).map(|piece| piece.kind());
        match self.grid.is_missing(square) {
            true => SquareSet::default(),
            false => self.position.attackers(by, square, enemy.or(victim).unwrap_or(R::SPEC.royal)),
        }
    }

    fn attacks(&self, by: Color) -> SquareSet {
        self.grid.size().squares().filter(|&square| !self.attackers(by, square, None).is_empty()).collect()
    }

    fn premoves(&self) -> Vec<(Square, SquareSet)> {
        let waiting = self.grid.pieces().filter(|(_, piece)| !self.is_over && piece.color() != self.position.side());
        let premoves = waiting.map(|(from, piece)| (from, self.position.premoves(from, piece)));
        premoves.filter(|(_, targets)| !targets.is_empty()).collect()
    }

    fn steps_of(&self, from: Square) -> Vec<LegalStep> {
        let (position, royal) = self.for_the_owner_of(from);
        NextSteps::new(PartialMove::new(&position), false, Some(from)).sparing(royal).describe()
    }

    fn violation(&self, from: Square, to: Square) -> Option<Box<Violation>> {
        let (position, royal) = self.for_the_owner_of(from);
        let text = [from.label().as_str(), &to.label()].concat();
        let judged = PartialMove::whole(&position, &text, self.grid.size(), None, &mut Scratch::default(), None);
        let is_attacker = || self.position.check().is_some_and(|(_, checkers)| checkers.contains(from));
        if royal == Some(to) && is_attacker() {
            Some(Violation::new(ROYAL_VICTIM.step(from, to), 0, &position))
        } else {
            judged.err()
        }
    }
}
