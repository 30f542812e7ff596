//! The right result comes without any option.

use serde_json::{Value, json};

use crate::harness::*;

const CHESS_GAMES: [&str; 2] = ["chess", "chess960"];
const BLOCKED: &str = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1";
const UNDECIDED: &str = "8/1p2B1B1/1PpB1B2/k1P5/p1P5/P7/5K2/8 w - - 0 1";

fn ended(server: &Server, variant: &str, position: &str, ending: &str) -> Answer {
    server.post(&format!("/v1/{variant}/position"), json!({"position": position, "ending": ending}))
}

fn verdict(server: &Server, variant: &str, position: &str, rest: &str) -> String {
    server.verdict(&format!("variant={variant}"), &format!("[FEN \"{position}\"]\n{rest}"))
}

#[test]
fn moves_after_a_draw_on_the_board_are_left_unplayed() {
    let server = start();
    let chess = CHESS_GAMES.map(|variant| (variant, "7k/8/8/8/8/8/1q6/K5N1 w", "1. Kxb2 Kg7"));
    let world_war = ("world-war", "7f/8/8/8/8/8/1b6/F5P1 w", "1. a1b2 h8g7");
    for (variant, position, moves) in chess.into_iter().chain([world_war]) {
        let judged = |result| verdict(&server, variant, position, &format!("{moves} {result}"));
        assert_eq!(judged("1/2-1/2"), "confirmed insufficient-material played-on");
        assert_eq!(judged("1-0"), "contradicted insufficient-material played-on");
    }
}

#[test]
fn every_game_leaves_later_moves_unplayed_and_its_pgn_says_so() {
    let server = start();
    for variant in VARIANTS {
        let first = server.get(&format!("/v1/{variant}/legal-moves")).ok();
        let quiet = items(&first["legal_moves"]).iter().map(|step| text(&step["move"])).find_map(|first| {
            let request = json!({"moves": [first, "a1a2"], "options": {"no_capture_limit": 1}});
            Some(server.post(&format!("/v1/{variant}/replay"), request).ok())
                .filter(|replay| !replay["outcome"].is_null())
        });
        let replay = quiet.unwrap();
        assert_eq!(
            (&replay["valid"], column(&replay["warnings"], "code")),
            (&json!(true), vec!["played-on"]),
            "{variant}"
        );
        says(&replay["pgn"], "{1 move was written");
    }
}

#[test]
fn a_move_after_mate_or_stalemate_is_a_violation() {
    let server = start();
    for variant in CHESS_GAMES {
        for request in
            [json!({"moves": "f3 e5 g4 Qh4 a3"}), json!({"position": "7k/8/8/6Q1/8/8/8/K7 w", "moves": "Qg6 Kg8"})]
        {
            let replay = server.post(&format!("/v1/{variant}/replay"), request);
            let replay = replay.has(json!({"valid": false, "violation": {"rule": "game-over"}}));
            assert!(!text(&replay["violation"]["message"]).contains("after_end"));
        }
    }
}

#[test]
fn a_resignation_to_a_side_that_cannot_mate_draws_in_chess_alone() {
    let server = start();
    for variant in CHESS_GAMES {
        for (position, by) in [("7k/8/8/8/8/8/8/KQ6 w", "white"), ("6Rk/8/7K/8/8/8/8/8 b", "black")] {
            ended(&server, variant, position, &format!("resignation {by}"))
                .has(json!({"outcome": {"result": "1/2-1/2"}}));
        }
        ended(&server, variant, "7k/8/8/8/8/8/8/KQ6 w", "resignation black").has(json!({"outcome": {"result": "1-0"}}));
    }
    ended(&server, "mwchess", "7k/8/8/8/8/8/8/KQ6 w", "resignation white").has(json!({"outcome": {"result": "0-1"}}));
}

#[test]
fn nothing_but_an_adjudication_wins_a_dead_position() {
    let server = start();
    for variant in CHESS_GAMES {
        for ending in ["resignation white", "forfeit white", "no-show black", "double-forfeit"] {
            ended(&server, variant, BLOCKED, ending)
                .has(json!({"outcome": {"result": "1/2-1/2", "reason": "dead-position"}}));
        }
        for ending in ["timeout white", "illegal-move white"] {
            ended(&server, variant, BLOCKED, ending).has(json!({"outcome": {"result": "1/2-1/2"}}));
        }
        ended(&server, variant, BLOCKED, "adjudication 0-1").has(json!({"outcome": {"result": "0-1"}}));
        ended(&server, variant, "7k/8/8/8/8/8/8/KQ6 w", "forfeit white").has(json!({"outcome": {"result": "0-1"}}));
        assert_eq!(verdict(&server, variant, BLOCKED, "0-1"), "contradicted dead-position");
        assert_eq!(verdict(&server, variant, BLOCKED, "1. Ke2 1/2-1/2"), "confirmed dead-position");
        assert_eq!(verdict(&server, variant, BLOCKED, "1. Ke2 *"), "- -");
    }
}

