//! Moves in other languages' piece letters.

use serde_json::json;

use crate::harness::*;

#[test]
fn moves_are_read_and_written_in_the_letters_that_are_named() {
    let server = start();
    let cases = [
        ("de", "Sf3", "Ke7"),
        ("fr", "Cf3", "Re7"),
        ("ru", "Кf3", "Крe7"),
        ("KDTLR", "Rf3", "Ke7"),
        ("nl", "Pf3", "Ke7"),
    ];
    for (letters, knight, king) in cases {
        let request = json!({"moves": ["e4", "e5", knight], "move": king, "letters": letters});
        let resume =
            server.post("/v1/chess/adjudicate", request).has(json!({"move": "e8e7", "notation": king}))["resume"]
                .take();
        server.post("/v1/chess/position", resume).has(json!({"turn": "white"}));
    }
}

#[test]
fn a_letter_is_never_guessed() {
    let server = start();
    let french =
        |text: &str| server.post("/v1/chess/adjudicate", json!({"moves": "e4 e5", "move": text, "letters": "fr"}));
    french("Re2").has(json!({"move": "e1e2"}));
    french("♘f3").has(json!({"move": "g1f3", "notation": "Cf3"}));
    french("g1f3").has(json!({"notation": "Cf3"}));
    french("Nf3").refused(422, "unreadable-move", "move", "Nf3");
    for letters in ["xx", "KQRB", "KKRBN", "kqrbn"] {
        server.post("/v1/chess/position", json!({"letters": letters})).refused(
            400,
            "invalid-request",
            "letters",
            "five different capitals",
        );
    }
}

#[test]
fn a_promotion_takes_the_letters_and_a_canonical_one_does_not() {
    let server = start();
    let promote = |text: &str| {
        server.post("/v1/chess/adjudicate", json!({"position": "8/4P3/8/8/8/k7/8/K7 w", "move": text, "letters": "hu"}))
    };
    promote("e8=B").has(json!({"move": "e7e8r", "notation": "e8=B"}));
    promote("e7e8b").has(json!({"move": "e7e8b", "notation": "e8=F"}));
}

#[test]
fn lists_are_in_the_letters_and_pgn_stays_english() {
    let server = start();
    let listed = server.get("/v1/chess/legal-moves?from=g1&letters=de").ok();
    assert!(column(&listed["legal_moves"], "notation").contains(&"Sf3"), "{listed}");
    let replay = server.post("/v1/chess/replay", json!({"moves": "1. d4 Sf6", "letters": "de", "detail": true})).ok();
    assert_eq!(column(&replay["detail"], "notation"), ["d4", "Sf6"]);
    says(&replay["pgn"], "1. d4 Nf6");
}

#[test]
fn a_record_that_is_legal_in_other_letters_is_told_so() {
    let server = start();
    let french = "1. e4 e5 2. Re2 Cc6 3. Cf3 Fc5 *\n";
    says(&server.post("/v1/chess/replay", json!({"moves": french})).ok()["violation"]["message"], "letters=fr");
    says(&server.audit("", french)["replay"]["violation"]["message"], "letters=fr");
    assert_eq!(server.audit("letters=fr", french)["replay"]["valid"], true);
    server.post("/v1/chess/position", "moves=d4,Sf6").refused(422, "illegal-history", "moves", "letters=de");
    assert_eq!(run(&["audit", "--letters", "fr", "-"], french.as_bytes()).0, 0);

    let wrong = server.post("/v1/chess/replay", json!({"moves": "e4 e5 Ke3"})).ok();
    assert!(!text(&wrong["violation"]["message"]).contains("letters"), "{wrong}");
}
