//! Files as people save them, and files that are broken.

mod in_the_wild;

use super::audit::{Audited, Extras, audit};
use super::header::Defaults;
use super::read::reader::{Reader, Reading};
use super::read::record::Record;
use crate::budget::Budget;
use crate::game::{Catalogue, Variant};
use crate::text::Lang;

const CLEAN: &str = "[Event \"Open\"]\n[White \"Zoë\"]\n[Variant \"mwchess\"]\n[Result \"1/2-1/2\"]\n[Ending \"agreement\"]\n\n\
    1. e4 e5 2. c2-d3 d5 1/2-1/2\n\n\
    [Event \"Open\"]\n[Variant \"world-war\"]\n[Result \"*\"]\n\n1. a1>c3 b8-a6 *\n";

/// Each game on one line: its tags, and its verdict or its error.
fn report(file: impl AsRef<[u8]>) -> Vec<String> {
    let defaults = Defaults::new(Catalogue::built_in(), Variant::find("mwchess"));
    let describe =
        |record: Record| match audit(&record, &defaults, Extras::default(), &mut Budget::unlimited()).unwrap() {
            Err(error) => error.text(Lang::En),
            Ok(Audited { game, verdict, .. }) => {
                let tags: Vec<_> =
                    record.tags().map(|tag| format!("{}={}", tag.name, tag.value.replace('½', "1/2"))).collect();
                let reason = game.outcome().map(|outcome| (outcome.reason.id(), outcome.result.id()));
                format!("valid={} plies={} {:?} {reason:?} {tags:?}", verdict.is_valid(), verdict.plies, verdict.check)
            }
        };
    Reader::new(file.as_ref(), Reading::new(Catalogue::built_in().specs(), 100))
        .map(Result::unwrap)
        .map(describe)
        .collect()
}

#[test]
fn the_clean_file_has_two_valid_games() {
    let games = report(CLEAN);
    assert_eq!(games.len(), 2);
    assert!(games[0].starts_with("valid=true plies=4 Some(Confirmed) Some((\"agreement\"") && games[0].contains("Zoë"));
    assert!(games[1].starts_with("valid=true plies=2 None None"));
}

fn utf16(to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{CLEAN}").encode_utf16().flat_map(to_bytes).collect()
}

macro_rules! same_as_clean {
    ($($name:ident: $file:expr,)*) => {$(
        #[test]
        fn $name() {
            let file = $file;
            assert_ne!(AsRef::<[u8]>::as_ref(&file), CLEAN.as_bytes());
            assert_eq!(report(file), report(CLEAN));
        }
    )*};
}

same_as_clean! {
    windows_line_ends: CLEAN.replace('\n', "\r\n"),
    old_mac_line_ends: CLEAN.replace('\n', "\r"),
    no_line_ends: CLEAN.replace('\n', " "),
    no_final_line_end: CLEAN.trim_end(),
    utf8_byte_order_mark: format!("\u{feff}{CLEAN}"),
    byte_order_mark_of_an_appended_file: CLEAN.replace("[Event", "\u{feff}[Event"),
    utf16_little_endian: utf16(u16::to_le_bytes),
    utf16_big_endian: utf16(u16::to_be_bytes),
    latin1_names: CLEAN.chars().map(|c| c as u8).collect::<Vec<_>>(),
    blank_lines_missing: CLEAN.replace("\n\n", "\n"),
    blank_lines_doubled: CLEAN.replace('\n', "\n\n"),
    indented_tags: CLEAN.replace('[', " \t["),
    spaces_inside_tags: CLEAN.replace('[', "[ ").replace(']', " ]"),
    tag_names_in_another_case: CLEAN.replace("Variant", "VARIANT").replace("Result", "result").replace("Ending", "ending"),
    curly_quotes: CLEAN.replace(" \"", " “").replace("\"]", "”]"),
    no_break_spaces: CLEAN.replace(". ", ".\u{a0}"),
    a_title_above_the_first_game: format!("Club evening (round 1), group B2: Zoë - Li 1-0\n1. Runde\n=====\n\n{CLEAN}"),
    a_title_between_games: CLEAN.replace("1/2\n\n", "1/2\n\nBoard 2\n"),
    a_title_that_names_a_square: CLEAN.replace("1/2\n\n", "1/2\n\nRound 2, table a1\n\n"),
    a_row_of_stars_between_games: CLEAN.replace("1/2\n\n", "1/2\n* * *\n"),
    a_comment_above_the_first_game: format!("{{Exported on Friday}}\n; 1. e4 1-0\n{CLEAN}"),
    percent_lines: format!("% 1. d4\n{}", CLEAN.replace("2. c2", "\n% a4 {\n2. c2")),
    move_numbers_without_spaces: CLEAN.replace(". ", "."),
    move_numbers_left_out: CLEAN.replace("1. ", "").replace("2. ", ""),
    move_numbers_for_black: CLEAN.replace("e5", "1... e5").replace("d5", "2…d5"),
    half_signs: CLEAN.replace("1/2", "½"),
    an_en_dash_in_the_result: CLEAN.replace("d5 1/2-1/2", "d5 1/2–1/2"),
    clock_comments: CLEAN.replace("e4", "e4{[%clk 0:05:00]}").replace("e5", "e5 {\n[%clk 0:04:58]\n} ; d4\n"),
    nested_variations: CLEAN.replace("e5", "e5 (1... d5 (1... a5 {)} 1-0) 2. zz)"),
    deeply_nested_variations: CLEAN.replace("e5", &format!("e5 {}{}", "(".repeat(200_000), ")".repeat(200_000))),
    annotations: CLEAN.replace("e4", "e4!? $14").replace("e5", "e5$2 +- ="),
    a_line_longer_than_the_buffer: CLEAN.replace("e5", &format!("{{{}}} e5", "long ".repeat(500_000))),
    annotators_letters: CLEAN.replace("e4", "e4 N TN RR D (D) (N)").replace("e5", "e5(D)"),
    informant_signs: CLEAN.replace("e4", "e4± Δ ⌓ □ ⊕ ⟳ +/- ² µ").replace("e5", "e5+- ⩲"),
    a_star_on_the_last_move: CLEAN.replace("a6 *", "a6*"),
    a_result_on_the_last_move: CLEAN.replace("d5 1/2", "d51/2"),
    a_tag_over_two_lines: CLEAN.replace("[Variant \"mw", "[Variant\n\"mw").replace("\"agreement\"]", "\"agreement\"\n]"),
    a_brace_inside_a_comment: CLEAN.replace("e4", "e4 {or d4 {sic}").replace("d5", "d5 {or 2... a6 3. a3 {sic}"),
    a_dos_end_of_file: format!("{CLEAN}\u{1a}"),
}

