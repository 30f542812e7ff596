//! The pieces, the mechanics and the endings.

use super::setup::{board, start};

/// Where the piece on d4 can go, with a Pawn of its own on d6 and an enemy one on f6.
fn targets(piece: char) -> String {
    let king = if piece == 'K' { '.' } else { 'K' };
    let drawing = format!(
        "8  . . . . . . k .
         6  . . . P . p . .
         4  . . . {piece} . . . .
         1  . . . . . . . {king}"
    );
    let steps = board(&drawing).game().begin_turn().steps();
    let steps = steps.iter().map(|step| step.to_string());
    steps.filter_map(|text| text.strip_prefix("d4").map(String::from)).collect::<Vec<_>>().join(" ")
}

#[test]
fn piece_king() {
    assert_eq!(targets('K'), "c3 c4 c5 d3 d5 e3 e4");
}

#[test]
fn piece_queen() {
    assert_eq!(targets('Q'), "a1 a4 a7 b2 b4 b6 c3 c4 c5 d1 d2 d3 d5 e3 e4 e5 f2 f4 f6 g1 g4 h4");
}

#[test]
fn piece_rook() {
    assert_eq!(targets('R'), "a4 b4 c4 d1 d2 d3 d5 e4 f4 g4 h4");
}

#[test]
fn piece_bishop() {
    assert_eq!(targets('B'), "a1 a7 b2 b6 c3 c5 e3 e5 f2 f6 g1");
}

#[test]
fn piece_knight() {
    assert_eq!(targets('N'), "b3 b5 c2 c6 e2 e6 f3 f5");
}

#[test]
fn piece_pawn() {
    assert_eq!(targets('P'), "d5");
    assert_eq!(start().judge("e2e4"), "e4: e2=. e4=P");
    assert_eq!(start().after("e4 d5").judge("e4d5"), "exd5: d5=P e4=.");
}

#[test]
fn mechanic_check() {
    assert_eq!(start().after("e4 d5").judge("Bb5"), "Bb5+: b5=B f1=. check");
}

#[test]
fn mechanic_en_passant_capture() {
    assert_eq!(start().after("e4 a6 e5 d5").judge("e5d6"), "exd6: d5=. d6=P e5=.");
}

#[test]
fn mechanic_pawn_promotion() {
    let game = board(
        "8  . . . r . . . k
         7  . . . . P . . .
         1  K . . . . . . .",
    );
    assert_eq!(game.judge("e7e8q"), "e8=Q+: e7=. e8=Q check");
    assert_eq!(game.judge("exd8R"), "exd8=R+: d8=R e7=. check");
}

#[test]
fn mechanic_claims() {
    let claimable = |moves| start().after(moves).claimable();
    assert_eq!(claimable("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"), [""; 0]);
    assert_eq!(claimable("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), ["repetition"]);
}

#[test]
fn a_position_repeats_only_with_the_same_rights() {
    let repetitions = |moves| start().after(moves).game().repetitions();
    assert_eq!(repetitions("Nf3 Nf6 Rg1 Rg8 Rh1 Rh8"), 1);
    // After d5 the capture en passant is legal. After e4 there is none to be made.
    assert_eq!(repetitions("e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8"), 1);
    assert_eq!(repetitions("e4 Nf6 Nf3 Ng8 Ng1"), 2);
    let pinned = board(
        "8  . . . . r . . k
         7  . . . p . . . .
         5  . . . . P . . .
         1  . . . . K . . N",
    );
    assert_eq!(pinned.fields("b").after("d5 Ng3 Kh7 Nh1 Kh8").game().repetitions(), 2);
}

#[test]
fn ending_dead_position() {
    let blocked = board(
        "8 . . . . k . . .
        5 p . p . p . p .
        4 P . P . P . P .
        1 . . . . K . . .",
    );
    assert!(blocked.end("draw-claim").starts_with("1/2-1/2 dead-position (Draw: the position is dead."));
    assert!(
        blocked
            .end("timeout white")
            .starts_with("1/2-1/2 timeout (Draw: White ran out of time, but Black could never win.")
    );
    assert!(blocked.with("timeout", "material").end("timeout white").starts_with("0-1 timeout"));
}

#[test]
fn ending_checkmate() {
    assert_eq!(
        start().after("f3 e5 g4").judge("Qh4"),
        "Qh4#: d8=. h4=q check 0-1 checkmate (Black wins by checkmate: White's King on e1 is in check from the Queen on h4, and no move ends it.)"
    );
}

#[test]
fn ending_stalemate() {
    let game = board(
        "8  . . . . . . . k
         5  . . . . . . Q .
         1  K . . . . . . .",
    );
    assert_eq!(game.judge("Qg6"), "Qg6: g5=. g6=Q 1/2-1/2 stalemate (Draw by stalemate: Black has no legal move.)");
}

#[test]
fn ending_insufficient_material() {
    let is_drawn = |rank: &str| {
        let game = board(&format!("8  . . . . k . . .\n 4  {rank}\n 1  . . . . . . . K")).game();
        game.outcome().is_some_and(|outcome| outcome.reason.id() == "insufficient-material")
    };
    assert_eq!(["........", "N.......", ".B......", ".B.b.B.."].map(is_drawn), [true; 4]);
    assert_eq!(["NN......", "Nn......", "NB......", ".Bb.....", "P......."].map(is_drawn), [false; 5]);
}

#[test]
fn ending_repetition() {
    let game = start().after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_eq!(
        game.judge("Ng8"),
        "Ng8: f6=. g8=n 1/2-1/2 repetition (Draw by repetition: the same position has stood 5 times. It stood with White to play move 1, 3, 5, 7 and 9.)"
    );
}

#[test]
fn ending_no_capture_limit() {
    let game = board(
        "8  . . . . . . . k
         6  . . . . . . K .
         2  . . . P . . . .
         1  R . . . . . . .",
    )
    .fields("w - - 149 120");
    assert_eq!(
        game.judge("Rb1"),
        "Rb1: a1=. b1=R 1/2-1/2 no-capture-limit (Draw: 150 plies have been played without a capture or a Pawn move.)"
    );
    assert_eq!(game.judge("d3"), "d3: d2=. d3=P");
    assert!(game.judge("Ra8").contains("1-0 checkmate"));
}

#[test]
fn ending_timeout() {
    assert_eq!(start().end("timeout white"), "0-1 timeout (Black wins: White ran out of time.)");
}
