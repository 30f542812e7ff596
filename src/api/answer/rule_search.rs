//! Finds the entries of a rulebook that answer a question in plain words, in either language.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use bm25::{Document, SearchEngine, SearchEngineBuilder, Tokenizer};
use rust_stemmers::{Algorithm, Stemmer};

use crate::game::Variant;
use crate::rules::rulebook::{self, Entry};
use crate::text::Lang;

const SEARCH_WORDS: &str = include_str!("../../rules/search-words.txt");
/// Words that say nothing of what a question is about.
const IDLE_WORDS: &str = "a about am an and any are at be can could did do does exist for game get happen happens has have here how i if \
    in is it its me mean means my of on or rule rules s should so that the there this to variant was what when where which who why will with work works would you your";
const IDLE_CHINESE: [&str; 22] = [
    "可不可以",
    "能不能",
    "有没有",
    "是不是",
    "为什么",
    "怎么样",
    "怎么办",
    "怎么",
    "怎样",
    "如何",
    "什么",
    "可以",
    "规则",
    "这个",
    "意思",
    "请问",
    "吗",
    "呢",
    "的",
    "了",
    "是",
    "我",
];
pub const MAX_ENTRIES: usize = 10;
/// Where this entry fits best, no other is given: the nearest rule would pass for an answer.
const NOT_RULED: &str = "not-ruled";
/// An entry that scores less than this share of the best is left out.
const LEAST_SHARE: f32 = 0.3;
/// What an entry is called counts so many times as much as its text.
const NAME_WEIGHT: usize = 3;

struct Index {
    engine: SearchEngine<usize, u32, Terms>,
    terms: HashSet<String>,
}

/// English words by their stems, and Chinese by its characters, since it has no spaces. Each pair is a term too.
struct Terms;

impl Tokenizer for Terms {
    fn tokenize(&self, text: &str) -> Vec<String> {
        let (text, stemmer) = (without_idle_chinese(text), Stemmer::create(Algorithm::English));
        let stems: Vec<_> = words_of(&text).filter(|word| word.is_ascii()).map(|word| stemmer.stem(word)).collect();
        let mut terms: Vec<_> = stems.windows(1).chain(stems.windows(2)).map(|stems| stems.join(" ")).collect();
        for run in text.split(|c: char| c.is_ascii() || !c.is_alphabetic()) {
            let characters: Vec<_> = run.chars().collect();
            terms.extend(characters.windows(1).chain(characters.windows(2)).map(String::from_iter));
        }
        terms
    }
}

fn without_idle_chinese(text: &str) -> String {
    IDLE_CHINESE.iter().fold(text.to_lowercase(), |text, idle| text.replace(idle, " "))
}

/// The English words that are not idle, and then each Chinese character.
fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let english = text.split(|c: char| !c.is_ascii_alphanumeric());
    let telling = english.filter(|word| !word.is_empty() && !IDLE_WORDS.split(' ').any(|idle| idle == *word));
    telling.chain(text.matches(|c: char| !c.is_ascii() && c.is_alphabetic()))
}

/// The entries that fit best, the best first.
pub fn search(variant: &'static Variant, question: &str) -> Vec<&'static Entry> {
    let entries = rulebook::entries(variant.spec.rulebook);
    let kept = kept_index(variant);
    let index = kept.get_or_init(|| index_of(variant, &entries));

    let mut found = index.engine.search(question, None);
    // Equal scores go by the rulebook's order, so that every replica gives the same answer.
    found.sort_by(|one, other| other.score.total_cmp(&one.score).then(one.document.id.cmp(&other.document.id)));
    let Some(best) = found.first() else { return Vec::new() };
    if entries[best.document.id].id == NOT_RULED || is_off_topic(question, index) {
        return entries.into_iter().filter(|entry| entry.id == NOT_RULED).collect();
    }
    let close = found.iter().take_while(|each| each.score >= best.score * LEAST_SHARE);
    close.take(MAX_ENTRIES).map(|each| entries[each.document.id]).collect()
}

/// Whether most of a question's words are nowhere in the rulebook.
fn is_off_topic(question: &str, index: &Index) -> bool {
    let question = without_idle_chinese(question);
    let terms = words_of(&question).flat_map(|word| Terms.tokenize(word));
    let (known, unknown): (Vec<_>, Vec<_>) = terms.partition(|term| index.terms.contains(term));
    unknown.len() > known.len()
}

/// Where a variant's index is kept. It is built outside the lock, so that no other variant's question waits for it.
fn kept_index(variant: &Variant) -> Arc<OnceLock<Index>> {
    static INDEXES: Mutex<BTreeMap<&str, Arc<OnceLock<Index>>>> = Mutex::new(BTreeMap::new());
    Arc::clone(INDEXES.lock().unwrap_or_else(PoisonError::into_inner).entry(variant.spec.id).or_default())
}

fn index_of(variant: &Variant, entries: &[&Entry]) -> Index {
    let spec = variant.spec;
    let document = |(place, entry): (usize, &&Entry)| {
        let lines = SEARCH_WORDS.lines().chain(spec.search_words.lines());
        let own_words = lines.filter_map(|line| line.strip_prefix(entry.id)?.strip_prefix(':'));
        let mut contents =
            own_words.fold(format!("{} ", entry.id), |all, words| all + &format!("{words} ").repeat(NAME_WEIGHT));
        for localizer in Lang::ALL.map(|lang| spec.localizer(lang)) {
            // A ruling's title is a whole question, and names nothing.
            let weight = if entry.topic == rulebook::Topic::Ruling { 1 } else { NAME_WEIGHT };
            contents += &format!("{} ", localizer.format(&entry.title(spec))).repeat(weight);
            contents += &format!("{} ", localizer.format(&entry.text(spec)));
        }
        Document::new(place, contents)
    };
    let documents: Vec<_> = entries.iter().enumerate().map(document).collect();
    let terms = documents.iter().flat_map(|document| Terms.tokenize(&document.contents)).collect();
    Index { engine: SearchEngineBuilder::with_tokenizer_and_documents(Terms, documents).b(0.4).build(), terms }
}
