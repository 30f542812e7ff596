//! Tells the words of movetext apart, and movetext from a title.

use crate::board::token::read_move;
use crate::board::{Breaks, Size};
use crate::game::GameResult;
use crate::game::Variant;

pub enum Word<'a> {
    Move(&'a str),
    Result(Option<GameResult>),
    /// A move number or an annotation.
    Aside,
}

// Beside white space: the byte-order mark of a file that was appended, and DOS's end of file.
const INVISIBLE: &[char] = &['\u{feff}', '\u{200b}'];
pub static SPACES: Breaks = Breaks::new(b"\x1a", INVISIBLE);
pub static WORD_ENDS: Breaks = Breaks::new(b"\x1a{}();$[", INVISIBLE);
static PROSE_BREAKS: Breaks = Breaks::new(b"\x1a{}();$", INVISIBLE);

fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}

fn is_dot(c: char) -> bool {
    matches!(c, '.' | '…' | '．')
}

#[inline]
pub fn classify(word: &str) -> Word<'_> {
    match word.as_bytes() {
        [first, ..] if first.is_ascii_alphabetic() => Word::Move(word),
        [number @ .., b'.'] if number.iter().all(u8::is_ascii_digit) => Word::Aside,
        _ => classify_unusual(word),
    }
}

fn classify_unusual(word: &str) -> Word<'_> {
    let after_digits = word.trim_start_matches(is_digit);
    let after_number = after_digits.trim_start_matches(is_dot);
    if after_number.is_empty() {
        // Without a dot, `0000` is a null move and `5254` a move in numeric notation.
        let is_numeric_move = after_digits.is_empty() && (word.starts_with('0') || word.chars().count() >= 4);
        return if is_numeric_move { Word::Move(word) } else { Word::Aside };
    }
    let numbered = after_number.len() < after_digits.len();
    let rest = if numbered { after_number } else { word };
    if !rest.as_bytes()[0].is_ascii_alphabetic() {
        if let Some(result) = GameResult::parse_claim(word).or_else(|| GameResult::parse_claim(rest)) {
            return Word::Result(result);
        }
        // Dashes alone are a null move, which must not be skipped.
        if rest.chars().all(|c| "!?+-=/#±∓⩲⩱∞‼⁇⁈⁉−".contains(c)) && !rest.chars().all(|c| matches!(c, '-' | '−'))
        {
            return Word::Aside;
        }
    }
    Word::Move(rest)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    PROSE_BREAKS.words(text)
}

/// The word without its move number, if some game could read it as a move.
fn readable(word: &str) -> Option<&str> {
    let Word::Move(text) = classify(word) else { return None };
    let reads = |variant: &Variant| read_move(text, &variant.spec.dialect, Size::new(16, 16), &mut Vec::new()).is_ok();
    Variant::all().iter().any(reads).then_some(text)
}

/// `B2` is more likely a group or a room, and `0-0` a score.
fn is_move(word: &str) -> bool {
    readable(word).is_some_and(|text| text.len() > 3 || text.contains(char::is_lowercase) || text == "O-O")
}

pub fn has_readable_word(text: &str) -> bool {
    words(text).any(|word| readable(word).is_some())
}

/// Whether the text holds moves and ends in a result.
pub fn ends_a_game(text: &str) -> bool {
    let last = text.trim_end();
    (last.ends_with('*') || ["1-0", "0-1", "1/2", "½"].iter().any(|result| last.ends_with(result))) && has_move(text)
}

pub fn has_move(text: &str) -> bool {
    words(text).any(is_move)
}

/// Whether text that stands outside any game is moves, rather than a title.
pub fn is_movetext(text: &str) -> bool {
    let is_aside = |word: &&str| matches!(classify(word), Word::Aside);
    let first = words(text).find(|word| !is_aside(word));
    let numbered = words(text).any(|word| word.starts_with(is_digit) && word.contains(is_dot) && word.len() < 12);
    let moves = words(text).filter(|word| is_move(word)).take(2).count();
    // A row of stars is an ornament.
    let is_result = |word| matches!(classify(word), Word::Result(_)) && text.matches('*').count() < 2;
    first.is_some_and(|word| is_move(word) || is_result(word))
        || moves >= 2
        || (numbered && (moves == 1 || first.and_then(readable).is_some()))
}

/// Whether the text begins with White's first move number.
pub fn opens_a_game(text: &str) -> bool {
    text.strip_prefix("1.").is_some_and(|rest| !rest.trim_start().starts_with(is_dot))
}
