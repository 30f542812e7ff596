//! A games file as people save it, and with each fault that it can have.

use crate::harness::*;

/// The exit code, the output and the errors of a command that needs the game `club`, with the file's name left out.
fn with_file(name: &str, bytes: impl AsRef<[u8]>) -> (i32, String, String) {
    let path = scratch_file(name, bytes);
    let (code, printed, errors) = run(&["perft", "--games", &path, "--variant", "club", "--depth", "1"], b"");
    (code, printed, errors.replace(&path, ""))
}

#[test]
fn each_fault_gives_one_line_with_its_number() {
    let club = |rest: &str| format!("# Ours\n[club]\nbase = \"chess\"\n{rest}\n");
    let too_many: String = (0..101).map(|number| format!("[g{number}]\nbase = \"chess\"\n")).collect();
    let faults = [
        (club("position = \"8/8/8/8/8/8/8/8 w\""), 4, "King"),
        (club("position = \"7k/5Q2/6K1/8/8/8/8/8 b\""), 4, "over before its first move"),
        (club("position = \"rk5r/8/8/8/8/8/8/RK5R w KQkq\""), 4, "cannot be the start"),
        (club("position = [1]"), 4, "must be a string or a number"),
        (club("[club.options]\nrepetition = 3\ntimeout = \"never\""), 6, "\"never\""),
        (club("options = { repitition = 3 }"), 4, "The nearest is \"repetition\""),
        (club("options = { repetition = -1 }"), 4, "\"-1\""),
        (club("options = { repetition = true }"), 4, "must be a string or a number"),
        (club("options = \"repetition=3\""), 4, "must be a table"),
        (club("repetition = 3"), 4, "write options = { repetition"),
        (club("pieces = \"Amazon\""), 4, "cannot have new pieces or new rules of movement"),
        (club("name = \"Fischer Random\""), 4, "names the game chess960 already"),
        (club("name = \"a\\u001b[2Jb\""), 4, "one line"),
        (club("name = “Ours”"), 4, "straight quotes"),
        (club("base = \"chess\""), 4, "duplicate key"),
        (club("[c-l-u-b]\nbase = \"chess\""), 4, "names the game club already"),
        (club("[other]\nbase = \"club\""), 5, "Unknown base game \"club\""),
        (club("[other]\nbsae = \"chess\""), 5, "The nearest is \"base\""),
        (club("[world-wra]\nposition = \"startpos\""), 4, "The nearest is \"world-war\""),
        (club("[World-War]"), 4, "write under [world-war]"),
        (club("[\"my/game\"]\nbase = \"chess\""), 4, "cannot be an id"),
        (club("[batch]\nbase = \"chess\""), 4, "another meaning"),
        (club("[[more]]\nbase = \"chess\""), 4, "its id in brackets"),
        (club("[mwchess]\nposition = \"startpos\""), 5, "choose a new id"),
        (club("[mwchess]\nname = \"Ours\""), 5, "is built in"),
        ("position = \"startpos\"".into(), 1, "its id in brackets"),
        (too_many, 201, "100 games at most"),
        ("#".repeat(3 << 20), 1, "1048576 bytes at most"),
    ];
    for (file, line, words) in faults {
        let (code, printed, errors) = with_file("faulty.toml", &file);
        let is_right = errors.starts_with(&format!("error: :{line}: ")) && errors.contains(words);
        assert!(is_right && errors.lines().count() == 1, "{file:.200}\n{errors}");
        assert_eq!((code, printed.as_str()), (2, ""));
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "[club]\nbase = \"chess\"\nname = \"Café\"\nposition = \"k7/8/8/8/8/8/8/KR6 w\"\n";
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved = [clean.into(), format!("\u{feff}{clean}").into(), clean.replace('\n', "\r\n").into(), utf16];
    for bytes in saved {
        assert_eq!(with_file("saved.toml", bytes), (0, "15\n".into(), String::new()));
    }
    let latin1: Vec<u8> = clean.chars().map(|c| c as u8).collect();
    assert_eq!(with_file("saved.toml", latin1).2, "error: :3: This line is not UTF-8. Save the file as UTF-8.\n");
}

#[test]
fn the_service_does_not_start_with_a_faulty_or_missing_file() {
    let (code, _, errors) = run(&["--port", "0", "--games", &scratch_file("no-base.toml", "[club]")], b"");
    assert!(code == 2 && errors.contains("no-base.toml:1: \"club\" is no built-in game"), "{errors}");
    let (code, _, errors) = run(&["--port", "0", "--games", "nowhere.toml"], b"");
    assert!(code == 2 && errors.starts_with("error: cannot read nowhere.toml"), "{errors}");
}
