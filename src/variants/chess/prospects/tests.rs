//! The proofs that a side cannot win, checked against exhaustive search.

use super::reach::Reach;
use crate::board::Color::{self, Black, White};
use crate::board::{Grid, Square, bits};
use crate::checks::random::Dice;
use crate::search::tests::oracle::{Tally, going, successors};
use crate::search::tests::placements::{Placing, anywhere, has_mate, in_one_octant, is_ruled_out, piece, scatter};
use crate::search::tests::{assert_unwinnable, assert_winnable, open};
use crate::variants::chess::Chess;

/// Pawns that mostly stand head to head, with the Kings and a few pieces among them.
fn locked_position(dice: &mut Dice) -> String {
    let mut grid = Grid::empty(bits::SIZE);
    let (base, density) = (1 + dice.below(4) as u8, 3 + dice.below(8));
    for file in 0..8 {
        let rank = base + if dice.below(8) == 0 { 1 - file % 2 } else { file % 2 };
        if dice.below(density) != 0 {
            let gap = u8::from(dice.below(12) == 0 && rank > 1);
            grid.put(Square::new(file, rank - gap), piece('P'));
            grid.put(Square::new(file, rank + 1), piece('p'));
        }
    }
    let others: Vec<_> = (0..dice.below(4)).map(|_| dice.pick(&['B', 'b', 'B', 'b', 'N', 'n', 'R', 'r'])).collect();
    let kings: [Placing; 2] = [(piece('K'), |square| square.rank() < 3), (piece('k'), |square| square.rank() > 4)];
    scatter(dice, grid, kings.into_iter().chain(others.into_iter().map(anywhere)))
}

#[test]
fn the_material_that_is_ruled_out_is_that_which_has_no_mate() {
    // Only the mirrors in the diagonals keep a Bishop's shade, so against one the King tries a quarter of the board.
    let dark = |letter| -> Placing { (piece(letter), |square| square.is_like_a1()) };
    let light = |letter| -> Placing { (piece(letter), |square| !square.is_like_a1()) };
    let king: Placing =
        (piece('k'), |square| square.rank() < 4 && (square.rank()..8 - square.rank()).contains(&square.file()));
    let blockers = [anywhere('q'), anywhere('r'), anywhere('n'), dark('b'), light('b')];
    let mut sets = vec![vec![], vec![anywhere('Q')], vec![anywhere('R')], vec![anywhere('N')], vec![dark('B')]];
    sets.extend([vec![anywhere('N'); 2], vec![dark('B'); 2], vec![dark('B'), light('B')]]);
    sets.extend(blockers.iter().flat_map(|&blocker| [vec![anywhere('N'), blocker], vec![dark('B'), blocker]]));
    for set in sets {
        let has_bishop = set.iter().any(|(piece, _)| piece.kind().letter() == 'B');
        let pieces = [vec![if has_bishop { king } else { in_one_octant('k') }, anywhere('K')], set].concat();
        let letters: String = pieces.iter().map(|(piece, _)| piece.letter()).collect();
        assert_eq!(is_ruled_out::<Chess>(&pieces), !has_mate::<Chess>(&pieces), "{letters}");
    }
}

#[test]
fn no_piece_ever_leaves_its_range() {
    let (mut dice, mut bounded) = (Dice(7), 0);
    for _ in 0..3000 {
        let text = locked_position(&mut dice);
        let Some(mut position) = going::<Chess>(&text) else { continue };
        let Some(reach) = Reach::of(&position.0) else { continue };
        bounded += 1;
        for _ in 0..200 {
            let next = successors(&position);
            if next.is_empty() {
                break;
            }
            position = dice.pick(&next).0;
            for cell in position.0.bits.occupied() {
                let (color, role) = position.0.bits.piece_at(cell).unwrap();
                assert!(reach.of_side(color).any(|unit| unit.role == role && unit.range.has(cell)), "{cell} in {text}");
            }
        }
    }
    assert!(bounded > 100, "{bounded}");
}

#[test]
fn verdicts_on_locked_positions_agree_with_plain_search() {
    let (mut dice, mut tally) = (Dice(11), Tally::default());
    for _ in 0..150 {
        let limit = dice.pick(&[None, None, Some(2), Some(4)]);
        tally.compare::<Chess>(&locked_position(&mut dice), limit, 2000);
    }
    assert!(tally.proofs > 10 && tally.exhaustions > 10, "{tally:?}");
}

#[test]
fn a_proof_says_why() {
    let proves = |text, side: Color, words| assert_unwinnable(open("chess", text, &[]), side, words);
    proves("4k3/8/8/8/8/8/8/R3K3 w", Black, "nothing but its King");
    proves("4k3/8/q7/8/8/8/8/1N2K3 w", White, "no mate can be set up");
    proves("2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w", White, "the Pawns are locked for good");
    proves("8/4kb2/8/1p1p1p1p/1P1P1P1P/1b6/3B1K2/8 b", Black, "keeps a way out");
    proves("8/6P1/5k1K/7r/8/8/8/8 w", Black, "every series");
}

#[test]
fn a_lone_minor_piece_mates_once_the_enemy_has_a_blocker() {
    assert_winnable(open("chess", "8/8/4k3/7p/8/8/8/2B1K3 w", &[]), White);
    assert_winnable(open("chess960", "8/8/4k3/7p/8/8/8/1N2K3 w", &[]), White);
}

#[test]
fn a_capture_en_passant_may_be_all_that_unlocks_the_pawns() {
    let with = |passed| open("chess", &format!("4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - {passed}"), &[]);
    assert_unwinnable(with("-"), Black, "locked for good");
    assert_winnable(with("a3"), Black);
}
