//! The characters that word processors and Chinese keyboards put in place of ASCII.

use std::borrow::Cow;

/// The byte that `plain_characters` puts in place of `×`. It cannot be `x`, since a step with no lower-case letter,
/// such as `E2×E4`, is read differently from one that has some.
pub const CROSS: u8 = 0x7f;

/// Turns typeset and full-width characters into the ASCII that they stand for.
pub fn plain_characters(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let plain = |c: char| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' => Some('-'),
        // Cyrillic, for castling.
        'О' => Some('O'),
        '×' | '✕' => Some(CROSS as char),
        // Unicode has the six white figurines in this order, and then the six black ones.
        '♔'..='♟' => Some(b"KQRBNP"[(c as usize - '♔' as usize) % 6] as char),
        '‼' | '⁇' | '⁈' | '⁉' => Some('!'),
        '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{200b}' => None,
        _ if c.is_whitespace() => Some(' '),
        _ => Some(half_width(c)),
    };
    Cow::Owned(text.chars().filter_map(plain).collect())
}

/// Turns a full-width form such as `ｅ` into ASCII. They are in the same order, at a fixed offset.
pub(super) fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        _ => character,
    }
}
