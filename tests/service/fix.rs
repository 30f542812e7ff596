//! What `fix` corrects, strips and normalizes, as a command and as a route.

use serde_json::json;

use crate::harness::*;

const MATE: &str = "1. f3 e5 2. g4 Qh4#";
const FIVEFOLD: &str = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 Nf6 6. Ng1 Ng8 7. Nf3 Nf6 8. Ng1 Ng8";

#[track_caller]
fn becomes(file: &str, flags: &[&str], fixed: &str) -> String {
    let (code, written, report) = fix(file, flags);
    assert_eq!((code, written.as_str()), (0, fixed), "{report}");
    assert_eq!(fix(fixed, flags), (0, fixed.into(), String::new()));
    assert_eq!(run(&["audit", "-"], fixed.as_bytes()).0, 0);
    report
}

#[test]
fn a_result_that_is_false_or_missing_is_corrected_wherever_it_stands() {
    let game = |tag: &str, end: &str| format!("[Black \"Bo\"]\r\n{tag}[Round \"1\"]\r\n\r\n{MATE}{end}\r\n");
    let [white_wins, black_wins, open] = ["1-0", "0-1", "*"].map(|result| format!("[Result \"{result}\"]\r\n"));
    let report = becomes(&game(&white_wins, " 1-0"), &[], &game(&black_wins, " {result was 1-0} 0-1"));
    assert!(report.starts_with("-:5: ? - Bo: The result 1-0 was false, and is now 0-1. Black wins"), "{report}");
    becomes(&game(&open, " *"), &[], &game(&black_wins, " {result was *} 0-1"));
    becomes(&game("", ""), &[], &game(&black_wins, " 0-1"));
    becomes(&game(&white_wins, ""), &[], &game(&black_wins, " {result was 1-0} 0-1"));
    becomes(&game(&white_wins, " 0-1"), &[], &game(&black_wins, " {result was 1-0} 0-1"));
    becomes(&game(&black_wins, " ½-½"), &[], &game(&black_wins, " {result was ½-½} 0-1"));
    becomes(&format!("{MATE} ; mate\n"), &[], &format!("{MATE} 0-1 ; mate\n"));
    becomes(
        "[Ending \"resignation black\"]\n1. e4 *",
        &[],
        "[Ending \"resignation black\"]\n[Result \"1-0\"]\n1. e4 {result was *} 1-0",
    );
}

#[test]
fn what_is_not_proved_is_left_alone() {
    let valid = ["1. e4 e5 1-0", "1. e4 e5 *", "1. f3 e5 2. g4 Qh4 0-1", "[Termination \"time forfeit\"]\n1. e4 *"];
    for file in valid.map(String::from).into_iter().chain([format!("[Date \"1937.10.05\"]\n{FIVEFOLD} 9. e4 1-0")]) {
        assert_eq!(fix(&file, &[]), (0, file, String::new()));
    }
    let invalid = [
        "[Ending \"resignation white\"]\n1. e4 e5 1-0",
        "1. e4+ e5 2. Ke3 1-0",
        "[Result \"1-0\"]\n1. e4 0-1",
        "1. f3+ {never closed e5 *",
        "[Variant \"crazyhouse\"]\n1. e4+ *",
    ];
    for file in invalid {
        let (code, written, report) = fix(file, &[]);
        assert_eq!((code, written.as_str(), report.lines().count()), (1, file, 1));
        assert!(report.contains("Still invalid."), "{report}");
    }
}

