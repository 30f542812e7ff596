//! Repairs keep a game's annotations, whether `fix` applies them or `repair` proposes them.

use serde_json::{Value, json};

use crate::harness::*;

const SLIP: &str = "{Start} 1. e4 $1 {[%clk 0:03:00]} e5 (1... c5 {Sharp}) 2. Nf3 Nc6 3. Bb5 a6 {Asks} 4. Bxc6 dxc6 \
    5. Nxe6! {Greedy} Qd4 6. Ng4 Qxe4+ 7. Ne3 *";

fn with_repairs(server: &Server, file: &str, repairs: Value) -> Answer {
    let part =
        |name: &str, text: &str| format!("--b\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{text}\r\n");
    let body = part("file", file) + &part("repairs", &repairs.to_string()) + "--b--\r\n";
    server.send("POST", "/v1/pgn/fix", &[("Content-Type", "multipart/form-data; boundary=b")], body)
}

fn edit(ply: usize, written: impl Into<Value>, notation: impl Into<Value>) -> Value {
    json!({"ply": ply, "written": written.into(), "notation": notation.into()})
}

#[test]
fn a_clear_repair_is_applied_only_on_request_and_is_called_a_proposal() {
    assert_eq!(fix(SLIP, &[]).1, SLIP);
    let (code, written, report) = fix(SLIP, &["--repair"]);
    assert_eq!((code, written), (0, SLIP.replace("Nxe6!", "Nxe5! {was Nxe6!}")));
    assert_eq!(report, "-:1: ? - ?: 5. Nxe6! is now Nxe5. That is our proposal, and is not proved.\n");
}

#[test]
fn a_repair_with_a_rival_or_against_the_result_is_not_applied() {
    for file in ["1. e4 e5 2. Ng3 *", "1. f3 e5 2. g4 Qh5# 1-0"] {
        let (code, written, report) = fix(file, &["--repair"]);
        assert!(code == 1 && written == file && report.contains("No repair is applied"), "{written}\n{report}");
    }
    let answer =
        start_with(&["--max-request-nodes", "10"]).post("/v1/pgn/fix?repair=true", SLIP).has(json!({"pgn": SLIP}));
    says(&answer["faults"][0]["message"], "--max-request-nodes");
}

#[test]
fn the_edits_that_an_audit_proposes_can_be_chosen() {
    let (server, file) = (start(), format!("[White \"A\"]\n1. e4 *\n\n[White \"B\"]\n{SLIP}\n"));
    let edits = server.post("/v1/pgn?repair=true", &file).ok()["games"][1]["repairs"][0]["edits"].take();
    let answer = with_repairs(&server, &file, json!([{"game": 1, "edits": edits}]));
    let answer =
        answer.has(json!({"pgn": fix(&file, &["--repair"]).1, "changes": [{"game": 1, "line": 5, "kind": "repair"}]}));
    says(&answer["changes"][0]["message"], "chosen in the request");
}

#[test]
fn moves_are_put_in_and_taken_out_with_their_numbers_kept_true() {
    let server = start();
    let mended = |file: &str, edits: Value| {
        let answer =
            with_repairs(&server, file, json!([{"game": 0, "edits": edits}])).has(json!({"summary": {"valid": 1}}));
        assert!(!server.verdict("", text(&answer["pgn"])).contains("move-number"), "{answer}");
        text(&answer["pgn"]).to_owned()
    };
    let left_out = || json!([edit(1, Value::Null, "e5")]);
    assert_eq!(mended("1. e4 {a} 2. Nf3 Nc6 *", left_out()), "1. e4 {a} e5 {was left out} 2. Nf3 Nc6 *");
    assert_eq!(mended("1. e4 Nf3 2. Nc6 Bb5 *", left_out()), "1. e4 e5 {was left out} 2. Nf3 Nc6 3. Bb5 *");
    let twice = json!([edit(2, "e5", Value::Null)]);
    let fixed = "[PlyCount \"4\"]\n1. e4 e5 2. {was not played: e5} {b} Nf3 Nc6 *";
    assert_eq!(mended("[PlyCount \"5\"]\n1. e4 e5 2. e5 {b} Nf3 3. Nc6 *", twice), fixed);
    assert_eq!(mended("1. e4 ? 2. Nf3 ? Nc6 *", json!([edit(1, "?", "e5")])), "1. e4 e5 {was ?} 2. Nf3 ? Nc6 *");
}

#[test]
fn a_variation_that_a_repair_makes_illegal_is_kept_and_reported() {
    let file = "1. e4 e5 2. Nc3 Nc6 (2... Bb4 3. Nd5) 3. Nxe5 *";
    let answer = with_repairs(&start(), file, json!([{"game": 0, "edits": [edit(2, "Nc3", "Nf3")]}]));
    let changes = json!([{"kind": "repair"}, {"kind": "illegal-variation", "before": "Nd5", "after": "Nd5"}]);
    answer.has(json!({"pgn": file.replace("Nc3", "Nf3 {was Nc3}"), "changes": changes}));
}

#[test]
fn edits_that_do_not_fit_are_refused() {
    let server = start();
    let refused = |repairs: Value, words: &str| {
        with_repairs(&server, "1. e4 e5 2. Ng3 *", repairs).refused(400, "invalid-request", "repairs", words)
    };
    let of_the_game = |edit: Value| json!([{"game": 0, "edits": [edit]}]);
    refused(of_the_game(edit(2, "Nh4", "Nf3")), "not of the moves");
    refused(of_the_game(edit(usize::MAX, Value::Null, "Nf3")), "not of the moves");
    refused(of_the_game(edit(2, "Ng3", "Nf4")), "is not legal");
    refused(of_the_game(edit(2, "Ng3", "Nf3} 1-0 {")), "one move");
    refused(json!([{"game": 1, "edits": []}]), "counted from zero");
    refused(json!([{"game": 0, "edits": []}, {"game": 0, "edits": []}]), "twice");
    refused(json!({"0": []}), "must be JSON such as");
}

#[test]
fn every_pgn_that_is_proposed_or_replayed_keeps_its_annotations() {
    let server = start();
    let movetext =
        |pgn: &Value| text(pgn).split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ");
    let kept = "{Start} 1. e4 $1 {[%clk 0:03:00]} 1... e5 (1... c5 {Sharp}) 2. Nf3 Nc6 3. Bb5 a6 {Asks} 4. Bxc6 dxc6 \
        5. Nxe5 $1 {Greedy} 5... Qd4 6. Ng4 Qxe4+ 7. Ne3 *";
    assert_eq!(movetext(&server.post("/v1/chess/repair", json!({"moves": SLIP})).ok()["repairs"][0]["pgn"]), kept);
    assert_eq!(movetext(&server.audit("repair=true", SLIP)["repairs"][0]["pgn"]), kept);
    assert_eq!(movetext(&server.post("/v1/chess/replay", json!({"moves": kept})).ok()["pgn"]), kept);

    let cut_short = server
        .post("/v1/chess/repair", json!({"moves": "1. e4 e5 2. Ke5 {Why} Ke4 3. Ka8 (3. a3) Kh1", "max_nodes": 30}))
        .ok();
    let pgn = movetext(&cut_short["repairs"][0]["pgn"]);
    assert!(cut_short["repairs"][0]["complete"] == false && pgn.contains("{Why}") && pgn.contains("( a3 )"), "{pgn}");
}
