//! Our decisions where the published rules are silent or unclear.

use super::setup::{board, start};

#[test]
fn ruling_starting_array() {
    let drawn = board(
        "8  a p h b f h p a
         7  c i i i i i i c
         2  C I I I I I I C
         1  A P H B F H P A",
    );
    assert_eq!(start().game().position(), drawn.game().position());
    assert_eq!([start(), drawn].map(|scenario| scenario.game().assumed_start()), [true, false]);
}

#[test]
fn ruling_blitz_square() {
    assert_eq!(start().judge("a1>b2"), "a1>c3: a1=. b2=A c3=I");
    assert_eq!(start().judge("a1>c3"), "a1>c3: a1=. b2=A c3=I");
    assert_eq!(start().broken_rule("a1>d4"), Some("blitz-formation"));
}

#[test]
fn ruling_flag_leads_no_diagonal_capture() {
    let game = board(
        "8  . . . . f . . .
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . i . . . . .
         2  . F . . . . . .
         1  A . . . . . . .",
    );
    assert_eq!(
        game.judge("blitz:a1c3"),
        "blitz-capture [a1 b2 c3] The blitz from a1 cannot take the Infantry on c3: it is led by the Flag on b2, and only a Tank leads a diagonal capture."
    );
    assert_eq!(game.but("b2=C h1=F").judge("blitz:a1c3"), "a1>c3xI: a1=. b2=A c3=C");
    assert_eq!(game.but("c3=.").judge("blitz:a1c3"), "a1>c3: a1=. b2=A c3=F");
}

#[test]
fn ruling_lost_pieces() {
    let game = board(
        "8  . . . . . . . .
         7  I . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . f
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  . H . . F . . .",
    );
    assert_eq!(game.judge("a7a8=H"), "a7-a8=H: a7=. a8=H");
    assert_eq!(game.but("c1=H").broken_rule("a7a8=H"), Some("exchange"));
    assert_eq!(game.broken_rule("a7a8=I"), Some("exchange"));
    assert_eq!(game.broken_rule("a7a8=F"), Some("exchange"));
}

#[test]
fn ruling_exchange_on_entry_only() {
    let game = board(
        "8  I . . . . . . .
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . f
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  . . . . F . . .",
    );
    assert_eq!(
        game.judge("a8b8=B"),
        "exchange [a8 b8] The Infantry going from a8 to b8 cannot be exchanged: that is allowed only in the move that enters the far rank."
    );
    assert_eq!(game.but("a8=. a7=I").judge("a7b8=B"), "a7-b8=B: a7=. b8=B");
}

#[test]
fn ruling_any_defence() {
    let game = board(
        "8  . . . . f . . .
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . I b . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . .
         1  . . . . F . . .",
    );
    assert_eq!(game.judge("d5e5"), "d5-e5xB: d5=. e5=I");
    assert_eq!(game.judge("d5e4"), "d5-e4: d5=. e4=I");
    assert_eq!(game.broken_rule("d5d4"), Some("king-safety"));
}

#[test]
fn ruling_timeout_against_flag() {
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
    assert_eq!(
        game.end("timeout white"),
        "1/2-1/2 timeout (Draw: White ran out of time, but Black has only its Flag, and so could never win.)"
    );
    assert!(game.but("h7=i").end("timeout white").starts_with("0-1 timeout"));
}

#[test]
fn ruling_dead_positions() {
    let game = board(
        "8  . . . . f . . .
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . i . . . . .
         2  . . I . . . . .
         1  . . . . F . . .",
    );
    assert_eq!(game.judge("c2c3"), "c2-c3xI: c2=. c3=I");
    assert!(game.but("c2=. b1=P").judge("b1c3").contains("1/2-1/2 insufficient-material"));
    assert_eq!(game.but("c2=. b1=P g1=P").judge("b1c3"), "b1-c3xI: b1=. c3=P");
}

#[test]
fn ruling_misprints() {
    let game = board(
        "8  . . . . f . . .
         7  . . . . . . . .
         6  . . . . . . . .
         5  . . . . . . . .
         4  . . . . . . . .
         3  . . . . . . . .
         2  . . . . . . . I
         1  . . P . F . . .",
    );
    assert_eq!(
        game.judge("c1-a3"),
        "movement [a3 c1] The Fighter Plane on c1 cannot go to a3: it leaps as a chess Knight does."
    );
    assert_eq!(game.judge("c1-b3"), "c1-b3: b3=P c1=.");
}

#[test]
fn ruling_infantry_leads_no_diagonal_capture() {
    let game = board("8  . . . . f . . .\n 3  . . i . . . . .\n 2  . I . . . . . .\n 1  A . . . F . . .");
    assert!(game.judge("a1>c3xI").starts_with("blitz-capture [a1 b2 c3]"));
    assert_eq!(game.but("b2=C").judge("a1>c3xI"), "a1>c3xI: a1=. b2=A c3=C");
}
