//! Tests of the Fluent files, and of how messages are filled and laid out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::keys;
use super::lang::Lang;
use super::localizer::Localizer;
use super::message::{Message, Value};
use super::quoting::echo;
use super::wording::{COMMON_FILES, Files};
use crate::board::Color;
use crate::game::{Game, Variant};
use crate::rules::rulebook::{self, Topic};
use crate::rules::{FactValues, Spec};

/// What a message shows, in all its plural forms together.
#[derive(Default)]
struct Shown {
    text: String,
    /// An argument that only chooses a plural is left out, since not every language needs it.
    arguments: BTreeSet<&'static str>,
}

impl Shown {
    fn add_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'static str>) {
        match expression {
            Expression::Select { variants, .. } => {
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.arguments.insert(id.name);
            }
            Expression::Inline(InlineExpression::StringLiteral { value }) => self.text.push_str(value),
            Expression::Inline(InlineExpression::Placeable { expression }) => self.add_expression(expression),
            Expression::Inline(_) => {}
        }
    }
}

/// Each message, term and attribute of a Fluent file, by its key.
fn entries(file: &'static str) -> BTreeMap<String, Shown> {
    let resource = fluent_syntax::parser::parse(file).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut entries = BTreeMap::new();
    for entry in resource.body {
        let (id, value, attributes) = match entry {
            Entry::Message(message) => (message.id.name.to_owned(), message.value, message.attributes),
            Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value), term.attributes),
            _ => continue,
        };
        let attributes = attributes.into_iter().map(|it| (format!("{id}.{}", it.id.name), it.value));
        for (key, pattern) in attributes.chain(value.map(|pattern| (id.clone(), pattern))) {
            let mut shown = Shown::default();
            shown.add_pattern(&pattern);
            assert!(entries.insert(key.clone(), shown).is_none(), "{key} is there twice");
        }
    }
    entries
}

#[test]
fn every_key_is_in_every_language_with_the_same_arguments() {
    let is_chinese = |c: char| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    let of_variants = Variant::all().iter().flat_map(|variant| variant.spec.wording.files);
    for files in of_variants.chain([&COMMON_FILES]) {
        let [english, chinese] = Files::map(*files, entries);
        assert_eq!(english.keys().collect::<Vec<_>>(), chinese.keys().collect::<Vec<_>>());
        for ((key, english), chinese) in english.iter().zip(chinese.values()) {
            assert_eq!(english.arguments, chinese.arguments, "{key}");
            let has_words = english.text.contains(char::is_alphabetic);
            assert!(chinese.text.contains(is_chinese) || !has_words, "{key} is not translated");
            assert!(!english.text.contains(is_chinese), "{key} has Chinese in its English");
        }
    }
}

/// The keys that a variant has words for in one language.
fn known_keys(spec: &Spec, lang: Lang) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for files in [&COMMON_FILES].into_iter().chain(spec.wording.files) {
        let added = entries(files[lang as usize]);
        // A message in a later file replaces the earlier one whole, with all its attributes.
        let id = |key: &str| key.split('.').next().unwrap().to_owned();
        let replaced: BTreeSet<_> = added.keys().map(|key| id(key)).collect();
        keys.retain(|key: &String| !replaced.contains(&id(key)));
        keys.extend(added.into_keys());
    }
    keys
}

/// A constant shows that a key has words in the shared files. A variant could still lose it, by leaving out the
/// search's file, or by replacing a message without all its attributes.
#[test]
fn every_key_that_has_a_constant_has_words_in_every_variant() {
    let shared = [COMMON_FILES[0], include_str!("../search/en.ftl")];
    let constants: Vec<_> = shared.into_iter().flat_map(|file| entries(file).into_keys()).collect();
    for variant in Variant::all() {
        assert_has_words(variant, &constants);
    }
}

/// A search's proofs have no constant in `keys` and are in no list, so look for each `Reason("..")` in its folder.
#[test]
fn every_proof_of_a_search_has_words() {
    let mut checked = 0;
    for variant in Variant::all() {
        let own = format!("src/variants/{}/prospects", variant.id().replace('-', "_").trim_end_matches("960"));
        let folders = ["src/search", &own].map(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        let files = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
        for source in files.filter(|path| path.is_file()).map(|path| fs::read_to_string(path).unwrap()) {
            let keys = source.split("Reason(\"").skip(1).map(|rest| rest.split('"').next().unwrap().to_owned());
            let keys: Vec<_> = keys.collect();
            assert_has_words(variant, &keys);
            checked += keys.len();
        }
    }
    assert!(checked >= 20, "only {checked} proofs were found");
}

/// Asking for a key that has no words panics, so none may be missing.
fn assert_has_words(variant: &Variant, keys: &[String]) {
    for lang in Lang::ALL {
        let known = known_keys(variant.spec, lang);
        let missing: Vec<_> = keys.iter().filter(|&key| !known.contains(key)).collect();
        assert!(missing.is_empty(), "{variant:?} has no words in {lang:?} for {missing:?}");
    }
}

/// The keys that are put together from the ids in a variant's spec.
fn composed_keys(variant: &'static Variant) -> Vec<String> {
    let spec = variant.spec;
    let mut keys = ["game-name", "game-summary", "game-credit"].map(String::from).to_vec();
    let mut terms = Color::BOTH.map(|color| color.id().to_owned()).to_vec();
    for option in spec.options {
        keys.extend([format!("option-{}", option.name), format!("label-{}", option.name)]);
    }
    for piece in spec.pieces {
        keys.extend([format!("piece-{}", piece.id), format!("piece-{}.gait", piece.id)]);
    }
    for entry in rulebook::entries(spec.rulebook) {
        keys.push(format!("topic-{}", <&str>::from(entry.topic)));
        if spec.pieces.iter().all(|piece| piece.id != entry.id) {
            keys.extend([format!("rule-{}", entry.id), format!("rule-{}.text", entry.id)]);
        }
        keys.extend(entry.has_note.then(|| format!("note-{}", entry.id)));
        if entry.topic == Topic::Ending {
            terms.push(entry.id.into());
        }
    }
    keys.extend(spec.marks.iter().map(|mark| format!("mark-{mark}")));
    terms.extend(spec.marks.iter().chain(spec.tags).map(|&id| id.into()));
    if let Some(gauge) = &spec.look.gauge {
        terms.extend(gauge.levels.iter().map(|&(level, _)| level.into()));
    }
    for fact in Game::set_up(variant, None, variant.default_options()).unwrap().diagram().facts {
        terms.push(fact.id.into());
        if fact.kind == FactValues::Terms {
            terms.extend(fact.values);
        }
    }
    keys.extend(terms.iter().map(|id| format!("term-{id}")));
    keys
}

#[test]
fn every_key_that_is_composed_from_a_spec_has_words() {
    for variant in Variant::all() {
        assert_has_words(variant, &composed_keys(variant));
    }
}

#[test]
fn a_count_chooses_its_plural() {
    let say =
        |count: u32| Localizer::common(Lang::En).format(&Message::new(keys::NO_CAPTURE_LIMIT).with("count", count));
    assert_eq!(say(1), "Draw: 1 ply has been played without a capture.");
    assert_eq!(say(1_000_000), "Draw: 1000000 plies have been played without a capture.");
}

#[test]
fn a_long_list_is_cut_short() {
    let list = |lang, items: &'static str| {
        let names = Value::Any(items.split(' ').map(Value::from).collect());
        Localizer::common(lang).format(&Message::new(keys::LEGAL).with("notation", names))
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
