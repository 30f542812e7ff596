//! The pieces, the mechanics and the endings.

use super::setup::{board, start};

#[test]
fn piece_flag() {
    assert_eq!(start().after("e2e3 e7e6").judge("e1-e2"), "e1-e2: e1=. e2=F");
}

#[test]
fn piece_bomber() {
    assert_eq!(start().judge("d1-d7xI"), "d1-d7xI: d1=. d7=B check");
}

#[test]
fn piece_helicopter() {
    assert_eq!(start().judge("c1-c3"), "c1-c3: c1=. c3=H");
}

#[test]
fn piece_fighter_plane() {
    assert_eq!(start().judge("b1-a3"), "b1-a3: a3=P b1=.");
}

#[test]
fn piece_armor_tank() {
    assert_eq!(start().after("b2b3 e7e6").judge("a1-d4"), "a1-d4: a1=. d4=A");
}

#[test]
fn piece_cavalry_tank() {
    assert_eq!(start().judge("a2-b3"), "a2-b3: a2=. b3=C");
}

#[test]
fn piece_infantry() {
    assert_eq!(start().judge("e2-f3"), "e2-f3: e2=. f3=I");
}

#[test]
fn mechanic_blitz() {
    assert_eq!(start().judge("blitz:a1c3"), "a1>c3: a1=. b2=A c3=I");
}

#[test]
fn mechanic_radar_lock() {
    let game = board(
        "8  . . . . f . . .
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  B . . . F . . .",
    );
    assert_eq!(game.judge("a1a8"), "a1-a8: a1=. a8=B check");
}

#[test]
fn ending_checkmate() {
    let game = board(
        "8  . . . . . . . f
         7  . . . . . . . .
         6  . . . . . . F .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  . B . . . . . .",
    );
    assert_eq!(
        game.judge("b1b8"),
        "b1-b8: b1=. b8=B check 1-0 checkmate (Victory for White: Black's Flag on h8 is under Radar Lock from the Bomber on b8, and no move ends it.)"
    );
}

#[test]
fn ending_stalemate() {
    let game = board(
        "8  . . . . . . . f
         7  . . . . . F . .
         6  . . . . . . . .
         5  . . . . . . C .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  . . . . . . . .",
    );
    assert_eq!(
        game.judge("g5g6"),
        "g5-g6: g5=. g6=C 1/2-1/2 stalemate (Truce: Black has no legal move, so the game is drawn.)"
    );
}

#[test]
fn ending_insufficient_material() {
    let game = board(
        "8  . . . . f . . .
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . i . . . . .
         2  . . . . . . . .
         1  . P . . F . . .",
    );
    assert_eq!(
        game.judge("b1c3"),
        "b1-c3xI: b1=. c3=P 1/2-1/2 insufficient-material (Draw: with only the Flags and at most one Fighter Plane left, neither side can win.)"
    );
}

#[test]
fn ending_repetition() {
    let game = board(
        "8  . . . . . . c f
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  F C . . . . . .",
    )
    .with("repetition", "2")
    .after("b1b2 g8g7 b2b1");
    assert_eq!(
        game.judge("g7g8"),
        "g7-g8: g7=. g8=c 1/2-1/2 repetition (Draw by repetition: the same position has stood 2 times. It stood with White to play move 1 and 3.)"
    );
}

#[test]
fn ending_no_capture_limit() {
    let game = board(
        "8  . . . . . . c f
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  F C . . . . . .",
    )
    .with("no_capture_limit", "2")
    .after("b1b2");
    assert_eq!(
        game.judge("g8g7"),
        "g8-g7: g7=c g8=. 1/2-1/2 no-capture-limit (Draw: 2 plies have been played without a capture.)"
    );
}

#[test]
fn ending_timeout() {
    assert_eq!(start().end("timeout white"), "0-1 timeout (Black wins: White ran out of time.)");
}

#[test]
fn ending_dead_position() {
    let forced = board(
        "8 . . . . . . . f
                        2 . c . . . . . .
                        1 F . . . . . . .",
    );
    assert!(forced.end("draw-claim").starts_with("1/2-1/2 dead-position"));
}

#[test]
fn the_army_tells_which_pieces_are_lost() {
    let entering = board(
        "8 . . . . . . . .
                          7 I . . . . . . .
                          5 . . . . . . . f
                          1 . B . . F . . .",
    );
    assert!(entering.judge("a7a8=B").starts_with("exchange "));
    assert_eq!(entering.clone().with("army", "cbfIb").judge("a7a8=B"), "a7-a8=B: a7=. a8=B");
    assert!(entering.with("army", "BBC").judge("a7a8=H").contains("the option army has no Helicopter"));
}

#[test]
fn mechanic_no_en_passant() {
    assert_eq!(start().broken_rule("e2e4"), Some("movement"));
    assert_eq!(start().after("e2e3 d7d6 e3e4 h7h6 e4e5 d6d5").judge("e5d6"), "e5-d6: d6=I e5=.");
}
