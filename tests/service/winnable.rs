//! Whether a side can still win, over HTTP and on the command line.

use serde_json::{Value, json};

use crate::harness::*;

const STUCK_BISHOP: &str = "4k3/8/8/8/8/8/8/B3K3 b";

#[test]
fn a_line_ends_in_that_sides_win_in_every_game() {
    let server = start();
    for variant in VARIANTS {
        let answer = server.post(&format!("/v1/{variant}/winnable"), json!({"ending": "no-show white"})).ok();
        assert_eq!(answer["outcome"]["reason"], "no-show");
        for side in ["white", "black"] {
            let replay = server.post(&format!("/v1/{variant}/replay"), json!({"moves": answer[side]["line"]}));
            replay.has(json!({"valid": true, "outcome": {"winner": side}}));
        }
    }
}

#[test]
fn a_proof_draws_a_flag_fall_unless_material_is_asked_for() {
    let server = start();
    let proved = json!({"white": {"verdict": "unwinnable", "line": null}, "black": null});
    server.post("/v1/mwchess/winnable", json!({"position": STUCK_BISHOP, "color": "white"})).has(proved);
    for (options, result) in [(json!({}), "1/2-1/2"), (json!({"timeout": "material"}), "1-0")] {
        let request = json!({"position": STUCK_BISHOP, "options": options, "ending": "timeout black"});
        server.post("/v1/mwchess/position", request).has(json!({"outcome": {"result": result, "reason": "timeout"}}));
    }
}

#[test]
fn nodes_are_limited_for_a_search_and_for_a_request() {
    let server = start_with(&["--max-nodes=3", "--max-request-nodes=5"]);
    let ask = |query: &str| server.get(&format!("/v1/chess/winnable?{query}"));
    ask("max_nodes=2").has(json!({"white": {"verdict": "undetermined", "line": null}}));
    ask("max_nodes=1e30").refused(413, "too-large", "max_nodes", "--max-nodes");
    ask("max_nodes=4.0").refused(413, "too-large", "max_nodes", "--max-nodes");
    ask("max_nodes=3").refused(413, "too-large", "max_nodes", "--max-request-nodes");
    ask("max_nodes=0").refused(400, "invalid-request", "max_nodes", "from 1");
    let entry = |ending: &str| json!({"variant": "chess", "move": "e4", "ending": ending});
    let results = json!([{"error": {"code": "too-large"}}, {"error": null}]);
    server
        .post("/v1/batch", json!({"requests": [entry("timeout white"), entry("abort")]}))
        .has(json!({"results": results}));
}

#[test]
fn the_command_reads_arguments_or_lines() {
    let (code, output, _) = run(&["winnable", "--variant=mwchess", "--color=white", STUCK_BISHOP], b"");
    assert!(code == 0 && output.starts_with("1: white unwinnable: White can never"), "{output}");
    let (code, output, _) = run(&["winnable", "--variant=chess", "--json"], b"\xef\xbb\xbfstartpos\r\n\rnonsense\r\n");
    let lines: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let wanted =
        json!([{"line": 1, "black": {"verdict": "winnable"}}, {"line": 3, "error": {"code": "invalid-position"}}]);
    assert!(code == 1 && contains(&json!(lines), &wanted), "{output}");
}
