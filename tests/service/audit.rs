//! The `audit` command.

use serde_json::{Value, json};

use crate::harness::*;

const ROUND: &str = "examples/round1.pgn";

#[test]
fn each_faulty_game_gets_a_line_and_the_exit_code_is_1() {
    let (code, output, errors) = run(&["audit", ROUND], b"");
    let lines: Vec<_> = output.lines().collect();
    assert_eq!((code, errors.as_str(), lines.len()), (1, "", 4), "{output}");
    assert!(
        lines[0].starts_with("examples/round1.pgn:") && lines[0].contains(": Team I - Team J: Illegal move 2. e4xd5")
    );
    assert!(lines[1].contains(": Team K - Team L: False result after move"), "{output}");
    assert!(lines[2].contains("Warning (ending-ignored)"), "{output}");
    assert_eq!(lines[3], "6 games: 4 valid (0 with an unverified result), 2 invalid");
}

#[test]
fn standard_input_is_judged_under_the_variant_and_options_given() {
    let game = b"1. e4 a6 2. Qe2 a5 3. Qd1 a4 4. d2-e2 h6 5. e2-g4 *";
    assert_eq!(run(&["audit", "-", "--variant", "mwchess", "--double-step", "home-rank"], game).0, 0);
    assert_eq!(run(&["audit", "-", "--variant", "mwchess"], game).0, 1);
}

#[test]
fn json_is_the_routes_answer_in_order_on_any_number_of_threads() {
    let file = include_str!("../../examples/round1.pgn").repeat(200);
    let expected = start().post("/v1/pgn", &file).has(json!({"summary": {"games": 1200}}));
    for threads in ["1", "3"] {
        let (_, output, _) = run(&["audit", "--json", "--threads", threads, "-"], file.as_bytes());
        assert!(contains(&serde_json::from_str::<Value>(&output).unwrap(), &expected));
    }
}

#[test]
fn what_cannot_run_exits_with_2_before_any_output() {
    for (arguments, words) in [
        (["audit", ROUND, "absent.pgn"], "cannot read absent.pgn"),
        (["audit", ROUND, "examples"], "directory"),
        (["audit", ROUND, "--repetition=1"], "repetition"),
        (["audit", ROUND, "--variant=shogi"], "mwchess"),
    ] {
        let (code, output, errors) = run(&arguments, b"");
        assert!(code == 2 && output.is_empty() && errors.contains(words), "{arguments:?}: {errors}");
    }
}

#[test]
fn a_players_name_cannot_drive_the_terminal() {
    let (_, output, _) = run(&["audit", "-"], b"[Variant \"mwchess\"]\n[White \"a\x1b[2Jb\"]\n\n1. Nf3 *");
    assert!(output.contains("[2Jb") && !output.contains('\x1b'), "{output:?}");
}

#[test]
fn the_whole_report_can_be_chinese() {
    let output = run(&["audit", "--lang", "zh", ROUND], b"").1;
    assert!(output.contains("实际却是 0-1。黑方"), "{output}");
    assert!(output.ends_with("共 6 局：4 局有效（其中 0 局的结果无法核实），2 局无效\n"), "{output}");
}

#[test]
fn json_cannot_drive_the_terminal_either() {
    let name = "a\u{9b}2J\u{202e}b\u{7f}";
    let (_, output, _) = run(&["audit", "--json", "-"], format!("[White \"{name}\"]\n*").as_bytes());
    assert!(output.contains(r"a\u009b2J\u202eb\u007f"), "{output:?}");
    assert_eq!(serde_json::from_str::<Value>(&output).unwrap()["games"][0]["tags"]["White"], name);
}