#[test]
fn false_marks_are_corrected_in_every_game_and_in_the_files_letters() {
    let report = becomes(
        "1. e4+! e5 2. Nxf3 $1 f6 3. Nxe5 g6 *",
        &[],
        "1. e4! {was e4+!} e5 2. Nf3 {was Nxf3} $1 f6 3. Nxe5 g6 *",
    );
    assert!(
        report.contains("2. Nxf3 is now Nf3: as it was written, it is marked as a capture")
            && report.lines().count() == 2
    );
    becomes("1. e4 f5 2. Qh5# g6 *", &[], "1. e4 f5 2. Qh5+ {was Qh5#} g6 *");
    assert_eq!(fix("1. Sxf3 *", &["--letters", "de"]).1, "1. Sf3 {was Sxf3} *");
    let server = start();
    for variant in VARIANTS {
        let first = server.get(&format!("/v1/{variant}/legal-moves")).ok()["legal_moves"][0].take();
        let (written, notation) = (text(&first["move"]), text(&first["notation"]));
        let tag = format!("[Variant \"{variant}\"]\n\n1. ");
        becomes(&format!("{tag}{written}# *"), &[], &format!("{tag}{notation} {{was {written}#}} *"));
    }
}

#[test]
fn moves_after_the_end_become_comments_around_their_own() {
    let file = format!("[PlyCount \"19\"]\n{FIVEFOLD} {{five}} 9. e4 $1 {{on}} e5 (9... c5 {{or}})\n% }}\n10. Nf3 1-0");
    let tail = "{after the end: 9. e4 $1} {on} {e5 (9... c5} {or}{)}\n% }\n{10. Nf3} {result was 1-0} 1/2-1/2";
    becomes(&file, &[], &format!("[PlyCount \"16\"]\n[Result \"1/2-1/2\"]\n{FIVEFOLD} {{five}} {tail}"));
    becomes("1. e4 e5 2. Kd4 Kd5 1-0", &[], "1. e4 e5 {after the end: 2. Kd4 Kd5} 1-0");
}

#[test]
fn each_kind_of_annotation_can_be_left_out() {
    let file = "[Event \"a\"]\n\n{Go} 1. e4! {[%clk 0:03:00]} e5 $2 {Dull [%clk 0:02:59] [%eval 0.2]}\n(1... c5 {Sharp} ±)\n2. Nf3 ; so\nNc6 *\n";
    let stripped = |list| fix(file, &["--strip", list]).1.strip_prefix("[Event \"a\"]\n\n").unwrap().to_owned();
    assert_eq!(stripped("comments"), "1. e4! e5 $2\n(1... c5 ±)\n2. Nf3\nNc6 *\n");
    assert_eq!(stripped("clocks"), "{Go} 1. e4! e5 $2 {Dull [%eval 0.2]}\n(1... c5 {Sharp} ±)\n2. Nf3 ; so\nNc6 *\n");
    assert_eq!(stripped("nags,clocks"), "{Go} 1. e4 e5 {Dull [%eval 0.2]}\n(1... c5 {Sharp})\n2. Nf3 ; so\nNc6 *\n");
    assert_eq!(stripped("variations,comments,nags"), "1. e4 e5\n2. Nf3\nNc6 *\n");
    assert_eq!(
        fix("1.e4{a}e5(1...c5){b}2.Nf3*", &["--strip", "comments", "--strip", "variations"]).1,
        "1.e4 e5 2.Nf3*"
    );
    assert!(fix(file, &["--strip", "tags"]).2.contains("comments, clocks, nags and variations"));
}

#[test]
fn the_export_format_loses_nothing() {
    let file = "Club round\r\n[white \"Zoë\"] [ECO \"C20\"][Annotator \"x\"]\r\n\
        {Go} 1.e2-e4!? e5 (=) 2.Sf3± {a\r\n {b} (2.Lc4 N (2.Ke3 Dh4) 2...Z0) Sc6 ♠ ; so }\r\n½:½ {Agreed}\r\n";
    let exported = "% Club round\n[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Zoë\"]\n[Black \"?\"]\n\
        [Result \"1/2-1/2\"]\n[Annotator \"x\"]\n[ECO \"C20\"]\n\n\
        {Go} 1. e4 $5 e5 (=) 2. Nf3 $16 {a {b} (2. Bc4 $146 (2. Ke3 Qh4) 2... --)\n2... Nc6 ; so }\n{Agreed} 1/2-1/2\n\n";
    assert_eq!(fix(&file.replace(" ♠", ""), &["--normalize", "--letters", "de"]), (0, exported.into(), String::new()));
    becomes(exported, &["--normalize"], exported);

    let (code, written, report) = fix("1. e4 e5 2. Ke3 {why} ? Nc6 <> *", &["--normalize"]);
    assert!(code == 1 && written.ends_with("1. e4 e5 2. Ke3 {why} ? 2... Nc6 3. <> *\n\n"), "{written}");
    assert!(report.contains("Still invalid"), "{report}");
    assert!(fix("1. e4 e5 3. Ke2 *", &["--normalize"]).2.contains("numbered anew"));
    let link = format!("https://example.org/{}", "a".repeat(100));
    assert!(fix(&format!("1. e4 {{see {link}}} *"), &["--normalize"]).1.contains(&link));
}

