//! Whether a side can still win.

use super::position::MwChess;
use crate::board::Color;
use crate::board::bits::square;
use crate::rules::Reason;
use crate::rules::Rules;
use crate::search::Prospects;

impl Prospects for MwChess {
    fn proof(&self, winner: Color) -> Option<Reason> {
        self.lacks_material(winner).map(|_| Reason("unwinnable_material"))
    }

    fn distance(&self, winner: Color) -> u32 {
        let king = square(self.king(!winner));
        let far: u32 = self.bits.side(winner).into_iter().map(|cell| u32::from(square(cell).distance(king))).sum();
        far + 8 * 64u32.saturating_sub(self.bits.side(winner).len())
    }
}
