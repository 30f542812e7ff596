//! The pieces, the mechanics and the endings.

use super::setup::{board, start};

#[test]
fn piece_president() {
    let game = board(
        "12  . . . . . . p
          1  P . . . . . .",
    );
    assert_eq!(game.judge("Pa1-b2"), "Pa1-b2: a1=. b2=P");
}

#[test]
fn piece_joint_chiefs() {
    let game = board(
        "12  . . . . . . p
          1  J . . . . . .",
    );
    assert_eq!(game.judge("Ja1-a2"), "Ja1-a2: a1=. a2=J");
}

#[test]
fn piece_national_guard() {
    assert_eq!(start().after("b3d5 b9b8").judge("Gc2-b3"), "Gc2-b3: b3=G c2=.");
}

#[test]
fn piece_special_forces() {
    assert_eq!(start().judge("Fg2-g4"), "Fg2-g4: g2=. g4=F");
}

#[test]
fn piece_marine() {
    assert_eq!(start().judge("Mb3-d5"), "Mb3-d5: b3=. d5=M");
}

#[test]
fn piece_ranger() {
    assert_eq!(start().judge("Rc3-d5"), "Rc3-d5: c3=. d5=R");
}

#[test]
fn piece_airborne() {
    assert_eq!(start().judge("drop:b2d7"), "drop:b2d7: b2=. d7=A status:green");
}

#[test]
fn piece_aircraft_carrier() {
    let game = board(
        "12  . . . . . . p
          8  . . . . m . .
          6  . . . V . . .
          1  P . . . . . .",
    );
    assert_eq!(game.judge("Vd6xe8"), "Vd6xe8: e8=.");
}

#[test]
fn piece_terrorist() {
    let game = board(
        "12  . . . . . . p
          6  . . . . . m .
          4  . . . T . . .
          1  P . . . . . .",
    )
    .fields("w status:green");
    assert_eq!(game.judge("Td4xf6"), "Td4xf6: d4=. f6=T status:green");
}

#[test]
fn piece_civilian() {
    assert_eq!(start().judge("Cb4-b5"), "Cb4-b5: b4=. b5=C");
}

#[test]
fn piece_hacker() {
    let game = board(
        "12  . . . . . . p
         10  . . . n . . .
          2  . . . H . . .
          1  P . . . . . .",
    );
    assert_eq!(game.judge("hack:d2d10"), "hack:d2d10: d2=. d10=.");
}

#[test]
fn piece_propaganda() {
    let game = board(
        "12  . . . . . . p
          9  . . . . . t .
          1  P I . . . . .",
    );
    assert_eq!(game.judge("purge:b1"), "purge:b1: b1=. f9=.");
}

#[test]
fn piece_tactical_nuke() {
    let game = board(
        "12  . . . . . . p
          9  . . m g m . .
          1  P N S X B . .",
    )
    .fields("w status:red");
    assert_eq!(game.judge("launch:b1d9"), "launch:b1d9: b1=. c9=. d9=. e9=. status:red");
}

#[test]
fn piece_strategic_nuke() {
    let game = board(
        "12  . . . . . . p
          9  . . m g m . .
          1  P N S X B . .",
    )
    .fields("w status:red");
    assert_eq!(game.judge("launch:c1d8"), "launch:c1d8: c1=. c9=. d8=* e9=. status:red");
}

#[test]
fn piece_chemical_weapon() {
    let game = board(
        "12  . . . . . . p
          9  . . m g m . .
          1  P N S X B . .",
    )
    .fields("w status:red");
    assert_eq!(game.judge("launch:d1d9"), "launch:d1d9: c9=. d1=. e9=. status:red");
}

#[test]
fn piece_biological_weapon() {
    let game = board(
        "12  . . . . . . p
          9  . . m g m . .
          1  P N S X B . .",
    )
    .fields("w status:red");
    assert_eq!(game.judge("launch:e1c9"), "launch:e1c9: e1=. contaminated:c9 infected:c9 status:red");
}

#[test]
fn mechanic_status() {
    assert_eq!(start().judge("drop:b2d7"), "drop:b2d7: b2=. d7=A status:green");
}

#[test]
fn mechanic_draft() {
    assert_eq!(start().judge("draft:b4=M"), "draft:b4=M: b4=M");
}

#[test]
fn mechanic_strike() {
    let game = board(
        "12  . . . . . . p
          6  . . . . . m .
          4  . . . C . . .
          1  P . . . . . .",
    )
    .fields("w status:green");
    assert_eq!(game.judge("strike:d4f6"), "strike:d4f6: d4=. f6=T status:green");
}

#[test]
fn mechanic_infiltrate() {
    let game = board(
        "12  . . . . . . p
          9  . . . c . . .
          1  P . . . . . .",
    )
    .fields("w status:green");
    assert_eq!(game.judge("infiltrate:d9"), "infiltrate:d9: d9=T status:green used:w-infiltrate");
}

#[test]
fn mechanic_bomb() {
    let game = board(
        "12  . . . . . . p
          7  . . . m . . .
          6  . . . T . . .
          1  P . . . . . .",
    )
    .fields("w status:yellow");
    assert_eq!(game.judge("bomb:d6"), "bomb:d6: d6=. d7=. status:red used:w-bomb");
}

