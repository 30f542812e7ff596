//! FEN and move text.

use super::setup::{board, start};
use crate::game::{Game, Variant};
use crate::text::Lang;

/// The canonical text, or the first fault.
fn read(variant: &str, text: &str) -> String {
    let variant = Variant::find(variant).unwrap();
    match Game::set_up(variant, Some(text), variant.default_options()) {
        Ok(game) => game.position(),
        Err(error) => variant.spec.localizer(Lang::En).format(error.first()),
    }
}

#[test]
fn castling_rights_are_read_in_every_form_and_dropped_where_they_cannot_hold() {
    let rights = |variant, rank, letters| {
        read(variant, &format!("r3k2r/8/8/8/8/8/8/{rank} w {letters} - 0 1")).split(' ').nth(2).unwrap().to_owned()
    };
    assert_eq!(rights("chess", "R3K2R", "qkQK"), "KQkq");
    assert_eq!(rights("chess", "R3K2R", "HAha"), "KQkq");
    assert_eq!(rights("chess", "R3K1R1", "KQG"), "Q");
    assert_eq!(rights("chess", "R2K3R", "KQk"), "k");
    assert_eq!(rights("chess960", "R2K3R", "KQk"), "KQk");
    assert_eq!(rights("chess960", "RR1K1RR1", "FAh"), "FQk");
    assert_eq!(rights("chess960", "RR1K1RR1", "BC"), "B");
}

#[test]
fn the_en_passant_square_is_written_only_when_the_capture_is_legal() {
    assert!(start().after("e4").game().position().ends_with(" b KQkq - 0 1"));
    assert!(start().after("e4 a6 e5 d5").game().position().ends_with(" w KQkq d6 0 3"));
    assert_eq!(read("chess", "7k/8/8/K2pP2r/8/8/8/8 w - d6 0 2"), "7k/8/8/K2pP2r/8/8/8/8 w - - 0 2");
}

#[test]
fn unusual_material_and_large_counters_are_fine() {
    let text = "qqqqqqqk/qqqqqqqq/pppppppp/pppppppp/PPPPPPPP/PPPPPPPP/QQQQQQQQ/KQQQQQQQ w - - 140 900";
    assert_eq!(read("chess", text), text);
}

#[test]
fn positions_that_the_rules_cannot_be_applied_to_are_refused() {
    for (text, fault) in [
        ("8/8/8/8/8/8/8/K7 w KQ", "Black must have one King, and has 0."),
        ("7k/8/8/8/8/8/8/K6R w", "Black's King on h8 is in check from the Rook on h1, but it is White's turn."),
        ("P6k/8/8/8/8/8/8/K7 w", "The Pawn on a8 stands on the first or last rank, where no Pawn can."),
        ("7k/8/8/8/8/8/8/K7 w - e6", "The en passant square is e6, but no Pawn of Black's can just have passed it."),
        ("7k/4r3/8/4p3/8/8/8/K7 w - e6", "The en passant square is e6,"),
        ("7k/8/8/8/4P3/8/8/K7 w - e3", "The en passant square is e3,"),
        ("7k/8/8/4p3/8/8/8/K7 w - m6", "The en passant square is m6,"),
        ("7k/8/8/8/8/8/8/K2RR3 w DE", "Two Rooks on one side of their King have the right to castle (d1 and e1)."),
    ] {
        assert!(read("chess960", text).starts_with(fault), "{text}: {}", read("chess960", text));
    }
}

#[test]
fn promotion_and_en_passant_are_read_in_every_form() {
    let game = board("8  . . . . . . . k\n 7  . P . . . . . .\n 1  K . . . . . . .");
    for text in ["b7b8q", "b8=Q", "b8Q", "b8(Q)", "b7b8=Q", "b8=q+", "B7B8Q", "b8(Q)+"] {
        assert_eq!(game.judge(text), "b8=Q+: b7=. b8=Q check", "{text}");
    }
    for text in ["e5d6", "exd6", "ed6", "exd6 e.p.", "exd6ep", "exd6e.p.+", "e5xd6+ e.p."] {
        assert_eq!(start().after("e4 a6 e5 d5").judge(text), "exd6: d5=. d6=P e5=.", "{text}");
    }
}

#[test]
fn notation_names_the_file_then_the_rank_then_both() {
    let game = board(
        "8  . . . . . . . k
         6  Q . Q . . . . .
         4  Q . . . . . . .
         1  K . . . . . . .",
    );
    let notations = ["c6b5", "a4b5", "a6b5"].map(|text| game.judge(text).split(':').next().unwrap().to_owned());
    assert_eq!(notations, ["Qcb5", "Q4b5", "Qa6b5"]);
}

#[test]
fn a_piece_may_be_spelled_in_simplified_or_traditional_chinese() {
    let game = start().after("e4 e5 a4 a5");
    for (spellings, letter, to) in
        [("王", 'K', "e2"), ("后後", 'Q', "h5"), ("车車", 'R', "a3"), ("象相", 'B', "c4"), ("马馬", 'N', "f3")]
    {
        for spelling in spellings.chars() {
            assert!(game.judge(&format!("{spelling}{to}")).starts_with(&format!("{letter}{to}:")), "{spelling}");
        }
    }
    assert!(game.judge("炮a3").starts_with("unreadable-move"));
}
