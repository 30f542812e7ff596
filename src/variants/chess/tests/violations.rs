//! Each way in which a move is refused.

use super::setup::{board, start};
use crate::checks::drawn::Scenario;

#[test]
fn violation_game_over() {
    let game = start().after("f3 e5 g4 Qh4");
    assert_eq!(game.judge("a3"), "game-over [] The game is already over (checkmate), so White cannot move.");
}

#[test]
fn violation_one_action() {
    assert!(start().judge("e2e4/d2d4").starts_with("one-action []"));
}

#[test]
fn violation_no_piece() {
    assert_eq!(start().judge("e4e5"), "no-piece [e4] There is no piece on e4.");
    assert_eq!(
        start().after("e4 d5 exd5 a6").judge("e5"),
        "no-piece [e5] A bare \"e5\" means the Pawn that goes straight up that file, and White has none on it. A capture names the Pawn's file, as in exd5."
    );
}

#[test]
fn violation_not_your_piece() {
    assert_eq!(start().judge("e7e5"), "not-your-piece [e7] The Pawn on e7 is Black's, and it is White's turn.");
}

#[test]
fn violation_movement() {
    assert!(start().judge("Ng3").starts_with("movement [g1 g3] The Knight on g1 cannot go to g3: it leaps"));
    assert!(start().after("e4 e5").judge("e4e3").starts_with("movement [e3 e4]"));
}

#[test]
fn violation_path_blocked() {
    assert_eq!(
        start().judge("Bc4"),
        "path-blocked [c4 e2 f1] The Bishop on f1 cannot reach c4: the Pawn on e2 is in the way."
    );
    assert!(start().after("Nf3 a6").judge("f4").starts_with("path-blocked [f2 f3 f4]"));
}

#[test]
fn violation_own_piece() {
    assert_eq!(
        start().judge("Ne2"),
        "own-piece [e2 g1] The Knight on g1 cannot go to e2: White's own Pawn stands there."
    );
}

#[test]
fn violation_cannot_capture() {
    assert_eq!(
        start().after("e4 e5").judge("e5"),
        "cannot-capture [e4 e5] The Pawn on e4 cannot go to e5: Black's Pawn stands there, and a Pawn captures only diagonally."
    );
}

#[test]
fn violation_double_step_used() {
    assert_eq!(
        start().after("e3 a6").judge("e5"),
        "double-step-used [e3 e5] The Pawn on e3 cannot go two steps to e5: it is not on its starting rank."
    );
}

#[test]
fn violation_en_passant() {
    assert_eq!(
        start().after("e4 d5 e5 a6").judge("exd6"),
        "en-passant [d5 d6 e5] The Pawn on e5 cannot capture en passant on d6: the Pawn on d5 has not just made a double step."
    );
}

#[test]
fn en_passant_that_uncovers_the_king_is_refused_for_that() {
    let game = board(
        "8  . . . . . . . k
         7  . . . p . . . .
         5  K . . . P . . r",
    );
    let game = game.fields("b").after("d5");
    assert!(game.judge("exd6").starts_with("king-safety [a5 d6 e5 h5]"));
    assert_eq!(game.game().resume().moves, ["d7d5"]);
    let from_text = board("8  . . . . . . . k\n 5  K . . p P . . r").judge("exd6");
    assert!(from_text.starts_with("en-passant") && from_text.contains("in check from the Rook on h5"), "{from_text}");
}

#[test]
fn violation_capture_only() {
    assert_eq!(
        start().judge("exd3"),
        "capture-only [d3 e2] The Pawn on e2 cannot go to d3: a Pawn moves diagonally only to capture, and d3 is empty."
    );
}

#[test]
fn violation_king_safety() {
    assert_eq!(
        start().after("e4 e5 Bb5").judge("d5"),
        "king-safety [b5 d5 d7 e8] The Pawn on d7 cannot go to d5: that would leave Black's King on e8 in check from the Bishop on b5."
    );
}

fn seventh_rank() -> Scenario {
    board(
        "8  . . . . . . . k
         7  . . . . P . . .
         1  K . . . . . . .",
    )
}

#[test]
fn violation_promotion_required() {
    let refusal = "promotion-required [e7 e8] The Pawn on e7 must be promoted on e8. Name a Queen, Rook, Bishop or Knight, as in e7e8q.";
    assert_eq!(["e8", "e7e8"].map(|text| seventh_rank().judge(text)), [refusal; 2]);
}

#[test]
fn violation_promotion() {
    assert_eq!(
        seventh_rank().judge("e8=K"),
        "promotion [e7 e8] The Pawn on e7 cannot be promoted to King: only to a Queen, Rook, Bishop or Knight."
    );
    assert_eq!(
        start().judge("e4=Q"),
        "promotion [e2 e4] The Pawn on e2 cannot be promoted on e4, which is not the last rank."
    );
    assert_eq!(start().judge("g1f3q"), "promotion [f3 g1] The Knight on g1 cannot be promoted on f3: only a Pawn can.");
}

#[test]
fn input_ambiguous_move() {
    assert_eq!(
        start().after("d4 d5 Nf3 Nf6").judge("Nd2"),
        "ambiguous-move [b1 d2 f3] More than one Knight can go to d2. Say which: b1d2 or f3d2."
    );
    // A pinned rival is none.
    assert_eq!(start().after("d4 e6 e3 a6 Nc3 Bb4").judge("Ne2"), "Ne2: e2=N g1=.");
}

#[test]
fn input_unreadable_move() {
    assert!(start().judge("nf3").starts_with("unreadable-move [] \"nf3\" begins with a small letter"));
}
