//! What a legal step does, in the order that the rules give: the deed, then infection, then anger.

use super::escalation::Status;
use super::pieces::{CARRIER, CIVILIAN, RANGER, SPECIAL_FORCES, TERRORIST};
use super::position::{Power, Unconventional, burrow_slot};
use super::step::Step;
use crate::board::{Kind, Piece, Square};
use crate::variants::Casualty;

impl Unconventional {
    pub(super) fn resolve(&mut self, step: Step, casualties: &mut Vec<Casualty>) {
        if let Step::Enrage(civilian) = step {
            return self.convert(civilian, TERRORIST);
        }
        self.angry = self.angry.iter().filter(|&square| self.grid.color(square) != Some(self.side)).collect();
        let by_ranger = matches!(step, Step::Move(from, _) if self.grid.kind(from) == Some(RANGER));
        let earlier = casualties.len();
        self.act(step, casualties);
        self.spread();
        for &(grave, civilian) in casualties[earlier..].iter().filter(|(_, piece)| piece.kind() == CIVILIAN) {
            if !by_ranger {
                self.escalate(Status::Yellow);
            }
            self.angry.extend(self.grid.size().neighbours(grave).filter(|&square| self.grid.holds(square, civilian)));
        }
    }

    fn act(&mut self, step: Step, casualties: &mut Vec<Casualty>) {
        match step {
            Step::Move(from, to) | Step::Drop(from, to) => self.travel(from, to, casualties),
            Step::Draft(civilian, kind) => self.convert(civilian, kind),
            Step::Enrage(civilian) | Step::Strike(civilian, None) => self.convert(civilian, TERRORIST),
            Step::Strike(from, Some(to)) => {
                self.convert(from, TERRORIST);
                self.travel(from, to, casualties);
            }
            Step::Infiltrate(civilian) => {
                self.used[Power::Infiltrate.slot(self.side)] = true;
                self.convert(civilian, TERRORIST);
            }
            Step::Bomb(bomber) => {
                self.used[Power::Bomb.slot(self.side)] = true;
                self.escalate(Status::Red);
                self.destroy(self.bomb_victims(bomber).collect::<Vec<_>>(), casualties);
            }
            Step::Launch(from, target) => self.launch(from, target, casualties),
            Step::Hack(hacker, weapon) => self.destroy([hacker, weapon], casualties),
            Step::Purge(propaganda) => {
                let terrorists = self.grid.find(TERRORIST.of(!self.side));
                self.destroy(terrorists.iter().chain([propaganda]), casualties);
            }
            Step::Burrow(from) => {
                self.burrowed[burrow_slot(self.side, from, self.infected.contains(from))] += 1;
                self.lift(from);
            }
            Step::Surface(to) => {
                let Some((slot, infected)) = self.surfacing_unit(to) else { return };
                self.burrowed[slot] -= 1;
                self.arrive(to, SPECIAL_FORCES.of(self.side), infected);
            }
        }
    }

    /// A move, a drop or a capture. A Carrier captures without moving.
    fn travel(&mut self, from: Square, to: Square, casualties: &mut Vec<Casualty>) {
        let was_infected = self.infected.contains(from);
        let captures = self.grid.piece(to).is_some();
        self.destroy([to], casualties);
        let stays = captures && self.grid.kind(from) == Some(CARRIER);
        if !stays && let Some(piece) = self.lift(from) {
            self.arrive(to, piece, was_infected);
            self.note_arrival(piece.kind(), to);
        }
        if captures && was_infected {
            self.destroy([if stays { from } else { to }], casualties);
        }
    }

    /// The piece becomes one of the mover's, and keeps its infection.
    fn convert(&mut self, square: Square, kind: Kind) {
        self.grid.put(square, kind.of(self.side));
        self.angry.remove(square);
    }

    fn lift(&mut self, square: Square) -> Option<Piece> {
        self.infected.remove(square);
        self.angry.remove(square);
        self.grid.take(square)
    }

    pub(super) fn destroy(&mut self, squares: impl IntoIterator<Item = Square>, casualties: &mut Vec<Casualty>) {
        casualties.extend(squares.into_iter().filter_map(|square| Some((square, self.lift(square)?))));
    }
}