#[test]
fn mechanic_launch() {
    let game = board(
        "12  . . . . . . p
         10  . . . j . . .
          9  . . . g g . .
          8  . . s . M . .
          1  P N . . . . .",
    )
    .fields("w status:yellow");
    assert_eq!(game.judge("launch:b1d9"), "launch:b1d9: b1=. d9=. d10=. e8=. status:red");
}

#[test]
fn mechanic_hack() {
    let game = board(
        "12  . . . . . . p
         11  . . . t . . .
         10  . . . n . . .
          2  . . . H . . .
          1  P . . . . . .",
    );
    assert_eq!(game.judge("hack:d2d10"), "hack:d2d10: d2=. d10=.");
}

#[test]
fn mechanic_purge() {
    let game = board(
        "12  . . . . . . p
          9  . . . . . t .
          5  . . . t . . .
          3  . . T . . . .
          1  P I . . . . .",
    );
    assert_eq!(game.judge("purge:b1"), "purge:b1: b1=. d5=. f9=.");
}

#[test]
fn mechanic_burrow() {
    assert_eq!(start().judge("burrow:g2"), "burrow:g2: g2=. burrowed:w-light");
}

#[test]
fn mechanic_surface() {
    let game = board(
        "12  . . . . . . p
          1  P . . . . . .",
    )
    .fields("w burrowed:w-dark");
    assert_eq!(game.judge("surface:c3"), "surface:c3: c3=F");
}

#[test]
fn mechanic_drop() {
    assert_eq!(start().judge("drop:f2d7"), "drop:f2d7: d7=A f2=. status:green");
}

#[test]
fn mechanic_enrage() {
    let game = board(
        "12  . . . . . . p
          5  . . . . m . .
          4  . . . C . . .
          1  P . . . . . .",
    )
    .fields("w angry:d4 status:yellow");
    assert_eq!(game.judge("enrage:d4/d4e5"), "enrage:d4/Td4xe5: d4=. e5=T status:yellow");
}

#[test]
fn mechanic_infection() {
    let game = board(
        "12  . . . . . . p
          9  . m r . . . .
          8  . . . M g m .
          1  P B . . . . .",
    )
    .fields("w status:yellow");
    assert_eq!(game.judge("launch:b1b9"), "launch:b1b9: b1=. contaminated:b9 infected:b9,c9,d8 status:yellow");
}

#[test]
fn ending_mutual_destruction() {
    let game = board(
        "12  . . . . . . .
          7  . . . p . . .
          6  . . . C . . .
          5  . . . P . . .",
    )
    .fields("w status:yellow");
    assert_eq!(
        game.judge("bomb:d6"),
        "bomb:d6: d5=. d6=. d7=. status:red used:w-bomb 1/2-1/2 mutual-destruction (Draw by mutual destruction: neither side has a President or Joint Chiefs of Staff left.)"
    );
}

#[test]
fn ending_leaders_captured() {
    let game = board(
        "12  . . . . . . p
          1  P N . . . . .",
    )
    .fields("w status:red");
    assert_eq!(
        game.judge("launch:b1g12"),
        "launch:b1g12: b1=. g12=. status:red 1-0 leaders-captured (White wins: Black has neither President nor Joint Chiefs of Staff left.)"
    );
}

#[test]
fn ending_stalemate() {
    let game = board(
        "4  . . * p
         3  . . * *
         2  . . . .
         1  P . . .",
    );
    assert_eq!(game.judge("a1a2"), "Pa1-a2: a1=. a2=P 1/2-1/2 stalemate (Draw by stalemate: Black has no legal move.)");
}

#[test]
fn ending_repetition() {
    let game = board(
        "12  . . . . . . p
          1  P . . . . . .",
    )
    .with("repetition", "2")
    .after("a1a2 g12g11 a2a1");
    assert_eq!(
        game.judge("g11g12"),
        "Pg11-g12: g11=. g12=p 1/2-1/2 repetition (Draw by repetition: the same position has stood 2 times. It stood with White to play move 1 and 3.)"
    );
}

#[test]
fn ending_no_capture_limit() {
    let game = board(
        "12  . . . . . . p
          1  P . . . . . .",
    )
    .with("no_capture_limit", "2")
    .after("a1a2");
    assert_eq!(
        game.judge("g12g11"),
        "Pg12-g11: g11=p g12=. 1/2-1/2 no-capture-limit (Draw: 2 plies have been played without a capture.)"
    );
}

#[test]
fn ending_timeout() {
    assert_eq!(start().end("timeout white"), "0-1 timeout (Black wins: White ran out of time.)");
}

#[test]
fn ending_dead_position() {
    let islands = board(
        "4 . . p
        3 * * *
        2 * * *
        1 P . .",
    );
    assert!(!islands.upholds_a_claim());
    assert!(islands.with("dead_position", "claim").end("draw-claim").starts_with("1/2-1/2 dead-position"));
}

#[test]
fn mechanic_no_check() {
    let game = board(
        "4  . . . . . . .
         3  . . p . . . .
         1  P . . . . . .",
    );
    assert_eq!(game.judge("a1b2"), "Pa1-b2: a1=. b2=P");
}

#[test]
fn mechanic_no_en_passant() {
    assert_eq!(start().broken_rule("b4b6"), Some("movement"));
}
