//! A fast way to read the commonest plies: `Nf3`, `12. exd5+` and `12...e5`. They are nearly all of real movetext,
//! and this takes a third of the time of `words`, which reads everything else. A test holds the two equal.

use super::words::Number;

/// The bytes that are looked at at once.
const WINDOW: usize = 8;

/// A move that ends in a square, with the number before it.
pub struct FastPly<'a> {
    pub number: Option<Number>,
    pub text: &'a str,
}

impl<'a> FastPly<'a> {
    /// The ply that begins at this offset, and where it ends.
    #[inline(always)] // See `judge_move_fast`.
    pub fn read(text: &'a str, mut at: usize) -> Option<(Self, usize)> {
        let mut number = None;
        if let Some(head @ [b'0'..=b'9', ..]) = text.as_bytes().get(at..)?.first_chunk::<WINDOW>() {
            let (read, length) = leading_number(head)?;
            (number, at) = (Some(read), at + length);
        }
        let end = at + leading_move(text.as_bytes().get(at..)?.first_chunk()?)?;
        Some((Self { number, text: text.get(at..end)? }, end))
    }
}

/// The number, and its length with its dots and a space after them.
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

/// The length of the move that the bytes begin with, if it begins with a letter, ends in a square or in a square and `+`,
/// and is followed by white space.
fn leading_move(head: &[u8; WINDOW]) -> Option<usize> {
    let length = first_byte_outside_a_move(head);
    if length < 2 || !matches!(head.get(length)?, b' ' | b'\n' | b'\r') {
        return None;
    }
    let square_end = length - usize::from(head[length - 1] == b'+');
    let [.., file, rank] = head[..square_end] else { return None };
    (head[0].is_ascii_alphabetic() && file.is_ascii_lowercase() && rank.is_ascii_digit()).then_some(length)
}

/// The place of the first byte that no move has, or 8: in `Nf3+ e5 ` that is 4, and in `e4{good}` it is 2.
/// All eight are tested at once, since the processor would mispredict the end of a loop in every word.
fn first_byte_outside_a_move(head: &[u8; WINDOW]) -> usize {
    let bytes = u64::from_le_bytes(*head);
    let in_each_byte = |byte| u64::from_le_bytes([byte; WINDOW]);
    // Each of these three has the top bit of a byte set where that byte is one to stop at.
    let beyond_ascii = bytes;
    // White space and `!#$()*`: subtracting `+` from them wraps around.
    let before_plus = bytes.wrapping_sub(in_each_byte(b'+'));
    // `;<=>?`, `[\]` and `{|}` are at places 27 to 31 of their rows of 32 in ASCII. Adding 5 to the place carries into the bit
    // worth 32, and the shift moves that bit to the top.
    let late_in_its_row = ((bytes & in_each_byte(31)) + in_each_byte(5)) << 2;
    ((beyond_ascii | before_plus | late_in_its_row) & in_each_byte(0x80)).trailing_zeros() as usize / 8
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
    fn a_fast_ply_is_what_its_words_are() {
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
            let Some((ply, end)) = FastPly::read(&text, 0) else { continue };
            assert_eq!((ply.number, ply.text, end), word_by_word(&text), "{text:?}");
            usual += 1;
        }
        assert!(usual > 4000, "{usual}");
    }
}
