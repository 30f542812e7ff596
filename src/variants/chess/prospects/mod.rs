//! Whether a side can still win.

use super::Laws;
use crate::board::Color;
use crate::board::bits::square;
use crate::rules::Reason;
use crate::rules::Rules;
use crate::search::Prospects;

impl<const SHUFFLED: bool> Prospects for Laws<SHUFFLED> {
    fn proof(&self, winner: Color) -> Option<Reason> {
        self.lacks_material(winner).map(|_| Reason("unwinnable_material"))
    }

    fn distance(&self, winner: Color) -> u32 {
        let king = square(self.0.king(!winner));
        let far: u32 = self.0.bits.side(winner).into_iter().map(|cell| u32::from(square(cell).distance(king))).sum();
        far + 8 * 64u32.saturating_sub(self.0.bits.side(winner).len())
    }
}
