//! Launches and the bomb: what they hit, and who survives.

use super::pieces::*;
use super::position::Unconventional;
use crate::board::{Kind, Square, SquareSet};

pub const WEAPONS: [Kind; 4] = [TACTICAL_NUKE, STRATEGIC_NUKE, CHEMICAL, BIOLOGICAL];

struct Blast {
    radius: u8,
    survivors: &'static [Kind],
    /// Whether they survive on the target square too.
    survive_direct_hit: bool,
}

fn blast(weapon: Kind) -> Option<Blast> {
    const SHELTERED: &[Kind] = &[GUARD, STRATEGIC_NUKE, PRESIDENT];
    #[rustfmt::skip]
    const MASKED: &[Kind] = &[
        GUARD, SPECIAL_FORCES, JOINT_CHIEFS, PRESIDENT, TACTICAL_NUKE, STRATEGIC_NUKE, CHEMICAL, BIOLOGICAL,
    ];
    match weapon {
        TACTICAL_NUKE => Some(Blast { radius: 1, survivors: SHELTERED, survive_direct_hit: false }),
        STRATEGIC_NUKE => Some(Blast { radius: 2, survivors: SHELTERED, survive_direct_hit: false }),
        CHEMICAL => Some(Blast { radius: 1, survivors: MASKED, survive_direct_hit: true }),
        _ => None,
    }
}

impl Unconventional {
    /// The enemy Hackers on or next to the target.
    pub(super) fn jammers(&self, target: Square) -> impl Iterator<Item = Square> {
        let area = self.grid.size().neighbours(target).chain([target]);
        area.filter(|&square| self.grid.holds(square, HACKER.of(!self.side)))
    }

    /// The adjacent pieces of the weapon's side that threaten its square.
    pub(super) fn weapon_guards(&self, weapon: Square) -> SquareSet {
        threats(&self.grid, !self.side, weapon).iter().filter(|guard| guard.distance(weapon) == 1).collect()
    }

    pub(super) fn holds_enemy_weapon(&self, square: Square) -> bool {
        self.grid.piece(square).is_some_and(|piece| piece.color() != self.side && WEAPONS.contains(&piece.kind()))
    }

    pub(super) fn bomb_victims(&self, bomber: Square) -> impl Iterator<Item = Square> {
        self.grid.size().neighbours(bomber).chain([bomber]).filter(|&square| self.grid.piece(square).is_some())
    }

    /// The pieces that the weapon on `from` would kill.
    pub(super) fn launch_victims(&self, from: Square, target: Square) -> impl Iterator<Item = Square> {
        self.grid.kind(from).and_then(blast).into_iter().flat_map(move |blast| {
            reach(&self.grid, target, ANY).chain([target]).filter(move |&square| {
                let sheltered = square != target || blast.survive_direct_hit;
                let dies = |kind| !(sheltered && blast.survivors.contains(&kind));
                square.distance(target) <= blast.radius && self.grid.kind(square).is_some_and(dies)
            })
        })
    }
}
