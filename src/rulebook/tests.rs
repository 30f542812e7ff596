use std::collections::BTreeSet;

use super::*;
use crate::Variant;
use crate::variants::{self, common as shared};

fn every_text(words: &Words) -> Vec<Text> {
    let mut texts = vec![words.name, words.summary, words.credit];
    texts.extend(words.pieces.iter().flat_map(|piece| [piece.name, piece.gait]));
    texts.extend(words.messages.iter().chain(common::MESSAGES).map(|(_, text)| *text));
    texts.extend(words.terms.iter().chain(common::TERMS).map(|(_, text)| *text));
    texts.extend(
        words.rules.iter().copied().flatten().chain(common::EVERY_GAME).flat_map(|rule| [rule.title, rule.text]),
    );
    texts.extend(Topic::ALL.map(Topic::heading));
    texts
}

fn slots(template: &str) -> BTreeSet<&str> {
    template.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

#[test]
fn every_text_has_a_chinese_translation_with_the_same_slots() {
    let has_chinese = |text: &str| text.contains(|c| ('\u{4e00}'..='\u{9fff}').contains(&c));
    for text in Variant::all().iter().flat_map(|variant| every_text(variant.words)) {
        assert!(has_chinese(text.zh) && !has_chinese(text.en) && !text.en.is_empty(), "{text:?}");
        assert_eq!(slots(text.en), slots(text.zh), "{text:?}");
    }
}

#[test]
fn every_reason_has_words_and_every_ending_a_term() {
    let reasons = [
        variants::mwchess::reasons::ALL,
        variants::world_war::reasons::ALL,
        variants::engagement::reasons::ALL,
        variants::unconventional::reasons::ALL,
    ];
    assert_eq!(reasons.len(), Variant::all().len());
    for (variant, own) in Variant::all().iter().zip(reasons) {
        let speaker = variant.speaker(Lang::Zh);
        let entries = speaker.entries();
        for &reason in own.iter().chain(shared::ALL) {
            assert!(speaker.template(reason).is_some(), "{variant:?} {reason:?}");
        }
        for reason in own.iter().filter(|reason| reason.rule() != "position") {
            assert!(entries.iter().any(|entry| entry.id == reason.rule()), "{variant:?} {reason:?}");
        }
        for ending in entries.iter().filter(|entry| entry.topic == Topic::Ending && entry.example.ending.is_empty()) {
            assert_ne!(speaker.term(ending.id), ending.id, "{variant:?}");
        }
    }
}

#[test]
fn every_piece_and_option_has_words_and_no_id_is_used_twice() {
    for variant in Variant::all() {
        let speaker = variant.speaker(Lang::Zh);
        assert!(variant.spec.dialect.letters.iter().all(|&kind| speaker.piece(kind).is_some()), "{variant:?}");
        assert!(variant.spec.options.iter().all(|option| !speaker.option(option.name).starts_with("option:")));
        let entries = speaker.entries();
        assert_eq!(entries.iter().map(|entry| entry.id).collect::<BTreeSet<_>>().len(), entries.len(), "{variant:?}");
    }
}

#[test]
fn an_echo_is_80_characters_at_most_and_cannot_drive_a_terminal() {
    assert_eq!(echo(&"é".repeat(80)), "é".repeat(80));
    assert_eq!(echo(&"é".repeat(81)), "é".repeat(79) + "…");
    assert_eq!(echo("a\u{1b}[2J\nb"), "a\u{fffd}[2J\u{fffd}b");
}
