//! The proofs that a side cannot win, checked against exhaustive search.

use crate::board::Color::{Black, White};
use crate::board::{Grid, bits};
use crate::checks::random::Dice;
use crate::search::Prospects;
use crate::search::tests::oracle::{Tally, can_win, going};
use crate::search::tests::placements::{anywhere, has_mate, in_one_octant, is_ruled_out, scatter};
use crate::search::tests::{assert_unwinnable, assert_winnable, open};
use crate::variants::mwchess::MwChess;

#[test]
fn every_piece_but_the_rook_has_a_winning_placement() {
    for set in ["", "R", "Rr", "Rp", "Rn", "Q", "N", "P", "BR", "Bp"] {
        let pieces: Vec<_> = [in_one_octant('k'), anywhere('K')].into_iter().chain(set.chars().map(anywhere)).collect();
        assert_eq!(is_ruled_out::<MwChess>(&pieces), !has_mate::<MwChess>(&pieces), "{set}");
    }
}

#[test]
fn bishops_without_a_rook_never_mate_a_bare_king() {
    let (mut dice, mut confirmed) = (Dice(3), 0);
    for set in ["KkB", "KkBB", "KkBBBB"].repeat(3) {
        let text = scatter(&mut dice, Grid::empty(bits::SIZE), set.chars().map(anywhere));
        let Some(position) = going::<MwChess>(&text) else { continue };
        assert!(position.proof(White).is_some());
        assert_eq!(can_win(&position, White, None, 10_000), Some(false), "{text}");
        confirmed += 1;
    }
    assert!(confirmed > 3);
}

#[test]
fn verdicts_on_small_positions_agree_with_plain_search() {
    let (mut dice, mut tally) = (Dice(5), Tally::default());
    for _ in 0..60 {
        let set = dice.pick(&["KkBr", "KkQp", "KkNb", "KkPp", "KkRq"]);
        let text = scatter(&mut dice, Grid::empty(bits::SIZE), set.chars().map(anywhere));
        tally.compare::<MwChess>(&text, Some(2 + dice.below(3) as u32), 3000);
    }
    assert!(tally.wins > 10 && tally.exhaustions > 10 && tally.proofs > 10, "{tally:?}");
}

#[test]
fn a_bishop_needs_a_rook_or_something_to_capture() {
    let at = |text| open("mwchess", text, &[]);
    assert_unwinnable(at("4k3/8/8/8/8/8/8/B3K3 b"), White, "its Bishops can never move");
    assert_winnable(at("4k3/8/8/8/8/8/8/B3K2R b"), White);
    assert_winnable(at("4k3/8/8/8/p7/8/8/B3K3 b"), White);
    assert_unwinnable(at("r3k3/8/8/8/8/8/8/B3K3 b"), Black, "a Rook gives no check");
}