/// The first game is spoiled, with this in its message, and the second is as it was.
macro_rules! spoils_one_game {
    ($($name:ident: $old:literal => $new:expr, $message:literal;)*) => {$(
        #[test]
        fn $name() {
            let games = report(CLEAN.replacen($old, $new, 1));
            assert!(games[0].contains($message), "{games:?}");
            assert_eq!(games[1..], report(CLEAN)[1..]);
        }
    )*};
}

spoils_one_game! {
    an_unclosed_comment: "e5" => "{oops e5", "Line 7: The comment that opens here with \"{\" is never closed";
    a_comment_that_swallows_moves: "e5 2. c2-d3" => "{oops e5 2. c2-d3 {fine}", "Line 7: The comment that opens here holds moves";
    an_unclosed_variation: "e5" => "(e5", "Line 7: The variation";
    a_comment_that_swallows_one_move: "e5" => "{oops e5 {fine}", "holds moves";
    a_percent_sign_after_column_one: "2. c2" => "\n % 2. c2", "valid=false plies=2";
    a_word_that_could_be_a_move_is_no_mark: "e5" => "e5 D4", "valid=false plies=3";
    a_figurine_is_no_mark: "e5" => "e5 ♘", "valid=false plies=2";
    a_stray_parenthesis: "e5" => "e5)", "Line 7: This \")\" closes no variation";
    a_stray_brace: "e5" => "e5 }", "Line 7: This \"}\" closes no comment";
    moves_after_the_result: "d5 1/2-1/2" => "1/2-1/2\nd5", "Line 8: \"d5\" comes after the game's result";
    castling_after_the_result: "d5 1/2-1/2" => "d5 1/2-1/2\n\n3. O-O", "Line 9: \"3. O-O\" comes after";
    capitals_after_the_result: "d5 1/2-1/2" => "d5 1/2-1/2 A3 H3", "\"A3 H3\" comes after";
    numbered_capitals_after_the_result: "d5 1/2-1/2" => "d5 1/2-1/2\n\n3. A3 H6", "\"3. A3 H6\" comes after";
    a_comment_that_swallows_castling: "e5" => "e5 {oops 2. O-O a6 {fine} 3. a3", "holds moves";
    brackets_among_the_moves: "e5" => "e5 [Diagram]", "is no tag";
    brackets_at_the_start_of_a_line_of_moves: "e5" => "e5\n[Diagram]", "Line 8: \"[Diagram] 2.";
    brackets_on_a_line_between_moves: "e5" => "e5\n[Diagram 1]\n", "Line 8: \"[Diagram 1]\" is no tag";
    a_misspelt_result_tag: "[Result" => "[Reslt", "misspelt \"Result\"";
    a_null_move_of_zeros_is_not_skipped: "e5" => "0000 0000 e5", "valid=false plies=1";
    a_numeric_move_is_not_skipped: "d5" => "d5 3. 1213", "valid=false plies=4";
    two_results: "d5 1/2-1/2" => "d5 1-0", "Line 4: The Result tag says 1/2-1/2, but the movetext ends in 1-0 on line 7";
    a_broken_tag: "\"Zoë\"]" => "Zoë", "Line 2: \"[White Zoë\" is no tag";
    a_tag_that_swallows_the_next: "\"Zoë\"]\n" => "\"Zoë\" ", "is no tag";
    a_tag_given_twice: "[Ending" => "[Result \"1-0\"][Ending", "Line 5: The tag \"Result\" was already given on line 4";
    a_misspelt_tag: "[Ending" => "[Option \"repetition=0\"][Ending", "misspelt \"Options\"";
    an_unknown_variant: "mwchess" => "shogi", "Line 3: We do not have the game \"shogi\"";
    an_unknown_option: "[Ending" => "[Options \"goal=king\"][Ending", "Line 5: Unknown mwchess option \"goal\"";
    an_option_without_a_value: "[Ending" => "[Options \"repetition\"][Ending", "is not name=value";
    a_bad_position: "[Ending" => "[FEN \"8/8 w\"][Ending", "Line 5: The FEN tag is refused";
    set_up_without_a_position: "[Ending" => "[SetUp \"1\"][Ending", "has no FEN tag";
    an_unknown_ending: "agreement" => "timeout", "Line 5: The ending \"timeout\" is not known";
    too_many_moves: "e5" => &"e5 ".repeat(98), "over the limit of 100 moves";
    a_null_move_is_not_skipped: "e5" => "--", "valid=false plies=1";
    a_word_among_the_moves_is_not_skipped: "d5" => "d5 resigns", "valid=false plies=4";
}

