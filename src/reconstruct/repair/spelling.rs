//! The ways in which one written move can be read.

use super::costs::{BLANK, Cost, OTHER_MEANING, RESPELT, SCRAMBLE, SCRAWL};
use super::written::Written;
use crate::game::Game;
use crate::notation::move_text::{MAX_MOVE_BYTES, read_move};
use crate::notation::pattern::Pattern;
use crate::notation::shorthand;
use crate::notation::token::{Form, Marks, Token};
use crate::notation::typeset::{CROSS, plain_characters};
use crate::rules::Spec;
use crate::search::Meter;

/// In a longer word, no single character is tried in place of another.
const MAX_RESPELT_BYTES: usize = 120;
/// A word that can be respelt in more ways than this says nothing.
const MAX_SPELLINGS: usize = 40;

/// What a sheet says of one step.
#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    Token(Token),
    Pattern(Pattern),
}

impl Clue {
    pub fn token(&self) -> Option<&Token> {
        if let Self::Token(token) = self { Some(token) } else { None }
    }

    pub fn marks(&self) -> Marks {
        match self {
            Self::Token(Token { marks, .. }) | Self::Pattern(Pattern { marks, .. }) => *marks,
        }
    }
}

/// How a sheet has a move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Has {
    AsWritten,
    /// It is right, in a notation that only `repair` reads.
    InShorthand,
    Miswritten,
    #[default]
    Nothing,
}

/// One way to read an entry.
pub struct Spelling {
    /// One for each step. With none, it stands for any move.
    pub clues: Vec<Clue>,
    pub cost: Cost,
    /// How the sheet has a move that fits the clues.
    pub has: Has,
}

impl Spelling {
    pub fn any_move(cost: Cost) -> Self {
        Self { clues: Vec::new(), cost, has: Has::Miswritten }
    }
}

/// Reads the entries of one sheet.
pub struct Speller<'a> {
    game: &'a Game,
    /// Whether its writer gives pieces small letters, so that `bc4` may be a Bishop's move.
    has_small_letters: bool,
}

impl<'a> Speller<'a> {
    pub fn new(sheet: &[Written], game: &'a Game) -> Self {
        let has_a_small_piece = |written: &Written| written.sent.text.starts_with(['k', 'q', 'r', 'n']);
        Self { game, has_small_letters: sheet.iter().any(has_a_small_piece) }
    }

    pub fn spellings(&self, written: &Written, meter: &mut Meter) -> Vec<Spelling> {
        let text = self.in_english(written.sent.text);
        if text.bytes().all(|byte| byte == b'?') {
            return vec![Spelling::any_move(BLANK)];
        }
        let text = if written.is_called_check { text + "+" } else { text };
        // A board library names a Queen whether or not the move is a promotion.
        let promotion = written.sent.promotion;
        let promoted = promotion.and_then(|letter| self.read(&format!("{text}={letter}")));
        let bare = self.read(&text).filter(|_| promotion.is_none_or(|letter| letter.eq_ignore_ascii_case(&'q')));
        let as_written = |clues| Spelling { clues, cost: 0, has: Has::AsWritten };
        let mut spellings: Vec<_> = promoted.into_iter().chain(bare).map(as_written).collect();

        if let Some(cost) = self.cost_as_shorthand(&text, spellings.first()) {
            let in_shorthand = |clue| Spelling { clues: vec![clue], cost, has: Has::InShorthand };
            spellings.extend(self.shorthand(&text).map(in_shorthand));
        }
        if spellings.is_empty() { self.near_misses(&text, meter) } else { spellings }
    }

    fn spec(&self) -> &'static Spec {
        self.game.spec()
    }

    /// A letter of another language is a garbled character like any other.
    fn in_english(&self, text: &str) -> String {
        let text = match self.game.notes().letters.filter(|_| text.len() <= MAX_MOVE_BYTES) {
            Some(letters) => letters.read(text).unwrap_or_else(|| text.replace(char::is_uppercase, "?")),
            None => text.into(),
        };
        plain_characters(&self.spec().with_letters(&text)).trim().into()
    }

    fn read(&self, text: &str) -> Option<Vec<Clue>> {
        let mut tokens = Vec::new();
        read_move(text, &self.spec().dialect, self.game.size(), &mut tokens).ok()?;
        Some(tokens.into_iter().map(Clue::Token).collect())
    }

    /// `None` if the text's plain meaning is its only one.
    fn cost_as_shorthand(&self, text: &str, plain: Option<&Spelling>) -> Option<Cost> {
        // The `?` of `Nf?` is a character that cannot be read, and no annotator's mark.
        let Some(plain) = plain else { return (!text.contains('?') || text.contains(['-', 'x'])).then_some(0) };
        let token = plain.clues.first()?.token()?;
        let names_no_piece = token.named.is_none() || token.named == self.spec().unlettered;
        match token.form {
            Form::Files { .. } => Some(0),
            Form::Short { file: None, .. } if names_no_piece && token.marks.capture => Some(0),
            Form::Short { file: Some(_), .. } if self.has_small_letters && text.starts_with('b') => Some(0),
            // `B6` is b6, unless it is a Bishop's move to the sixth rank.
            Form::Short { .. } if text.starts_with('B') && token.named.is_none() => Some(OTHER_MEANING),
            _ => None,
        }
    }

    fn shorthand(&self, text: &str) -> impl Iterator<Item = Clue> {
        let text = text.replace(CROSS as char, "x");
        let (wings, marks) = shorthand::castling(&text);
        let castlings = wings.iter().map(move |&wing| Token { marks, ..Token::new(Form::Castling(wing)) });
        castlings.map(Clue::Token).chain(shorthand::read(&text, &self.spec().dialect).into_iter().map(Clue::Pattern))
    }

    /// For a word that is no move: those that it is one character away from, and then any move at all.
    fn near_misses(&self, text: &str, meter: &mut Meter) -> Vec<Spelling> {
        let mut spellings: Vec<Spelling> = Vec::new();
        for respelt in respellings(text, self.spec()) {
            meter.count_step();
            if let Some(clues) = self.read(&respelt).filter(|clues| spellings.iter().all(|known| known.clues != *clues))
            {
                spellings.push(Spelling { clues, cost: RESPELT, has: Has::Miswritten });
            }
            if spellings.len() > MAX_SPELLINGS || meter.is_spent() {
                spellings.clear();
                break;
            }
        }
        // Whoever marks one character as unreadable could read the others.
        let of_any_other = if text.contains('?') { SCRAMBLE } else { SCRAWL };
        spellings.push(Spelling::any_move(if spellings.is_empty() { BLANK } else { of_any_other }));
        spellings
    }
}

/// The word with a character in place of its `?`, or else with one character changed, added or taken away.
fn respellings(text: &str, spec: &Spec) -> impl Iterator<Item = String> {
    let letters = spec.dialect.letters.iter().map(|kind| kind.letter());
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
            return changed.collect::<Vec<_>>();
        }
        let added = alphabet.iter().map(|new| [&text[..at + character.len_utf8()], new, after].concat());
        changed.chain(added).chain([[before, after].concat()]).collect()
    })
}
