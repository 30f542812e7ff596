//! Each way in which a move is refused.

use super::setup::{board, start};

#[test]
fn violation_game_over() {
    let game = board(
        "8  . . Q . . . . .
         7  . . . . . . . k
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  K . . . . . . .",
    )
    .fields("b - - 1 1");
    assert_eq!(game.judge("h7h6"), "game-over [] The game is already over (PoliWin), so Black cannot move.");
}

#[test]
fn violation_one_action() {
    assert_eq!(
        start().judge("e2e4/d2d4"),
        "one-action [] White's move ended with the step before this one, and nothing may follow it."
    );
}

#[test]
fn violation_no_promotion() {
    let game = board(
        "8  . . . . . . . .
         7  . . . . P . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  K . . . . . . k",
    );
    assert_eq!(
        game.judge("e8=Q"),
        "no-promotion [e8] Nothing is promoted on e8: Modern Warfare Chess has no promotion. Send the move without the last letter."
    );
}

#[test]
fn violation_not_your_piece() {
    assert_eq!(start().judge("e7e5"), "not-your-piece [e7] The Pawn on e7 is Black's, and it is White's turn.");
}

#[test]
fn violation_movement() {
    assert_eq!(
        start().judge("Nf3"),
        "movement [f3 g1] The Knight on g1 cannot leap to f3 as in chess: here it slides and captures along ranks and files."
    );
}

#[test]
fn violation_path_blocked() {
    assert_eq!(
        start().judge("d1d4"),
        "path-blocked [d1 d2 d4] The Queen on d1 cannot reach d4: the Pawn on d2 is in the way."
    );
}

#[test]
fn violation_own_piece() {
    assert_eq!(
        start().judge("e1e2"),
        "own-piece [e1 e2] The King on e1 cannot go to e2: White's own Pawn stands there."
    );
}

#[test]
fn violation_cannot_capture() {
    let game = board(
        "8  . . . . . . . k
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . n . . .
         4  . . . . . . . .
         3  . . R . . . . .
         2  . . . . . . . .
         1  K . . . . . . .",
    );
    assert_eq!(
        game.judge("c3e5"),
        "cannot-capture [c3 e5] The Rook on c3 cannot take the Knight on e5: in Modern Warfare Chess the Rook never captures."
    );
}

#[test]
fn violation_double_step_used() {
    assert_eq!(
        start().after("e2e3 a7a6").judge("e3e5"),
        "double-step-used [e3 e5] The Pawn on e3 cannot go two steps to e5: it is not on its starting rank."
    );
}

#[test]
fn violation_bishop_deployment() {
    assert_eq!(
        start().judge("f1c4"),
        "bishop-deployment [a1 c4 f1 h1] The Bishop on f1 cannot go to c4: here a Bishop moves only to the rank or file of one of its Rooks, and c4 is in line with none (a1 and h1)."
    );
}

#[test]
fn violation_bishop_immune() {
    let game = board(
        "8  . . . . . . . k
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . b . . .
         4  . . . P P . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  K . . . . . . .",
    );
    assert_eq!(
        game.judge("e4e5"),
        "bishop-immune [e4 e5] The Pawn on e4 cannot take the Bishop on e5: only a Knight or a Bishop may capture a Bishop."
    );
}

#[test]
fn violation_pawn_not_suppressed() {
    assert_eq!(
        start().after("e2e4 d7d5").judge("e4d5"),
        "pawn-not-suppressed [d5 e4] The Pawn on d5 is not suppressed: only one White piece (e4) is next to it, and two are needed."
    );
}

#[test]
fn violation_king_safety() {
    let game = board(
        "8  . . . . . . . k
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . p . . . .
         1  . . . . K . . .",
    );
    assert_eq!(
        game.judge("e1e2"),
        "king-safety [d2 e1 e2] White's King cannot go from e1 to e2: there it would be in check from the Pawn on d2."
    );
}

#[test]
fn violation_no_castling() {
    assert_eq!(start().judge("O-O"), "no-castling [] White cannot castle: Modern Warfare Chess has no castling.");
}

#[test]
fn violation_no_piece() {
    assert_eq!(start().judge("e6e7"), "no-piece [e6] There is no piece on e6.");
}

#[test]
fn input_ambiguous_move() {
    assert_eq!(
        start().judge("Bh6"),
        "ambiguous-move [c1 f1 h6] More than one Bishop can go to h6. Say which: c1h6 or f1h6."
    );
}

#[test]
fn input_unreadable_move() {
    assert_eq!(
        start().judge("e2z9"),
        "unreadable-move [] \"e2z9\" names a square off the board, which runs from a1 to h8."
    );
}
