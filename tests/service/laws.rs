//! A record is held to the laws that its tags show.

use serde_json::json;

use crate::harness::*;

const CHESS_GAMES: [&str; 2] = ["variant=chess", "variant=chess960"];
const FIVEFOLD: &str = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
const SCATTERED_FIVEFOLD: &str = "Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nb1 Nb8 Nf3 Nf6 Ng5 Ng4 Nh3 Nh6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
const QUEEN_AGAINST_KING: &str = r#"[FEN "7k/8/8/8/8/8/8/KQ6 w - - 0 1"]"#;
const RUNNER: &str = r#"[GameDuration "00:00:20"] [Date "2025.01.02"]"#;

/// The laws that were used, and the claim.
fn judged(server: &Server, query: &str, pgn: &str) -> String {
    let replay = &server.audit(query, pgn)["replay"];
    format!("{} {}", text(&replay["laws"]), text(&replay["claim"]))
}

#[test]
fn the_tags_choose_the_laws() {
    let server = start();
    for (tags, laws) in [
        ("", "fide"),
        (r#"[Date "????.??.??"]"#, "fide"),
        (r#"[Date "0000.00.00"]"#, "fide"),
        (r#"[Date "2023.01.01"]"#, "fide"),
        (r#"[Date "2022.12.31"]"#, "fide-2014"),
        (r#"[Date "2014.07.01"]"#, "fide-2014"),
        (r#"[Date "2014.??.??"]"#, "fide-2014"),
        (r#"[Date "2014-6-30"]"#, "fide-2009"),
        (r#"[Date "19??.??.??"]"#, "fide-2009"),
        (r#"[Date "05.10.1937"]"#, "fide-2009"),
        (r#"[Date "?"] [EventDate "1937.10.05"]"#, "fide-2009"),
        (r#"[Site "https://lichess.org/abcdefgh"] [Date "2013.01.01"]"#, "lichess"),
        (r#"[Site "https://lichess.org/broadcast/open/round-1/abc"] [Date "2021.01.01"]"#, "fide-2014"),
        (r#"[Site "https://lichess.org/abcdefgh"] [BroadcastName "Open"]"#, "fide"),
        (r#"[Site "Chess.com"]"#, "chess.com"),
        (r#"[Link "https://www.chess.com/game/live/1"]"#, "chess.com"),
        (r#"[Site "Chess.com"] [Link "https://www.chess.com/events/open/01"]"#, "fide"),
        (r#"[Site "playchess.com"]"#, "fide"),
        (RUNNER, "cutechess"),
        (r#"[Event "Fastchess Tournament"]"#, "fastchess"),
        (r#"[Site "Chess.com"] [Options "laws=fide-2009"]"#, "fide-2009"),
    ] {
        for query in CHESS_GAMES {
            assert_eq!(judged(&server, query, &format!("{tags}\n1. e4 1-0")), format!("{laws} unverified"), "{tags}");
        }
    }
    assert_eq!(judged(&server, "laws=lichess", "[Date \"1937.10.05\"]\n1. e4 1-0"), "lichess unverified");
    assert!(server.audit("variant=mwchess", "[Date \"1937.10.05\"]\n1. e4 1-0")["replay"]["laws"].is_null());
}

#[test]
fn a_win_after_a_fivefold_repetition_is_false_only_under_laws_that_draw_it() {
    let server = start();
    for (date, moves, verdict) in [
        ("1937.10.05", FIVEFOLD, "fide-2009 unverified"),
        ("2014.??.??", FIVEFOLD, "fide-2009 unverified"),
        ("2014.07.01", FIVEFOLD, "fide-2014 contradicted"),
        ("2017.06.30", SCATTERED_FIVEFOLD, "fide-2014 unverified"),
        ("2017.07.01", SCATTERED_FIVEFOLD, "fide-2014 contradicted"),
        ("????.??.??", FIVEFOLD, "fide contradicted"),
    ] {
        for query in CHESS_GAMES {
            assert_eq!(judged(&server, query, &format!("[Date \"{date}\"]\n{moves} e4 1-0")), verdict, "{date}");
        }
    }
    // An option that is given outranks the laws.
    let old = format!("[Date \"1937.10.05\"]\n{FIVEFOLD} e4 1-0");
    assert_eq!(judged(&server, "repetition=5", &old), "fide-2009 contradicted");
}

#[test]
fn inferred_laws_never_fail_a_record_that_is_valid_today() {
    let server = start();
    let resigned =
        |result| format!("[Date \"2020.01.01\"] {QUEEN_AGAINST_KING} [Ending \"resignation white\"]\n{result}");
    assert_eq!(judged(&server, "", &resigned("0-1")), "fide-2014 confirmed");
    assert_eq!(judged(&server, "", &resigned("1/2-1/2")), "fide confirmed");
    assert_eq!(judged(&server, "laws=fide-2014", &resigned("1/2-1/2")), "fide-2014 contradicted");
    assert_eq!(judged(&server, "", &resigned("1-0")), "fide-2014 contradicted");
}

#[test]
fn a_runner_s_records_follow_its_practice() {
    let server = start();
    let on_time = format!("{QUEEN_AGAINST_KING} [Termination \"time forfeit\"]");
    for query in CHESS_GAMES {
        assert_eq!(judged(&server, query, &format!("{RUNNER} {on_time}\n0-1")), "fastchess confirmed");
        assert_eq!(judged(&server, query, &format!("{RUNNER} {on_time}\n1/2-1/2")), "cutechess confirmed");
        assert_eq!(judged(&server, query, &format!("{on_time}\n0-1")), "fide contradicted");
        // The move that came too late would have been stalemate.
        let late = format!("{RUNNER} {on_time}\n1. Qg6 0-1");
        assert_eq!(server.verdict(query, &late), "confirmed timeout");
    }
}

#[test]
fn a_site_s_insufficient_material_is_confirmed() {
    let server = start();
    let lichess = r#"[Site "https://lichess.org/abcdefgh"] [Termination "Insufficient material"]"#;
    let chess_com = r#"[Site "Chess.com"] [Termination "Game drawn by insufficient material"]"#;
    let two_knights = "[FEN \"7k/8/8/8/8/8/1r6/KNN5 w - - 0 1\"]\n1. Kxb2 1/2-1/2";
    for query in CHESS_GAMES {
        assert_eq!(server.verdict(query, &format!("{lichess} {QUEEN_AGAINST_KING}\n1/2-1/2")), "confirmed resignation");
        assert_eq!(server.verdict(query, &format!("{lichess}\n1. e4 1/2-1/2")), "unverified - ending-not-on-board");
        assert_eq!(server.verdict(query, &format!("{chess_com} {two_knights}")), "confirmed insufficient-material");
        assert_eq!(server.verdict(query, two_knights), "unverified -");
    }
}

#[test]
fn a_replay_follows_its_tags_so_that_its_pgn_audits_alike() {
    let server = start();
    let request = json!({"moves": format!("{FIVEFOLD} e4"), "claimed_result": "1-0", "tags": {"Date": "1937.10.05"}});
    let replay = server.post("/v1/chess/replay", request);
    let replay = replay.has(json!({"valid": true, "laws": "fide-2009", "resume": {"options": {"laws": "fide-2009"}}}));
    assert!(!text(&replay["pgn"]).contains("Options"));
    assert_eq!(judged(&server, "", text(&replay["pgn"])), "fide-2009 unverified");

    let given = server.post("/v1/chess/replay", json!({"moves": "e4", "options": {"laws": "lichess"}}));
    says(&given.has(json!({"laws": "lichess"}))["pgn"], r#"[Options "laws=lichess"]"#);
}
