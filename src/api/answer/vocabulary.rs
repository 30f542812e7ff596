//! Turns a player's words and a rulebook's into the same ones, in either language.

use std::collections::{HashMap, HashSet};

use rust_stemmers::{Algorithm, Stemmer};

use crate::rules::Spec;

const SYNONYMS: &str = include_str!("../../rules/synonyms.txt");
/// Words that say nothing of what a question is about.
const IDLE_WORDS: &str = "a about am an and any are at be can could did do does exist for game get happen has have here how i if \
    in is it its me mean my of on or rule s should so t that the there this to variant was what when where which who why will with work would you your";

pub struct Vocabulary {
    /// Each phrase, and the words that it is read as.
    synonyms: HashMap<Vec<String>, Vec<String>>,
    longest_phrase: usize,
    idle: HashSet<String>,
}

impl Vocabulary {
    pub fn of(spec: &Spec) -> Self {
        let phrases = listed(SYNONYMS).chain(listed(spec.synonyms));
        let synonyms: HashMap<_, _> = phrases.map(|(meaning, phrase)| (stems(phrase), stems(meaning))).collect();
        let longest_phrase = synonyms.keys().map(Vec::len).max().unwrap_or(0);
        Self { synonyms, longest_phrase, idle: stems(IDLE_WORDS).into_iter().collect() }
    }

    /// The text's stems, with each phrase that we know replaced by its meaning.
    pub fn words(&self, text: &str) -> Vec<String> {
        let stems = stems(text);
        let (mut rest, mut words) = (&stems[..], Vec::new());
        while !rest.is_empty() {
            let mut lengths = (1..=self.longest_phrase.min(rest.len())).rev();
            let phrase = lengths.find_map(|length| Some((length, &self.synonyms.get(&rest[..length])?[..])));
            let (length, meaning) = phrase.unwrap_or((1, &rest[..1]));
            words.extend_from_slice(meaning);
            rest = &rest[length..];
        }
        words
    }

    pub fn telling_words(&self, text: &str) -> Vec<String> {
        self.words(text).into_iter().filter(|word| !self.idle.contains(word)).collect()
    }

    /// The telling words, and each pair of Chinese characters among them, since most Chinese words have two.
    pub fn terms(&self, text: &str) -> Vec<String> {
        let words = self.telling_words(text);
        let pairs = words.windows(2).filter(|pair| !pair.iter().any(|word| word.is_ascii())).map(<[_]>::concat);
        pairs.chain(words.iter().cloned()).collect()
    }
}

/// Reads lines such as `head: one item, another`, and gives each item with its head.
pub fn listed(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = file.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(':'));
    lines.flat_map(|(head, items)| items.split(',').map(move |item| (head, item)))
}

/// English words by their stems, numbers, and Chinese by its characters, since it has no spaces.
fn stems(text: &str) -> Vec<String> {
    let stemmer = Stemmer::create(Algorithm::English);
    let characters: Vec<_> = text.to_lowercase().chars().collect();
    let are_of_one_word = |one: &char, other: &char| {
        (one.is_ascii_alphabetic() && other.is_ascii_alphabetic()) || (one.is_ascii_digit() && other.is_ascii_digit())
    };
    let words = characters.chunk_by(are_of_one_word).filter(|word| word[0].is_alphanumeric());
    words.map(|word| stemmer.stem(&String::from_iter(word)).into_owned()).collect()
}
