//! The proofs that a side cannot win, checked against exhaustive search.

use crate::board::Color::{Black, White};
use crate::board::{Grid, Size};
use crate::checks::random::Dice;
use crate::search::tests::oracle::Tally;
use crate::search::tests::placements::{anywhere, piece, scatter};
use crate::search::tests::{assert_unwinnable, assert_winnable, open};
use crate::variants::unconventional::Unconventional;
use crate::variants::unconventional::pieces::KINDS;

#[test]
fn an_infected_leader_wins_only_with_help() {
    let at = |text| open("unconventional", text, &[]);
    assert_unwinnable(at("p1g/3/3/3/3/P2 w - - 0 1 infected:a1"), White, "an infected leader");
    assert_winnable(at("p1g/3/3/3/3/P2 w - - 0 1 infected:a1"), Black);
    assert_winnable(at("p1g/3/3/3/3/P2 w - - 0 1 burrowed:w-light infected:a1"), White);
    assert_winnable(at("p1n/3/3/3/3/P2 w - - 0 1 infected:a1 status:red"), White);
}

#[test]
fn missing_squares_can_keep_the_armies_apart() {
    assert_unwinnable(open("unconventional", "p1g/3/***/***/3/P1M w", &[]), White, "every series");
}

#[test]
fn verdicts_on_small_boards_agree_with_plain_search() {
    let (mut dice, mut tally) = (Dice(5), Tally::default());
    for kind in KINDS {
        for (color, status) in [(White, "blue"), (Black, "yellow"), (Black, "red")] {
            let mut grid = Grid::empty(Size::new(2, 4));
            let leader = dice.pick(&grid.size().squares().collect::<Vec<_>>());
            grid.put(leader, piece('P'));
            let text = scatter(&mut dice, grid, [anywhere('j'), anywhere(kind.of(color).letter())]);
            let text = format!("{text} - - 0 1 infected:{leader} status:{status}");
            tally.compare::<Unconventional>(&text, dice.pick(&[None, None, Some(3)]), 3000);
        }
    }
    assert!(tally.wins > 20 && tally.exhaustions > 10 && tally.proofs > 10, "{tally:?}");
}
