//! The pieces, the mechanics and the endings.

use super::setup::{board, start};

#[test]
fn piece_king() {
    assert_eq!(start().after("e2e4 e7e5").judge("Ke2"), "Ke2: e1=. e2=K");
}

#[test]
fn piece_queen() {
    assert_eq!(start().after("e2e4 e7e5").judge("Qh5"), "Qh5: d1=. h5=Q");
}

#[test]
fn piece_rook() {
    assert_eq!(start().after("b2b4 e7e5").judge("Rd4"), "Rd4: a1=. d4=R");
}

#[test]
fn piece_bishop() {
    assert_eq!(start().judge("Bch6"), "Bch6: c1=. h6=B");
}

#[test]
fn piece_knight() {
    assert_eq!(start().after("g2f3 e7e5").judge("Ng3"), "Ng3: g1=. g3=N");
}

#[test]
fn piece_pawn() {
    assert_eq!(start().judge("c2-e4"), "c2-e4: c2=. e4=P");
}

#[test]
fn mechanic_suppression() {
    let game = board(
        "8  . . . . . . . k
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . p . . . .
         4  . . P . P . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  K . . . . . . .",
    );
    assert_eq!(game.judge("e4xd5"), "e4xd5: d5=P e4=.");
}

#[test]
fn mechanic_check() {
    let game = board(
        "8  . . . . . . . k
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  K N . . . . . .",
    );
    assert_eq!(game.judge("Nh1+"), "Nh1+: b1=. h1=N check");
}

#[test]
fn ending_checkmate() {
    let game = board(
        "8  . . . . . . . k
         7  . . . . . . . .
         6  . . . . . . K .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  N . . . . . . .",
    );
    assert_eq!(
        game.judge("Na8#"),
        "Na8#: a1=. a8=N check 1-0 checkmate (White wins by checkmate: Black's King on h8 is in check from the Knight on a8, and no move ends it.)"
    );
}

#[test]
fn ending_poliwin() {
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
    assert_eq!(
        game.judge("Qc8"),
        "Qc8: c4=. c8=Q 1-0 poliwin (White wins by PoliWin: the Queen stands on c8, on the far rank.)"
    );
}

#[test]
fn ending_stalemate() {
    let game = board(
        "8  . . . . . . . k
         7  . . . . . K . .
         6  . . . . . . . .
         5  . . . . . . P .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  . . . . . . . .",
    );
    assert_eq!(game.judge("g6"), "g6: g5=. g6=P 1/2-1/2 stalemate (Draw by stalemate: Black has no legal move.)");
}

#[test]
fn ending_repetition() {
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
    .after("b1b2 g8g7 b2b1 g7g8 b1b2 g8g7 b2b1");
    assert_eq!(
        game.judge("g7g8"),
        "Ng8: g7=. g8=n 1/2-1/2 repetition (Draw by repetition: the same position has stood 3 times. It stood with White to play move 1, 3 and 5.)"
    );
}

#[test]
fn ending_no_capture_limit() {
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
    .fields("w - - 99 80");
    assert_eq!(
        game.judge("Nb2"),
        "Nb2: b1=. b2=N 1/2-1/2 no-capture-limit (Draw: 100 plies have been played without a capture.)"
    );
}

#[test]
fn ending_resignation() {
    assert_eq!(start().end("resignation black"), "1-0 resignation (White wins: Black resigned.)");
}

#[test]
fn ending_forfeit() {
    assert_eq!(start().end("forfeit white"), "0-1 forfeit (Black wins: White forfeited the game.)");
}

#[test]
fn ending_agreement() {
    assert_eq!(start().end("agreement"), "1/2-1/2 agreement (Draw by agreement.)");
}

#[test]
fn ending_timeout() {
    assert_eq!(start().end("timeout white"), "0-1 timeout (Black wins: White ran out of time.)");
}

#[test]
fn ending_dead_position() {
    let kings = board(
        "8 . . . . . . . k
        1 K . . . . . . .",
    );
    assert!(!kings.upholds_a_claim());
    assert!(kings.with("dead_position", "claim").end("draw-claim").starts_with("1/2-1/2 dead-position"));
}
