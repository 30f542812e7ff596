//! Scoresheets as players really write them: in shorthand, with holes, and two of one game.

use serde_json::{Value, json};

use crate::harness::*;

/// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
const OPERA: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 \
    O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";
const OPERA_DESCRIBED: &str = "1. P-K4 P-K4 2. Kt-KB3 P-Q3 3. P-Q4 B-Kt5 4. PxP BxKt 5. QxB PxP 6. B-QB4 Kt-KB3 \
    7. Q-QKt3 Q-K2 8. Kt-B3 P-B3 9. B-KKt5 P-Kt4 10. KtxP! PxKt 11. BxKtP ch QKt-Q2 12. O-O-O R-Qsq 13. RxKt RxR \
    14. R(1)-Q1 Q-K3 15. BxRch KtxB 16. Q-Kt8 ch. KtxQ 17. R-Q8 mate";

fn opera() -> Vec<&'static str> {
    OPERA.split_whitespace().collect()
}

fn repair(server: &Server, request: Value) -> Value {
    server.post("/v1/chess/repair", request).ok()
}

fn canonical(server: &Server, moves: &str) -> Value {
    repair(server, json!({"moves": moves}))["repairs"][0]["moves"].take()
}

#[test]
fn shorthand_is_notation_and_no_slip() {
    let server = start();
    let cases = [
        ("e4 d5 PxP QxP nc3 Qe5ch Qe2 QxQ+ NgxQ", "e4 d5 exd5 Qxd5 Nc3 Qe5+ Qe2 Qxe2+ Ngxe2"),
        ("e4 e5 Pf3 B6 d4 ed Qxd Bc5 QxBc5 bxQ", "e4 e5 f3 b6 d4 exd4 Qxd4 Bc5 Qxc5 bxc5"),
        ("c4 d5 cd xd5 Nf3 e5 Nxe Qe5x", "c4 d5 cxd5 Qxd5 Nf3 e5 Nxe5 Qxe5"),
        ("e4 e5 nf3 nc6 bb5 a6 BxN dxB OO", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O"),
        ("E4 E5 NF3 NC6 BB5 A6 BXC6 DXC6", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6"),
    ];
    for (written, played) in cases {
        let answer = repair(&server, json!({"moves": written}));
        let expected = json!({"moves": canonical(&server, played), "edits": [], "cost": 0, "complete": true});
        assert!(contains(&answer["repairs"][0], &expected) && answer["confident"] == true, "{written}: {answer}");
        says(&answer["message"], "legal once their shorthand");
    }
}

#[test]
fn later_moves_decide_which_move_shorthand_names() {
    let server = start();
    let open = repair(&server, json!({"moves": "e4 d5 c4 a6 PxP"}));
    assert_eq!((&open["confident"], &open["doubtful"]), (&json!(false), &json!([4])));
    let settled = repair(&server, json!({"moves": "e4 d5 c4 a6 PxP h6 e5"}));
    assert_eq!(
        settled["repairs"][0]["rewrites"],
        json!([{"kind": "replace", "ply": 4, "written": "PxP", "notation": "cxd5"}])
    );
    assert_eq!((&settled["confident"], &settled["doubtful"]), (&json!(true), &json!([])));
}

#[test]
fn descriptive_notation_is_read_by_repair_converted_by_fix_and_named_elsewhere() {
    let server = start();
    let answer = repair(&server, json!({"moves": OPERA_DESCRIBED}));
    assert!(contains(&answer["repairs"][0], &json!({"moves": canonical(&server, OPERA), "edits": []})), "{answer}");

    let untagged = fix("1. P-K4 P-Q4 2. PxP QxP *\n", &["--repair", "--strip", "comments"]);
    assert_eq!((untagged.0, &*untagged.1), (0, "1. e4 d5 2. exd5 Qxd5 *\n"));
    let (code, converted, _) = fix(&format!("{OPERA_DESCRIBED} 1-0\n"), &["--repair"]);
    assert!(
        code == 0 && converted.contains("10. Nxb5! {was KtxP!} cxb5 {was PxKt} 11. Bxb5+ {was BxKtP} {ch}"),
        "{converted}"
    );
    says(
        &server.post("/v1/chess/replay", json!({"moves": "P-K4"})).ok()["violation"]["message"],
        "descriptive notation",
    );
    says(&server.post("/v1/chess/replay", json!({"moves": "e4 d5 PxP"})).ok()["violation"]["message"], "shorthand");
}

#[test]
fn a_second_sheet_never_makes_the_answer_worse() {
    let (server, good) = (start(), opera());
    let played = canonical(&server, OPERA);
    let other_game = "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f3 O-O Be3 e5 d5 Nh5 Qd2 f5".split(' ').collect();
    let seconds = [
        [&good[..16], &good[12..]].concat(),
        [&good[..], &good[29..]].concat(),
        [&good[..8], &good[20..]].concat(),
        [&good[..10], &["Qa9", "Kh5", "Ra4", "zz", "Bh8", "Nb1"], &good[16..]].concat(),
        [&good[..10], &["Kh5", "Ra4", "Bh8", "Nb1"], &good[10..]].concat(),
        other_game,
    ];
    for (index, bad) in seconds.iter().enumerate() {
        let orders = [json!({"moves": good, "second": bad}), json!({"moves": bad, "second": good})];
        // Of two different games, the one that is asked about is the first.
        for request in orders.into_iter().take(if index + 1 < seconds.len() { 2 } else { 1 }) {
            let answer = repair(&server, request);
            assert!(contains(&answer["repairs"][0], &json!({"moves": played, "complete": true})), "{bad:?}: {answer}");
        }
    }
    says(&repair(&server, json!({"moves": good, "second": seconds[5]}))["message"], "set aside");
}

#[test]
fn move_numbers_show_where_moves_are_missing() {
    let server = start();
    let inserted = |moves: &str| {
        let best = repair(&server, json!({"moves": moves}))["repairs"][0].take();
        assert!(
            best["complete"] == true && column(&best["edits"], "kind").iter().all(|kind| *kind == "insert"),
            "{best}"
        );
        items(&best["edits"]).iter().map(|edit| edit["ply"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(inserted("1. e4 e5 2. Nf3 Nc6 4. d3 Nf6 5. O-O Bxf2+"), [4, 5]);
    assert_eq!(inserted("1. e4 e5 2. Nf3 Nc6 3. d3 Nf6 5. O-O Bxf2+"), [6, 7]);
    assert_eq!(inserted("1. e4 e5 2. Nc6 3. Nxe5 Nxe5"), [2]);
    assert_eq!(inserted("1. e4 e5 2. Nf3 3. Bb5 a6 4. Bxc6 dxc6"), [3]);
    assert_eq!(inserted("1. e4 e5 2. Nf3 Nc6 5. Ba4 Nf6 6. O-O b5 7. Bb3"), [4, 5, 6, 7]);
    assert_eq!(inserted("1. e4 e5 2. Nf3 Nc6 33. Bb5 a6 4. Ba4 Nf6"), [0; 0]);
}

#[test]
fn the_rest_is_given_after_a_stretch_that_cannot_be_read() {
    let server = start();
    for (first, stretch) in [(12, &["?"; 3][..]), (12, &["?"; 5]), (10, &["Kh5", "Ra4", "Bh8", "Nh3"])] {
        let (mut sheet, end) = (opera(), first + stretch.len());
        sheet.splice(first..end, stretch.iter().copied());
        let answer = repair(&server, json!({"moves": sheet}));
        let best = &answer["repairs"][0];
        assert!(best["complete"] == true && answer["confident"] == false, "{answer}");
        let plies: Vec<_> = items(&best["edits"]).iter().map(|edit| edit["ply"].as_u64().unwrap() as usize).collect();
        assert_eq!(plies, Vec::from_iter(first..end), "{answer}");
        assert!((first..end).all(|ply| items(&answer["doubtful"]).contains(&json!(ply))), "{answer}");
        says(&answer["message"], "In doubt: ");
    }
}

#[test]
fn a_page_that_starts_in_mid_game_is_refused() {
    let server = start();
    let pages = [json!(opera()[18..25]), json!(opera()[10..]), json!("31. Nf3 Nf6 32. Bd3 e6 33. g3 Be7")];
    for page in pages {
        let answer = server.post("/v1/chess/repair", json!({"moves": page}));
        says(&answer.has(json!({"confident": false, "repairs": [{"complete": false}]}))["message"], "mid-game");
    }
}

#[test]
fn only_a_confident_answer_says_probably() {
    let server = start();
    let slip = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 Nxe6 Qd4 Ng4 Qxe4+ Ne3";
    let cases = [(slip, 5_000_000, true), (slip, 2_000, false), ("e4 e5 ? Nc6", 5_000_000, false)];
    for (moves, max_nodes, is_confident) in cases {
        let answer = repair(&server, json!({"moves": moves, "max_nodes": max_nodes}));
        let message = text(&answer["message"]);
        assert_eq!(
            (&answer["confident"], message.contains("probably")),
            (&json!(is_confident), is_confident),
            "{answer}"
        );
        assert_eq!(message.contains("ran out of nodes"), max_nodes == 2_000, "{message}");
    }
}

#[test]
fn an_impossible_move_does_no_worse_than_a_blank() {
    let server = start();
    let played = canonical(&server, OPERA);
    for (ply, word) in [0, 2, 12, 16, 22].into_iter().flat_map(|ply| [(ply, "?"), (ply, "Qa9")]) {
        let mut sheet = opera();
        sheet[ply] = word;
        let repairs = repair(&server, json!({"moves": sheet}))["repairs"].take();
        assert_eq!(repairs[0]["moves"], played, "{word} at {ply}");
    }
}

#[test]
fn a_very_long_record_is_read_to_its_end() {
    let mut sheet = ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(500);
    sheet.extend(["e4", "d5", "exd6", "Qxd5"]);
    let request = json!({"moves": sheet, "options": {"repetition": 0, "no_capture_limit": 0}});
    let best = json!({"complete": true, "edits": [{"ply": 2002, "notation": "exd5"}]});
    assert!(contains(&repair(&start(), request)["repairs"][0], &best));
}

#[test]
fn plausible_play_is_preferred_in_every_game() {
    let server = start();
    // In each position one move wins a piece for nothing.
    let cases = [
        ("chess", "4k3/8/8/3r4/8/8/8/3QK3 w", "d1d?", "d1d5"),
        ("mwchess", "4k3/8/8/3r4/8/8/8/3NK3 w", "d1d?", "d1d5"),
        ("world-war", "4f3/i7/8/3a4/8/8/8/3BF3 w", "?", "d1d5"),
    ];
    for (variant, position, written, capture) in cases {
        let answer =
            server.post(&format!("/v1/{variant}/repair"), json!({"position": position, "moves": [written]})).ok();
        assert_eq!(answer["repairs"][0]["moves"], json!([capture]), "{variant}: {answer}");
    }
}
