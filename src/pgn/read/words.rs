//! Tells the words of movetext apart.

use crate::game::{GameResult, WrittenResult};
use crate::notation::Breaks;
use crate::notation::descriptive::bracketed_place;
use crate::notation::letters::Letters;
use crate::notation::move_text::{EN_PASSANT_MARKS, is_null_move};
use crate::notation::shorthand::is_said_of_a_check;

pub enum Word<'a> {
    /// A move number, a move, or both.
    Play(Option<Number>, Option<&'a str>),
    Result(WrittenResult),
    /// `(Q)` standing alone. It may finish the move before it.
    Choice(char),
    /// An annotator's mark.
    Aside,
}

/// A written move number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: u32,
    /// Whether it has more than one dot, as before a move of Black's.
    pub has_ellipsis: bool,
}

// Beside white space: the byte-order mark of a file that was appended, and DOS's end of file.
pub const INVISIBLE: &[char] = &['\u{feff}', '\u{200b}'];
pub static SPACES: Breaks = Breaks::new(b"\x1a", INVISIBLE);
static WORD_ENDS: Breaks = Breaks::new(b"\0\x1a{}();$[*", INVISIBLE);

pub const DRAW_OFFER: &str = "(=)";

/// Novelty, theoretical novelty, editorial comment and diagram.
const LETTER_MARKS: [&str; 4] = ["N", "TN", "RR", "D"];

/// As in `1⁄2 – 1⁄2`.
const MAX_RESULT_BYTES: usize = 15;

fn is_dot(c: char) -> bool {
    matches!(c, '.' | '…' | '．')
}

fn digit(c: char) -> Option<u32> {
    c.to_digit(10).or_else(|| ('０'..='９').contains(&c).then(|| c as u32 - '０' as u32))
}

/// Whether the character can be part of an evaluation or an Informant sign, and never of a move's squares or piece.
fn is_sign(c: char) -> bool {
    match c {
        '!' | '?' | '+' | '-' | '=' | '/' | '#' | '<' | '>' | '~' | 'Δ' | 'µ' | '²' | '³' => true,
        '♔'..='♟' | '\u{fffd}' => false,
        _ => !c.is_ascii() && !c.is_alphanumeric() && !c.is_control(),
    }
}

/// The length of the `(Q)`, `(ep)` or `(=)` that the text begins with. None of them is a variation.
pub fn bracketed_suffix(text: &str) -> Option<usize> {
    match letter_in_brackets(text) {
        Some(letter) => Some(letter.len_utf8() + 2),
        None => EN_PASSANT_MARKS.into_iter().chain([DRAW_OFFER]).find(|mark| text.starts_with(mark)).map(str::len),
    }
}

fn letter_in_brackets(text: &str) -> Option<char> {
    let mut inside = text.strip_prefix('(')?.chars();
    inside.next().filter(|letter| letter.is_alphabetic() && inside.next() == Some(')'))
}

/// The length of the `[pgn]` or `[/pgn]` that the text begins with.
pub fn fence(text: &str) -> Option<usize> {
    let begins_with = |mark: &&str| text.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark));
    ["[pgn]", "[/pgn]"].into_iter().find(begins_with).map(str::len)
}

/// The length of the NULs, ends of file and white space that the text begins with.
pub fn padding(text: &str) -> usize {
    text.bytes().take_while(|byte| matches!(byte, b'\0' | b'\x1a') || byte.is_ascii_whitespace()).count()
}

/// The length of the word that the text begins with.
pub fn length(text: &str) -> usize {
    let (word, _) = WORD_ENDS.split(text);
    match word.as_bytes() {
        [] if text.starts_with('\0') => padding(text),
        _ if text.starts_with(['0', '1', '½'])
            && let Some(length) = spaced_result(text) =>
        {
            length
        }
        // The brackets of `R(1)-K1` hold no variation.
        [.., b'A'..=b'Z' | b't'] if let Some(place) = bracketed_place(&text[word.len()..]) => {
            word.len() + place + WORD_ENDS.split(&text[word.len() + place..]).0.len()
        }
        [] => 1 + text.strip_prefix('$').map_or(0, |glyph| glyph.bytes().take_while(u8::is_ascii_digit).count()),
        [_, _, .., b'-' | b'/', b'0'..=b'2'] => without_result(word).len(),
        _ => word.len(),
    }
}

/// The length of a result with spaces in it, such as `1 - 0`, that the text begins with.
fn spaced_result(text: &str) -> Option<usize> {
    let after_a_word = |&end: &usize| {
        let next = text[end..].strip_prefix(' ')?;
        Some(end + 1 + WORD_ENDS.split(next).0.len()).filter(|&end| end <= MAX_RESULT_BYTES)
    };
    let first = WORD_ENDS.split(text).0;
    let ends = std::iter::successors(Some(first.len()).filter(|_| !first.ends_with('.')), after_a_word);
    ends.skip(1).take(2).filter(|&end| !text[..end].ends_with(' ') && result(&text[..end]).is_some()).last()
}

/// The move of `Qg20-1`, which has lost the space before its result.
#[cold]
fn without_result(word: &str) -> &str {
    let before = ["1-0", "0-1", "1/2-1/2"].into_iter().find_map(|result| word.strip_suffix(result));
    before.filter(|text| text.contains(char::is_alphabetic) || text.ends_with("0-0")).unwrap_or(word)
}

