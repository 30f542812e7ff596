//! The `Termination` tag confirms or contradicts only what it proves.

use crate::harness::*;

const CHESS: &str = "variant=chess";
const LONE_KNIGHT: &str = "[FEN \"6k1/8/2n5/8/8/8/5P2/6K1 w\"]";
const BARE_KING: &str = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]";
const REPEATS: &str = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2";

/// Each case is other tags, the words, the movetext and the verdict.
#[track_caller]
fn assert_verdicts(cases: &[(&str, &str, &str, &str)]) {
    let server = start();
    for (tags, words, movetext, verdict) in cases {
        let pgn = format!("{tags} [Termination \"{words}\"] {movetext}");
        assert_eq!(server.verdict(CHESS, &pgn), *verdict, "{pgn}");
    }
}

#[test]
fn prose_that_we_do_not_know_proves_nothing() {
    let unclear = "unverified - ending-unclear";
    assert_verdicts(&[
        ("", "disagreement over the clock", "1. e4 e5 1-0", unclear),
        ("[Black \"Bo\"]", "Bo a gagné par abandon", "1. e4 e5 2. Nf3 Nc6 1-0", unclear),
        ("", "White did not resign", "1. e4 e5 1-0", unclear),
        ("", "Nobody resigned", "1. e4 e5 1-0", unclear),
        ("", "time forfeit by White", "1. e4 e5 1-0", unclear),
        ("", "no agreement", "1. e4 e5 1-0", unclear),
        ("", "White won by agreement", "1. e4 e5 1-0", unclear),
        ("", "White won, Black won", "1. e4 e5 1-0", unclear),
        ("", "a dispute", "1. f3 e5 2. g4 Qh4# 0-1", "confirmed checkmate"),
        ("", "a dispute", REPEATS, "confirmed -"),
        ("", "unterminated", "1. e4 e5 1-0", "unverified -"),
    ]);
}

#[test]
fn names_are_not_read_as_words() {
    let resigned = "confirmed resignation";
    assert_verdicts(&[
        ("[Black \"Timeout99\"]", "Timeout99 resigned", "1. e4 e5 1-0", resigned),
        ("[Black \"time-out\"]", "time-out resigned", "1. e4 e5 1-0", resigned),
        ("[White \"I won on time\"]", "I won on time won by resignation", "1. e4 e5 1-0", resigned),
        ("[White \"Draw\"]", "Draw won by resignation", "1. e4 e5 1-0", resigned),
        ("[White \"Draw\"]", "Draw by agreement", "1. e4 e5 1/2-1/2", "confirmed agreement"),
        ("[Black \"time\"]", "time forfeit", "1. e4 1-0", "confirmed timeout"),
        (
            "[White \"Li, Ann\"] [Black \"Li, Bo\"]",
            "Bo Li won by resignation",
            "1. e4 e5 1-0",
            "contradicted resignation",
        ),
        ("[White \"Al\"] [Black \"Al Bo\"]", "Al Bo won by resignation", "1. e4 e5 0-1", resigned),
    ]);
}

#[test]
fn a_side_that_has_moved_was_not_absent() {
    assert_verdicts(&[
        ("", "A won - game abandoned", "1. e4 e5 2. Bc4 Nf6 1-0", "confirmed forfeit"),
        ("", "abandoned", "1. e4 0-1", "confirmed forfeit"),
        ("", "abandoned", "1. e4 1-0", "confirmed no-show"),
        ("", "abandoned", "0-1", "confirmed no-show"),
        ("", "stalled connection", "1. e4 e5 0-1", "confirmed forfeit"),
        ("", "White's connection stalls", "1. e4 e5 0-1", "confirmed forfeit"),
    ]);
}

#[test]
fn a_draw_with_nobody_to_blame_is_confirmed_only_by_the_material() {
    let unclear = "unverified - ending-unclear";
    assert_verdicts(&[
        (BARE_KING, "time", "0-1", "contradicted timeout"),
        (BARE_KING, "Time forfeit", "1/2-1/2", "confirmed timeout"),
        (BARE_KING, "White ran out of time and Black has no material to mate", "1/2-1/2", "confirmed timeout"),
        (BARE_KING, "Game drawn by timeout vs insufficient material", "0-1", "contradicted - winner-cannot-win"),
        ("", "Time forfeit", "1. d4 d5 2. c4 e6 1/2-1/2", unclear),
        ("", "resignation", "1. d4 d5 1/2-1/2", unclear),
        ("", "abandoned", "1. d4 d5 1/2-1/2", unclear),
        ("", "White timeout", "1. d4 d5 1-0", "contradicted timeout"),
        ("", "White lost on time", "1. d4 d5 1/2-1/2", "contradicted timeout"),
    ]);
}

