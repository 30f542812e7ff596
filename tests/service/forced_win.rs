//! Forced wins, over HTTP and on the command line.

use serde_json::{Value, json};

use crate::harness::*;

const MATE_IN_TWO: &str = "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq";

#[test]
fn a_win_comes_with_its_keys_and_a_line() {
    let server = start();
    server.post("/v1/chess/forced-win", json!({"position": MATE_IN_TWO})).has(json!({
        "verdict": "forced", "moves": 2, "shortest": true, "keys": ["d5f6"], "refuted": 1,
        "line": ["d5f6", "g7f6", "c4f7"], "message": "White wins by force in 2 moves: 1. Nf6+ gxf6 2. Bxf7#.",
    }));
    let answer = server.post("/v1/chess/forced-win", json!({"position": "7k/8/6K1/8/8/8/8/RR6 w", "letters": "de"}));
    says(&answer.has(json!({"keys": ["a1a8", "b1b8"]}))["message"], "1. Ta8#. The win can also begin with Tb8#.");
}

#[test]
fn each_verdict_says_only_what_is_proved() {
    let server = start();
    let ask = |mut request: Value| {
        request["position"] = MATE_IN_TWO.into();
        server.post("/v1/chess/forced-win", request)
    };
    let no_win =
        |verdict, refuted| json!({"verdict": verdict, "refuted": refuted, "moves": null, "line": null, "keys": []});
    ask(json!({"within": 1})).has(no_win("none", 1));
    ask(json!({"color": "black"})).has(no_win("none", 3));
    ask(json!({"max_nodes": 1})).has(no_win("undetermined", 0));
    ask(json!({"moves": "Nf6+", "color": "white"})).has(json!({"moves": 1, "keys": [], "notation": ["gxf6", "Bxf7#"]}));
    ask(json!({"moves": "Nf6+ gxf6 Bxf7#", "color": "white"}))
        .has(json!({"verdict": "forced", "moves": 0, "line": []}));
    ask(json!({"moves": "Nf6+ gxf6 Bxf7#"})).has(no_win("none", 3));
    ask(json!({"ending": "resignation white"})).has(json!({"verdict": "forced", "outcome": {"result": "0-1"}}));
    ask(json!({"within": 51})).refused(400, "invalid-request", "within", "from 1 to 50");
    ask(json!({"max_nodes": 10_000_001})).refused(413, "too-large", "max_nodes", "--max-nodes");
}

#[test]
fn winnable_is_not_worded_as_a_forced_win() {
    let server = start();
    let said =
        |position| server.post("/v1/chess/winnable?format=text", json!({"position": position, "color": "white"})).text;
    assert!(said("7k/8/6K1/8/8/8/8/R7 w").starts_with("White can win with this move.\n  1. Ra8#\n"));
    let helped = said("7k/8/6K1/8/8/8/8/1R6 b").replace('\n', " ");
    assert!(helped.contains("if Black helps") && helped.contains("1... Kg8 2. Rb8#"), "{helped}");
}

#[test]
fn the_command_reads_positions_as_winnable_does() {
    let (code, output, _) = run(&["forced-win", "--variant=chess", "--within=2", MATE_IN_TWO], b"");
    assert_eq!(
        (code, &*output),
        (0, "1: white forced: White wins by force in 2 moves: 1. Nf6+ gxf6 2. Bxf7# (chess).\n")
    );
    let (code, output, _) =
        run(&["forced-win", "--variant=chess", "--json"], format!("{MATE_IN_TWO}\r\nx\n").as_bytes());
    let lines: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let wanted =
        json!([{"line": 1, "winning_line": ["d5f6", "g7f6", "c4f7"]}, {"error": {"code": "invalid-position"}}]);
    assert!(code == 1 && contains(&json!(lines), &wanted), "{output}");
}
