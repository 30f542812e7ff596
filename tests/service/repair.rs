//! Repairs of miswritten records.

use serde_json::{Value, json};

use crate::harness::*;

const SPANISH: &str = "1. e4 e5 2. Nc3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O";

fn best(server: &Server, request: Value) -> Value {
    server.post("/v1/chess/repair", request).ok()["repairs"][0].take()
}

#[test]
fn a_slip_is_found_before_the_move_that_it_makes_illegal() {
    let answer = start().post("/v1/chess/repair", json!({"moves": SPANISH, "tags": {"White": "A"}}));
    let answer = answer.has(json!({"valid": false, "violation": {"ply": 8}}));
    let repair = &answer["repairs"][0];
    assert_eq!(repair["edits"], json!([{"kind": "replace", "ply": 2, "written": "Nc3", "notation": "Nf3"}]));
    says(&repair["pgn"], "[White \"A\"]");
    says(&repair["pgn"], "2. Nf3 Nc6");
    // From h3 the Knight would have let the King castle too.
    says(&answer["message"], "Move 2: Nc3 could be Nf3.");
}

#[test]
fn each_kind_of_slip_is_mended() {
    let server = start();
    let played = best(&server, json!({"moves": "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 Nxe5 Qd4 Nf3 Qxe4+ Qe2 Qxe2+ Kxe2"}));
    let written = [
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 Nxe5 Qc4 Nf3 Qxe4+ Qe2 Qxe2+ Kxe2",
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 Bxe5 Qd4 Nf3 Qxe4+ Qe2 Qxe2+ Kxe2",
        "e4 e5 Nf3 Nc6 Bb5 a6 dxc6 Nxe5 Qd4 Nf3 Qxe4+ Qe2 Qxe2+ Kxe2",
        "e4 e5 Bb5 a6 Bxc6 dxc6 Nxe5 Qd4 Nf3 Qxe4+ Qe2 Qxe2+ Kxe2",
        "e4 e5 Nf3 Nc6 Nc6 Bb5 a6 Bxc6 dxc6 Nxe5 Qd4 Nf3 Qxe4+ Qe2 Qxe2+ Kxe2",
        "e4 e5 Nf3 Nc6 a6 Bb5 Bxc6 dxc6 Nxe5 Qd4 Nf3 Qxe4+ Qe2 Qxe2+ Kxe2",
        "e4 e5 Nf? Nc6 ? a6 Bxc6 dxc6 Nxe5 Qd4 Nf3 Qxe4+ Qe2 Qxe2+ Kxe2",
        "1. e4 e5 2. Nf3 Nc6 3. ? a6 4. Bxc6 dxc6 5. Nxe5 Qd4 6. Nf3 Qxe4+ 7. Qe2 Qxe2+ 8. Kxe2",
        "e4 e5 Nf3 zz Bb5 a6 Bxc6 dxc6 Nxe5 Qd4 Nf3 Qxe4+ Qe2 Qxe2+ Kxe2",
        "e4 e5 Mf3 Nc6 Bb5 a6 Bxc6 dxc6 Nxe5 Qd4 Nf3 Qxe4+ Qe2 Qxe2+ Kxe2",
    ];
    for moves in written {
        let repairs = server.post("/v1/chess/repair", json!({"moves": moves})).ok()["repairs"].take();
        assert!(items(&repairs).iter().any(|repair| repair["moves"] == played["moves"]), "{moves}: {repairs}");
    }
}

#[test]
fn an_ambiguous_move_is_settled_by_later_ones_or_said_to_tie() {
    let server = start();
    let settled = best(&server, json!({"moves": "d4 d5 Nf3 Nf6 Nd2 e6 Ne5"}));
    assert_eq!(settled["edits"], json!([{"kind": "replace", "ply": 4, "written": "Nd2", "notation": "Nbd2"}]));

    let open =
        server.post("/v1/chess/repair", json!({"moves": "a4 a5 h4 h5 Ra3 Ra6 Rhh3 Rhh6 Rd3", "max_repairs": 1})).ok();
    says(&open["message"], "1 other reading fits as well, and is equally likely.");
}

