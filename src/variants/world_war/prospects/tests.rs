//! The proofs that a side cannot win, checked against exhaustive search.

use crate::board::Color::{Black, White};
use crate::board::{Grid, bits};
use crate::checks::random::Dice;
use crate::rules::Rules;
use crate::search::Prospects;
use crate::search::tests::oracle::{Tally, going, successors};
use crate::search::tests::placements::{Placing, anywhere, has_mate, in_one_octant, is_ruled_out, piece, scatter};
use crate::search::tests::{assert_unwinnable, assert_winnable, open};
use crate::variants::world_war::WorldWar;

/// Sets with Infantry, of either side, are never ruled out, since it may be exchanged.
#[test]
fn the_material_that_is_ruled_out_is_that_which_has_no_mate() {
    for set in ["", "b", "C", "A", "H", "B", "P", "PP", "Pc", "Pa", "Pp", "Ph", "Pb"] {
        let pieces: Vec<_> = [in_one_octant('f'), anywhere('F')].into_iter().chain(set.chars().map(anywhere)).collect();
        assert_eq!(is_ruled_out::<WorldWar>(&pieces), !has_mate::<WorldWar>(&pieces), "{set}");
    }
}

#[test]
fn no_crowd_of_armor_and_bombers_lets_a_lone_fighter_mate() {
    let cornered = |letter| -> Placing { (piece(letter), |square| square.file() < 4 && square.rank() < 3) };
    let (mut dice, mut locks) = (Dice(2), 0);
    for _ in 0..8000 {
        let set = dice.pick(&["fFPaa", "fFPab", "fFPaab", "fFPaabb"]);
        let text = scatter(&mut dice, Grid::empty(bits::SIZE), set.chars().map(cornered));
        let Some(position) = going::<WorldWar>(&text) else { continue };
        assert!(position.proof(White).is_some());
        for (next, _) in successors(&position).into_iter().filter(|(next, _)| next.check().is_some()) {
            assert!(!next.has_won(White), "{text}");
            locks += u32::from(next.side() == Black);
        }
    }
    assert!(locks > 50, "{locks}");
}

#[test]
fn verdicts_on_small_positions_agree_with_plain_search() {
    let on_the_rim = |letter| -> Placing { (piece(letter), |square| square.rank() < 3) };
    let (mut dice, mut tally) = (Dice(5), Tally::default());
    for _ in 0..60 {
        let set = dice.pick(&["FfPb", "FfCi", "FfAh", "FfB", "FfPc"]);
        let text = scatter(&mut dice, Grid::empty(bits::SIZE), set.chars().map(on_the_rim));
        tally.compare::<WorldWar>(&text, Some(2 + dice.below(2) as u32), 3000);
    }
    assert!(tally.wins > 0 && tally.exhaustions > 10 && tally.proofs > 10, "{tally:?}");
}

#[test]
fn a_lone_fighter_needs_the_right_blocker() {
    let at = |text| open("world-war", text, &[]);
    assert_unwinnable(at("b3f3/8/8/8/8/8/8/1P2F3 w"), White, "a lone Fighter Plane");
    assert_winnable(at("h3f3/8/8/8/8/8/8/1P2F3 w"), White);
}

#[test]
fn infantry_wins_through_the_exchange() {
    let game = || open("world-war", "4f3/8/8/8/8/8/I7/4F3 w", &[]);
    assert_winnable(game(), White);
    assert_unwinnable(game(), Black, "nothing but its Flag");
}
