//! English descriptive notation: `P-K4`, `Kt-QB3`, `QRxP`, `R(1)-K1`. A file has the name of the piece that starts on it.

use super::pattern::{Area, Lines, PAWN, Pattern, piece, without_promotion};
use super::token::{Marks, Wing};
use crate::board::Kind;

/// A piece as this notation names it: `N`, `QR`, `KBP`, `N(B3)`.
struct Man {
    kind: Kind,
    wing: Option<Wing>,
    area: Area,
}

/// `text` has no spaces, and `marks` have been taken off it.
pub(super) fn read(text: &str, marks: Marks) -> Option<Pattern> {
    let text = if text.contains(char::is_uppercase) { text.into() } else { text.to_ascii_uppercase() };
    let text = text.replace("Kt", "N").replace("KT", "N").replace("sq", "1").replace('X', "x");
    let (text, becomes) = without_promotion(&text);
    let (mover, target) = text.split_once(['-', 'x'])?;
    let (mover, capture) = (man(mover)?, text.contains('x'));
    let (victim, to) = if capture {
        man(target).map(|victim| (Some(victim.kind), victim.area))?
    } else {
        (None, area(target).filter(|area| area.files != Lines::ANY && area.ranks != Lines::ANY)?)
    };
    let (piece, wing, from, marks) = (Some(mover.kind), mover.wing, mover.area, Marks { capture, ..marks });
    Some(Pattern { piece, wing, from, to, victim, becomes, marks, is_descriptive: true })
}

/// The length of the `(1)` or `(B3)` that the text begins with, which says where a piece stands.
pub fn bracketed_place(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('(')?;
    let length = inside.bytes().take("KKt1)".len()).position(|byte| byte == b')')?;
    area(&inside[..length].replace("Kt", "N")).filter(|area| area.ranks != Lines::ANY).map(|_| length + 2)
}

fn man(text: &str) -> Option<Man> {
    let (name, place) = text.split_at(text.bytes().take_while(u8::is_ascii_uppercase).count());
    let (&letter, before) = name.as_bytes().split_last()?;
    let (kind, mut area) = (piece(letter)?, area(place.trim_matches(['(', ')', '/']))?);
    let wing = match before {
        [] => None,
        // A Pawn is called after its file, and any other piece after the wing on which it began.
        _ if kind == PAWN => {
            area.files = files(before)?;
            None
        }
        b"K" => Some(Wing::King),
        b"Q" => Some(Wing::Queen),
        _ => return None,
    };
    Some(Man { kind, wing, area })
}

/// `KB3`, `B3`, `B`, `3` or nothing.
fn area(text: &str) -> Option<Area> {
    Some(match text.as_bytes() {
        [name @ .., rank @ b'1'..=b'8'] => Area { files: files(name)?, ranks: Lines::of(&[rank - b'1']) },
        name => Area { files: files(name)?, ranks: Lines::ANY },
    })
}

fn files(name: &[u8]) -> Option<Lines> {
    let from_the_edge = |letter: &u8| b"RNB".iter().position(|own| own == letter).map(|place| place as u8);
    Some(match name {
        [] => Lines::ANY,
        b"Q" => Lines::of(&[3]),
        b"K" => Lines::of(&[4]),
        [b'Q', letter] => Lines::of(&[from_the_edge(letter)?]),
        [b'K', letter] => Lines::of(&[7 - from_the_edge(letter)?]),
        [letter] => from_the_edge(letter).map(|file| Lines::of(&[file, 7 - file]))?,
        _ => return None,
    })
}
