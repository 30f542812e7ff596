//! What players write on a scoresheet in place of SAN: `BxN`, `Nxe`, `cd`, `Rb2x`, `nf3`, `Qb7ch`.

use super::descriptive;
use super::pattern::{Area, Lines, PAWN, Pattern, piece, without_promotion};
use super::token::{Dialect, Marks, Wing};
use crate::board::Kind;

/// `KKt(KB3)xQKtP(QKt4) dbl ch` is shorter than this.
const MAX_BYTES: usize = 32;

/// The words that say that a move is a check.
pub const CHECK_WORDS: [&str; 2] = ["ch", "check"];

/// Whether it is one of the words that older books write after a check or a mate.
pub fn is_said_of_a_check(word: &str) -> bool {
    let word = word.trim_end_matches(['.', '!', '?']);
    CHECK_WORDS.contains(&word) || ["dis", "dbl", "mate"].contains(&word)
}

/// All that the text could mean as shorthand or as descriptive notation. Only the variants with SAN have these.
pub fn read(text: &str, dialect: &Dialect) -> Vec<Pattern> {
    if !dialect.short_forms || !text.is_ascii() || text.len() > MAX_BYTES {
        return Vec::new();
    }
    let (text, marks) = without_marks(text);
    let mut patterns = Vec::new();
    for pattern in
        descriptive::read(&text, marks).into_iter().chain(cases(&text).filter_map(|text| algebraic(&text, marks)))
    {
        // `BxN` is the same in both notations.
        if !patterns.iter().any(|&known| pattern == Pattern { is_descriptive: pattern.is_descriptive, ..known }) {
            patterns.push(pattern);
        }
    }
    patterns
}

/// The wings that `OO`, `ooo`, `Castles` or `Castles QR` could mean, and its marks.
pub fn castling(text: &str) -> (&'static [Wing], Marks) {
    let (text, marks) = without_marks(&text[..text.floor_char_boundary(MAX_BYTES)]);
    let wings: &[Wing] = match text.to_ascii_uppercase().replace(['(', ')', '-'], "").replace('0', "O").as_str() {
        "OO" | "CASTLESK" | "CASTLESKR" => &[Wing::King],
        "OOO" | "CASTLESQ" | "CASTLESQR" => &[Wing::Queen],
        "CASTLES" => &[Wing::King, Wing::Queen],
        _ => &[],
    };
    (wings, marks)
}

fn without_marks(text: &str) -> (String, Marks) {
    const ENDS: [&str; 13] = ["+", "#", "!", "?", ".", ",", "check", "ch", "mate", "dis", "dbl", "e.p", "ep"];
    let (mut text, mut marks) = (text.replace(' ', ""), Marks::default());
    while let Some(end) = ENDS.into_iter().find(|end| text.ends_with(end)) {
        marks.check |= end == "+" || CHECK_WORDS.contains(&end);
        marks.mate |= matches!(end, "#" | "mate");
        text.truncate(text.len() - end.len());
    }
    (text, marks)
}

/// The text as it would be written with capitals for pieces and small letters for files.
fn cases(text: &str) -> impl Iterator<Item = String> {
    let small = text.to_ascii_lowercase();
    let with_a_piece = small.split_at_checked(1).map(|(first, rest)| first.to_ascii_uppercase() + rest);
    let has_one_case = text == small || !text.contains(char::is_lowercase);
    [text.to_owned()].into_iter().chain([small].into_iter().chain(with_a_piece).filter(move |_| has_one_case))
}

fn algebraic(text: &str, marks: Marks) -> Option<Pattern> {
    let mut pattern = Pattern::new(Marks { capture: text.contains(['x', ':']), ..marks });
    let (text, becomes) = without_promotion(text);
    let (mover, text) = without_piece(text);
    let text = text.strip_suffix(['x', ':']).unwrap_or(text);
    let (from, to) = match text.split_once(['x', ':', '-']) {
        Some((from, target)) => {
            let to;
            (pattern.victim, to) = without_piece(target);
            (from, to)
        }
        None if area(text).is_some() => ("", text),
        // Two files, as in `cd`, or a square with something before it.
        None => text.split_at(text.len().saturating_sub(2).max(1)),
    };
    (pattern.from, pattern.to, pattern.becomes) = (area(from)?, area(to)?, becomes);
    // `xd5` may be any piece's capture, and `e2-e4` any piece's move.
    let is_any_piece = (from.is_empty() && pattern.marks.capture) || pattern.from.is_one_square();
    pattern.piece = mover.or((!is_any_piece).then_some(PAWN));
    let says_enough = match (mover, from) {
        _ if pattern.victim.is_some() => pattern.marks.capture,
        (None, "") => pattern.to.is_one_square(),
        (None, _) => pattern.from.files != Lines::ANY && !to.is_empty(),
        (Some(_), _) => pattern.marks.capture || !to.is_empty(),
    };
    says_enough.then_some(pattern)
}

fn without_piece(text: &str) -> (Option<Kind>, &str) {
    let found = text.bytes().next().and_then(piece);
    (found, &text[usize::from(found.is_some())..])
}

/// A square in either order, a file, a rank, or nothing.
fn area(text: &str) -> Option<Area> {
    let (files, ranks) = (|letter: u8| Lines::of(&[letter - b'a']), |digit: u8| Lines::of(&[digit - b'1']));
    Some(match *text.as_bytes() {
        [] => Area::ANY,
        [file @ b'a'..=b'h'] => Area { files: files(file), ..Area::ANY },
        [rank @ b'1'..=b'8'] => Area { ranks: ranks(rank), ..Area::ANY },
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] | [rank @ b'1'..=b'8', file @ b'a'..=b'h'] => {
            Area { files: files(file), ranks: ranks(rank) }
        }
        _ => return None,
    })
}