#[test]
fn another_sites_rule_confirms_the_result_or_is_named() {
    let server = start();
    let flag = format!("{LONE_KNIGHT} [Termination \"Game drawn by timeout vs insufficient material\"] 1/2-1/2");
    assert_eq!(server.verdict("timeout=lone-minor", &flag), "confirmed timeout");
    for rule in ["proof", "material", "loss"] {
        says(&server.audit(&format!("timeout={rule}"), &flag)["replay"]["claim_reason"], "timeout=lone-minor");
    }
    for words in ["White resigned", "resignation"] {
        let resigned = format!("{BARE_KING} [Termination \"{words}\"] 1/2-1/2");
        assert_eq!(server.verdict("", &resigned), "confirmed resignation");
        says(&server.audit("resignation=loss", &resigned)["replay"]["claim_reason"], "resignation=proof");
    }
    // The warfare games do not have that rule, and keep their own.
    assert_eq!(server.audit("timeout=lone-minor", "[Variant \"mwchess\"] *")["options"]["timeout"], "proof");
    server.get("/v1/mwchess/position?timeout=lone-minor").refused(422, "invalid-option", "timeout", "loss, material");
    server.post("/v1/pgn?timeout=never", "*").refused(422, "invalid-option", "timeout", "lone-minor");
}

#[test]
fn a_move_that_came_too_late_is_named_and_can_be_left_out() {
    let (server, late) = (start(), "[Termination \"time forfeit\"] 1. f3 e5 2. g4 Qh4# 1-0");
    assert_eq!(server.verdict(CHESS, late), "contradicted checkmate ending-ignored");
    assert!(
        run(&["audit", "-"], late.as_bytes()).1.contains("too late: fastchess records such a move. audit --late-moves")
    );
    assert_eq!(run(&["audit", "--late-moves", "-"], late.as_bytes()).0, 0);
    assert_eq!(server.verdict("variant=chess&late_moves=true", late), "confirmed timeout");
    assert_eq!(server.audit("late_moves=true", &late.replace("1-0", "0-1"))["replay"]["plies"], 4);
}

#[test]
fn words_that_disprove_the_result_or_that_the_board_does_not_show_are_told() {
    let (contradicted, missing) = ("contradicted - ending-not-on-board", "unverified - ending-not-on-board");
    let cut_off = "1. e4 e5 2. Qh5 Nc6 3. Qxf7# 1-0";
    assert_verdicts(&[
        ("", "White won by checkmate", "1. e4 e5 2. Qh5 Nc6 0-1", contradicted),
        ("", "Game drawn by stalemate", "1. e4 e5 1-0", contradicted),
        ("", "White won", "1. e4 e5 1/2-1/2", "contradicted -"),
        ("", "White won by checkmate", cut_off, "unverified - move-marks ending-not-on-board"),
        ("", "White mates", "1. f3 e5 2. g4 Qh4# 0-1", "confirmed checkmate ending-not-on-board"),
        ("", "Black mates", "1. f3 e5 2. g4 Qh4# 0-1", "confirmed checkmate"),
        ("", "Game drawn by repetition", "1. e4 e5 1/2-1/2", missing),
        ("", "Draw by 3-fold repetition", REPEATS, "confirmed repetition"),
        ("", "Game drawn by 50-move rule", "1. e4 e5 1/2-1/2", missing),
        ("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 100 80\"]", "Fifty moves rule", "1/2-1/2", "confirmed no-capture-limit"),
        (BARE_KING, "Game drawn by insufficient material", "1/2-1/2", missing),
        ("[FEN \"4k3/8/8/8/8/8/8/N3K3 w\"]", "insufficient material", "1/2-1/2", "confirmed insufficient-material"),
    ]);
}
