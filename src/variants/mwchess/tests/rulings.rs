//! Our decisions where the published rules are silent or unclear.

use super::setup::{board, start};

#[test]
fn ruling_sideways_step_spends_double_step() {
    let game = board(
        "8  . . . . . . . k
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . P . . .
         1  K . . . . . . .",
    )
    .after("e2d2 h8h7");
    assert_eq!(
        game.judge("d2d4"),
        "double-step-used [d2 d4] The Pawn on d2 cannot go two steps to d4: it has already moved, though it stands on its starting rank."
    );
    assert_eq!(game.clone().after("a1b1 h8h7").judge("e2e4"), "e4: e2=. e4=P");
    assert_eq!(game.with("double_step", "home-rank").judge("d2d4"), "d4: d2=. d4=P");
}

#[test]
fn ruling_who_suppresses() {
    let game = board(
        "8  . . . . . . . k
         7  . . . . . . . .
         6  . . R . . . . .
         5  . . . p . . . .
         4  . . . . P . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  K . . . . . . .",
    );
    assert_eq!(game.judge("e4d5"), "e4xd5: d5=P e4=.");
    assert_eq!(game.but("c6=Q").judge("e4d5"), "e4xd5: d5=P e4=.");
    assert_eq!(game.but("c6=. c7=R").broken_rule("e4d5"), Some("pawn-not-suppressed"));
}

#[test]
fn ruling_rook_need_not_see() {
    assert_eq!(start().judge("c1a6"), "Bca6: a6=B c1=.");
    assert_eq!(start().broken_rule("c1b6"), Some("bishop-deployment"));
}

#[test]
fn ruling_winning_rank() {
    let game = board(
        "8  . . . . . . . .
         7  . . . . . . . k
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . Q . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  K . . . . . . .",
    );
    assert_eq!(game.judge("c4c1"), "Qc1: c1=Q c4=.");
    assert_eq!(game.judge("c4c7"), "Qc7: c4=. c7=Q");
    assert!(game.judge("c4c8").contains("1-0 poliwin"));
    assert!(game.but("c4=q").fields("b").judge("c4c1").contains("0-1 poliwin"));
}

#[test]
fn ruling_check_outranks_poliwin() {
    let game = board(
        "8  K . . . . . . n
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . Q . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  . . . . . . . k",
    );
    assert_eq!(
        game.judge("c4c8"),
        "Qc8: c4=. c8=Q 1-0 poliwin (White wins by PoliWin: the Queen stands on c8, on the far rank.)"
    );
    // With the check on the seventh rank, a Queen on c8 no longer blocks it.
    assert_eq!(game.but("a8=. h8=. a7=K h7=n").broken_rule("c4c8"), Some("king-safety"));
    // A pinned Queen cannot leave its line.
    assert_eq!(game.but("a8=. h8=. a4=K h4=n").broken_rule("c4c8"), Some("king-safety"));
}

#[test]
fn ruling_no_chess_specials() {
    let game = board(
        "8  . . . . P . . .
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  K . . . . . . k",
    );
    assert_eq!(game.judge("e8d8"), "e8-d8: d8=P e8=.");
    assert_eq!(game.broken_rule("e8e7"), Some("movement"));
    assert_eq!(game.but("e8=. e7=P").broken_rule("e7e8=Q"), Some("no-promotion"));
    assert_eq!(game.but("a1=. e1=K h1=R h8=k").broken_rule("O-O"), Some("no-castling"));
    // The step that would capture en passant in chess leaves the Pawn on d5.
    assert_eq!(start().after("e2e4 a7a6 e4e5 d7d5").judge("e5d6"), "e5-d6: d6=P e5=.");
}

#[test]
fn ruling_fifty_moves_each() {
    let game = board(
        "8  . . . . . . . k
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . P . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  K . . . . . . .",
    )
    .fields("w - - 99 80");
    assert_eq!(
        game.judge("e5"),
        "e5: e4=. e5=P 1/2-1/2 no-capture-limit (Draw: 100 plies have been played without a capture.)"
    );
    assert_eq!(game.but("e5=r").judge("e4e5"), "e4xe5: e4=. e5=P");
    assert_eq!(game.fields("w - - 98 80").judge("e5"), "e5: e4=. e5=P");
}

#[test]
fn ruling_repetition_needs_no_claim() {
    let game = board(
        "8  . . . . . . n k
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  K N . . . . . .",
    )
    .after("b1b2 g8g7 b2b1 g7g8 b1b3 g8g6 b3b1");
    assert_eq!(
        game.judge("g6g8"),
        "Ng8: g6=. g8=n 1/2-1/2 repetition (Draw by repetition: the same position has stood 3 times. It stood with White to play move 1, 3 and 5.)"
    );
    assert_eq!(game.after("b1b2 g8g7 b2b1").judge("g7g8"), "Ng8: g7=. g8=n");
}

#[test]
fn ruling_poliwin_outranks_stalemate() {
    let game = board(
        "8  . . . . . . . k
         7  . . . . . K . .
         6  . . . . . . P .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  Q . . . . . . .",
    );
    assert_eq!(
        game.judge("a1a8"),
        "Qa8: a1=. a8=Q 1-0 poliwin (White wins by PoliWin: the Queen stands on a8, on the far rank.)"
    );
    assert!(game.judge("a1a7").contains("1/2-1/2 stalemate"));
}

#[test]
fn ruling_timeout_against_rooks() {
    let game = board(
        "8  . . . . . . r k
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  K N . . . . . .",
    );
    assert_eq!(
        game.end("timeout white"),
        "1/2-1/2 timeout (Draw: White ran out of time, but Black has nothing beyond King and Rooks, and so could never win.)"
    );
    assert!(game.but("g7=p").end("timeout white").starts_with("0-1 timeout"));
}

#[test]
fn ruling_bare_material_plays_on() {
    let game = board(
        "8  . . . . . . . k
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . r . . . . . .
         1  K . . . . . . .",
    );
    assert_eq!(game.judge("a1b2"), "Kxb2: a1=. b2=K");
    assert!(game.but("b2=.").fields("w - - 99 80").judge("a1b2").contains("1/2-1/2 no-capture-limit"));
}
