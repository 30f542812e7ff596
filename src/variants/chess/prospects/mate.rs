//! Whether a mate could stand anywhere within the pieces' reach.

use arrayvec::ArrayVec;
use cozy_chess::get_king_moves;

use super::reach::Reach;
use super::spread::one_step;
use crate::board::Color;
use crate::board::bits::{BitBoard, Cell};
use crate::rules::Reason;
use crate::rules::chess_set::KING;

const NO_CHECK: Reason = Reason("unwinnable_no-check");
const NO_NET: Reason = Reason("unwinnable_no-net");

/// Why no mate by `winner` fits into the ranges, if none does.
pub fn obstacle(reach: &Reach, winner: Color) -> Option<Reason> {
    let range_of_king = |color| reach.of_side(color).find(|unit| unit.role == KING).map(|king| king.range);
    let (hunter, prey) = (range_of_king(winner)?, range_of_king(!winner)?);
    let men = |color| reach.of_side(color).filter(|unit| unit.role != KING);
    let attacked = men(winner).fold(BitBoard::EMPTY, |attacked, unit| attacked | unit.attacks());
    if prey.is_disjoint(attacked) {
        return Some(NO_CHECK);
    }
    let blockers: ArrayVec<_, 64> = men(!winner).map(|unit| unit.range).collect();
    let could_be_mated_on = |king: Cell| {
        let flights = (get_king_moves(king) & prey) - attacked;
        let posts = hunter - get_king_moves(king) - king.bitboard();
        let mut useful_posts = (posts & one_step(KING, flights)).into_iter();
        (!posts.is_empty() && can_fill(flights, &blockers))
            || useful_posts.any(|post| can_fill(flights - get_king_moves(post), &blockers))
    };
    (!(prey & attacked).into_iter().any(could_be_mated_on)).then_some(NO_NET)
}

/// Whether each cell can have a blocker of its own. By Hall's theorem, no group of cells may outnumber its blockers.
fn can_fill(cells: BitBoard, ranges: &[BitBoard]) -> bool {
    let blockers_of = |group: BitBoard| ranges.iter().filter(|range| !range.is_disjoint(group)).count();
    cells.iter_subsets().all(|group| group.len() as usize <= blockers_of(group))
}
