//! Each way in which a move is refused.

use super::setup::{board, start};

#[test]
fn violation_game_over() {
    let game = board(
        "12  . . . . . . m
          1  P . . . . . .",
    )
    .fields("b");
    assert_eq!(
        game.judge("g12f11"),
        "game-over [] The game is already over (a side has no leader left), so Black cannot move."
    );
}

#[test]
fn violation_one_action() {
    assert_eq!(
        start().judge("b4b5/d4d5"),
        "one-action [] White's move ended with the step before this one, and nothing may follow it."
    );
}

#[test]
fn violation_empty_turn() {
    let game = board(
        "12  . . . . . . p
          5  . . . . m . .
          4  . . . C . . .
          1  P . . . . . .",
    )
    .fields("w angry:d4 status:yellow");
    assert_eq!(
        game.judge("enrage:d4"),
        "empty-turn [] Enraging is not a move: White must follow it with one, in the same turn."
    );
}

#[test]
fn violation_no_promotion() {
    assert_eq!(
        start().judge("b4b5=M"),
        "no-promotion [b4 b5] Nothing is promoted on b5: Unconventional Warfare Chess has no promotion. Send the move without the last letter."
    );
}

#[test]
fn violation_not_your_piece() {
    assert_eq!(start().judge("b9b8"), "not-your-piece [b9] The Civilian on b9 is Black's, and it is White's turn.");
}

#[test]
fn violation_movement() {
    assert_eq!(
        start().judge("b4b6"),
        "movement [b4 b6] The Civilian on b4 cannot go to b6: it moves one step along a rank or file, and never captures."
    );
}

#[test]
fn violation_own_piece() {
    assert_eq!(
        start().judge("b4b3"),
        "own-piece [b3 b4] The Civilian on b4 cannot go to b3: White's own Marine stands there."
    );
}

#[test]
fn violation_cannot_capture() {
    let game = board(
        "12  . . . . . . p
          5  . . . m . . .
          4  . . . T . . .
          1  P . . . . . .",
    )
    .fields("w status:green");
    assert_eq!(
        game.judge("d4d5"),
        "cannot-capture [d4 d5] The Terrorist on d4 cannot capture the Marine on d5: it moves one step in any direction, and captures only diagonally, by one step or a leap of two."
    );
}

#[test]
fn violation_capture_only() {
    assert_eq!(
        start().judge("a2a4"),
        "capture-only [a2 a4] The Aircraft Carrier on a2 reaches a4 only to capture, and a4 is empty: it moves one step diagonally, and captures without moving at a distance of exactly two."
    );
}

#[test]
fn violation_wrong_piece() {
    assert_eq!(
        start().judge("draft:b3=A"),
        "wrong-piece [b3] The Marine on b3 cannot use \"draft\": only a Civilian can."
    );
}

#[test]
fn violation_escalation() {
    let game = board(
        "12  . . . . i . p
          1  P X . . . . .",
    )
    .fields("w status:yellow");
    assert_eq!(
        game.judge("launch:b1d9"),
        "escalation [b1 d9 e12] Launching the Chemical Weapon on b1 at d9 needs yellow; the status is yellow, but Black's Propaganda on e12 lowers it to green for you."
    );
}

#[test]
fn violation_once_per_game() {
    let game = board(
        "12  . . . . . . p
          9  . . . c . . .
          1  P . . . . . .",
    )
    .fields("w status:green used:w-infiltrate");
    assert_eq!(
        game.judge("infiltrate:d9"),
        "once-per-game [d9] White has already used \"infiltrate\", which each player has once in a game."
    );
}

#[test]
fn violation_missing_square() {
    let game = board(
        "12  . . . . . . p
          5  . . . * . . .
          4  . . . M . . .
          1  P . . . . . .",
    );
    assert_eq!(
        game.judge("d4d6"),
        "missing-square [d4 d5 d6] The Marine on d4 cannot leap to d6: the board is missing d5 on the way."
    );
}

#[test]
fn violation_ranger_immune() {
    let game = board(
        "12  . . . . . . p
          5  . . . . r . .
          4  . . . T . . .
          1  P . . . . . .",
    )
    .fields("w status:green");
    assert_eq!(
        game.judge("d4e5"),
        "ranger-immune [d4 e5] The Ranger on e5 cannot be captured from d4: no Terrorist can capture a Ranger."
    );
}

#[test]
fn violation_jammed() {
    let game = board(
        "12  . . . . . . p
          9  . . . h . . .
          1  P X . . . . .",
    )
    .fields("w status:yellow");
    assert_eq!(
        game.judge("launch:b1e10"),
        "jammed [b1 d9 e10] The Chemical Weapon on b1 cannot be launched at e10: Black's Hacker on d9 jams its own square and those next to it."
    );
}

#[test]
fn violation_weapon_guarded() {
    assert_eq!(
        start().judge("hack:d2b12"),
        "weapon-guarded [b11 b12 c11 c12 d2] The Hacker on d2 cannot hack the Tactical Nuke on b12: it is guarded by the Airborne on b11, the National Guard on c11 and the Joint Chiefs of Staff on c12."
    );
}

#[test]
fn violation_no_target() {
    assert_eq!(
        start().judge("hack:d2d7"),
        "no-target [d2 d7] The Hacker on d2 finds no Black weapon on d7: it hacks only a Nuke, a Chemical Weapon or a Biological Weapon."
    );
}

#[test]
fn violation_drop_square() {
    assert_eq!(
        start().judge("drop:b2d8"),
        "drop-square [b2 b10 c10 d8] The Airborne on b2 cannot drop on d8: that square is threatened by the Marine on b10 and the Ranger on c10."
    );
}

#[test]
fn violation_surface_square() {
    let game = board(
        "12  . . . . . . p
          1  P . . . . . .",
    )
    .fields("w burrowed:w-dark");
    assert_eq!(
        game.judge("surface:c4"),
        "surface-square [c4] Special Forces cannot surface on c4, a light square: White's burrowed from a dark square, and must return on one."
    );
}

#[test]
fn violation_not_angry() {
    assert_eq!(
        start().judge("enrage:b4/b4b5"),
        "not-angry [b4] The Civilian on b4 is not angry. A Civilian is angry only for the move after a Civilian of its side died next to it."
    );
}

#[test]
fn violation_no_castling() {
    assert_eq!(
        start().judge("O-O"),
        "no-castling [] White cannot castle: Unconventional Warfare Chess has no castling."
    );
}

#[test]
fn violation_no_piece() {
    assert_eq!(start().judge("e6e7"), "no-piece [e6] There is no piece on e6.");
}

#[test]
fn input_unreadable_move() {
    assert_eq!(
        start().judge("e2z9"),
        "unreadable-move [] \"e2z9\" names a square off the board, which runs from a1 to g12."
    );
}
