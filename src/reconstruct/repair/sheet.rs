//! A scoresheet, with every way in which each of its entries can be read.

use super::costs::{BLANK, BLANK_CHARACTER, Cost, GARBLED_CHARACTER, SCRAWL, UNRELATED};
use crate::budget::Interrupted;
use crate::game::{Game, GameResult, SentMove};
use crate::notation::move_text::{MAX_MOVE_BYTES, read_move};
use crate::notation::token::Token;
use crate::notation::typeset::plain_characters;
use crate::rules::Rules;
use crate::search::Meter;

/// In a longer word, no single character is tried in place of another.
const MAX_RESPELT_BYTES: usize = 120;
/// A word that can be respelt in more ways than this says nothing.
const MAX_SPELLINGS: usize = 40;

/// One entry of a scoresheet.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub sent: SentMove<'a>,
    /// For a `?` in a PGN file, which may be an annotator's mark and no move at all.
    pub may_be_a_remark: bool,
}

/// One way to read an entry.
pub struct Spelling {
    /// Its steps. With none, it stands for any move.
    pub tokens: Vec<Token>,
    /// Zero for the entry as it is written.
    pub cost: Cost,
}

pub struct Entry<'a> {
    pub written: Written<'a>,
    pub spellings: Vec<Spelling>,
}

pub struct Sheet<'a> {
    pub entries: Vec<Entry<'a>>,
    /// Whether its writer marks captures, and checks.
    pub marks_captures: bool,
    pub marks_checks: bool,
}

impl<'a> Sheet<'a> {
    pub fn read<R: Rules>(written: &[Written<'a>], game: &Game, meter: &mut Meter) -> Result<Self, Interrupted> {
        let mut entries = Vec::with_capacity(written.len());
        for &written in written {
            entries.push(Entry { written, spellings: spellings::<R>(written.sent, game, meter) });
            meter.spend(1 + written.sent.text.len() / 8)?;
            meter.pay()?;
        }
        let marks = || {
            entries
                .iter()
                .flat_map(|entry| &entry.spellings)
                .flat_map(|spelling| &spelling.tokens)
                .map(|token| token.marks)
        };
        let (marks_captures, marks_checks) = (marks().any(|marks| marks.capture), marks().any(|marks| marks.check));
        Ok(Self { entries, marks_captures, marks_checks })
    }

    /// Whether anything at all can be read on it.
    pub fn says_anything(&self) -> bool {
        self.entries.iter().flat_map(|entry| &entry.spellings).any(|spelling| !spelling.tokens.is_empty())
    }

    /// Whether these entries have the same text as those that begin at `other`.
    pub fn repeats(&self, at: usize, count: usize, other: Option<usize>) -> bool {
        let texts = |at: usize| Some(self.entries.get(at..at + count)?.iter().map(|entry| entry.written.sent.text));
        other.and_then(texts).zip(texts(at)).is_some_and(|(these, those)| these.eq(those))
    }
}

fn spellings<R: Rules>(sent: SentMove, game: &Game, meter: &mut Meter) -> Vec<Spelling> {
    let read = |text: &str| {
        let mut tokens = Vec::new();
        read_move(text, &R::SPEC.dialect, game.size(), &mut tokens).ok().map(|()| tokens)
    };
    let any_move = |cost| Spelling { tokens: Vec::new(), cost };
    // A letter of another language is a garbled character like any other.
    let text = match game.notes().letters.filter(|_| sent.text.len() <= MAX_MOVE_BYTES) {
        Some(letters) => letters.read(sent.text).unwrap_or_else(|| sent.text.replace(char::is_uppercase, "?")),
        None => sent.text.into(),
    };
    let text = R::SPEC.with_letters(&text);
    let text = plain_characters(&text);
    let text = text.trim();
    if text.bytes().all(|byte| byte == b'?') {
        return vec![any_move(BLANK)];
    }
    // A board library names a Queen whether or not the move is a promotion.
    let promoted = sent.promotion.and_then(|letter| read(&format!("{text}={letter}")));
    let bare = read(text).filter(|_| sent.promotion.is_none_or(|letter| letter.eq_ignore_ascii_case(&'q')));
    let mut spellings: Vec<_> = promoted.into_iter().chain(bare).map(|tokens| Spelling { tokens, cost: 0 }).collect();
    if spellings.is_empty() {
        for (respelt, cost) in respellings::<R>(text).take_while(|_| {
            meter.count_step();
            !meter.is_spent()
        }) {
            if let Some(tokens) = read(&respelt).filter(|tokens| spellings.iter().all(|known| known.tokens != *tokens))
            {
                spellings.push(Spelling { tokens, cost });
            }
            if spellings.len() > MAX_SPELLINGS {
                spellings.clear();
                break;
            }
        }
        spellings.push(any_move(if spellings.is_empty() { SCRAWL } else { UNRELATED }));
    }
    spellings
}

/// The word with a character in place of its `?`, or else with one character changed, added or taken away.
fn respellings<R: Rules>(text: &str) -> impl Iterator<Item = (String, Cost)> {
    let letters = R::SPEC.dialect.letters.iter().map(|kind| kind.letter());
    let alphabet: Vec<String> =
        ('a'..='p').chain('0'..='9').chain(letters).chain("xO-".chars()).map(String::from).collect();
    let blank = text.find('?');
    let places = text
        .char_indices()
        .filter(move |&(at, _)| text.len() <= MAX_RESPELT_BYTES && blank.is_none_or(|blank| blank == at));
    places.flat_map(move |(at, character)| {
        let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
        let changed = alphabet.iter().map(|new| [before, new, after].concat());
        if blank.is_some() {
            return changed.map(|respelt| (respelt, BLANK_CHARACTER)).collect::<Vec<_>>();
        }
        let added = alphabet.iter().map(|new| [&text[..at + character.len_utf8()], new, after].concat());
        changed.chain(added).chain([[before, after].concat()]).map(|respelt| (respelt, GARBLED_CHARACTER)).collect()
    })
}

/// The entries of a sheet: its moves, with the lone question marks back among them that a reader of movetext has set aside.
/// Each mark is given as the number of moves before it.
pub fn with_question_marks<'a>(moves: Vec<SentMove<'a>>, marks: &[u32], may_be_a_remark: bool) -> Vec<Written<'a>> {
    let mut marks = marks.iter().peekable();
    let mut entries = Vec::with_capacity(moves.len());
    for ply in 0..=moves.len() {
        while marks.next_if(|&&after| after as usize == ply).is_some() {
            entries.push(Written { sent: "?".into(), may_be_a_remark });
        }
        entries.extend(moves.get(ply).map(|&sent| Written { sent, may_be_a_remark: false }));
    }
    entries
}

/// What the players wrote down of a game.
pub struct Scoresheets<'a> {
    /// One or two.
    pub sheets: Vec<Vec<Written<'a>>>,
    pub claimed: Option<GameResult>,
}
