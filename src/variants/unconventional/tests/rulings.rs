//! Our decisions where the published rules are silent or unclear.

use super::setup::{board, start};

#[test]
fn ruling_board_and_array() {
    assert_eq!(start().game().size().squares().count(), 84);
    let game = board(
        "6  * . . . p . . . *
         5  . . . . . . . . .
         4  . . . . . . . . .
         3  . . . . . . . . .
         2  . . . . . . . . .
         1  * . . . P . . . *",
    );
    assert_eq!(game.judge("e1e2"), "Pe1-e2: e1=. e2=P");
    assert_eq!([start(), game].map(|scenario| scenario.game().assumed_start()), [true, false]);
}

#[test]
fn ruling_civilians_before_yellow() {
    let game = board(
        "12  . . . . . . p
          5  . . . c . . .
          4  . . . R . . .
          1  P . . . . . .",
    );
    assert_eq!(game.judge("d4d5"), "Rd4xd5: d4=. d5=R");
    assert_eq!(game.but("d4=G").broken_rule("d4d5"), Some("escalation"));
    let terrorist = game.but("d4=. c4=T");
    assert_eq!(terrorist.broken_rule("c4d5"), Some("escalation"));
    assert_eq!(terrorist.fields("w status:green").judge("c4d5"), "Tc4xd5: c4=. d5=T status:yellow");
}

#[test]
fn ruling_ban_lifted_at_yellow() {
    let game = board(
        "12  . . . . . . p
          5  . . . c . . .
          4  . . . G . . .
          1  P . . . . . .",
    )
    .fields("w status:yellow");
    assert_eq!(game.judge("d4d5"), "Gd4xd5: d4=. d5=G status:yellow");
    assert_eq!(game.fields("w status:green").broken_rule("d4d5"), Some("escalation"));
}

#[test]
fn ruling_propaganda_only_limits() {
    let game = board(
        "12  i . . . . . p
          6  . . . M . . .
          1  P . . . . . .",
    );
    assert_eq!(game.judge("d6e7"), "Md6-e7: d6=. e7=M status:green");
    let game = game.but("d4=C").fields("w status:green");
    assert_eq!(game.broken_rule("strike:d4"), Some("escalation"));
    assert_eq!(game.but("a12=I").judge("strike:d4"), "strike:d4: d4=T status:green");
}

#[test]
fn ruling_strike_need_not_capture() {
    let game = board(
        "12  . . . . . . p
          4  . . . C . . .
          1  P . . . . . .",
    )
    .fields("w status:green");
    assert_eq!(game.judge("strike:d4"), "strike:d4: d4=T status:green");
    assert_eq!(game.broken_rule("strike:d4e5"), Some("no-target"));
    assert_eq!(game.but("e5=m").judge("strike:d4e5"), "strike:d4e5: d4=. e5=T status:green");
}

#[test]
fn ruling_strategic_nuke_can_be_captured() {
    let game = board(
        "12  . . . . . . p
          5  . . . s . . .
          4  . . . G . . .
          1  P . . . . . .",
    );
    assert_eq!(game.judge("d4d5"), "Gd4xd5: d4=. d5=G");
    // It does survive a blast next to it.
    assert_eq!(game.but("b1=N").fields("w status:yellow").judge("launch:b1d6"), "launch:b1d6: b1=. status:red");
}

#[test]
fn ruling_own_hacker_does_not_jam() {
    let game = board(
        "12  . . . . . . p
          9  . . . H . . .
          1  P X . . . . .",
    )
    .fields("w status:yellow");
    assert_eq!(game.judge("launch:b1e10"), "launch:b1e10: b1=. d9=. status:yellow");
    assert_eq!(game.but("d9=h").broken_rule("launch:b1e10"), Some("jammed"));
    assert_eq!(game.but("d9=h d8=T").judge("bomb:d8"), "bomb:d8: d8=. d9=. status:red used:w-bomb");
}

#[test]
fn ruling_how_infection_behaves() {
    let game = board(
        "12  . . . . . . p
          6  . . . r . . .
          4  . . . M . . .
          1  P . . . . . .",
    )
    .fields("w infected:d6");
    assert_eq!(game.judge("d4d6"), "Md4xd6: d4=. d6=M");
    // An infected neighbour does pass it on, and on through the chain.
    assert_eq!(game.but("e7=r c5=C").fields("w infected:d6,e7").judge("d4d6"), "Md4xd6: d4=. d6=M infected:c5,d6,e7");
}

#[test]
fn ruling_bomb_spares_nobody() {
    let game = board(
        "12  . . . . . . j
          7  . . r g s . .
          6  . . . C p . .
          1  P . . . . . .",
    )
    .fields("w status:yellow");
    assert_eq!(game.judge("bomb:d6"), "bomb:d6: c7=. d6=. d7=. e6=. e7=. status:red used:w-bomb");
    // A Tactical Nuke on the same square spares the Guard, the Strategic Nuke and the President.
    assert_eq!(game.but("b1=N").judge("launch:b1d6"), "launch:b1d6: b1=. c7=. d6=. status:red");
}

