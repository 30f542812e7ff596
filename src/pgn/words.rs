//! Tells the words of movetext apart, and movetext from a title.

use crate::Variant;
use crate::board::token::read_move;
use crate::board::{Breaks, Size};
use crate::game::GameResult;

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
        return Word::Aside;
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

/// Whether some game could read the word as a move. `B2` is more likely a group or a room.
fn is_move(word: &str) -> bool {
    let Word::Move(text) = classify(word) else { return false };
    let readable =
        |variant: &Variant| read_move(text, &variant.spec.dialect, Size::new(16, 16), &mut Vec::new()).is_ok();
    (text.len() > 3 || text.contains(char::is_lowercase)) && Variant::all().iter().any(readable)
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
    first.is_some_and(|word| is_move(word) || matches!(classify(word), Word::Result(_)))
        || moves >= 2
        || (numbered && moves == 1)
}

/// Whether the text begins with White's first move number.
pub fn opens_a_game(text: &str) -> bool {
    text.strip_prefix("1.").is_some_and(|rest| !rest.trim_start().starts_with(is_dot))
}
