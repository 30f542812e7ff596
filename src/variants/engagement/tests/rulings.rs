//! Our decisions where the published rules are silent or unclear.

use super::setup::{board, start};
use crate::board::{Color, Kind, Square, SquareSet};

#[test]
fn ruling_starting_array() {
    let grid = start().game().grid();
    // a1 is a light square.
    let on_light = |squares: SquareSet| squares.iter().filter(|square| square.is_like_a1()).count();
    let pawns = grid.find(Kind(b'P').of(Color::White));
    assert_eq!((pawns.len(), on_light(pawns)), (16, 9));
    let army: SquareSet = grid.squares_of(Color::White).collect();
    assert!(2 * on_light(army) > army.len() as usize);
    let opposite = |square: Square| Square::new(14 - square.file(), 14 - square.rank());
    assert!(grid.pieces().all(|(square, piece)| grid.holds(opposite(square), piece.kind().of(!piece.color()))));
    assert!(army.iter().all(|square| square.file() + square.rank() < 14));
}

#[test]
fn ruling_one_queen() {
    let grid = start().game().grid();
    assert_eq!(Color::BOTH.map(|color| grid.count(Kind(b'Q').of(color))), [1, 1]);
    let kingless = board(
        "15  . . . . . . . . . . . . . . k
          1  R . Q . . . . . . . . . . . .",
    );
    assert_eq!(kingless.judge("a1a2"), "crown:c1/Ra1-a2: a1=. a2=R c1=K");
}

#[test]
fn ruling_three_actions() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
         12  . . . . . . . p . . . . . . .
          8  . . . . . . . R . . . . . . .
          1  K . . . . . . . . . . . . . .",
    );
    assert_eq!(game.judge("fire:h8/a1a2"), "fire:h8/Ka1-a2: a1=. a2=K h12=.");
}

#[test]
fn ruling_no_unit_acts_twice() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
         12  . . . . . . . p . . . . . . .
          8  . . . . . . . R . . . . . . .
          1  K . . . . . . . . . . . . . .",
    );
    assert_eq!(
        game.judge("fire:h8/h8h9"),
        "already-acted [h8] The Rook on h8 has already acted in this turn, and no unit acts twice."
    );
}

#[test]
fn ruling_long_capture_does_not_jump() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          7  . . . . p . . . . . . . . . .
          6  . . . . n . . . . . . . . . .
          5  . . . . P . . . . . . . . . .
          1  K . . . . . . . . . . . . . .",
    );
    assert_eq!(
        game.judge("e5e7"),
        "path-blocked [e5 e6 e7] The Pawn on e5 cannot reach e7: the Knight on e6 is in the way."
    );
}

#[test]
fn ruling_only_distance_immobilises() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
         10  . . . . . . . p . p . . . . .
          9  . . . . . . . P P . . . . . .
          8  . . . . . . . R . . . . . . .
          1  K . . . . . . . . . . . . . .",
    );
    assert_eq!(
        game.judge("h8a8"),
        "immobilised [h8 h10 j10] The Rook on h8 is immobilised: Black's Pawns on h10 and j10 each stand exactly two squares from it."
    );
}

#[test]
fn ruling_draws() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          5  . . . . P . . . . . . . . . .
          1  K . . . . . . . . . . . . . .",
    )
    .fields("w - - 149 90");
    assert_eq!(
        game.judge("e5f6"),
        "e5-f6: e5=. f6=P 1/2-1/2 no-capture-limit (Draw: 150 plies have been played without a capture.)"
    );
}

#[test]
fn ruling_when_succession_happens() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          4  . N . . . . . . . . . . . . .
          3  R . . . . . . . . . . . . . .
          1  . . R . . . . . . . . . . . .",
    );
    assert_eq!(game.judge("crown:a3/a3a4"), "crown:a3/Ka3-a4: a3=. a4=K");
}
