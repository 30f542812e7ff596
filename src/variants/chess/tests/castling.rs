//! Castling, in both variants.

use super::setup::{board, shuffled, start};
use crate::checks::drawn::Scenario;

fn with_rank(number: u8, squares: &str) -> Scenario {
    board(&format!("8  . . . . k . . .\n {number}  {squares}\n 1  R . . . K . . R")).fields("w KQ")
}

#[test]
fn mechanic_castling() {
    let game = with_rank(2, "........");
    assert_eq!(["O-O", "0-0", "o-o", "e1g1", "e1h1"].map(|text| game.judge(text)), ["O-O: e1=. f1=R g1=K h1=."; 5]);
    assert_eq!(["O-O-O", "e1c1", "e1a1"].map(|text| game.judge(text)), ["O-O-O: a1=. c1=K d1=R e1=."; 3]);
    // The Rook may be attacked, and may cross an attacked square.
    assert!(with_rank(7, "rr......").judge("O-O-O").starts_with("O-O-O:"));
}

#[test]
fn mechanic_starting_arrays() {
    let castle = |rank: &str, text| shuffled(&format!("8  . . . . k . . .\n 1  {rank}")).fields("w KQ").judge(text);
    assert_eq!(castle(". . . . . K R .", "f1g1"), "O-O: f1=R g1=K");
    assert_eq!(castle(". . . . . . K R", "O-O"), "O-O: f1=R h1=.");
    assert_eq!(castle(". . . R . K . .", "f1d1"), "O-O-O: c1=K f1=.");
    assert_eq!(castle("R K . . . . . .", "b1c1"), "Kc1: b1=. c1=K");
    assert_eq!(
        castle(". . . . K . . R", "e1g1"),
        "movement [e1 g1] The King on e1 cannot go to g1: it moves one step. To castle, send O-O or O-O-O, or the King's square and then the Rook's."
    );
    // The Rook that castles has been shielding the King's square.
    assert_eq!(
        castle("r R . . K . . .", "O-O-O"),
        "king-safety [a1 c1 e1] White cannot castle: on c1 the King would be in check from the Rook on a1."
    );
}

#[test]
fn violation_castling_right() {
    assert_eq!(
        with_rank(2, "........").after("Rh2 Ke7 Rh1 Ke8").judge("O-O"),
        "castling-right [e1 h1] White cannot castle kingside: the King on e1 or the Rook on h1 has already moved."
    );
    assert_eq!(
        with_rank(2, "........").after("Ra2 Ke7").judge("e1c1"),
        "castling-right [e1] White cannot castle queenside: no Rook is in place on that side of the King on e1."
    );
    assert_eq!(
        with_rank(2, "........").after("Ke2 Ke7").judge("O-O"),
        "castling-right [e2] White cannot castle kingside: the King on e2 is not where it started."
    );
}

#[test]
fn a_captured_rook_takes_its_right_with_it() {
    let game = with_rank(4, "....b...").fields("b KQ").after("Bxh1").game();
    assert_eq!(game.position(), "4k3/8/8/8/8/8/8/R3K2b w Q - 0 2");
}

#[test]
fn violation_castling_check() {
    assert_eq!(
        with_rank(6, "b.......").judge("O-O"),
        "castling-check [a6 e1 f1] White cannot castle: the King would cross f1, which the Bishop on a6 attacks."
    );
    assert_eq!(
        with_rank(6, "....r...").judge("O-O"),
        "castling-check [e1 e6] White cannot castle: the King on e1 is in check from the Rook on e6."
    );
    assert!(with_rank(6, "......r.").judge("O-O").starts_with("king-safety [e1 g1 g6]"));
}

#[test]
fn a_piece_in_the_way_of_the_king_or_the_rook_blocks_the_path() {
    assert_eq!(
        start().judge("O-O"),
        "path-blocked [e1 f1] White cannot castle kingside: the Bishop on f1 is in the way."
    );
    assert!(start().after("d4 d5 Bf4 a6 Qd3 a5").judge("O-O-O").starts_with("path-blocked [b1 e1]"));
}
