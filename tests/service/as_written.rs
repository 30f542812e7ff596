//! Files and moves as people and their programs really write them.

use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use serde_json::{Value, json};

use crate::harness::*;

const GAME: &str = "[Event \"Open\"]\n\n1. e4 e5 2. Nf3";
const PROMOTION: &str = "[FEN \"7k/1P6/8/8/8/8/8/K7 w - - 0 1\"]";

fn audit(server: &Server, query: &str, file: impl Into<Vec<u8>>) -> Value {
    server.send("POST", &format!("/v1/pgn?with_moves=true&{query}"), &[], file).ok()["games"].take()
}

/// The number of plies of each game, or 0 for one that is invalid.
fn plies(server: &Server, file: &str) -> Vec<u64> {
    let of = |replay: &Value| replay["plies"].as_u64().filter(|_| replay["valid"] == true).unwrap_or(0);
    items(&audit(server, "", file)).iter().map(|game| of(&game["replay"])).collect()
}

#[test]
fn a_result_is_read_however_it_is_spelled() {
    let server = start();
    let draws = ["0.5 - 0.5", "0.5:0.5", "0,5:0,5", "1/2:1/2", "1/2 - 1/2", "½ – ½"].map(|text| (text, "1/2-1/2"));
    for (written, result) in
        [("1 - 0", "1-0"), ("0 : 1", "0-1"), ("1 -0", "1-0"), ("0- 1", "0-1")].into_iter().chain(draws)
    {
        let wanted = json!([{"claimed_result": result, "replay": {"valid": true, "plies": 3}}]);
        for file in [format!("{GAME} {written}\n"), format!("[Result \"{written}\"]\n{GAME}\n")] {
            assert!(contains(&audit(&server, "repair=true", file.clone()), &wanted), "{file}");
        }
    }
    server.post("/v1/chess/replay", "moves=e4 e5 1 - 0").has(json!({"plies": 2, "claim": "unverified"}));
    assert_eq!(server.verdict("", "[Result \"+/-\"]\n*"), "confirmed forfeit");
    // Among the moves it is an evaluation, and `1.0-0` is a castling.
    assert_eq!(plies(&server, "1. e4 +/- e5 -/+ 2. Nf3 *"), [3]);
    assert_eq!(plies(&server, "[FEN \"4k3/8/8/8/8/8/8/4K2R w K\"] 1.0-0 Kd7 1 - 0"), [2]);
}

#[test]
fn a_tag_that_says_nothing_is_no_tag() {
    let server = start();
    for name in ["Result", "FEN", "Variant", "Options", "Ending"] {
        for value in ["", "-", "?"] {
            assert_eq!(plies(&server, &format!("[{name} \"{value}\"]\n{GAME} 1-0")), [3], "{name} {value}");
        }
    }
}

#[test]
fn what_stands_around_a_game_is_passed_over() {
    let server = start();
    for (file, wanted) in [
        (format!("[pgn]{GAME} *[/pgn]"), vec![3]),
        (format!("My game: [PGN]\n{GAME}\n[/PGN] What do you think?\n[pgn]1. d4 d5[/pgn]"), vec![3, 2]),
        (format!("{GAME} 1-0\0\0\0"), vec![3]),
        (format!("{GAME}\n\x1a\0\0\n\0\n"), vec![3]),
        (format!("{GAME}\n\n#663\n{GAME}\n#664\n\nRound two\n{GAME}"), vec![3, 3, 3]),
        (format!("{GAME}\n\nSecond round\n\n{GAME}"), vec![3, 3]),
        // NULs in the middle stand where something was lost, and a garbled move is no title.
        (format!("{GAME} *\n\0\0\0\n{GAME}"), vec![3, 0, 3]),
        (format!("{GAME}\n\0\0\n Nc6 *"), vec![0]),
        (format!("{GAME}\nNc\n{GAME}"), vec![0, 3]),
        (format!("{GAME}\n\n2... Nc\n{GAME}"), vec![0, 3]),
        (format!("{GAME}\n\nNc"), vec![0]),
    ] {
        assert_eq!(plies(&server, &file), wanted, "{file:?}");
    }
}