#[test]
fn a_house_game_is_exported_so_that_it_needs_no_file() {
    let flags = ["--normalize", "--games", "tests/data/games.toml"];
    let (_, written, _) = fix("[Variant \"Rook odds\"] 1. e4 *\n\n[Variant \"world-war\"] 1. a2a3 *", &flags);
    assert!(
        written.contains("[Options \"laws=fide-2009 claim_limit=0\"]")
            || written.contains("claim_limit=0 laws=fide-2009"),
        "{written}"
    );
    let games = start().post("/v1/pgn", &written).has(json!({"summary": {"valid": 2}}))["games"].take();
    says(&games[0]["replay"]["position"], "/1NBQKBNR b");
    says(&games[1]["replay"]["position"], "/I7/1IIIIIII/");
}

#[test]
fn invalid_games_can_be_left_out_and_titles_stay() {
    let file = "Round 1\n\n[White \"A\"]\n1. e5 1-0\n\nBoard 2\n\n[White \"B\"]\n1. e4 *\n\n[White \"C\"]\n1. e4 ) *\n";
    let report = becomes(file, &["--drop-invalid"], "Round 1\n\nBoard 2\n\n[White \"B\"]\n1. e4 *\n\n");
    assert!(
        report.starts_with("-:3: A - ?: The game is left out. Illegal move 1. e5") && report.lines().count() == 2,
        "{report}"
    );
}

#[test]
fn the_route_gives_the_file_its_changes_and_its_faults() {
    let server = start();
    let file = format!("\u{feff}[White \"A\"]\n1. e4 *\n\n[White \"B\"]\n{MATE} 1-0\n\n[White \"C\"]\n1. e5 *\n");
    let change = json!({"game": 1, "line": 5, "kind": "result", "before": "1-0", "after": "0-1"});
    let summary = json!({"games": 3, "valid": 2, "invalid": 1, "dropped": 0, "changed": 1});
    let wanted = json!({"pgn": fix(&file, &[]).1, "encoding": "UTF-8", "changes": [change], "faults": [{"game": 2, "line": 7}], "summary": summary});
    server.post("/v1/pgn/fix", &file).has(wanted);
    says(&server.post("/v1/pgn/fix?lang=zh", &file).ok()["changes"][0]["message"], "已改为 0-1");
    let flags = ["--normalize", "--drop-invalid", "--strip", "comments,nags"];
    let query = "normalize=true&drop_invalid=true&strip=comments,nags&format=text";
    assert_eq!(server.post(&format!("/v1/pgn/fix?{query}"), &file).text, fix(&file, &flags).1);
    server.post("/v1/pgn/fix?strip=tags", &file).refused(400, "invalid-request", "strip", "comments, clocks");
    server
        .send("POST", "/v1/pgn/fix?encoding=latin1", &[], *b"{\xe9} 1. e4 *")
        .has(json!({"pgn": "{é} 1. e4 *", "encoding": "windows-1252"}));
    start_with(&["--max-entries", "2"]).post("/v1/pgn/fix", &file).refused(413, "too-large", "body", "--max-entries");
    start_with(&["--max-answer-bytes", "50"]).post("/v1/pgn/fix", &file).refused(
        413,
        "too-large",
        "body",
        "--max-answer-bytes",
    );
}
