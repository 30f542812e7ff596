//! `Nf3`, `12. exd5+` and `12...e5`: nearly all of real movetext, read at a third of the cost of telling words apart.

use super::words::Number;

/// The bytes that are looked at, and copied, at once.
pub const WINDOW: usize = 8;

/// A move that ends in a square, with the number before it.
pub struct UsualPly<'a> {
    pub number: Option<Number>,
    /// [`WINDOW`] bytes, of which the move is the first `length`.
    pub window: &'a str,
    pub length: usize,
}

impl<'a> UsualPly<'a> {
    /// The ply that begins at this offset, and where it ends.
    #[inline(always)]
    pub fn read(text: &'a str, mut at: usize) -> Option<(Self, usize)> {
        let mut number = None;
        if let Some(head @ [b'0'..=b'9', ..]) = text.as_bytes().get(at..)?.first_chunk::<WINDOW>() {
            let (read, length) = leading_number(head)?;
            (number, at) = (Some(read), at + length);
        }
        let window = text.get(at..at + WINDOW)?;
        let length = leading_move(window.as_bytes().try_into().ok()?)?;
        Some((Self { number, window, length }, at + length))
    }
}

/// The number, and its length with its dots and a space after them.
#[inline(always)]
fn leading_number(head: &[u8; WINDOW]) -> Option<(Number, usize)> {
    let digit = |byte: u8| u32::from(byte - b'0');
    let (value, digits) = match *head {
        [units, b'.', ..] => (digit(units), 1),
        [tens, units @ b'0'..=b'9', b'.', ..] => (10 * digit(tens) + digit(units), 2),
        [hundreds, tens @ b'0'..=b'9', units @ b'0'..=b'9', b'.', ..] => {
            (100 * digit(hundreds) + 10 * digit(tens) + digit(units), 3)
        }
        _ => return None,
    };
    let has_ellipsis = head[digits..].starts_with(b"...");
    let length = digits + if has_ellipsis { 3 } else { 1 };
    Some((Number { value, has_ellipsis }, length + usize::from(head[length] == b' ')))
}

/// The move's length. The bytes are looked at all at once, since a loop would guess wrong at the end of every word.
#[inline(always)]
fn leading_move(head: &[u8; WINDOW]) -> Option<usize> {
    let (bytes, each) = (u64::from_le_bytes(*head), |byte| u64::from_le_bytes([byte; WINDOW]));
    // Each sets the top bit of a byte: one below `+`, and one that is past `Z` in its row of ASCII, as `;[{}` are.
    let (low, late) = (bytes.wrapping_sub(each(b'+')), ((bytes & each(31)) + each(5)) << 2);
    let length = ((bytes | low | late) & each(128)).trailing_zeros() as usize / 8;
    let (b' ' | b'\n' | b'\r', 2..) = (*head.get(length)?, length) else { return None };
    let [.., file, rank] = (bytes << (8 * (WINDOW - length + usize::from(head[length - 1] == b'+')))).to_le_bytes();
    (head[0].is_ascii_alphabetic() & file.is_ascii_lowercase() & rank.is_ascii_digit()).then_some(length)
}

#[cfg(test)]
mod tests {
    use super::super::words::{Word, classify, length};
    use super::*;

    /// The number and the move that the words begin with, and where the move ends.
    fn word_by_word(text: &str) -> (Option<Number>, &str, usize) {
        match classify(&text[..length(text)]) {
            Word::Play(number, Some(played)) => (number, played, length(text)),
            Word::Play(number, None) => {
                let (None, played, end) = word_by_word(&text[length(text) + 1..]) else { panic!("{text:?}") };
                (number, played, length(text) + 1 + end)
            }
            _ => panic!("{text:?} begins with no move"),
        }
    }

    #[test]
    fn a_usual_ply_is_what_its_words_are() {
        let longer = |texts: &Vec<String>| {
            Some(texts.iter().flat_map(|text| "Ne01.+- ".chars().map(move |c| format!("{text}{c}"))).collect())
        };
        let short = std::iter::successors(Some(vec![String::new()]), longer).take(7).flatten();
        let with_a_stranger = ('\0'..='\u{200}').flat_map(|stranger| {
            let texts = ["120... Nbxd2+", "7.e4"];
            texts.into_iter().flat_map(move |text| {
                (0..=text.len()).map(move |at| format!("{}{stranger}{}", &text[..at], &text[at..]))
            })
        });
        let mut usual = 0;
        for text in short.chain(with_a_stranger).map(|text| text + "\n        ") {
            let Some((ply, end)) = UsualPly::read(&text, 0) else { continue };
            assert_eq!((ply.number, &ply.window[..ply.length], end), word_by_word(&text), "{text:?}");
            usual += 1;
        }
        assert!(usual > 4000, "{usual}");
    }
}
