//! Each way in which a move is refused.

use super::setup::{board, start};

#[test]
fn violation_game_over() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          9  . . q . . . . . . . . . . . .
          1  K . . . . . . . . . . . . . R",
    )
    .with("goal", "king")
    .after("o1o15");
    assert_eq!(
        game.judge("c9c1"),
        "game-over [] The game is already over (the King was captured), so Black cannot move."
    );
}

#[test]
fn violation_empty_turn() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          4  . N . . . . . . . . . . . . .
          3  R . . . . . . . . . . . . . .
          1  . . R . . . . . . . . . . . .",
    );
    assert_eq!(
        game.judge("crown:a3"),
        "empty-turn [] Crowning is not a turn: White must also fire, move a piece or move a Pawn."
    );
}

#[test]
fn violation_no_promotion() {
    assert_eq!(
        start().judge("e5f6=Q"),
        "no-promotion [e5 f6] Nothing is promoted on f6: Engagement Chess has no promotion. Send the move without the last letter."
    );
}

#[test]
fn violation_not_your_piece() {
    assert_eq!(start().judge("k11j10"), "not-your-piece [k11] The Pawn on k11 is Black's, and it is White's turn.");
}

#[test]
fn violation_movement() {
    assert_eq!(start().judge("b4b6"), "movement [b4 b6] The Knight on b4 cannot go to b6: it leaps as in chess.");
}

#[test]
fn violation_path_blocked() {
    assert_eq!(
        start().judge("a3a10"),
        "path-blocked [a3 a8 a10] The Rook on a3 cannot reach a10: the Pawn on a8 is in the way."
    );
}

#[test]
fn violation_own_piece() {
    assert_eq!(
        start().judge("a1b2"),
        "own-piece [a1 b2] The King on a1 cannot go to b2: White's own Queen stands there."
    );
}

#[test]
fn violation_cannot_capture() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          6  . . . . . p . . . . . . . . .
          5  . . . . P . . . . . . . . . .
          1  K . . . . . . . . . . . . . .",
    );
    assert_eq!(
        game.judge("e5f6"),
        "cannot-capture [e5 f6] The Pawn on e5 cannot take the Pawn on f6: here a Pawn moves diagonally, and captures along ranks and files."
    );
}

#[test]
fn violation_capture_only() {
    assert_eq!(
        start().judge("e5e6"),
        "capture-only [e5 e6] The Pawn on e5 reaches e6 only to capture, and e6 is empty: it moves one step diagonally, captures one step along a rank or file, and captures a Pawn two steps away along an open rank or file."
    );
}

#[test]
fn violation_succession() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          4  . N . . . . . . . . . . . . .
          3  R . . . . . . . . . . . . . .
          1  . . R . . . . . . . . . . . .",
    );
    assert_eq!(
        game.judge("b4a6"),
        "succession [a3 c1] White has no King and must begin with crown: on one of its heirs, the Rook on a3 and the Rook on c1."
    );
}

#[test]
fn violation_already_acted() {
    assert_eq!(
        start().judge("e5f6/f6g7"),
        "already-acted [f6] The Pawn on f6 has already acted in this turn, and no unit acts twice."
    );
}

#[test]
fn violation_phase_order() {
    assert_eq!(
        start().judge("e5f6/b4a6"),
        "phase-order [a6 b4] The Knight on b4 cannot move now: White has begun to move Pawns, so only Pawns' diagonal steps may follow."
    );
}

#[test]
fn violation_immobilised() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
         10  . . . . . . . p . p . . . . .
          8  . . . . . . . R . . . . . . .
          1  K . . . . . . . . . . . . . .",
    );
    assert_eq!(
        game.judge("h8a8"),
        "immobilised [h8 h10 j10] The Rook on h8 is immobilised: Black's Pawns on h10 and j10 each stand exactly two squares from it."
    );
}

#[test]
fn violation_artillery() {
    assert_eq!(
        start().judge("fire:b2"),
        "artillery [b2] The Queen on b2 cannot fire: there is no Black Pawn that it could capture by moving."
    );
}

#[test]
fn violation_pawn_long_capture() {
    let game = board(
        "15  . . . . . . . . . . . . . . k
          7  . . . . r . . . . . . . . . .
          5  . . . . P . . . . . . . . . .
          1  K . . . . . . . . . . . . . .",
    );
    assert_eq!(
        game.judge("e5e7"),
        "pawn-long-capture [e5 e7] The Pawn on e5 cannot take the Rook on e7: from two steps away it captures only Pawns."
    );
}

#[test]
fn violation_no_castling() {
    assert_eq!(start().judge("O-O"), "no-castling [] White cannot castle: Engagement Chess has no castling.");
}

#[test]
fn violation_no_piece() {
    assert_eq!(start().judge("e6e7"), "no-piece [e6] There is no piece on e6.");
}

#[test]
fn input_unreadable_move() {
    assert_eq!(
        start().judge("e2z9"),
        "unreadable-move [] \"e2z9\" names a square off the board, which runs from a1 to o15."
    );
}