#[test]
fn the_second_sheet_shows_a_slip_that_breaks_no_rule() {
    let request = json!({"moves": "e4 e5 Nf3 Nc6 Bc4 h6 d3 Nf6 h3", "second": "e4 e5 Nf3 Nc6 Bc4 ? d3 Nf6 h3 d6"});
    let repair = best(&start(), request);
    assert_eq!(repair["edits"], json!([{"kind": "insert", "ply": 9, "written": null, "notation": "d6"}]));
    assert_eq!(repair["second_edits"], json!([{"kind": "replace", "ply": 5, "written": "?", "notation": "h6"}]));
}

#[test]
fn a_claimed_result_counts_against_a_reading_that_ends_otherwise() {
    let server = start();
    let ends_in_mate = |result: &str| {
        let repairs = server.post("/v1/chess/repair", json!({"moves": "f3 e5 g4 Qh?", "claimed_result": result})).ok();
        items(&repairs["repairs"]).iter().find(|repair| repair["moves"][3] == "d8h4").unwrap()["cost"].as_u64()
    };
    assert!(ends_in_mate("0-1") < ends_in_mate("1-0"));
}

#[test]
fn edits_are_in_the_letters_of_the_sheet() {
    let request = json!({"moves": "1. e4 e5 2. Sc3 Sc6 3. Lb5 a6 4. La4 Sf6 5. O-O", "letters": "de", "lang": "zh"});
    says(&start().post("/v1/chess/repair", request).ok()["message"], "Sc3 可能是 Sf3");
}

#[test]
fn a_hopeless_record_is_not_complete() {
    let server = start();
    let nonsense: Vec<_> = ["Qh7", "zz", "Ka1", "Rxb2#", "e9"].into_iter().cycle().take(20_000).collect();
    for mut request in [json!({"moves": vec!["?"; 60]}), json!({"moves": nonsense})] {
        request["max_nodes"] = 300_000.into();
        let answer = server.post("/v1/chess/repair", request).has(json!({"repairs": [{"complete": false}]}));
        says(&answer["message"], "the end of the record");
        assert!(answer["nodes"].as_u64() <= Some(300_000));
    }
}

#[test]
fn a_legal_record_is_its_own_repair_however_few_the_nodes() {
    let repairs = json!([{"moves": ["e2e4", "e7e5"], "edits": [], "complete": true}]);
    start().post("/v1/chess/repair", "moves=e4,e5&max_nodes=1").has(json!({"valid": true, "repairs": repairs}));
}

#[test]
fn its_limits_are_named() {
    let server = start_with(&["--max-moves", "4"]);
    let ask = |request| server.post("/v1/chess/repair", request);
    ask(json!({"max_repairs": 21})).refused(400, "invalid-request", "max_repairs", "1 to 20");
    ask(json!({"max_nodes": 10_000_001})).refused(413, "too-large", "max_nodes", "--max-nodes");
    ask(json!({"second": SPANISH})).refused(413, "too-large", "second", "--max-moves");
    ask(json!({"moves": "1. e4 ? 2. ? ? 3. ? ?"})).refused(413, "too-large", "moves", "--max-moves");
}

#[test]
fn an_audit_proposes_repairs_and_changes_no_verdict() {
    let (server, file) = (start(), format!("{SPANISH} *\n\n1. e4 ? e5 *\n"));
    let games = server.post("/v1/pgn?repair=true", &file).ok()["games"].take();
    assert!(contains(&games, &json!([{"replay": {"valid": false}}, {"replay": {"valid": true}}])), "{games}");
    assert_eq!((&games[0]["repairs"][0]["edits"][0]["notation"], games[1].get("repairs")), (&json!("Nf3"), None));
    assert_eq!(server.post("/v1/pgn", &file).ok()["games"][0].get("repairs"), None);

    let (code, output, _) = run(&["audit", "--repair", "-"], file.as_bytes());
    assert!(code == 1 && output.contains("Proposed repair. Move 2: Nc3 could be Nf3."), "{code}: {output}");
}

#[test]
fn only_the_best_reading_is_called_probable() {
    let request = json!({"moves": "e4 e5 Nf4 Nc6 Nxe5", "format": "text"});
    let note = start().post("/v1/chess/repair", request).text;
    assert!(note.matches("probably").count() == 1 && note.matches("could").count() >= 4, "{note}");
}
