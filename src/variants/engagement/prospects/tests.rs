//! The proofs that a side cannot win, checked against exhaustive search.

use crate::board::Color::{Black, White};
use crate::board::Grid;
use crate::checks::random::Dice;
use crate::search::tests::oracle::Tally;
use crate::search::tests::placements::{Placing, piece, scatter};
use crate::search::tests::{assert_winnable, open};
use crate::variants::engagement::Engagement;
use crate::variants::engagement::position::SIZE;

#[test]
fn every_goal_can_be_reached_from_the_start() {
    for goal in ["annihilation", "king", "pieces"] {
        assert_winnable(open("engagement", "startpos", &[("goal", goal)]), Black);
    }
}

#[test]
fn a_lone_king_can_capture_an_army() {
    assert_winnable(open("engagement", "12rqk/12ppn/15/15/15/15/15/15/15/15/15/15/15/15/K14 w", &[]), White);
}

/// Under a short clock a win may need several steps in one turn.
#[test]
fn verdicts_on_small_positions_agree_with_plain_search() {
    let cornered = |letter| -> Placing { (piece(letter), |square| square.file() < 5 && square.rank() < 5) };
    let (mut dice, mut tally) = (Dice(5), Tally::default());
    for _ in 0..40 {
        let set = dice.pick(&["Kk", "KkP", "KkPp", "KkNp"]);
        let text = scatter(&mut dice, Grid::empty(SIZE), set.chars().map(cornered));
        tally.compare::<Engagement>(&text, Some(1 + dice.below(2) as u32), 2000);
    }
    assert!(tally.wins > 5 && tally.exhaustions > 10, "{tally:?}");
}
