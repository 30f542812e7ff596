//! One position, looked at from either side: what it shows, what attacks what, and where a piece may go.

use super::legal_steps::{LegalStep, LegalSteps, NextSteps};
use crate::board::token::Verb;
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
    /// For each verb of the piece on `from` that has no legal step, on the same terms: why not.
    fn barred_verbs(&self, from: Square) -> Vec<(&'static str, Box<Violation>)>;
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

    fn barred_verbs(&self, from: Square) -> Vec<(&'static str, Box<Violation>)> {
        let ((position, _), size) = (self.for_the_owner_of(from), self.grid.size());
        let why_not = |verb: &'static Verb| {
            let judge = |squares: String| {
                let choice = verb.choices.first().map(|&letter| format!("={}", char::from(letter))).unwrap_or_default();
                let text = format!("{}:{squares}{choice}", verb.name);
                PartialMove::new(&position).take(&text, size, None, &mut Scratch::default(), None).err()
            };
            if verb.squares.contains(&1) {
                return judge(from.to_string());
            }
            let mut targets: Vec<_> = size.squares().filter(|&to| to != from && !self.grid.is_missing(to)).collect();
            targets.sort_by_key(|&to| from.distance(to));
            let violations: Vec<_> = targets.iter().map(|to| judge(format!("{from}{to}"))).collect::<Option<_>>()?;
            // Most squares are simply no targets. The rarest reason is the one that bars those that would be.
            let count =
                |of: &Violation| violations.iter().filter(|other| other.finding.reason == of.finding.reason).count();
            violations.iter().min_by_key(|violation| count(violation)).cloned()
        };
        let has = |verb: &&'static Verb| self.grid.kind(from).is_some_and(|kind| R::has_verb(kind, verb));
        R::SPEC.dialect.verbs.iter().filter(has).filter_map(|verb| Some((verb.name, why_not(verb)?))).collect()
    }
}
