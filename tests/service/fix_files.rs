//! `fix` keeps a file's bytes, and never leaves half of one.

use std::fs;

use crate::harness::*;

const FAULTY: &str = "[White \"Карпов\"]\r\n\r\n{Ход} 1. Nxf3 {конём} *\r\n\r\n";
const FIXED: &str = "[White \"Карпов\"]\r\n\r\n{Ход} 1. Nf3 {was Nxf3} {конём} *\r\n\r\n";

fn fix_bytes(file: &[u8], flags: &[&str]) -> Vec<u8> {
    finish_in_bytes(binary().args(["fix", "-"]).args(flags), file).1
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn a_file_keeps_its_encoding_over_many_portions() {
    let encoders: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
        |text| encoding_rs::WINDOWS_1251.encode(text).0.into(),
        |text| encoding_rs::GB18030.encode(text).0.into(),
    ];
    let ascii = "[White \"A\"]\n1. e4 *\n\n".repeat(20_000);
    for encode in encoders {
        let [faulty, fixed] = [FAULTY, FIXED].map(|game| encode(&format!("{ascii}{}", game.repeat(9_000))));
        assert!(fix_bytes(&faulty, &[]) == fixed);
        assert!(fix_bytes(&fixed, &[]) == fixed);
    }
    assert_eq!(fix_bytes(&utf16("Nxf3 *", u16::to_le_bytes), &[]), utf16("Nf3 {was Nxf3} *", u16::to_le_bytes));
    assert!(
        String::from_utf8(fix_bytes(&encoders[4](FAULTY), &["--normalize", "--encoding", "cp1251"]))
            .unwrap()
            .contains("Карпов")
    );
}

#[test]
fn bytes_that_are_no_text_stay_as_they_are() {
    let [faulty, fixed] = ["Nxf3", "Nf3 {was Nxf3}"]
        .map(|word| [b"[Round \"1\"]\n1. {\xe9}", word.as_bytes(), b" {\xff\xe2\x82} *\n\x1a\0\0"].concat());
    assert_eq!(fix_bytes(&faulty, &["--encoding", "utf-8"]), fixed);
    let unfinished = b"1. e4 * ; \xe2\x82";
    assert_eq!(fix_bytes(unfinished, &["--encoding", "utf-8"]), unfinished);
    let report = finish(binary().args(["fix", "-", "--encoding", "utf-8", "--normalize"]), &faulty).2;
    assert!(report.contains("Some bytes are no text"), "{report}");
}

#[test]
fn files_are_joined_unless_their_encodings_differ() {
    let [first, second] = ["first.pgn", "second.pgn"].map(|name| scratch_file(name, "[White \"Zoë\"]\n1. e4 * ; end"));
    let (code, written, _) = run(&["fix", &first, &second], b"");
    assert!(code == 0 && run(&["audit", "-"], written.as_bytes()).1.contains("2 games: 2 valid"), "{written}");
    let other = scratch_file("third.pgn", utf16("1. e4 *", u16::to_le_bytes));
    let (code, _, errors) = run(&["fix", &first, &other], b"");
    assert!(code == 2 && errors.contains("third.pgn is in another encoding"), "{errors}");
    assert_eq!(run(&["fix", &first, &other, "--normalize"], b"").0, 0);
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    let folder = format!("{}/in-place", env!("CARGO_TARGET_TMPDIR"));
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    let (path, empty) = (scratch_file("in-place/round.pgn", FAULTY), scratch_file("empty.pgn", ""));
    let is_alone_with =
        |text: &str| fs::read_to_string(&path).unwrap() == text && fs::read_dir(&folder).unwrap().count() == 1;

    let (code, _, errors) = run(&["fix", &path, &empty, "-o", &path], b"");
    assert!(code == 2 && errors.contains("no game was found") && is_alone_with(FAULTY), "{errors}");
    let (code, _, errors) = run(&["fix", &path, "-o", &format!("{folder}/none/round.pgn")], b"");
    assert!(code == 2 && errors.contains("cannot write") && errors.lines().count() == 1, "{errors}");
    let (code, written, _) = run(&["fix", &path, "-o", &path], b"");
    assert!(code == 0 && written.is_empty() && is_alone_with(FIXED));
}