#[test]
fn a_variant_is_known_by_the_names_that_sites_give_it() {
    let server = start();
    for (tags, variant) in [
        (r#"[Variant "chess-960"]"#, "chess960"),
        (r#"[Variant "Regular"]"#, "chess"),
        (r#"[Variant "world_war"]"#, "world-war"),
        (r#"[Variant "From Position"] [FEN "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"]"#, "chess"),
        (r#"[Variant "From Position"] [FEN "bnrqkrnb/pppppppp/8/8/8/8/PPPPPPPP/BNRQKRNB w KQkq"]"#, "chess960"),
    ] {
        assert_eq!(server.audit("", &format!("{tags}\n*"))["variant"], variant, "{tags}");
    }
}

#[test]
fn an_encoding_that_is_not_named_is_detected() {
    let server = start();
    for (encoding, name) in [
        (WINDOWS_1251, "Карпов"),
        (WINDOWS_1252, "Hübner, Robert"),
        (WINDOWS_1250, "Wojtaszek, Radosław; Świercz, Dariusz"),
        (GBK, "丁立人，中国国际象棋队"),
        (SHIFT_JIS, "羽生よしはる"),
    ] {
        let file = format!("{GAME} *\n\n[White \"{name}\"]\n{GAME} *\n");
        let games = audit(&server, "", encoding.encode(&file).0);
        let wanted = json!([{"replay": {"warnings": []}}, {"tags": {"White": name}, "replay": {"valid": true}}]);
        assert!(contains(&games, &wanted), "{games}");
        says(&games[1]["replay"]["warnings"][0]["message"], encoding.name());
    }
    let lost = audit(&server, "encoding=utf-8&variant=chess", &b"[White \"H\xfcbner\"]\n1. e4 *"[..]);
    says(&lost[0]["replay"]["warnings"][0]["message"], "could not be read");
}

#[test]
fn moves_are_read_as_each_language_writes_them() {
    let server = start();
    let notation = |letters: &str, moves: &str| {
        let replay = server.post(&format!("/v1/chess/replay?letters={letters}"), json!({"moves": moves}));
        text(&replay.has(json!({"valid": true, "warnings": []}))["pgn"]).split_once("\n\n").unwrap().1.trim().to_owned()
    };
    for (letters, moves) in [
        ("ru", "e4 d5 Kf3 de: Ce2 ef3: О-О Kpd7"),
        ("uk", "e4 d5 Кf3 de Сe2 e:f3 О–О Крd7"),
        ("de", "e4 d5 Sf3 de4: Le2 ef: 0-0 Kd7"),
        ("nb", "e4 d5 Sf3 dxe4 Le2 exf3 O-O Kd7"),
        ("fi", "e4 d5 Rf3 dxe4 Le2 exf3 O-O Kd7"),
        ("is", "e4 d5 Rf3 dxe4 Be2 exf3 O-O Kd7"),
        ("et", "e4 d5 Rf3 dxe4 Oe2 exf3 O-O Kd7"),
        ("ro", "e4 d5 Cf3 dxe4 Ne2 exf3 O-O Rd7"),
        ("sk", "e4 d5 Jf3 dxe4 Se2 exf3 O-O Kd7"),
    ] {
        assert_eq!(notation(letters, moves), "1. e4 d5 2. Nf3 dxe4 3. Be2 exf3 4. O-O Kd7 *", "{letters}");
    }
    assert!(notation("de", "e4 d5 Sc3 a6 Sd5:").contains("3. Nxd5"));
    for (letters, written) in
        [("de", "b8(D)"), ("de", "b8 (D)"), ("fr", "b7-b8(D)"), ("ru", "b8(Ф)"), ("en", "b8=Q (D)")]
    {
        let replay = &audit(&server, &format!("letters={letters}"), format!("{PROMOTION} 1. {written} *"))[0]["replay"];
        assert_eq!(replay["position"], "1Q5k/8/8/8/8/8/8/K7 b - - 0 1", "{written}");
    }
    let diagram = audit(&server, "letters=de", "[FEN \"7k/8/8/8/8/8/8/KR6 w\"] 1. b1b8 (D) *");
    assert_eq!(diagram[0]["replay"]["valid"], true);
}

#[test]
fn a_replay_keeps_the_comments_among_its_moves() {
    let server = start();
    let request = json!({"moves": "{Board 1} 1. e4 {[%clk 0:02:59]} e5 {Solid, as ever} 2. Nf3", "comments": [null, "Book", "Last"]});
    let pgn = server.post("/v1/chess/replay", request).ok()["pgn"].take();
    says(&pgn, "{Board 1} 1. e4 {[%clk 0:02:59]} 1... e5 {Solid, as ever Book} 2. Nf3 {Last} *");
}

#[test]
fn a_long_comment_is_wrapped_and_reads_back() {
    let server = start();
    let comment = "so-called 100 %, [Event \"x\"] and more; ".repeat(30).trim().to_owned();
    for (comment, has_spaces) in [(comment, true), ("好棋".repeat(200), false), ("x".repeat(400), false)] {
        let replay = server.post("/v1/chess/replay", json!({"moves": ["e4", "e5"], "comments": [comment, null]})).ok();
        let pgn = text(&replay["pgn"]);
        assert!(pgn.lines().all(|line| line.chars().count() < 80 && !line.starts_with('%')), "{pgn}");
        let games = audit(&server, "", pgn);
        assert!(contains(&games, &json!([{"replay": {"valid": true, "plies": 2}}])), "{pgn}");
        let read = text(&games[0]["comments"][0]);
        assert_eq!(if has_spaces { read.into() } else { read.replace(' ', "") }, comment);
    }
}

#[test]
fn pgn_that_we_write_has_no_control_characters() {
    let file = "[White \"A\x1b[2J\0B\u{9b}C\"]\n\n1. e4 e5 2. Nf4 Nc6 *";
    let games = audit(&start(), "repair=true", file);
    says(&games[0]["repairs"][0]["pgn"], "[White \"A [2J B C\"]");
}

#[test]
fn a_repair_names_the_limit_that_stopped_it() {
    let games = audit(&start_with(&["--max-request-nodes=5"]), "repair=true", "1. e4 e5 2. Nf4 Nc6 *\n\n".repeat(2));
    assert_eq!(games[1]["repairs"], json!([]));
    for game in items(&games) {
        says(&game["repair_error"]["detail"], "--max-request-nodes");
    }
}

#[test]
fn text_that_is_no_game_meets_a_limit_and_spoils_no_game() {
    let games = audit(&start(), "", format!("{GAME} *\n{}{GAME} *", "é\n".repeat(200_000)));
    let valid = json!({"replay": {"valid": true}});
    assert!(contains(&games, &json!([valid, {"error": {"code": "too-large"}}, valid])), "{games}");
    says(&games[1]["error"]["detail"], "262144 bytes");
}
