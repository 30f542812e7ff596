//! Records that disprove themselves, and ordinary ones that must pass.

use serde_json::json;

use crate::harness::*;

const CHESS: &str = "variant=chess";

#[test]
fn a_winner_without_the_material_is_warned_of() {
    let server = start();
    let queen = "[FEN \"4k3/8/8/8/8/8/8/Q3K3 w\"]";
    assert_eq!(server.verdict("", &format!("{queen} 0-1")), "unverified - winner-cannot-win");
    assert_eq!(server.verdict("", &format!("{queen} 1-0")), "unverified -");
    for (variant, position) in [
        ("chess", "4k3/8/8/8/8/8/8/Q3K3 w"),
        ("mwchess", "4k3/8/8/8/8/8/8/Q3K3 w"),
        ("world-war", "4f3/8/8/8/8/8/8/B3F3 w"),
    ] {
        let resign = |rule| {
            let request =
                json!({"position": position, "ending": "resignation white", "options": {"resignation": rule}});
            server.post(&format!("/v1/{variant}/position"), request)
        };
        resign("loss").has(json!({"outcome": {"result": "0-1"}, "warnings": [{"code": "winner-cannot-win"}]}));
        resign("proof").has(json!({"outcome": {"result": "1/2-1/2", "reason": "resignation"}, "warnings": []}));
    }
    for variant in VARIANTS {
        let resigned = server.post(&format!("/v1/{variant}/position"), "ending=resignation white&resignation=proof");
        resigned.has(json!({"outcome": {"result": "0-1"}, "warnings": []}));
    }
}

#[test]
fn false_marks_get_one_warning_and_missing_ones_none() {
    let server = start();
    let warnings = server.audit(CHESS, "1. e4 e5 2. Nxf3+ Nc6# *")["replay"]["warnings"].take();
    assert_eq!(column(&warnings, "code"), ["move-marks"]);
    says(
        &warnings[0]["message"],
        "White's move 2, \"Nxf3+\", is marked as a capture, but captures nothing. The game has 2 moves",
    );
    for true_marks in
        ["1. e4 d5 2. ed5 Qd5 3. Nc3 Qe5 *", "1. e4 a6 2. e5 d5 3. exd6 e.p. *", "1. f3 e5 2. g4 Qh4+ 0-1"]
    {
        assert!(!server.verdict(CHESS, true_marks).contains("move-marks"), "{true_marks}");
    }
    for (variant, marked) in [
        ("chess", "e2e4#"),
        ("chess960", "N:f3"),
        ("mwchess", "e2xd3"),
        ("world-war", "a1>c3xI"),
        ("engagement", "Nb4-a6/e5xf6"),
        ("unconventional", "b4b5+"),
    ] {
        let replayed = server.post(&format!("/v1/{variant}/replay"), json!({"moves": [marked]}));
        replayed.has(json!({"valid": true, "warnings": [{"code": "move-marks"}]}));
    }
}

#[test]
fn a_game_that_ended_on_the_board_should_have_its_result() {
    let server = start();
    assert_eq!(server.verdict(CHESS, "1. f3 e5 2. g4 Qh4# *"), "- checkmate result-missing");
    assert_eq!(server.verdict(CHESS, "1. f3 e5 2. g4 Qh4#"), "- checkmate result-missing");
    assert_eq!(server.verdict(CHESS, "[Ending \"agreement\"] 1. f3 e5 *"), "- agreement");
}

#[test]
fn moves_after_the_end_are_a_violation_or_are_left_unplayed() {
    let played_on = |result: &str| format!("[FEN \"7k/8/8/8/8/8/r7/KB6 w - - 0 1\"] 1. Kxa2 Kg7 {result}");
    let report = run(&["audit", "--after-end=violation", "-"], played_on("1-0").as_bytes()).1;
    assert!(
        ["(game-over)", "after_end=warn", "1-0 is claimed, but it is 1/2-1/2"].iter().all(|part| report.contains(part))
    );
    let server = start();
    for (result, valid) in [("1-0", false), ("1/2-1/2", true)] {
        let replay = server.audit("variant=chess&after_end=warn", &played_on(result))["replay"].take();
        let wanted = json!({"valid": valid, "plies": 1, "violation": null, "warnings": [{"code": "played-on"}]});
        assert!(contains(&replay, &wanted), "{replay}");
    }
    let request = "position=7k/8/8/8/8/8/r7/KB6 w&moves=Kxa2 Kg7 zz&whole_record=true";
    let pgn = server.post("/v1/chess/replay", request).has(json!({"valid": true, "plies": 1}))["pgn"].take();
    assert_eq!(server.verdict("", text(&pgn)), "confirmed insufficient-material played-on");
    server.post("/v1/chess/position", "moves=f3 e5 g4 Qh4 a3&after_end=warn").refused(
        422,
        "illegal-history",
        "moves",
        "over",
    );
}