#[test]
fn a_flag_fall_needs_a_possible_win_in_every_game() {
    let server = start();
    let outcome = json!({"outcome": {"result": "1/2-1/2", "reason": "timeout"}});
    ended(&server, "mwchess", "4k3/8/8/8/8/8/8/B3K3 b", "timeout black").has(outcome);
    for variant in VARIANTS {
        let options = &server.audit(&format!("variant={variant}"), "[Event \"?\"]\n*")["options"];
        assert_eq!([&options["timeout"], &options["after_end"]], ["proof", "warn"], "{variant}");
    }
}

#[test]
fn a_result_that_hangs_on_an_undecided_search_is_unverified() {
    let server = start();
    let claim = ended(&server, "chess", UNDECIDED, "draw-claim").has(json!({"outcome": null}));
    says(&claim["warnings"][0]["message"], "The search ended undecided");
    for result in ["1/2-1/2", "1-0"] {
        let judged = verdict(&server, "chess", UNDECIDED, &format!("[Ending \"resignation black\"]\n{result}"));
        assert_eq!(judged, "unverified resignation resignation-unproved");
    }
}

#[test]
fn a_draw_is_confirmed_where_a_move_could_be_declared_for_it() {
    let server = start();
    let kings = "14k/15/15/15/15/15/15/15/15/15/15/15/15/15/K13R w - - 0 1";
    for (variant, position, moves, one_more) in [
        ("chess", "startpos", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6", "Ng1"),
        ("chess960", "startpos", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6", "Ng1"),
        ("chess", "7k/8/8/8/8/8/8/KR6 w - - 98 80", "", "Rb2"),
        ("engagement", kings, "a1a2 o15n15 a2a1 n15o15 a1a2 o15n15", "a2a1"),
    ] {
        assert_eq!(verdict(&server, variant, position, &format!("{moves} 1/2-1/2")), "unverified -");
        assert_eq!(verdict(&server, variant, position, &format!("{moves} {one_more} 1/2-1/2")), "confirmed -");
    }
    let moves = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";
    assert_eq!(
        server.verdict("variant=chess", &format!("[Termination \"repetition\"]\n{moves} 1/2-1/2")),
        "confirmed -"
    );
    let claim = server.post("/v1/chess/position", json!({"moves": moves, "ending": "draw-claim"}));
    says(&claim.has(json!({"outcome": null}))["warnings"][0]["message"], "by declaring Ng8");
}

#[test]
fn kings_put_in_the_centre_are_set_aside() {
    let server = start();
    for variant in ["chess", "chess960", "mwchess"] {
        let judged = |pgn| server.audit(&format!("variant={variant}"), pgn)["replay"].take();
        for pgn in ["1. a3 a6 2. Ke4 Kd5 1-0", "1. a3 a6 2. Ke4 Kd5 *", "1. a3 a6 2. Ke4 1-0"] {
            let wanted = json!({"valid": true, "plies": 2, "warnings": [{"code": "board-reset"}]});
            assert!(contains(&judged(pgn), &wanted), "{variant} {pgn}");
        }
        for pgn in
            ["1. a3 a6 2. Ke4 *", "1. a3 a6 2. Ke4 Kd5 3. h3 1-0", "1. a3 a6 2. Ke4 h6 1-0", "1. a3 a6 2. Ke3 1-0"]
        {
            assert_eq!(judged(pgn)["valid"], false, "{variant} {pgn}");
        }
    }
    assert_eq!(server.verdict("variant=chess", "1. f3 e5 2. g4 Qh4# 3. Kd4 0-1"), "confirmed checkmate board-reset");
    assert_eq!(server.audit("after_end=violation", "1. e4 e5 2. Kd4 Kd5 1-0")["replay"]["valid"], false);
}

#[test]
fn a_record_that_is_cut_short_has_no_result_and_says_why() {
    let server = start();
    for variant in VARIANTS {
        let request = json!({"moves": ["a1a1"], "claimed_result": "1-0", "ending": "resignation black"});
        let replay = server.post(&format!("/v1/{variant}/replay"), request).has(json!({"valid": false}));
        let pgn = text(&replay["pgn"]);
        assert!(pgn.contains("[Result \"*\"]") && pgn.trim_end().ends_with('*'), "{pgn}");
        assert!(pgn.contains("{The record is cut short at 1. a1a1, which is illegal."), "{pgn}");
        assert_eq!(server.verdict("", pgn), "- -");
    }
}

#[test]
fn a_whole_array_shows_the_army() {
    let server = start();
    let moves = "a2a3 h7h6 b2b3 h6h5 b3b4 h5h4 b4b5 g7g6 b5b6 g6g5 b6b7 g5g4";
    let request = json!({"position": "aphbfhpa/iiiiiiii/8/8/8/8/IIIIIIII/APHBFHPA w", "moves": moves});
    let mut resume = server.post("/v1/world-war/replay", request).has(json!({"valid": true}))["resume"].take();
    assert_eq!(resume["options"], json!({"army": "AABHHPP"}));
    resume["move"] = "b7b8=C".into();
    server.post("/v1/world-war/adjudicate", resume).has(json!({"legal": false, "violation": {"rule": "exchange"}}));
}

#[test]
fn a_refusal_says_that_the_start_was_reconstructed() {
    let server = start();
    let says_so = |sentence: &Value| text(sentence).contains("reconstruction");
    for variant in VARIANTS {
        let post = |route: &str, request: Value| server.post(&format!("/v1/{variant}/{route}"), request).json;
        let start = post("position", json!({}));
        let is_assumed = start["assumed_start"] == true;
        assert_eq!(
            says_so(&post("adjudicate", json!({"move": "a1a1"}))["violation"]["message"]),
            is_assumed,
            "{variant}"
        );
        assert_eq!(says_so(&post("position", json!({"moves": "a1a1"}))["detail"]), is_assumed, "{variant}");
        assert_eq!(says_so(&post("repair", json!({"moves": "a1a1"}))["message"]), is_assumed, "{variant}");
        let given = post("adjudicate", json!({"position": start["position"], "move": "a1a1"}));
        assert!(!says_so(&given["violation"]["message"]), "{variant}");
    }
    let (_, output, _) = run(&["audit", "--variant", "world-war", "-"], b"1. a2-a4 a7-a5 *");
    assert!(output.contains("reconstruction"), "{output}");
}

#[test]
fn a_command_with_nothing_to_judge_fails() {
    for command in [&["audit", "-"][..], &["audit", "--json", "-"], &["winnable"], &["forced-win"]] {
        let (code, _, error) = run(command, b"\n");
        assert!(code == 2 && error.contains("was found in"), "{command:?}: {error}");
    }
}

#[test]
fn a_strict_audit_fails_a_game_with_a_warning() {
    let pgn = "[FEN \"7k/8/8/8/8/8/1q6/K5N1 w\"]\n1. Kxb2 Kg7 1/2-1/2\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 *";
    assert_eq!(run(&["audit", "-"], pgn.as_bytes()).0, 0);
    let (code, output, _) = run(&["audit", "--strict", "-"], pgn.as_bytes());
    assert!(code == 1 && output.contains("(played-on)") && output.ends_with("1 invalid\n"), "{output}");
    let games = json!([{"replay": {"valid": false}}, {"replay": {"valid": true}}]);
    start().post("/v1/pgn?strict=true", pgn).has(json!({"games": games, "summary": {"invalid": 1}}));
}

#[test]
fn every_command_takes_an_unnamed_game_for_chess() {
    let position = "7k/8/8/8/8/8/8/KQ6 w";
    for command in ["winnable", "forced-win"] {
        assert!(run(&[command, position], b"").1.contains("(chess)"), "{command}");
        assert!(run(&[command, "1r4kr/8/8/8/8/8/8/1R4KR w HBhb"], b"").1.contains("(chess960)"), "{command}");
        let (code, output, _) = run(&[command, "7f/8/8/8/8/8/8/FB6 w"], b"");
        assert!(code == 1 && output.contains("valid with --variant world-war"), "{output}");
    }
    assert_eq!(run(&["perft", "--depth", "2"], b"").1, "400\n");
    assert!(
        run(&["perft", "--depth", "1", "--position", "7f/8/8/8/8/8/8/FB6 w"], b"").2.contains("--variant world-war")
    );
}
