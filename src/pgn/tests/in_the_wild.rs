//! Records as sites, clubs and annotators write them.

use super::{CLEAN, report, utf16};
use crate::budget::Budget;
use crate::game::{Catalogue, Variant, WarningKind};
use crate::pgn::audit::{Audited, audit};
use crate::pgn::header::Defaults;
use crate::pgn::read::decoding::encoding_named;
use crate::pgn::read::reader::{Reader, Reading};

fn records(file: &[u8], encoding: Option<&str>) -> Vec<crate::pgn::Record> {
    let encoding = encoding.map(|label| encoding_named(label).unwrap());
    Reader::new(
        file,
        Reading {
            encoding,
            keeps: crate::pgn::read::reader::Keeps::Text,
            ..Reading::new(Catalogue::built_in().specs(), 100)
        },
    )
    .map(Result::unwrap)
    .collect()
}

fn audited(file: impl AsRef<[u8]>, variant: Option<&str>) -> Audited {
    let defaults = Defaults::new(Catalogue::built_in(), variant.and_then(Variant::find));
    audit(&records(file.as_ref(), None)[0], &defaults, Default::default(), &mut Budget::unlimited())
        .unwrap()
        .ok()
        .unwrap()
}

fn warnings(file: impl AsRef<[u8]>) -> Vec<&'static str> {
    audited(file, Some("chess")).game.warnings().iter().map(|warning| warning.kind.into()).collect()
}

#[test]
fn a_file_in_another_encoding_is_never_skipped_as_a_title() {
    for wide in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        for plain in [CLEAN, "1. e4 e5 *", "1. e4 e5 *\n"] {
            let games = report([&wide, plain.as_bytes()].concat());
            assert!(games.len() == 3 && games[2].starts_with("Line 14: This line cannot be read"), "{games:?}");
        }
        let games = report([CLEAN.as_bytes(), &wide, b"\n", CLEAN.as_bytes()].concat());
        assert!(games[2].starts_with("Line 14: This line cannot be read"), "{games:?}");
        assert!(games.len() == 5 && games[3..].iter().all(|game| game.starts_with("valid=true")), "{games:?}");
    }
    assert_eq!(report(format!("第一轮 全国象棋锦标赛\n{CLEAN}")), report(CLEAN));
}

#[test]
fn a_very_long_line_is_never_cut_inside_a_character() {
    for shift in ["", "a", "aa", "aaa"] {
        for character in ["兵", "🙂"] {
            let comment = character.repeat(400_000);
            assert_eq!(warnings(format!("1. e4 {{{shift}{comment}}} e5 *")), [""; 0], "{shift}{character}");
        }
    }
}

#[test]
fn a_binary_file_gets_one_message() {
    let noise = (0..50_000u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8);
    let games = report(b"\x1f\x8b\x08\0".iter().copied().chain(noise).collect::<Vec<_>>());
    assert!(games.len() == 1 && games[0].contains("zcat"), "{games:?}");
}