#[test]
fn both_kings_in_the_centre_are_a_board_reset() {
    let server = start();
    let verdict =
        |moves: &str| server.verdict(CHESS, &format!("[FEN \"8/p5k1/8/8/8/8/P5K1/8 w - - 0 1\"] {moves} 1/2-1/2"));
    assert_eq!(verdict("1. Ke4 Ke5"), "unverified - board-reset");
    assert_eq!(verdict("1. a3 g7d5 2. g2e4"), "unverified - board-reset");
    assert_eq!(verdict("1. Ke4 a6"), "unverified -");
    assert_eq!(verdict("1. Ke4 Ke5 2. Kd4"), "unverified -");
}

#[test]
fn rights_that_fit_only_chess960_name_that_game() {
    let server = start();
    for rights in ["GDgd", "KQkq"] {
        let position = format!("bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNKRB w {rights} - 0 1");
        let game = server.audit("", &format!("[FEN \"{position}\"] 1. O-O *"));
        assert!(contains(&game, &json!({"variant": "chess960", "replay": {"valid": true, "warnings": []}})), "{game}");
        server
            .post("/v1/chess/position", json!({"position": position}))
            .has(json!({"warnings": [{"code": "rights-dropped"}]}));
    }
    assert_eq!(server.audit("", "[FEN \"4k3/8/8/8/8/8/8/R2K3R w KQkq\"] *")["variant"], "chess");
    server.get("/v1/chess/position?position=4k3/8/8/8/8/8/8/4K2R_w_KQkq").has(json!({"warnings": []}));
}

#[test]
fn unusual_results_and_variant_tags_leave_no_game_unjudged() {
    let server = start();
    for (tags, last_word, verdict) in [
        ("[Result \"1/2-0\"]", "1/2-0", "unverified -"),
        ("[Result \"0-1/2\"] [Termination \"adjudication\"]", "*", "unverified -"),
        ("", "0-½", "unverified -"),
        ("[Result \"+--\"]", "+--", "confirmed forfeit"),
        ("[Result \"--+\"]", "*", "confirmed forfeit"),
        ("[Result \"--+\"]", "0-1", "confirmed forfeit"),
        ("[Variant \"Classical\"]", "*", "- -"),
        ("[Variant \"\"]", "*", "- -"),
        ("[Variant \"?\"] [PlyCount \"0\"]", "*", "- -"),
    ] {
        let pgn = format!("{tags} 1. Nf3 Nf6 {last_word}");
        assert_eq!(
            (server.verdict("", &pgn).as_str(), &server.audit("", &pgn)["replay"]["plies"]),
            (verdict, &json!(2))
        );
    }
    let split = server.post("/v1/chess/replay", "moves=e4&claimed_result=1/2-0").has(json!({"claim": "unverified"}));
    assert_eq!(server.verdict(CHESS, text(&split["pgn"])), "unverified -");
}

#[test]
fn a_game_is_taken_for_chess_in_silence_only_on_a_sign_of_chess() {
    let server = start();
    let warns = |tags: &str| server.verdict("", &format!("{tags} 1. d4 d5 1-0")).contains("assumed-variant");
    assert!(!warns("[Site \"Chess.com\"]") && !warns("[ECO \"D00\"]") && !warns("[WhiteElo \"2100\"]"));
    assert!(warns("") && warns("[ECO \"?\"]") && warns("[Event \"MWChess Open\"]"));
    assert!(warns("[Event \"Modern Warfare Chess cup\"] [WhiteElo \"1500\"]"));
}

#[test]
fn a_game_that_we_do_not_have_or_that_meets_a_limit_is_unjudged() {
    let file = "[Variant \"Horde\"] 1. e4 *\n\n1. e4 e5 2. d4 *\n\n1. e5 *";
    let answer =
        start_with(&["--max-moves", "2"]).post("/v1/pgn", file).has(json!({"summary": {"invalid": 3, "unjudged": 2}}));
    let detail = text(&answer["games"][0]["error"]["detail"]);
    assert!(detail.contains("We do not have the game \"Horde\"") && !detail.contains("nearest"), "{detail}");
    assert!(run(&["audit", "-"], file.as_bytes()).1.ends_with("2 invalid (1 of them unjudged)\n"));
}