#[test]
fn a_kill_leaves_the_old_file() {
    use std::io::Write;
    let path = scratch_file("killed.pgn", FAULTY);
    let piped = std::process::Stdio::piped;
    let mut command = binary().args(["fix", "-", "-o", &path]).stdin(piped()).spawn().unwrap();
    // This is more than a pipe holds, so most of it has been read and written by the time that it is all taken.
    command.stdin.as_ref().unwrap().write_all("[White \"A\"]\n1. e4 *\n\n".repeat(200_000).as_bytes()).unwrap();
    command.kill().unwrap();
    command.wait().unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), FAULTY);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let path = scratch_file("private.pgn", FAULTY);
    let link = format!("{path}.link");
    let _ = fs::remove_file(&link);
    symlink(&path, &link).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    assert_eq!(run(&["fix", &link, "-o", &link], b"").0, 0);
    assert!(fs::read_to_string(&path).unwrap() == FIXED && fs::symlink_metadata(&link).unwrap().is_symlink());
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let (code, _, errors) = run(&["fix", "-", "-o", "/dev/full"], b"1. e4 *");
    assert!(code == 2 && errors.contains("cannot write /dev/full"), "{errors}");
}

#[test]
fn a_game_that_is_too_long_to_keep_passes_through() {
    let file = format!("1. e4+ {{{}}} *\n\n[White \"B\"]\n1. e4+ *", "so it goes\n".repeat(1_600_000));
    let (code, written, report) = fix(&file, &[]);
    assert!(code == 1 && report.contains("up to which its annotations can be kept"), "{report}");
    assert!(written == file.replace("\n1. e4+ *", "\n1. e4 {was e4+} *"));
}

#[test]
fn a_compressed_file_is_never_rewritten() {
    let packed = crate::compression::gzip("1. e4 e5 *\n");
    let path = scratch_file("packed.pgn.gz", "");
    for flags in [&["--normalize"][..], &["--drop-invalid"], &[]] {
        fs::write(&path, &packed).unwrap();
        let (code, _, report) = run(&[&["fix", &path, "-o", &path], flags].concat(), b"");
        assert!(code == if flags.is_empty() { 1 } else { 2 } && report.contains("compressed"), "{flags:?}: {report}");
        assert_eq!(fs::read(&path).unwrap(), packed, "{flags:?}");
    }
}

#[test]
fn games_that_come_to_stand_side_by_side_stay_apart() {
    let count = |file: &str| run(&["audit", "-"], file.as_bytes()).1;
    let untagged = scratch_file("untagged.pgn", "\u{feff}1. f3 e5 2. g4 Qh4# 0-1\n");
    for open in ["[White \"X\"]\n[Black \"Y\"]\n\n", "[Event \"A\"]\n\n1. e4 e5\n\n"] {
        let file = format!("{open}[White \"D\"]\n\n1. Ke3 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n");
        let kept = run(&["fix", "-", "--drop-invalid"], file.as_bytes()).1;
        let joined = run(&["fix", &scratch_file("open.pgn", open), &untagged], b"").1;
        for written in [kept, joined] {
            assert!(count(&written).contains("2 games: 2 valid") && !written.contains('\u{feff}'), "{written}");
        }
    }
}

#[test]
fn a_guess_at_the_encoding_is_reported_where_it_is_made_lasting() {
    let file = b"[White \"M\xfcller\"]\n\n1. e4 *\n";
    let report = |flags: &[&str]| finish_in_bytes(binary().args(["fix", "-"]).args(flags), file).2;
    assert!(report(&["--normalize"]).contains("which is a guess"));
    assert_eq!([report(&[]), report(&["--normalize", "--encoding", "latin1"])], ["", ""]);
}

#[test]
fn the_export_format_never_erases_what_shows_a_slip() {
    for (game, letters) in [("1. e4 e5 2. Nf3 3. Bb5 a6 *\n", "en"), ("1. e4 e5 2. Nf3 Nc6 *\n", "de")] {
        assert_eq!(run(&["fix", "-", "--normalize", "--letters", letters], game.as_bytes()).1, game);
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_fix_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let entries = || fs::read_dir(folder.path()).unwrap().count();
    let mut command = binary();
    command.args(["fix", "-", "-o"]).arg(folder.path().join("out.pgn")).stdin(std::process::Stdio::piped());
    let mut child = command.spawn().unwrap();
    // More than a pipe holds, so that it has begun to read by the time that this is written.
    let mut input = child.stdin.take().unwrap();
    std::io::Write::write_all(&mut input, "1. e4 *\n\n".repeat(100_000).as_bytes()).unwrap();
    assert_eq!(entries(), 1);
    std::process::Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().unwrap();
    assert_eq!((child.wait().unwrap().success(), entries()), (false, 0));
}
