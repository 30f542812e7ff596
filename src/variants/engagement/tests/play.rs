//! The pieces, the mechanics and the endings.

use super::setup::{board, start};

#[test]
fn piece_king() {
    assert_eq!(start().judge("Ka1-a2"), "Ka1-a2: a1=. a2=K");
}

#[test]
fn piece_queen() {
    assert_eq!(start().judge("Qb2-c2"), "Qb2-c2: b2=. c2=Q");
}

#[test]
fn piece_rook() {
    assert_eq!(start().judge("Ra3-a7"), "Ra3-a7: a3=. a7=R");
}

#[test]
fn piece_bishop() {
    assert_eq!(start().judge("Bc3-d4"), "Bc3-d4: c3=. d4=B");
}

#[test]
fn piece_knight() {
    assert_eq!(start().judge("Nb4-a6"), "Nb4-a6: a6=N b4=.");
}

#[test]
fn piece_pawn() {
    assert_eq!(start().judge("e5-f6"), "e5-f6: e5=. f6=P");
}

#[test]
fn mechanic_turn() {
    assert_eq!(start().judge("b4a6/e5f6/f4g5"), "Nb4-a6/e5-f6/f4-g5: a6=N b4=. e5=. f4=. f6=P g5=P");
}

#[test]
fn mechanic_crown() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          4  . N . . . . . . . . . . . . .
          3  R . . . . . . . . . . . . . .
          1  . . R . . . . . . . . . . . .",
    );
    assert_eq!(game.judge("crown:c1/a3a4"), "crown:c1/Ra3-a4: a3=. a4=R c1=K");
}

#[test]
fn mechanic_fire() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
         12  . . . . . . . p . . . . . . .
          8  . . . . . . . R . . . . . . .
          1  K . . . . . . . . . . . . . .",
    );
    assert_eq!(game.judge("fire:h8"), "fire:h8: h12=.");
}

#[test]
fn ending_king_captured() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          9  . . q . . . . . . . . . . . .
          1  K . . . . . . . . . . . . . R",
    )
    .with("goal", "king");
    assert_eq!(game.judge("o1o15"), "Ro1xo15: o1=. o15=R 1-0 king-captured (White wins: Black's King is captured.)");
}

#[test]
fn ending_annihilation() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          1  K . . . . . . . . . . . . . R",
    );
    assert_eq!(
        game.judge("o1o15"),
        "Ro1xo15: o1=. o15=R 1-0 annihilation (White wins by annihilation: Black has no units left.)"
    );
}

#[test]
fn ending_no_moves() {
    let game = board(
        "15  . . . . . . . . . . . . P . k
         12  . . . . . . . . . . . P . . .
          1  K . . . . . . . . . . . . . .",
    );
    assert_eq!(
        game.judge("l12m13"),
        "l12-m13: l12=. m13=P 1-0 no-moves (White wins: none of Black's units can fire or move.)"
    );
}

#[test]
fn ending_repetition() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          1  K . . . . . . . . . . . . . .",
    )
    .after("a1a2 o15o14 a2a1 o14o15 a1a2 o15o14 a2a1 o14o15 a1a2 o15o14 a2a1 o14o15 a1a2 o15o14 a2a1");
    assert_eq!(
        game.judge("o14o15"),
        "Ko14-o15: o14=. o15=k 1/2-1/2 repetition (Draw by repetition: the same position has stood 5 times. It stood with White to play move 1, 3, 5, 7 and 9.)"
    );
}

#[test]
fn ending_no_capture_limit() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          1  K . . . . . . . . . . . . . .",
    )
    .fields("w - - 149 90");
    assert_eq!(
        game.judge("a1a2"),
        "Ka1-a2: a1=. a2=K 1/2-1/2 no-capture-limit (Draw: 150 plies have been played without a capture.)"
    );
}

#[test]
fn ending_timeout() {
    assert_eq!(start().end("timeout white"), "0-1 timeout (Black wins: White ran out of time.)");
}

/// One King can capture the other, but not before the move limit ends the game.
#[test]
fn ending_dead_position() {
    let kings = board(
        "15 . . . . . . . . . . . . . . k
        1 K . . . . . . . . . . . . . .",
    );
    let kings = kings.with("dead_position", "claim").with("claim_limit", "0");
    assert!(!kings.upholds_a_claim());
    assert!(kings.fields("w - - 146 90").end("draw-claim").starts_with("1/2-1/2 dead-position"));
}

#[test]
fn mechanic_no_check() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          9  . q . . . . . . . . . . . . .
          1  K . . . . . . . . . . . . . .",
    );
    assert_eq!(game.judge("a1b1"), "Ka1-b1: a1=. b1=K");
}

#[test]
fn mechanic_no_en_passant() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          9  . . p . . . . . . . . . . . .
          8  P . . . . . . . . . . . . . .
          1  K . . . . . . . . . . . . . .",
    );
    assert_eq!(game.broken_rule("a8c10"), Some("movement"));
    assert_eq!(game.fields("b").after("c9b8").judge("a8b9"), "a8-b9: a8=. b9=P");
}