#[test]
fn ruling_when_anger_is_used() {
    let game = board(
        "12  . . . . . . p
          4  . . . C . . .
          1  P . . . . . .",
    )
    .fields("w angry:d4");
    assert_eq!(game.judge("a1a2"), "Pa1-a2: a1=. a2=P");
    assert_eq!(game.judge("enrage:d4/a1a2"), "enrage:d4/Pa1-a2: a1=. a2=P d4=T");
    assert_eq!(game.after("a1a2 g12g11").broken_rule("enrage:d4/a2a1"), Some("not-angry"));
}

#[test]
fn ruling_once_for_each_player() {
    let game = board(
        "12  . . . . . . p
          6  . . . T . . .
          1  P . . . . . .",
    )
    .fields("w status:red used:b-bomb");
    assert_eq!(game.judge("bomb:d6"), "bomb:d6: d6=. status:red used:b-bomb,w-bomb");
    assert_eq!(game.fields("w status:red used:w-bomb").broken_rule("bomb:d6"), Some("once-per-game"));
}

#[test]
fn ruling_reach() {
    let game = board(
        "12  . . . . . . p
         11  . . . . . m .
         10  . . . g . . .
          9  m . . . . . .
          7  . m . . . . .
          1  P S . . . . .",
    )
    .fields("w status:red");
    assert_eq!(game.judge("launch:b1d9"), "launch:b1d9: b1=. b7=. d9=* f11=. status:red");
    // The Marine on a9 was one square too far away.
    assert_eq!(game.but("a9=. b9=m").judge("launch:b1d9"), "launch:b1d9: b1=. b7=. b9=. d9=* f11=. status:red");
    assert_eq!(game.but("g1=H a12=n").judge("hack:g1a12"), "hack:g1a12: a12=. g1=. status:red");
}

#[test]
fn ruling_purge_needs_a_terrorist() {
    assert_eq!(
        start().judge("purge:e1"),
        "no-target [e1] The Propaganda on e1 has nothing to purge: Black has no Terrorist."
    );
    assert_eq!(start().but("d7=T").broken_rule("purge:e1"), Some("no-target"));
    assert_eq!(start().but("d7=t").judge("purge:e1"), "purge:e1: d7=. e1=.");
}

#[test]
fn ruling_what_a_missing_square_stops() {
    let game = board(
        "12  . . . . . . p
          6  . . . m . . .
          5  . . . * . . .
          4  . . . V . . .
          1  P . . . . . .",
    );
    assert_eq!(game.judge("d4d6"), "Vd4xd6: d6=.");
    assert_eq!(game.but("d4=M").broken_rule("d4d6"), Some("missing-square"));
    assert_eq!(game.but("d4=R").judge("d4e6"), "Rd4-e6: d4=. e6=R");
    assert_eq!(game.but("d4=R e5=*").broken_rule("d4e6"), Some("missing-square"));
}

#[test]
fn ruling_special_forces_capture() {
    let game = board(
        "12  . . . . . . p
          6  . . . . . m .
          4  . . . F . . .
          1  P . . . . . .",
    );
    assert_eq!(game.judge("d4f6"), "Fd4xf6: d4=. f6=F");
    assert_eq!(game.but("e6=m").broken_rule("d4e6"), Some("movement"));
}

#[test]
fn ruling_drops_are_unlimited() {
    let game = board(
        "12  . . . . . . p
          2  . A . . . . .
          1  P . . . . . .",
    )
    .after("drop:b2d8 g12g11");
    assert_eq!(game.judge("drop:d8a9"), "drop:d8a9: a9=A d8=. status:green");
    assert_eq!(game.broken_rule("drop:d8a6"), Some("drop-square"));
}

#[test]
fn ruling_threats_ignore_the_status() {
    let game = board(
        "12  . . . . . . p
         11  . . . . t . .
         10  . . . n . . .
          2  . . . H . . .
          1  P . . . . . .",
    );
    assert_eq!(
        game.judge("hack:d2d10"),
        "weapon-guarded [d2 d10 e11] The Hacker on d2 cannot hack the Tactical Nuke on d10: it is guarded by the Terrorist on e11."
    );
    // A Terrorist threatens only diagonally, so on d11 it guards nothing.
    assert_eq!(game.but("e11=. d11=t").judge("hack:d2d10"), "hack:d2d10: d2=. d10=.");
}

#[test]
fn ruling_draws() {
    let game = board(
        "12  . . . . . . .
          7  . . . j . . .
          6  . . . T . . .
          5  . . . J . . .",
    )
    .fields("w status:yellow");
    assert_eq!(
        game.judge("bomb:d6"),
        "bomb:d6: d5=. d6=. d7=. status:red used:w-bomb 1/2-1/2 mutual-destruction (Draw by mutual destruction: neither side has a President or Joint Chiefs of Staff left.)"
    );
    assert!(game.but("d5=. d4=J").judge("bomb:d6").contains("1-0 leaders-captured"));
    let cornered = board("4  . . * p\n 3  . . * *\n 1  P . . .");
    assert!(cornered.judge("a1a2").contains("1/2-1/2 stalemate"));
    assert_eq!(board("4  . . . p\n 3  . . * *\n 1  P . . .").judge("a1a2"), "Pa1-a2: a1=. a2=P");
}