#[test]
fn a_game_knows_its_line_whatever_the_line_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let file = format!("Title\n\n{CLEAN}").replace('\n', end);
        let lines: Vec<_> = Reader::new(file.as_bytes(), Reading::new(Catalogue::built_in().specs(), 100))
            .map(|record| record.unwrap().line)
            .collect();
        assert_eq!(lines, [3, 11]);
    }
}

#[test]
fn games_without_tags_are_told_apart_by_their_results() {
    let games = report("1. e4 e5 1-0\n\nd4 d5 c4 *\n");
    assert!(
        games[0].starts_with("valid=true plies=2 Some(Unverified)") && games[1].starts_with("valid=true plies=3 None")
    );
}

#[test]
fn a_game_of_tags_alone_does_not_swallow_the_next() {
    for bye in ["[Event \"Bye\"]\n\n", "[Event \"Open\"]\n[White \"Li\"]\n", "[Event \"a\"]\n[White \"Li\"]\n[Bla\n"] {
        assert_eq!(report(format!("{bye}{CLEAN}"))[1..], report(CLEAN));
    }
}

#[test]
fn a_broken_first_tag_spoils_its_own_game_though_the_one_before_has_no_result() {
    let games = report("e4 e5\n[Event Open]\n[White \"Li\"]\nd4 *");
    assert!(games[0].starts_with("valid=true plies=2") && games[1].starts_with("Line 2: \"[Event Open]\" is no tag"));
}

#[test]
fn a_tag_among_the_moves_does_not_cut_a_valid_game_short() {
    assert!(report("1. e4 d5 [Diagram \"1\"] 2. e4xd5 *")[0].contains("\"Diagram\" stands among the moves"));
}

#[test]
fn a_file_that_lost_its_line_ends_does_not_pass_as_a_comment() {
    for file in ["1. e4 ; good\nd5 2. e4xd5 *".into(), format!("% exported\n{CLEAN}")] {
        let games = report(file.replace('\n', ""));
        assert!(games.len() == 1 && games[0].contains("--data-binary"), "{games:?}");
    }
}

#[test]
fn text_that_may_be_a_games_first_moves_is_not_skipped_as_a_title() {
    assert!(report("1. zz\ne4 e5 *")[0].starts_with("Line 1: \"1. zz\" may be a title or the first moves"));
}

#[test]
fn a_file_with_text_and_no_game_is_not_passed_in_silence() {
    assert!(
        report("Dear arbiter,\nsee the attachment.")[0]
            .starts_with("Line 1: \"Dear arbiter,\" is neither a tag nor a move")
    );
    assert!(report(format!("{{\n\"pgn\": {CLEAN:?}\n}}"))[0].ends_with("not inside JSON or another format."));
    assert_eq!(report(" \n"), [""; 0]);
}

#[test]
fn time_forfeit_is_a_timeout_of_the_loser_or_else_of_the_side_to_move() {
    let flagged = |result: &str| report(format!("[Termination \"Time forfeit\"]\n1. e4 {result}")).remove(0);
    assert!(flagged("0-1").contains("Some(Confirmed) Some((\"timeout\", \"0-1\"))"));
    assert!(flagged("*").contains("None Some((\"timeout\", \"1-0\"))"));
    assert!(flagged("1/2-1/2").contains("Some(Unverified) None"));
}
