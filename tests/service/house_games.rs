//! The service and the commands, with a games file. Its faults are in games_file.rs.

use serde_json::{Value, json};

use crate::harness::*;

const FILE: &str = "tests/data/games.toml";
const ARRAY: &str = "aphbfhpa/iiiiiiii/8/8/8/8/IIIIIIII/APHBFHPA w - - 0 1";
const RECONSTRUCTED: &str = "aphbfhpa/ciiiiiic/8/8/8/8/CIIIIIIC/APHBFHPA w - - 0 1";
const NAME: &str = "Клуб <b>\"&\"</b>";

fn club() -> Server {
    start_with(&["--games", FILE])
}

/// Some moves of a game, each the first that is listed.
fn some_moves(server: &Server, id: &str, plies: usize) -> Vec<Value> {
    let mut moves = Vec::new();
    for _ in 0..plies {
        let listed = server.post(&format!("/v1/{id}/legal-moves"), json!({"moves": moves})).ok();
        moves.push(listed["legal_moves"][0]["move"].clone());
    }
    moves
}

#[test]
fn house_games_are_listed_and_described() {
    let server = club();
    let all = server.get("/v1/variants").ok();
    let ids = column(&all["variants"], "id");
    assert_eq!(ids, [&VARIANTS[..], &["club-war", "big-army", "club-blitz", "odds", "array-0"]].concat());

    let defaults = json!({"repetition": 5, "timeout": "loss"});
    server.get("/v1/club-blitz?lang=zh").has(json!({"name": NAME, "base": "mwchess", "defaults": defaults}));
    let changed = json!({"base": null, "start": ARRAY, "start_reconstructed": false, "defaults": {"army": "AABHHPP"}});
    assert!(!text(&server.get("/v1/world-war").has(changed)["description"]).contains("reconstruction"));
    server.get("/v1/club-war").has(json!({"name": "club-war", "start": ARRAY, "defaults": {"army": "AABHHPP"}}));
    server.get("/v1/unconventional").has(json!({"board": {"files": 5, "ranks": 6}}));
    says(&server.get("/v1/array-0").ok()["start"], "bbqnnrkr/");
    says(&server.get("/v1/world-war/rules/starting-array").ok()["text"], "the position in the games file");
    let laws = items(&server.get("/v1/odds").ok()["options"]).iter().find(|option| option["name"] == "laws").cloned();
    assert!(contains(&laws.unwrap()["sets"]["fide"], &json!({"repetition": 5, "claim_limit": 0})));
    says(
        &server.get("/openapi.json").ok()["paths"]["/v1/{variant}"]["get"]["parameters"][0].to_string().into(),
        "odds",
    );
}

