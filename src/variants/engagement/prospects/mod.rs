//! Whether a side can still win.

use super::position::Engagement;
use crate::board::Color;
use crate::rules::Reason;
use crate::search::Prospects;

impl Prospects for Engagement {
    fn proof(&self, _: Color) -> Option<Reason> {
        None
    }

    fn distance(&self, winner: Color) -> u32 {
        let gap = |target| self.grid.squares_of(winner).map(|hunter| u32::from(hunter.distance(target))).min();
        self.grid.squares_of(!winner).map(|target| 16 + gap(target).unwrap_or(16)).sum()
    }
}
