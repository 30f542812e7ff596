//! How good a position looks to the player. The weights are estimates.

use super::pieces::*;
use super::position::{Power, Unconventional};
use super::step::CompactStep;
use crate::board::{Color, Kind, Square};
use crate::search::{Evaluation, Score, Tally, Term, terms};

terms! {
    CIVILIANS = 100,
    LEADERS = 900,
    GUARDS = 170,
    SPECIAL_FORCES_UNITS = 330,
    MARINES = 230,
    RANGERS = 240,
    AIRBORNE_UNITS = 170,
    CARRIERS = 270,
    TERRORISTS = 150,
    HACKERS = 200,
    PROPAGANDA_UNITS = 140,
    TACTICAL_NUKES = 300,
    STRATEGIC_NUKES = 400,
    CHEMICAL_WEAPONS = 220,
    BIOLOGICAL_WEAPONS = 110,
    BURROWED = 250,
    BOMB_IN_HAND = 120,
    INFILTRATION_IN_HAND = 150,
    /// A fighter that would die of its next capture.
    INFECTED_FIGHTER = -70,
    /// For each step that a fighter is nearer to an enemy leader.
    NEARNESS = 5,
    /// A fighter within a leap of an enemy leader.
    AT_A_LEADER = 12,
    /// A leader beside a Hacker of its own, so that no launch can be aimed at it.
    JAMMED_LEADER = 80,
    /// For each rank that a leader has left its own edge behind.
    EXPOSED_LEADER = -14,
}

/// What the capture gains that ends the game.
const LAST_LEADER: Score = 20_000;
/// Further than any two squares are apart.
const OUT_OF_SIGHT: u8 = 16;

fn material(kind: Kind) -> Term {
    match kind {
        PRESIDENT | JOINT_CHIEFS => LEADERS,
        GUARD => GUARDS,
        SPECIAL_FORCES => SPECIAL_FORCES_UNITS,
        MARINE => MARINES,
        RANGER => RANGERS,
        AIRBORNE => AIRBORNE_UNITS,
        CARRIER => CARRIERS,
        TERRORIST => TERRORISTS,
        HACKER => HACKERS,
        PROPAGANDA => PROPAGANDA_UNITS,
        TACTICAL_NUKE => TACTICAL_NUKES,
        STRATEGIC_NUKE => STRATEGIC_NUKES,
        CHEMICAL => CHEMICAL_WEAPONS,
        BIOLOGICAL => BIOLOGICAL_WEAPONS,
        _ => CIVILIANS,
    }
}

fn is_a_leader(kind: Kind) -> bool {
    matches!(kind, PRESIDENT | JOINT_CHIEFS)
}

impl Evaluation for Unconventional {
    fn weigh(&self, side: Color, tally: &mut impl Tally) {
        let size = self.grid.size();
        let targets = [PRESIDENT, JOINT_CHIEFS].map(|leader| self.grid.find(leader.of(!side)).first());
        for (square, piece) in self.grid.pieces_of(side) {
            tally.add(material(piece.kind()), 1);
            if is_a_leader(piece.kind()) {
                let from_edge = if side == Color::White { square.rank() } else { size.ranks - 1 - square.rank() };
                tally.add(EXPOSED_LEADER, from_edge.into());
                tally.add(
                    JAMMED_LEADER,
                    size.neighbours(square).any(|next| self.grid.holds(next, HACKER.of(side))).into(),
                );
            } else if gait(piece.kind()).captures != 0 {
                let gap = targets.iter().flatten().map(|&target| square.distance(target)).min().unwrap_or(OUT_OF_SIGHT);
                tally.add(NEARNESS, (OUT_OF_SIGHT - gap.max(2)).into());
                tally.add(AT_A_LEADER, (gap <= 2).into());
                tally.add(INFECTED_FIGHTER, self.infected.contains(square).into());
            }
        }
        tally.add(BURROWED, self.has_burrowed(side).into());
        tally.add(BOMB_IN_HAND, (!self.used[Power::Bomb.slot(side)]).into());
        tally.add(INFILTRATION_IN_HAND, (!self.used[Power::Infiltrate.slot(side)]).into());
    }

    fn gain(&self, step: CompactStep) -> Option<Score> {
        let balance = |victims: &mut dyn Iterator<Item = Square>| {
            victims.map(|victim| self.worth_of_death(victim)).sum::<Score>()
        };
        match step {
            CompactStep::Move(from, to) | CompactStep::Strike(from, Some(to)) if !self.grid.is_vacant(to) => {
                Some(self.worth_of_death(to) - material(self.grid.kind(from)?).weight / 16)
            }
            CompactStep::Hack(hacker, weapon) => Some(balance(&mut [hacker, weapon].into_iter())),
            CompactStep::Purge(from) => {
                Some(balance(&mut self.grid.find(TERRORIST.of(!self.side)).iter().chain([from])))
            }
            CompactStep::Bomb(from) => Some(balance(&mut self.bomb_victims(from)) - BOMB_IN_HAND.weight),
            CompactStep::Launch(from, to) => {
                Some(balance(&mut self.launch_victims(from, to).filter(|&victim| victim != from).chain([from])))
            }
            _ => None,
        }
    }

    fn has_spare_move(&self) -> bool {
        self.grid.squares_of(self.side).nth(2).is_some()
    }
}

impl Unconventional {
    /// What it gains the side to move that the piece on this square dies.
    fn worth_of_death(&self, square: Square) -> Score {
        let Some(piece) = self.grid.piece(square) else { return 0 };
        let leaders = || self.grid.count(PRESIDENT.of(piece.color())) + self.grid.count(JOINT_CHIEFS.of(piece.color()));
        let worth =
            if is_a_leader(piece.kind()) && leaders() == 1 { LAST_LEADER } else { material(piece.kind()).weight };
        if piece.color() == self.side { -worth } else { worth }
    }
}
