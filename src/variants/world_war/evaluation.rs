//! How good a position looks to the player. benches/tune.rs fitted the weights to games of self-play.

use cozy_chess::get_king_moves;

use super::position::{ARMOR, BOMBER, CAVALRY, CompactStep, FIGHTER, HELICOPTER, INFANTRY, WorldWar, reach};
use crate::board::Color;
use crate::board::bits::{BitBoard, Role, forward, left, right};
use crate::search::geometry::{centrality, ranks_advanced, steps_between};
use crate::search::{Evaluation, Score, Tally, Term, WHOLE, terms};

terms! {
    INFANTRY_UNITS = 100,
    CAVALRY_TANKS = 101,
    ARMOR_TANKS = 219,
    FIGHTERS = 75,
    HELICOPTERS = 85,
    BOMBERS = 258,
    TO_MOVE = 3,
    /// For each square that the piece reaches, and that no enemy Infantry guards.
    CAVALRY_MOBILITY = 1,
    ARMOR_MOBILITY = -1,
    FIGHTER_MOBILITY = 1,
    HELICOPTER_MOBILITY = 0,
    BOMBER_MOBILITY = 0,
    CENTRALITY = 3,
    PIECE_ATTACKED_BY_INFANTRY = -12,
    SUPPORTED_INFANTRY = 2,
    INFANTRY_ADVANCE = 3,
    /// By the square of how far Infantry has come, when there is a piece to exchange it for.
    NEAR_EXCHANGE = 4,
    FLAG_GUARD = 2,
    EXPOSED_FLAG = -4,
    /// For each attack on a square beside the enemy Flag.
    FLAG_ATTACK = 3,
    /// These count as the enemy runs out of pieces. The first two are not fitted: they show the way to a mate, of which results say little.
    PREY_CENTRALITY = -7,
    PREY_DISTANCE = -4,
    HUNTER_NEARNESS = 8,
}

/// By role, without the Flag.
const MATERIAL: [Term; 6] = [INFANTRY_UNITS, CAVALRY_TANKS, ARMOR_TANKS, FIGHTERS, HELICOPTERS, BOMBERS];
const MOBILITY: [(Role, Term); 5] = [
    (CAVALRY, CAVALRY_MOBILITY),
    (ARMOR, ARMOR_MOBILITY),
    (FIGHTER, FIGHTER_MOBILITY),
    (HELICOPTER, HELICOPTER_MOBILITY),
    (BOMBER, BOMBER_MOBILITY),
];

impl Evaluation for WorldWar {
    fn weigh(&self, side: Color, tally: &mut impl Tally) {
        let (bits, flag, prey) = (&self.bits, self.flag(side), self.flag(!side));
        tally.add(TO_MOVE, u32::from(self.side == side));
        self.weigh_infantry(side, tally);

        let guarded = infantry_guard(bits.of(!side, INFANTRY));
        for (role, mobility) in MOBILITY {
            for cell in bits.of(side, role) {
                let reached = reach(role, cell, self.stoppers(side, role));
                tally.add(MATERIAL[role], 1);
                tally.add(mobility, (reached - bits.side(side) - guarded).len());
                tally.add(CENTRALITY, centrality(cell));
                tally.add(PIECE_ATTACKED_BY_INFANTRY, u32::from(guarded.has(cell)));
                tally.add(FLAG_ATTACK, (reached & get_king_moves(prey)).len());
            }
        }

        let (ours, theirs) = (bits.side(side).len(), bits.side(!side).len());
        let danger = (theirs - 1).min(WHOLE);
        tally.add_part(FLAG_GUARD, (get_king_moves(flag) & bits.side(side)).len(), danger);
        tally.add_part(EXPOSED_FLAG, ranks_advanced(side, flag), danger);
        let hunt = if ours > theirs { WHOLE.saturating_sub(2 * danger) } else { 0 };
        if hunt > 0 {
            let nearness = bits.side(side).into_iter().map(|cell| 7 - steps_between(cell, prey));
            tally.add_part(PREY_CENTRALITY, centrality(prey), hunt);
            tally.add_part(PREY_DISTANCE, steps_between(flag, prey), hunt);
            tally.add_part(HUNTER_NEARNESS, nearness.sum(), hunt);
        }
    }

    fn gain(&self, step: CompactStep) -> Option<Score> {
        let worth = |role: Role| MATERIAL.get(role.index()).map_or(0, |term| term.weight);
        let recovered = step.exchange.map(|role| worth(role) - INFANTRY_UNITS.weight);
        if !self.bits.occupied().has(step.to) {
            return recovered;
        }
        let victim = self.bits.role_at(step.to).map_or(0, worth) + recovered.unwrap_or(0);
        // In a blitz it is the leader that is put at risk, which only the search sees.
        let captor = self.bits.role_at(step.from).filter(|_| !step.blitz).map_or(0, worth);
        let is_too_dear = captor > victim + INFANTRY_UNITS.weight / 2 && !self.captors(!self.side, step.to).is_empty();
        Some(if is_too_dear { victim - captor } else { victim - captor / 16 })
    }

    fn is_pressed(&self) -> bool {
        !self.locks(self.side).is_empty()
    }

    fn has_spare_move(&self) -> bool {
        self.bits.side(self.side).len() > 2
    }
}

impl WorldWar {
    fn weigh_infantry(&self, side: Color, tally: &mut impl Tally) {
        let infantry = self.bits.of(side, INFANTRY);
        let has_losses = self.lost(side).next().is_some();
        tally.add(INFANTRY_UNITS, infantry.len());
        tally.add(SUPPORTED_INFANTRY, (infantry & infantry_guard(infantry)).len());
        // On the far rank it must step back before it can be exchanged.
        for come in
            infantry.into_iter().map(|cell| ranks_advanced(side, cell)).map(|rank| if rank == 7 { 4 } else { rank })
        {
            tally.add(INFANTRY_ADVANCE, come);
            tally.add(NEAR_EXCHANGE, come.saturating_sub(2).pow(2) * u32::from(has_losses));
        }
    }
}

fn infantry_guard(infantry: BitBoard) -> BitBoard {
    left(infantry) | right(infantry) | forward(Color::White, infantry) | forward(Color::Black, infantry)
}
