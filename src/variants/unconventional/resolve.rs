//! What a legal step does, in the order that the rules give: the deed, then infection, then anger.

use super::pieces::*;
use super::position::{Power, Unconventional, burrow_slot};
use super::status::Status;
use super::step::CompactStep;
use crate::board::{Color, Kind, Piece, Square, SquareSet};
use crate::rules::{Effect, Effects};

const IS_THERE: &str = "a legal step has its piece";

/// Passes effects on, and notes the pieces that are destroyed, since those decide anger and escalation.
struct Casualties<'a, E> {
    effects: &'a mut E,
    any_dead: bool,
    /// Where each side's Civilians died.
    civilian_deaths: [SquareSet; 2],
}

impl<E: Effects> Effects for Casualties<'_, E> {
    fn report(&mut self, effect: Effect) {
        if let Effect::Destroyed(square, piece) = effect {
            self.any_dead = true;
            if piece.kind() == CIVILIAN {
                self.civilian_deaths[piece.color() as usize].insert(square);
            }
        }
        self.effects.report(effect);
    }
}

impl Unconventional {
    /// Takes a legal step, and tells whether a piece was destroyed.
    pub(super) fn resolve(&mut self, step: CompactStep, effects: &mut impl Effects) -> bool {
        if let CompactStep::Enrage(civilian) = step {
            self.convert(civilian, TERRORIST, effects);
            return false;
        }
        // The mover's anger lasts only until this move.
        self.angry = self.angry.iter().filter(|&square| self.grid.color(square) != Some(self.side)).collect();
        let by_ranger = matches!(step, CompactStep::Move(from, _) if self.grid.kind(from) == Some(RANGER));
        let mut casualties = Casualties { effects, any_dead: false, civilian_deaths: Default::default() };
        self.act(step, &mut casualties);
        self.spread();
        for color in Color::BOTH {
            for death in casualties.civilian_deaths[color as usize] {
                if !by_ranger {
                    self.escalate(Status::Yellow);
                }
                let neighbours = self.grid.size().neighbours(death);
                self.angry.extend(neighbours.filter(|&square| self.grid.holds(square, CIVILIAN.of(color))));
            }
        }
        casualties.any_dead
    }

    fn act(&mut self, step: CompactStep, effects: &mut impl Effects) {
        match step {
            CompactStep::Move(from, to) | CompactStep::Drop(from, to) => self.travel(from, to, effects),
            CompactStep::Draft(civilian, kind) => self.convert(civilian, kind, effects),
            CompactStep::Enrage(civilian) | CompactStep::Strike(civilian, None) => {
                self.convert(civilian, TERRORIST, effects)
            }
            CompactStep::Strike(from, Some(to)) => {
                self.convert(from, TERRORIST, effects);
                self.travel(from, to, effects);
            }
            CompactStep::Infiltrate(civilian) => {
                self.used[Power::Infiltrate.slot(self.side)] = true;
                self.convert(civilian, TERRORIST, effects);
            }
            CompactStep::Bomb(bomber) => {
                self.used[Power::Bomb.slot(self.side)] = true;
                self.escalate(Status::Red);
                self.destroy(self.bomb_victims(bomber).collect::<SquareSet>(), effects);
            }
            CompactStep::Launch(from, target) => self.launch(from, target, effects),
            CompactStep::Hack(hacker, weapon) => self.destroy([hacker, weapon], effects),
            CompactStep::Purge(propaganda) => {
                let terrorists = self.grid.find(TERRORIST.of(!self.side));
                self.destroy(terrorists.iter().chain([propaganda]), effects);
            }
            CompactStep::Burrow(from) => {
                self.burrowed[burrow_slot(self.side, from, self.infected.contains(from))] += 1;
                effects.report(Effect::Withdrawn(from, self.lift(from).expect(IS_THERE)));
            }
            CompactStep::Surface(to) => {
                let (slot, infected) = self.surfacing_unit(to).expect(IS_THERE);
                self.burrowed[slot] -= 1;
                self.arrive(to, SPECIAL_FORCES.of(self.side), infected);
                effects.report(Effect::Placed(to, SPECIAL_FORCES.of(self.side)));
            }
        }
    }

    /// A move, a drop or a capture. A Carrier captures without moving.
    fn travel(&mut self, from: Square, to: Square, effects: &mut impl Effects) {
        let was_infected = self.infected.contains(from);
        let captures = self.grid.piece(to).is_some();
        self.destroy([to], effects);
        let stays = captures && self.grid.kind(from) == Some(CARRIER);
        if !stays {
            let piece = self.lift(from).expect(IS_THERE);
            self.arrive(to, piece, was_infected);
            self.note_arrival(piece.kind(), to);
            effects.report(Effect::Moved { from, to, piece });
        }
        if captures && was_infected {
            self.destroy([if stays { from } else { to }], effects);
        }
    }

    fn launch(&mut self, from: Square, target: Square, effects: &mut impl Effects) {
        let weapon = self.grid.kind(from).expect(IS_THERE);
        self.destroy(self.launch_victims(from, target).chain([from]).collect::<SquareSet>(), effects);
        match weapon {
            TACTICAL_NUKE => self.escalate(Status::Red),
            STRATEGIC_NUKE => {
                self.escalate(Status::Red);
                self.grid.remove_square(target);
                self.contaminated.remove(target);
                effects.report(Effect::SquareLost(target));
            }
            BIOLOGICAL => self.contaminate(target),
            _ => {}
        }
    }

    /// The piece becomes one of the mover's, and keeps its infection.
    fn convert(&mut self, square: Square, kind: Kind, effects: &mut impl Effects) {
        self.grid.put(square, kind.of(self.side));
        self.angry.remove(square);
        effects.report(Effect::Placed(square, kind.of(self.side)));
    }

    fn lift(&mut self, square: Square) -> Option<Piece> {
        self.infected.remove(square);
        self.angry.remove(square);
        self.grid.take(square)
    }

    fn destroy(&mut self, squares: impl IntoIterator<Item = Square>, effects: &mut impl Effects) {
        for square in squares {
            if let Some(piece) = self.lift(square) {
                effects.report(Effect::Destroyed(square, piece));
            }
        }
    }
}
