//! Each way in which a move is refused.

use super::setup::{board, start};

#[test]
fn violation_game_over() {
    let game = board(
        "8  B . . . . . . f
         7  . . . . . . . .
         6  . . . . . . F .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  . . . . . . . .",
    )
    .fields("b - - 1 1");
    assert_eq!(game.judge("h8h7"), "game-over [] The game is already over (Victory), so Black cannot move.");
}

#[test]
fn violation_one_action() {
    assert_eq!(
        start().judge("b1a3/g1h3"),
        "one-action [] White's move ended with the step before this one, and nothing may follow it."
    );
}

#[test]
fn violation_not_your_piece() {
    assert_eq!(start().judge("e7e6"), "not-your-piece [e7] The Infantry on e7 is Black's, and it is White's turn.");
}

#[test]
fn violation_movement() {
    assert_eq!(
        start().judge("e2e4"),
        "movement [e2 e4] The Infantry on e2 cannot go to e4: it moves one step in any direction, and captures only along ranks and files."
    );
}

#[test]
fn violation_path_blocked() {
    assert_eq!(
        start().judge("a1a3"),
        "path-blocked [a1 a2 a3] The Armor Tank on a1 cannot reach a3: the Cavalry Tank on a2 is in the way."
    );
}

#[test]
fn violation_own_piece() {
    assert_eq!(
        start().judge("a1b2"),
        "own-piece [a1 b2 c3] The Armor Tank on a1 cannot go to b2: White's own Infantry stands there. To advance the whole line, blitz: a1>c3, or blitz:a1c3."
    );
}

#[test]
fn violation_cannot_capture() {
    let game = board(
        "8  . . . . f . . .
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . i . . . .
         3  . . I . . . . .
         2  . . . . . . . .
         1  . . . . F . . .",
    );
    assert_eq!(
        game.judge("c3d4"),
        "cannot-capture [c3 d4] The Infantry on c3 cannot take the Infantry on d4: Infantry captures only along ranks and files."
    );
}

#[test]
fn violation_blitz_formation() {
    assert_eq!(
        start().judge("blitz:e2e3"),
        "blitz-formation [e2 e3] The Infantry on e2 has no White ground force right ahead of it toward e3, and a blitz needs two or more in an unbroken line."
    );
}

#[test]
fn violation_blitz_capture() {
    let game = board(
        "8  . . . . f . . .
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . i . . . . .
         2  . I . . . . . .
         1  A . . . F . . .",
    );
    assert_eq!(
        game.judge("blitz:a1c3"),
        "blitz-capture [a1 b2 c3] The blitz from a1 cannot take the Infantry on c3: it is led by the Infantry on b2, and only a Tank leads a diagonal capture."
    );
}

#[test]
fn violation_exchange() {
    let game = board(
        "8  . . . . . . . .
         7  I . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . f
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  . B . . F . . .",
    );
    assert_eq!(
        game.judge("a7a8=B"),
        "exchange [a7 a8 b1] The Infantry entering a8 cannot be exchanged for that piece: White has lost no Bomber, and still has the Bomber on b1."
    );
}

#[test]
fn violation_king_safety() {
    let game = board(
        "8  f . . . b . . .
         7  . . . . i . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  . . . F . . . .",
    );
    assert_eq!(
        game.judge("d1e1"),
        "king-safety [d1 e1 e8] That move would take White's Flag to e1, under Radar Lock from the Bomber on e8."
    );
}

#[test]
fn violation_no_castling() {
    assert_eq!(start().judge("O-O"), "no-castling [] White cannot castle: World War Chess has no castling.");
}

#[test]
fn violation_no_piece() {
    assert_eq!(start().judge("e6e7"), "no-piece [e6] There is no piece on e6.");
}

#[test]
fn input_unreadable_move() {
    assert_eq!(
        start().judge("e2z9"),
        "unreadable-move [] \"e2z9\" names a square off the board, which runs from a1 to h8."
    );
}
