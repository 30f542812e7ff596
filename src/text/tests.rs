//! Tests of the Fluent files, and of how messages are filled and laid out.

use std::collections::{BTreeMap, BTreeSet};

use super::lang::Lang;
use super::localizer::{COMMON_FILES, Files, Localizer};
use super::message::{Message, Value};
use super::quoting::echo;
use crate::game::Variant;

/// The text of each message and attribute of a file.
fn entries(file: &str) -> BTreeMap<String, String> {
    let (mut entries, mut id, mut key) = (BTreeMap::<_, String>::new(), "", String::new());
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let starts_entry = !line.starts_with([' ', '}']) || line.trim_start().starts_with('.');
        let Some((name, text)) = line.split_once(" =").filter(|_| starts_entry) else {
            entries.get_mut(&key).unwrap().push_str(line);
            continue;
        };
        id = if name.starts_with(' ') { id } else { name };
        key = if id == name { id.into() } else { [id, name.trim()].concat() };
        assert!(entries.insert(key.clone(), text.into()).is_none(), "{key} is there twice");
    }
    entries
}

/// The arguments that are shown. One that only chooses a plural is not needed in every language.
fn arguments(text: &str) -> BTreeSet<&str> {
    let name = |rest| str::split(rest, |c: char| !c.is_ascii_alphabetic() && c != '_').next().unwrap();
    text.split('$').skip(1).filter(|rest| !rest[name(rest).len()..].starts_with(" ->")).map(name).collect()
}

#[test]
fn every_key_is_in_every_language_with_the_same_arguments() {
    let is_chinese = |c: char| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    let of_games = Variant::all().iter().flat_map(|variant| variant.spec.wording.files);
    for files in of_games.chain([&COMMON_FILES]) {
        let [english, chinese] = Files::map(*files, entries);
        assert_eq!(english.keys().collect::<Vec<_>>(), chinese.keys().collect::<Vec<_>>());
        for ((key, english), chinese) in english.iter().zip(chinese.values()) {
            assert_eq!(arguments(english), arguments(chinese), "{key}");
            let has_words = english.split(['{', '}']).step_by(2).any(|text| text.contains(char::is_alphabetic));
            assert!((chinese.contains(is_chinese) || !has_words) && !english.contains(is_chinese), "{key}");
        }
    }
}

#[test]
fn a_count_chooses_its_plural() {
    let say = |count: u32| Localizer::common(Lang::En).format(&Message::new("no-capture-limit").with("count", count));
    assert_eq!(say(1), "Draw: 1 ply has been played without a capture.");
    assert_eq!(say(1_000_000), "Draw: 1000000 plies have been played without a capture.");
}

#[test]
fn a_long_list_is_cut_short() {
    let list = |lang, items: &'static str| {
        let names = Value::Any(items.split(' ').map(Value::from).collect());
        Localizer::common(lang).format(&Message::new("legal").with("notation", names))
    };
    assert_eq!(list(Lang::Zh, "a b c"), "合法: a、b 或 c");
    assert_eq!(list(Lang::En, "a b c d e f g"), "Legal: a, b, c, d, e or 2 more");
}

#[test]
fn chinese_wraps_at_78_columns_though_it_has_no_spaces() {
    let wrapped = Lang::Zh.wrap(&"将军".repeat(30), "  ");
    assert_eq!(wrapped.lines().map(|line| line.trim().chars().count()).collect::<Vec<_>>(), [38, 22]);
}

#[test]
fn an_echo_is_80_characters_at_most_and_cannot_drive_a_terminal() {
    assert_eq!(echo(&"é".repeat(80)), "é".repeat(80));
    assert_eq!(echo(&"é".repeat(81)), "é".repeat(79) + "…");
    assert_eq!(echo("a\u{1b}[2J\nb"), "a\u{fffd}[2J\u{fffd}b");
}