#[test]
fn a_house_game_has_every_route_and_its_own_metrics() {
    let server = club();
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1";
    let violation = json!({"violation": {"url": "/v1/odds/rules/no-piece"}, "assumed_start": false});
    server.post("/v1/odds/adjudicate", "move=a1a3").has(violation);
    server.get("/v1/Rook%20Odds/position?position=startpos").has(json!({"position": start}));
    server.get("/v1/odds/square?square=a1").has(json!({"piece": null}));
    assert_eq!(items(&server.get("/v1/odds/legal-moves").ok()["legal_moves"]).len(), 20);
    server.get("/v1/odds/winnable?color=white").has(json!({"white": {"verdict": "winnable"}}));
    server.get("/v1/odds/forced-win?within=1").has(json!({"position": start}));
    server.get("/v1/odds/infer?board=startpos").has(json!({"boards": [{"status": "unchanged"}]}));
    says(&server.post("/v1/odds/repair", "moves=e4 e5 Ng3").ok()["repairs"][0]["pgn"], start);
    assert!(server.get("/v1/odds/board.svg?diagram=true&format=text").text.contains("1  . N B"));
    assert!(server.get("/v1/odds/pieces/white/rook.svg").text.starts_with("<svg"));
    assert!(server.get("/v1/odds/rules?format=text").text.starts_with("Rook odds\n"));
    server.get("/v1/odds/rules?q=castling").has(json!({"variant": "odds"}));
    let batch = json!({"requests": [{"variant": "odds", "move": "e4"}]});
    server.post("/v1/batch", batch).has(json!({"results": [{"adjudication": {"legal": true}}]}));
    server.await_metric(r#"arbiter_verdicts_total{route="batch",variant="odds",verdict="legal"} 1"#);
    server.await_metric(r#"arbiter_requests_total{route="position",variant="odds",status="200"} 1"#);
}

#[test]
fn a_tag_finds_a_house_game_by_its_id_or_name() {
    let server = club();
    for tag in ["club-blitz", "Club Blitz", "КЛУБ <b>\\\"&\\\"</b>"] {
        let game = server.audit("", &format!("[Variant \"{tag}\"]\n\n1. e4 *"));
        assert!(contains(&game, &json!({"variant": "club-blitz", "replay": {"valid": true}})), "{game}");
    }
    let untagged = server.audit("variant=world-war", "1. a2-a3 *");
    says(&untagged["replay"]["position"], "/I7/1IIIIIII/");
}

#[test]
fn what_is_asked_for_outranks_the_file_and_the_file_outranks_the_tags() {
    let server = club();
    let options = |answer: Value| answer["resume"]["options"].clone();
    let asked = server.post("/v1/club-blitz/adjudicate", "move=e4&repetition=3").ok();
    assert_eq!(options(asked), json!({"repetition": 3, "timeout": "loss"}));
    let of_record = |query, tags: &str| options(server.audit(query, &format!("{tags}\n\n1. e4 *"))["replay"].take());
    assert_eq!(of_record("repetition=4", "[Variant \"club-blitz\"]")["repetition"], 4);
    assert_eq!(of_record("repetition=4", "[Variant \"club-blitz\"][Options \"repetition=6\"]")["repetition"], 6);
    assert_eq!(of_record("", "[Variant \"odds\"][Date \"2024.01.01\"]")["laws"], "fide-2009");
}

#[test]
fn the_army_is_the_files_unless_another_array_shows_its_own() {
    let server = club();
    let army = |id: &str, state: Value| {
        server.post(&format!("/v1/{id}/replay"), state).ok()["resume"]["options"]["army"].clone()
    };
    assert_eq!(army("world-war", json!({"position": "4f3/1I6/8/8/8/8/8/4F3 w"})), "AABHHPP");
    assert_eq!(army("big-army", json!({})), "AAABCHHPP");
    assert_eq!(army("big-army", json!({"position": ARRAY})), "AAABCHHPP");
    assert_eq!(army("big-army", json!({"position": RECONSTRUCTED})), "AABCCHHPP");
}

#[test]
fn a_game_goes_on_and_audits_alike_without_the_file() {
    let (club, plain) = (club(), start());
    for variant in items(&club.get("/v1/variants").ok()["variants"]) {
        let id = text(&variant["id"]);
        let base = variant["base"].as_str().unwrap_or(id);
        for plies in [0, 3] {
            let replay = club.post(&format!("/v1/{id}/replay"), json!({"moves": some_moves(&club, id, plies)})).ok();
            assert_eq!(replay["assumed_start"], false, "{id}");
            let same =
                json!({"position": replay["position"], "resume": replay["resume"], "outcome": replay["outcome"]});
            for server in [&club, &plain] {
                let resumed = server.post(&format!("/v1/{base}/replay"), &replay["resume"]).has(same.clone());
                assert_eq!(resumed["resume"], replay["resume"]);
                let audited = server.audit("", text(&replay["pgn"]));
                assert!(audited["variant"] == base && contains(&audited["replay"], &same), "{audited}\n{same}");
            }
        }
    }
}

#[test]
fn what_was_written_without_the_file_keeps_its_start() {
    let server = club();
    // As 0.3.0 wrote them.
    let resume = json!({"position": RECONSTRUCTED, "moves": [], "options": {}});
    let pgn = format!("[Variant \"world-war\"]\n[SetUp \"1\"]\n[FEN \"{RECONSTRUCTED}\"]\n\n*\n");
    let kept = json!({"position": RECONSTRUCTED, "resume": {"options": {"army": "AABCCHHPP"}}});
    server.post("/v1/world-war/replay", resume).has(kept.clone());
    assert!(contains(&server.audit("", &pgn)["replay"], &kept));
}

#[test]
fn every_command_takes_the_file() {
    let succeeds = |arguments: &[&str], input: &str| {
        let after_the_command = [arguments, &["--games", FILE]].concat();
        let (code, printed, errors) = run(&after_the_command, input.as_bytes());
        assert_eq!((code, errors.as_str()), (0, ""), "{arguments:?}");
        assert_eq!(run(&[&["--games", FILE], arguments].concat(), input.as_bytes()).1, printed);
        assert_eq!(finish(binary().args(arguments).env("ARBITER_GAMES", FILE), input.as_bytes()).1, printed);
        printed
    };
    assert!(succeeds(&["audit", "-"], "[Variant \"Rook odds\"] 1. e4 *").starts_with("1 game: 1 valid"));
    assert!(succeeds(&["audit", "-", "--variant", "array-0"], "1. Nd3 *").starts_with("1 game: 1 valid"));
    assert!(succeeds(&["winnable", "--variant", "odds", "startpos"], "").contains("white winnable"));
    assert!(succeeds(&["forced-win", "--variant", "odds", "--within", "1", "--json"], "startpos").contains("1NBQKBNR"));
    let of_the_array = run(&["perft", "--variant", "world-war", "--depth", "2", "--position", ARRAY], b"").1;
    assert_eq!(succeeds(&["perft", "--variant", "world-war", "--depth", "2"], ""), of_the_array);
    let server = club();
    assert_eq!(run(&["openapi", "--games", FILE], b"").1, server.get("/openapi.json").text);
    let port = server.address.rsplit(':').next().unwrap();
    assert_eq!(succeeds(&["healthcheck", "--port", port], ""), "ok\n");
}

#[test]
fn no_rule_is_told_without_what_the_house_changes() {
    let server = club();
    says(&server.get("/v1/club-blitz/rules/repetition").ok()["text"], "House rules: repetition=5 and timeout=loss.");
    says(&server.get("/v1/odds/rules?q=castling").ok()["rules"][0]["text"], "House rules: the game starts from");
    assert_eq!(server.get("/v1/club-blitz/rules?format=text").text.matches("House rules").count(), 1);
    assert!(!server.get("/v1/chess/rules").text.contains("House rules"));
}

#[test]
fn the_export_format_pins_the_start_that_a_game_was_found_legal_from() {
    let normalized = |moves: &str| run(&["fix", "-", "--normalize", "--variant", "world-war"], moves.as_bytes()).1;
    assert!(normalized("1. b2-b3 *").contains(RECONSTRUCTED));
    assert!(!normalized("1. a2-a5 *").contains("FEN"));
}
