//! Annotators' signs, and the NAGs that stand for them.

use crate::notation::move_text::EN_PASSANT_MARKS;

/// The numbers are those of the PGN standard, and from 140 on those that ChessBase added.
#[rustfmt::skip]
const SIGNS: [(&str, u16); 52] = [
    ("!", 1), ("?", 2), ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("！", 1), ("？", 2), ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6),
    ("□", 7), ("=", 10), ("∞", 13), ("~", 13), ("+=", 14), ("+/=", 14), ("⩲", 14), ("²", 14), ("=+", 15), ("=/+", 15),
    ("⩱", 15), ("³", 15), ("+/-", 16), ("±", 16), ("-/+", 17), ("∓", 17), ("µ", 17), ("+-", 18), ("+−", 18), ("+–", 18),
    ("-+", 19), ("−+", 19), ("–+", 19), ("+--", 20), ("--+", 21), ("⨀", 22), ("⟳", 32), ("↑", 36), ("→", 40), ("=/∞", 44),
    ("⇆", 132), ("⨁", 138), ("Δ", 140), ("∆", 140), ("⌓", 142), ("≤", 143), ("RR", 145), ("N", 146), ("TN", 146), ("D", 220),
];

/// The NAGs that a word of signs stands for, such as 1 and 16 for `!±`. `None` if it has a sign that we do not know.
pub fn nags_of(word: &str) -> Option<Vec<u16>> {
    if let Some(number) = word.strip_prefix('$') {
        return Some(vec![number.parse().ok()?]);
    }
    // The position says this already, as it does of a check and a mate.
    let mut rest = EN_PASSANT_MARKS.iter().find_map(|mark| word.strip_prefix(mark)).unwrap_or(word);
    let mut nags = Vec::new();
    while !rest.is_empty() {
        match SIGNS.iter().filter(|(sign, _)| rest.starts_with(sign)).max_by_key(|(sign, _)| sign.len()) {
            Some(&(sign, nag)) => {
                nags.push(nag);
                rest = &rest[sign.len()..];
            }
            None => rest = rest.strip_prefix(['+', '#'])?,
        }
    }
    Some(nags)
}

/// A move, and the `!` and `?` at its end. A `?` in the place of a rank or a file is no sign, and stays.
pub fn split_off(written: &str) -> (&str, &str) {
    let bare = written.trim_end_matches(['!', '?']);
    if bare.len() == written.len() {
        return (written, "");
    }
    let is_whole = bare.ends_with(|c: char| c.is_ascii_digit() || "+#)O".contains(c))
        || bare.contains(|c: char| c.is_numeric() || c == 'x')
            && bare.trim_end_matches('t').ends_with(char::is_uppercase);
    if is_whole { written.split_at(bare.len()) } else { (written, "") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_sign_is_taken_first() {
        let words = ["$14", "!?", "!!!", "+!±", "++-", "+/-", "e.p.+", "N!"];
        let nags: [&[u16]; 8] = [&[14], &[5], &[3, 1], &[1, 16], &[18], &[16], &[], &[146, 1]];
        assert_eq!(words.map(|word| nags_of(word).unwrap()), nags);
        assert_eq!(["$", "$99999", "<>", "!♠"].map(nags_of), [None, None, None, None]);
    }

    #[test]
    fn a_blank_is_not_taken_for_a_sign() {
        let split = [("Nf3", "!?"), ("O-O+", "?"), ("e8=Q", "!"), ("Nf?", ""), ("N??", "")];
        assert_eq!(["Nf3!?", "O-O+?", "e8=Q!", "Nf?", "N??"].map(split_off), split);
    }
}