#[test]
fn a_tag_may_end_in_a_backslash_or_run_over_lines() {
    let value = |file: &[u8], encoding| records(file, encoding)[0].tags().next().unwrap().value.to_owned();
    assert_eq!(value(br#"[Source "D:\db\"] [White "Li"] *"#, None), r"D:\db\");
    assert_eq!(value(br#"[Source "say \"]\" twice"] *"#, None), r#"say "]" twice"#);
    assert_eq!(value(b"[Event \"Club \r\n  evening\"]\n*", None), "Club evening");
    assert_eq!(value(b"[White \"\xb3\\\xa5\\\"]\n*", Some("latin1")), "³\\¥\\");
    assert_eq!(value(b"[White \"\xb3\\\xa5\\\"]\n*", Some("big5")), "許功");
    assert_eq!(value(b"[White \"\xd5\xc5\xce\xb0\"]\n*", Some("gbk")), "张伟");
}

#[test]
fn pairings_with_tags_alone_are_one_game_each() {
    let pairing = |n| format!("[Round \"1\"]\n[White \"W{n}\"]\n[Black \"B{n}\"]\n[Result \"+:-\"]\n");
    for gap in ["\n", ""] {
        let games = report(format!("[Event \"Open\"]\n{}", (1..=3).map(pairing).collect::<Vec<_>>().join(gap)));
        assert_eq!(games.len(), 3, "{games:?}");
        for (game, n) in games.iter().zip(1..) {
            assert!(
                game.contains("(\"forfeit\", \"1-0\")") && game.contains(&format!("White=W{n}\", \"Black=B{n}")),
                "{game}"
            );
        }
    }
    let slip = report("[White \"A\"]\n[Black \"B\"]\n[Black \"C\"]\n\n1. e4 *");
    assert!(slip.last().unwrap().contains("already given"), "{slip:?}");
}

#[test]
fn a_piece_in_brackets_is_a_choice_and_no_variation() {
    for choice in ["a7a8(B)", "a7a8 (B)"] {
        let game = audited(format!("[FEN \"8/I7/8/7f/8/8/8/4F3 w\"]\n1. {choice} *"), Some("world-war")).game;
        assert!(game.position().starts_with("B7/"), "{choice}");
    }
    let game = audited("1. e4 a6 2. e5 d5 3. exd6(e.p.) e.p. a5 4. dxc7 a4 5. cxb8(N) *", None).game;
    assert!(game.position().starts_with("rNbqkbnr/"));
}

#[test]
fn lost_moves_get_a_warning() {
    assert_eq!(warnings("[PlyCount \"10\"]\n1. e4 e5 *"), ["ply-count"]);
    for moves in ["1. e4 e5 4. d4", "1. e4 e5 2... d4", "1. e4 2. d5", "2. e4"] {
        assert_eq!(warnings(format!("{moves} *")), ["move-number"], "{moves}");
    }
    for moves in ["1. e4 1... e5 2. d4", "1 e4 e5 2 d4 3. *", "1. e4 1. ... e5", "1. e4 (1. d4 d5 2. c4) 1. e5"] {
        assert_eq!(warnings(format!("[PlyCount \"?\"]\n{}", moves.replace(" 3. *", ""))), [""; 0], "{moves}");
    }
    assert_eq!(warnings("[FEN \"4k3/7p/8/8/8/8/P7/4K3 b\"]\n23... h5 24. a4 *"), [""; 0]);
}

#[test]
fn each_other_warning_has_its_cause() {
    assert_eq!(warnings(b"[White \"Zo\xeb\"]\n1. e4 *"), ["not-utf8"]);
    assert_eq!(warnings(b"1. e4 *\n\n[White \"Zo\xeb\"]\n1. e4 *"), [""; 0]);
    assert_eq!(warnings("1. e4 e5 2. Kd5 1-0"), ["board-reset"]);
    assert_eq!(warnings("1. e4 e5 2. e1d4 a6 1-0"), [""; 0]);
    assert_eq!(audited("1. e4 e5 *", None).game.warnings()[0].kind, WarningKind::AssumedVariant);
    assert!(audited("1. e4 e5 2. Bc4 Nf6 *", None).game.warnings().is_empty());
}

#[test]
fn a_termination_in_words_is_the_ending() {
    let ended = |termination: &str, result: &str| {
        let tags =
            format!("[White \"Al on time\"]\n[Black \"Bo\"]\n[Termination \"{termination}\"]\n[Result \"{result}\"]");
        let Audited { game, verdict, .. } = audited(format!("{tags}\n1. e4 {result}"), Some("mwchess"));
        (game.outcome().map_or("", |outcome| outcome.reason.id()), verdict.is_valid())
    };
    for (termination, result, reason) in [
        ("Bo won on time", "0-1", "timeout"),
        ("won by resignation", "1-0", "resignation"),
        ("Al on time won by resignation", "1-0", "resignation"),
        ("White resigned", "*", "resignation"),
        ("Game drawn by agreement", "1/2-1/2", "agreement"),
        ("Bo won - game abandoned", "0-1", "forfeit"),
        ("Bo won by checkmate", "0-1", ""),
        ("Abandoned", "*", ""),
        ("abandoned", "0-0", "double-forfeit"),
        ("time forfeit", "0-0", "double-forfeit"),
        ("", "-:-", "double-forfeit"),
        ("", "-:+", "forfeit"),
        ("adjudication", "1/2-1/2", "adjudication"),
        ("illegal move", "1-0", "illegal-move"),
        ("Rules infraction", "1-0", "forfeit"),
    ] {
        assert_eq!(ended(termination, result), (reason, true), "{termination} {result}");
    }
    assert_eq!(ended("Bo won on time", "1-0"), ("timeout", false));
    assert_eq!(ended("Game drawn by agreement", "1-0"), ("agreement", false));
}

#[test]
fn comments_belong_to_the_move_before_them() {
    let record = records(b"{x} 1. e4 {a\nb} {c} (1. d4 {no}) e5 2. d4 ; d {e}\n* {f}", None).remove(0);
    assert_eq!(record.comments(), [Some("a b c".into()), None, Some("d (e) f".into())]);
}

#[test]
fn a_comment_has_swallowed_moves_only_if_the_numbers_say_so() {
    for moves in ["1. e4 {or d4 {sic} e5 *", "1. e4 {2. d4 is next {sic} e5 *", "1. e4 {not 1. d4 d5 2. c4 {sic} e5 *"]
    {
        assert!(report(moves)[0].starts_with("valid=true plies=2"), "{moves}");
    }
    for moves in ["1. e4 {oops 1... a6 2. a3 {x} e5 *", "1. e4 e5 {oops 2. a3 a6 {x} d4 *"] {
        assert!(report(moves)[0].contains("holds moves"), "{moves}");
    }
}

#[test]
fn a_game_without_tags_may_name_its_pieces_in_chinese() {
    assert!(report("1. 兵b4 兵a6 2. 车c3 *")[0].starts_with("valid=true plies=3"));
}
