//! Our decisions where the published rules are silent or unclear.

use super::setup::{board, start};
use crate::board::{Color, Kind, Square, SquareSet};

#[test]
fn ruling_starting_array() {
    let grid = start().game().board();
    // a1 is a light square.
    let on_light = |squares: SquareSet| squares.iter().filter(|square| square.is_like_a1()).count();
    let pawns = grid.find(Kind(b'P').of(Color::White));
    assert_eq!((pawns.len(), on_light(pawns)), (16, 9));
    let army: SquareSet = grid.squares_of(Color::White).collect();
    assert!(2 * on_light(army) > army.len() as usize);
    let opposite = |square: Square| Square::new(14 - square.file(), 14 - square.rank());
    assert!(grid.pieces().all(|(square, piece)| grid.holds(opposite(square), piece.kind().of(!piece.color()))));
    assert!(army.iter().all(|square| square.file() + square.rank() < 14));
    assert!(start().game().assumed_start());
    assert!(!start().but("b2=. b1=Q").game().assumed_start());
}

#[test]
fn ruling_one_queen() {
    let grid = start().game().board();
    assert_eq!(Color::BOTH.map(|color| grid.count(Kind(b'Q').of(color))), [1, 1]);
    let kingless = board(
        "15  . . . . . . . . . . . . . . k
          1  R . Q . . . . . . . . . . . .",
    );
    assert_eq!(kingless.judge("a1a2"), "crown:c1/Ra1-a2: a1=. a2=R c1=K");
    assert_eq!(kingless.broken_rule("crown:a1/a1a2"), Some("succession"));
    assert_eq!(kingless.but("c1=.").judge("a1a2"), "crown:a1/Ka1-a2: a1=. a2=K");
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
    assert_eq!(game.broken_rule("a1a2/fire:h8"), Some("phase-order"));
    assert_eq!(game.broken_rule("a1a2/h8h9"), Some("phase-order"));
    // A Pawn's capture takes the place of the piece move, and its plain step does not.
    let game = game.but("e5=P e6=n");
    assert_eq!(game.broken_rule("a1a2/e5e6"), Some("phase-order"));
    assert_eq!(game.judge("a1a2/e5f6"), "Ka1-a2/e5-f6: a1=. a2=K e5=. f6=P");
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
    assert_eq!(game.but("i8=R").judge("fire:h8/i8i9"), "fire:h8/Ri8-i9: h12=. i8=. i9=R");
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
    assert_eq!(game.but("e6=.").judge("e5e7"), "e5xe7: e5=. e7=P");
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
    assert_eq!(game.but("j10=. k10=p").judge("h8a8"), "Rh8-a8: a8=R h8=.");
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
    assert_eq!(game.but("e6=p").judge("e5e6"), "e5xe6: e5=. e6=P");
    assert_eq!(game.fields("w - - 148 90").judge("e5f6"), "e5-f6: e5=. f6=P");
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
    assert_eq!(game.broken_rule("b4a6/crown:a3"), Some("succession"));
    assert_eq!(game.but("a1=K").broken_rule("crown:a3/a3a4"), Some("succession"));
}

#[test]
fn ruling_draw_claims() {
    let kings = || board("15  . . . . . . . . . . . . . . k\n 1  K . . . . . . . . . . . . . .");
    assert!(!kings().fields("w - - 99 90").upholds_a_claim());
    assert!(kings().fields("w - - 100 90").end("draw-claim").starts_with("1/2-1/2 no-capture-limit"));
    let threefold = kings().after("a1a2 o15o14 a2a1 o14o15 a1a2 o15o14 a2a1 o14o15");
    assert!(threefold.end("draw-claim").starts_with("1/2-1/2 repetition"));
}