pub fn classify(word: &str) -> Word<'_> {
    match word.as_bytes() {
        [b'A'..=b'z', .., b'0'..=b'9']
        | [b'A'..=b'z', .., b'0'..=b'9' | b'O', b'+' | b'#' | b'!' | b'?']
        | [b'A'..=b'z', .., b'0'..=b'9', b'!' | b'?', b'!' | b'?']
        | [b'O', .., b'O'] => Word::Play(None, Some(word)),
        [digits @ .., b'.', b'.', b'.'] | [digits @ .., b'.']
            if matches!(digits.len(), 1..=6) && digits.iter().all(u8::is_ascii_digit) =>
        {
            let value = digits.iter().fold(0, |value, digit| 10 * value + u32::from(digit - b'0'));
            Word::Play(Some(Number { value, has_ellipsis: word.len() > digits.len() + 1 }), None)
        }
        [b'$', ..] => Word::Aside,
        _ => classify_unusual(word),
    }
}

#[cold]
fn classify_unusual(word: &str) -> Word<'_> {
    let after_digits = word.trim_start_matches(|c| digit(c).is_some());
    let after_dots = after_digits.trim_start_matches(is_dot);
    let (digits, dots) =
        (&word[..word.len() - after_digits.len()], &after_digits[..after_digits.len() - after_dots.len()]);
    let value =
        digits.chars().filter_map(digit).fold(0u32, |value, digit| value.saturating_mul(10).saturating_add(digit));
    let number = (!digits.is_empty()).then_some(Number { value, has_ellipsis: !matches!(dots, "" | "." | "．") });
    if after_dots.is_empty() {
        // Without a dot, `0000` is a null move and `5254` a move in numeric notation.
        let is_numeric_move = dots.is_empty() && (word.starts_with('0') || word.chars().count() >= 4);
        return if is_numeric_move { Word::Play(None, Some(word)) } else { Word::Play(number, None) };
    }
    let (number, rest) = if dots.is_empty() { (None, word) } else { (number, after_dots) };
    if !rest.starts_with(|c: char| c.is_ascii_alphabetic()) {
        if let Some(result) = result(word).or_else(|| result(rest)) {
            return Word::Result(result);
        }
        if let Some(letter) = letter_in_brackets(rest) {
            return Word::Choice(letter);
        }
    }
    let bare = rest.trim_end_matches(is_sign);
    let is_mark = bare.is_empty() || LETTER_MARKS.contains(&bare) || is_said_of_a_check(bare);
    match rest {
        _ if is_null_move(rest) => Word::Play(number, Some(rest)),
        _ if is_mark || rest == DRAW_OFFER || EN_PASSANT_MARKS.contains(&bare) => Word::Aside,
        _ => Word::Play(number, Some(without_evaluation(rest, bare.len()))),
    }
}

/// The result that a word among the moves stands for. There, `0-0` is castling, and `+/-` and the like are evaluations.
fn result(word: &str) -> Option<WrittenResult> {
    let is_castling = |result: &WrittenResult| *result == WrittenResult::Score(GameResult::DoubleForfeit);
    WrittenResult::parse(word)
        .filter(|result| !is_castling(result) && (word.contains(':') || !matches!(result, WrittenResult::Forfeit(_))))
}

/// Drops an evaluation such as `+-` or `±` from the end of a move. A check sign, `!` and `?` are the move's own.
fn without_evaluation(text: &str, bare: usize) -> &str {
    if text[bare..].bytes().all(|byte| b"+#!?".contains(&byte)) { text } else { &text[..bare] }
}

/// Whether `(X)` after this move is the piece that it chooses. `(N)` is mostly a novelty, and `(D)` a diagram.
pub fn chooses(last_move: &str, letter: char, letters: Option<Letters>) -> bool {
    let mut ranks = last_move.chars().filter(char::is_ascii_digit);
    let is_pawn_on_last_rank = last_move.starts_with(char::is_lowercase)
        && last_move.ends_with(['1', '8'])
        && matches!((ranks.next(), ranks.next()), (_, None) | (Some('7'), Some('8')) | (Some('2'), Some('1')));
    match letter {
        'D' => is_pawn_on_last_rank && letters.is_some_and(|letters| letters.has(letter)),
        'N' => is_pawn_on_last_rank || (last_move.starts_with("P-") && last_move.ends_with('8')),
        _ => true,
    }
}

/// The length of the move number that the word begins with. It is 0 if there is none.
pub fn number_length(word: &str) -> usize {
    let after_digits = word.trim_start_matches(|c| digit(c).is_some());
    if after_digits.starts_with(is_dot) { word.len() - after_digits.trim_start_matches(is_dot).len() } else { 0 }
}

/// `?`, with or without a move number before it.
pub fn is_a_lone_question_mark(word: &str) -> bool {
    matches!(word.trim_start_matches(|c| digit(c).is_some() || is_dot(c)), "?" | "？")
}

/// Whether the word is a move as it stands, so that there is nothing for the reader to do.
pub fn is_bare_move(word: &str) -> bool {
    matches!(classify(word), Word::Play(None, Some(text)) if text.len() == word.len() && word.len() == length(word))
}
