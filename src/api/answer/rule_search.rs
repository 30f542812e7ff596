//! Finds the entries of a rulebook that answer a question in plain words: by BM25 over their text, and by their cues.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use bm25::{Document, SearchEngine, SearchEngineBuilder, Tokenizer};

use super::vocabulary::{Vocabulary, listed};
use crate::game::Variant;
use crate::rules::Spec;
use crate::rules::rulebook::{self, Entry};
use crate::text::Lang;

const CUES: &str = include_str!("../../rules/search-words.txt");
pub const MAX_ENTRIES: usize = 10;
/// It is given only for one of its cues. Where it fits best it is given alone, or the nearest rule would pass for an answer.
const NOT_RULED: &str = "not-ruled";
/// An entry that scores less than this share of the best is left out.
const LEAST_SHARE: f32 = 0.3;
/// An entry's title counts so many times as much as its text.
const TITLE_WEIGHT: usize = 2;
/// What an entry's longest cue in the question adds to its score, and what each word of that cue adds.
const CUE_SCORE: f32 = 5.0;
const CUE_WORD_SCORE: f32 = 2.5;

/// The entries that fit best, the best first. There are none for a question that is mostly in words that we do not know.
pub fn search(variant: &'static Variant, question: &str) -> Vec<&'static Entry> {
    let entries = rulebook::entries(variant.spec.rulebook);
    let kept = kept_index(variant);
    let index = kept.get_or_init(|| Index::of(variant.spec, &entries));

    let cue_scores = index.cue_scores(question);
    if cue_scores.iter().all(Option::is_none) && index.is_off_topic(question) {
        return Vec::new();
    }
    let scores = cue_scores.into_iter().zip(index.text_scores(question));
    let candidates = entries.into_iter().zip(scores).filter(|(entry, (cue, _))| entry.id != NOT_RULED || cue.is_some());
    let mut ranked: Vec<_> = candidates.map(|(entry, (cue, text))| (entry, cue.unwrap_or(0.0) + text)).collect();
    ranked.retain(|&(_, score)| score > 0.0);
    // Equal scores stay in the rulebook's order, so that every replica gives the same answer.
    ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));

    let Some(&(best, best_score)) = ranked.first() else { return Vec::new() };
    let close = ranked.into_iter().take_while(|&(_, score)| score >= best_score * LEAST_SHARE);
    close.take(if best.id == NOT_RULED { 1 } else { MAX_ENTRIES }).map(|(entry, _)| entry).collect()
}

/// Where a variant's index is kept. It is built outside the lock, so that no other variant's question waits for it.
fn kept_index(variant: &Variant) -> Arc<OnceLock<Index>> {
    static INDEXES: Mutex<BTreeMap<&str, Arc<OnceLock<Index>>>> = Mutex::new(BTreeMap::new());
    Arc::clone(INDEXES.lock().unwrap_or_else(PoisonError::into_inner).entry(variant.spec.id).or_default())
}

/// Words that bring up an entry when a question has them all.
type Cue = BTreeSet<String>;

/// An entry is known by its place in the rulebook.
struct Index {
    vocabulary: Vocabulary,
    engine: SearchEngine<usize, u32, Spaced>,
    known_terms: HashSet<String>,
    cues: Vec<Vec<Cue>>,
}

/// The engine is handed terms that are ready, with spaces between them.
struct Spaced;

impl Tokenizer for Spaced {
    fn tokenize(&self, text: &str) -> Vec<String> {
        text.split_whitespace().map(String::from).collect()
    }
}

impl Index {
    fn of(spec: &'static Spec, entries: &[&Entry]) -> Self {
        let vocabulary = Vocabulary::of(spec);
        let (mut documents, mut known_terms, mut cues) = (Vec::new(), HashSet::new(), Vec::new());
        for (place, entry) in entries.iter().enumerate() {
            let own = listed(CUES).chain(listed(spec.search_words)).filter(|&(id, _)| id == entry.id);
            let own: Vec<_> = own.map(|(_, cue)| cue).collect();
            cues.push(own.iter().map(|cue| vocabulary.words(cue).into_iter().collect()).collect());

            let cue_terms: BTreeSet<_> = own.iter().flat_map(|cue| vocabulary.terms(cue)).collect();
            let mut terms = Vec::from_iter(cue_terms);
            for localizer in Lang::ALL.map(|lang| spec.localizer(lang)) {
                let title = vocabulary.terms(&localizer.format(&entry.title(spec)));
                terms.extend(std::iter::repeat_n(title, TITLE_WEIGHT).flatten());
                terms.extend(vocabulary.terms(&localizer.format(&entry.text(spec))));
            }
            documents.push(Document::new(place, terms.join(" ")));
            known_terms.extend(terms);
        }
        let engine = SearchEngineBuilder::with_tokenizer_and_documents(Spaced, documents).b(0.4).build();
        Self { vocabulary, engine, known_terms, cues }
    }

    fn cue_scores(&self, question: &str) -> Vec<Option<f32>> {
        let words: BTreeSet<_> = self.vocabulary.words(question).into_iter().collect();
        let longest = |cues: &Vec<Cue>| cues.iter().filter(|cue| cue.is_subset(&words)).map(Cue::len).max();
        self.cues.iter().map(|cues| Some(CUE_SCORE + CUE_WORD_SCORE * longest(cues)? as f32)).collect()
    }

    fn text_scores(&self, question: &str) -> Vec<f32> {
        let terms: BTreeSet<_> = self.vocabulary.terms(question).into_iter().collect();
        let mut scores = vec![0.0; self.cues.len()];
        for found in self.engine.search(&Vec::from_iter(terms).join(" "), None) {
            scores[found.document.id] = found.score;
        }
        scores
    }

    /// Whether most of a question's words are nowhere in the rulebook.
    fn is_off_topic(&self, question: &str) -> bool {
        let words = self.vocabulary.telling_words(question);
        2 * words.iter().filter(|&word| !self.known_terms.contains(word)).count() > words.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_has_words_and_an_entry() {
        let has_entry = |spec: &Spec, id| rulebook::entries(spec.rulebook).iter().any(|entry| entry.id == id);
        let specs: Vec<_> = Variant::all().iter().map(|variant| variant.spec).collect();
        for (id, cue) in specs.iter().flat_map(|spec| listed(spec.search_words)).chain(listed(CUES)) {
            assert!(cue.chars().any(char::is_alphanumeric) && specs.iter().any(|spec| has_entry(spec, id)), "{id}");
        }
    }
}