#[test]
fn every_encoding_that_an_error_names_is_known() {
    let error = run(&["audit", "--encoding", "Latin-1", "-"], b"").2;
    let labels = error.split_once("such as ").unwrap().1.split_once('.').unwrap().0.replace(" or ", ", ");
    assert!(labels.contains("latin1"));
    for label in labels.split(", ") {
        assert_eq!(run(&["audit", "--encoding", label, "-"], b"1. e4 *").0, 0, "{label}");
    }
}

#[test]
fn tags_are_written_with_standard_names_in_ascii_order() {
    let server = start();
    let pgn = server.post(REPLAY, r#"{"tags": {"Zeta": "1", "-x": "2", "A-B": "3"}}"#).ok()["pgn"].take();
    says(&pgn, "[A_B \"3\"]\n[Termination \"unterminated\"]\n[Variant \"mwchess\"]\n[Zeta \"1\"]\n[x \"2\"]\n");
    server.post(REPLAY, json!({"tags": {"_": "1"}})).refused(400, "invalid-request", "tags", "letters or digits");
    server.post(REPLAY, json!({"tags": {"_Result": "1"}})).refused(400, "invalid-request", "tags", "writes itself");
}

#[test]
fn an_adjudications_reason_goes_there_and_back() {
    let server = start();
    let ending = json!({"kind": "adjudication", "result": "0-1", "reason": "A phone rang \"twice\"] {"});
    let answer = server.post(REPLAY, json!({"ending": ending})).has(json!({"resume": {"ending": ending}}));
    says(&answer["outcome"]["message"], "A phone rang \"twice\"] {");
    assert_eq!(server.audit("", text(&answer["pgn"]))["replay"]["resume"]["ending"], ending);
    let long = json!({"ending": {"kind": "adjudication", "result": "0-1", "reason": "x".repeat(1001)}});
    server.post(REPLAY, long).refused(400, "invalid-request", "ending", "1000 bytes");
}

#[test]
fn unverified_games_are_listed_on_request() {
    let (code, report, _) = run(&["audit", "--unverified", "-"], b"1. Nf3 1-0\n\n1. f3 e5 2. Nh3 Nc6 3. Nf2 *");
    assert_eq!((code, report.lines().count()), (0, 2));
    assert!(report.starts_with("-:1: ? - ?: Unverified result 1-0: Black is not checkmated"), "{report}");
}

#[test]
fn variations_are_judged_on_request() {
    let server = start();
    let faults = |movetext: &str| {
        let replay = server.audit("variant=chess&variations=true", movetext)["replay"].take();
        assert_eq!(replay["valid"], true);
        column(&replay["warnings"], "message")
            .iter()
            .map(|fault| fault.split(", ").nth(1).unwrap().split(':').next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(server.verdict(CHESS, "1. d4 d5 (1... Ke3) 2. Nf3 *"), "- -");
    assert_eq!(
        server.verdict("variant=chess&variations=true", "1. d4 d5 (1... Ke3) 2. Nf3 *"),
        "- - illegal-variation"
    );
    assert_eq!(
        faults("1. d4 d5 (1... e5 2. dxe5 (2. e4 (2. e5) exd4) d6 3. Ke3) (1... Nf6) 2. Nf3 *"),
        ["2. e5", "3. Ke3"]
    );
    assert_eq!(faults("1. e4 (1. d4 -- 2. d5 Z0 3. d6 {!} $1 (=)) e5 (1... d5 2. ed) *"), [""; 0]);
    assert_eq!(faults("1. e4 d5 2. Nf3 (2. Bb5+ -- 3. Bxe8) *"), ["2... --"]);
    assert_eq!(faults("[FEN \"7k/P7/8/8/8/8/8/K7 w\"] 1. Kb1 (1. a8(Q)+ Kg7) *"), [""; 0]);
    assert!(
        run(&["audit", "--variations", "-"], b"[Variant \"world-war\"] a1>c3 (a1>c4) *")
            .1
            .contains("illegal-variation")
    );
    let deep = format!("1. e4 {}{} *", "(".repeat(30_000), ")".repeat(30_000));
    assert_eq!(server.audit("variations=true", &deep)["error"]["code"], "too-large");
}
