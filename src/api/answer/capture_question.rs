//! "Can a Knight take a Bishop?", in either language. It is read only where it asks nothing more, so that its yes or no is true.

use crate::rules::{PieceSpec, Spec};
use crate::text::Lang;

/// One of the two may be left open, as in "Can my Queen be captured?".
#[derive(Clone, Copy)]
pub struct CaptureQuestion {
    pub captor: Option<&'static PieceSpec>,
    pub victim: Option<&'static PieceSpec>,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    /// By its place among the variant's pieces.
    Piece(usize),
    Takes,
    Taken,
    /// What follows is the captor, as in "take it with a Pawn".
    With,
    Idle,
}

const WORDS: [(Word, &str); 4] = [
    (Word::Takes, "take takes capture captures kill kills eat eats destroy destroys 吃掉 吃 杀死 消灭 摧毁 炸死"),
    (Word::Taken, "taken captured killed eaten destroyed 被"),
    (Word::With, "with by using"),
    (
        Word::Idle,
        "a able all allowed an another any anything are at be black can cannot could do does enemy ever get \
        i in is it legal let may me my not of opponent opponents opposing other piece pieces possible s t the their to which white why won you your \
        this game what who 可不可以 能不能 可以 能够 为什么 是否 对方 敌方 对手 哪些 什么 棋子 我 的 吗 能 不 会 用 把 子 谁 皇 国",
    ),
];

impl CaptureQuestion {
    pub fn read(question: &str, spec: &'static Spec) -> Option<Self> {
        let question = question.to_lowercase();
        // "Can my Rook take my Pawn?" is about one's own pieces.
        if question.split_whitespace().filter(|&word| word == "my").count() > 1 {
            return None;
        }
        let mut words = words_of(&question, spec)?;
        words.retain(|&word| word != Word::Idle);
        words.dedup();
        use Word::{Piece, Taken, Takes, With};
        let (captor, victim) = match words[..] {
            [Piece(captor), Takes, Piece(victim)]
            | [Piece(captor), Piece(victim), Takes]
            | [Takes, Piece(victim), With, Piece(captor)]
            | [Piece(victim), Taken, With, Piece(captor)]
            | [Piece(victim), Taken, Piece(captor), Takes] => (Some(captor), Some(victim)),
            [Piece(captor), Takes] | [Takes, With, Piece(captor)] => (Some(captor), None),
            [Takes, Piece(victim)] | [Piece(victim), Taken] | [Piece(victim), Taken, Takes | With] => {
                (None, Some(victim))
            }
            _ => return None,
        };
        Some(Self { captor: captor.map(|place| &spec.pieces[place]), victim: victim.map(|place| &spec.pieces[place]) })
    }
}

/// `None` if the question has a word that is none of ours.
fn words_of(mut rest: &str, spec: &'static Spec) -> Option<Vec<Word>> {
    let (known, mut words) = (vocabulary(spec), Vec::new());
    loop {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        if rest.is_empty() {
            return Some(words);
        }
        // An English word must be whole. Chinese has no spaces, so the longest that fits is taken.
        let english = rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        let fits = |text: &str| if english.is_empty() { rest.starts_with(text) } else { text == english };
        let (text, word) = known.iter().filter(|(text, _)| fits(text)).max_by_key(|(text, _)| text.len())?;
        words.push(*word);
        rest = &rest[text.len()..];
    }
}

/// Any word of a piece's name stands for it, unless two pieces share it, as they do "Tank".
fn vocabulary(spec: &'static Spec) -> Vec<(String, Word)> {
    let mut named = Vec::new();
    for (place, piece) in spec.pieces.iter().enumerate() {
        let names = Lang::ALL.map(|lang| spec.localizer(lang).format(&piece.name()).to_lowercase());
        for word in names.iter().flat_map(|name| name.split(' ')).chain(piece.spellings.iter().copied()) {
            named.extend([word.into(), format!("{word}s")].map(|word| (word, Word::Piece(place))));
        }
    }
    let is_shared = |(text, word): &(String, Word)| named.iter().any(|other| other.0 == *text && other.1 != *word);
    let pieces = named.iter().map(|each| (each.0.clone(), if is_shared(each) { Word::Idle } else { each.1 }));
    let others = WORDS.iter().flat_map(|&(word, texts)| texts.split_whitespace().map(move |text| (text.into(), word)));
    pieces.chain(others).collect()
}
